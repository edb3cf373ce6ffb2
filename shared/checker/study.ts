// A study of a page plays it, and reads facts from what it did. It plays only for the facts that
// are asked of it, so a line that has all it needs waits for no other.

import type { Visit, VisitPage } from "./visit.ts";

/** What a study saw besides the rules, for the report and the pack. */
export interface Seen {
  /** What the checker took each control and figure for. */
  understood: Record<string, string | undefined>;
  bonuses: string[];
  /** Ways of the page's own that the plan has to follow, by their names in the planning templates. */
  habits: string[];
  playthrough: Visit | null;
}

export type Study<Facts> = { [Need in keyof Facts]: () => Promise<Facts[Need]> } & {
  seen(): Promise<Seen>;
};

/** The second take plays the same games on other numbers, as a second witness to each fail. */
export type Take = 0 | 1;

/** What a study is given. */
export interface Subject<Scenario, Findings, Config> {
  visitPage: VisitPage<Scenario, Findings>;
  config: Config;
  take: Take;
  /** The student's own page and scripts. They can show only what a game never does. */
  source: string;
}

/** Is thrown by a study that can't get a fact. Each line that needs the fact stays open. */
export class Doubt extends Error {
  /** A few words that name the cause, by which the lines that share it are known. */
  code: string;
  visit: Visit | undefined;

  constructor(code: string, reason: string, visit?: Visit) {
    super(reason);
    this.code = code;
    this.visit = visit;
  }
}

/**
 * Is thrown where a fact can't be had because a part of the game is missing, and every control
 * and answer has been tried. Whether that breaks a line is for the line to say.
 */
export class Lack extends Doubt {
  part: string;
  declare visit: Visit;

  constructor(part: string, visit: Visit) {
    super(`no ${part}`, "", visit);
    this.part = part;
  }
}

/** Does the work at the first call, and gives the same result at each later one. */
export function once<T>(work: () => T): () => T {
  let results: [T] | undefined;
  return () => {
    results ??= [work()];
    return results[0];
  };
}

/** Gives nothing for a fact that can't be had, where the caller can do without it. */
export async function tryFor<T>(fact: Promise<T>): Promise<T | undefined> {
  try {
    return await fact;
  } catch (error) {
    if (error instanceof Doubt) {
      return undefined;
    }
    throw error;
  }
}

/** The names of the signs that hold, such as the bonuses that were seen. */
export function listTrue(signs: Record<string, unknown>): string[] {
  return Object.keys(signs).filter((name) => signs[name]);
}
