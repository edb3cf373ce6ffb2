// Writes a visit for the hand-in page. It reads the reply on its own thread, so all of it is bounded.

import { makeEmptyVisit, type Visit } from "../visit.ts";

export const MOST_LETTERS = 2000;
const MOST = { items: 5000, reply: 10_000_000 };

// The page's own scripts come later, and may replace this.
const { stringify } = JSON;

export function writeVisit({ trace, ...visit }: Visit): string {
  let isCut = false;
  function bound(_key: string, value: unknown): unknown {
    if (Array.isArray(value) && value.length > MOST.items) {
      isCut = true;
      return value.slice(0, MOST.items);
    }
    return typeof value === "string" ? value.slice(0, MOST_LETTERS) : value;
  }
  try {
    // The trace has limits of its own, and too many numbers to look at one by one.
    const reply = `${stringify(visit, bound).slice(0, -1)},"trace":${stringify(trace)}}`;
    // The start of an endless loop tells as much as the whole would.
    if (reply.length <= MOST.reply && (!isCut || visit.cutShort.startsWith("endless"))) {
      return reply;
    }
  } catch {
    // A CONFIG may hold itself, or something else that JSON can't.
    return visit.config === null ? "null" : writeVisit({ ...visit, trace, config: null });
  }
  return stringify(makeEmptyVisit("too much"));
}
