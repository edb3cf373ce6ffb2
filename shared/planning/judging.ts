// What checks are written with.

import type { Moment, Transcript } from "./types.ts";

export class Verdict extends Error {
  result: "fail" | "can't tell";

  constructor(result: Verdict["result"], reason: string) {
    super(reason);
    this.result = result;
  }
}

export function demand(holds: unknown, expected: string, came: unknown): asserts holds {
  if (!holds) {
    const text = String(came ?? "").replace(/\s+/g, " ");
    const shown = text.length > 240 ? `${text.slice(0, 240)}…` : text;
    throw new Verdict("fail", `Expected: ${expected}. Got: ${shown || "nothing"}`);
  }
}

export function demandValue(what: string, came: unknown, expected: unknown): void {
  demand(String(came) === String(expected), `${what} ${expected}`, came);
}

export function giveUp(reason: string): never {
  throw new Verdict("can't tell", reason);
}

/** The draw in the middle of a value's share of its range. */
export function drawFor(value: number, min: number, max: number): number {
  return (value - min + 0.5) / (max - min + 1);
}

export const HIGHEST_DRAW = 0.999999;

/** The dialogs between one act and the next. Act 0 is the opening of the page. */
export function listDialogs({ moments }: Transcript, act: number): Moment[] {
  return moments.filter(({ kind, acts }) => kind !== "waiting" && acts === act);
}

export function findPrompt(transcript: Transcript, act: number): Moment | undefined {
  return listDialogs(transcript, act).findLast(({ kind }) => kind === "prompt");
}

export function readDialogs(transcript: Transcript, act: number): string {
  return listDialogs(transcript, act)
    .map(({ text }) => text)
    .join("\n");
}

/** The last that was seen of the page before the next act. */
export function findMoment(transcript: Transcript, act: number): Moment {
  return (
    transcript.moments.findLast(({ acts }) => acts === act) ??
    giveUp("The page stopped before this could be tried.")
  );
}

export function repeat<T>(items: T[], times: number): T[] {
  return Array.from({ length: times }, () => items).flat();
}
