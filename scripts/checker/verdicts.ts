// What checks are written with. A check passes unless it throws one of these verdicts.

import type { Visit } from "./visit.ts";

export class Verdict extends Error {
  result: "fail" | "can't tell";
  /** The game that shows it. */
  visit: Visit | undefined;

  constructor(result: Verdict["result"], reason: string, visit?: Visit) {
    super(reason);
    this.result = result;
    this.visit = visit;
  }
}

const CUT_SHORT: Record<Visit["cutShort"], string> = {
  "": "",
  left: "The page reloaded itself, or went to another page.",
  "endless loop": "The page was stuck in an endless loop, so it was stopped.",
  "endless pop-ups": "The page opened pop-ups without end, so it was stopped.",
  "out of time": "The checker ran out of time, twice. The computer may be busy: try again.",
  "checker's fault": "The checker itself went wrong here. That is no fault of the page.",
};

export function fail(story: string, visit: Visit): never {
  throw new Verdict("fail", story, visit);
}

/** If the visit ended early or the page crashed, that is the likelier cause, so it is said too. */
export function cantTell(reason: string, visit?: Visit): never {
  const crash = visit?.crashes.length ? "The page met an error." : "";
  const parts = [reason, visit && CUT_SHORT[visit.cutShort], crash];
  throw new Verdict("can't tell", parts.filter(Boolean).join(" "), visit);
}

/** A page's text, on one line and in quotes. Of a long one, the end says the most. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return `"${line.length > 300 ? `…${line.slice(-300)}` : line}"`;
}

/** Adds advice to a line, which never changes its verdict. */
export type Note = (advice: string) => void;

/** One line of an assignment. */
export interface Check<Game> {
  line: string;
  requirement: string;
  run(game: Game, note: Note): Promise<void>;
}

/** Does the work at the first call, and gives the same result at each later one. */
export function once<T>(work: () => T): () => T {
  let results: [T] | undefined;
  return () => {
    results ??= [work()];
    return results[0];
  };
}
