// What an assignment's lines are written with. A line is a pure function from facts to a verdict,
// and it can pass or fail only by showing the game in which it saw the rule at work, or broken.

import type { Step, Visit } from "./visit.ts";
import type { Look } from "./where/excerpts.ts";

export interface Remarks {
  /** How to mend what was seen. It is left out if the code behind the line matches `unless`. */
  mend?: string;
  unless?: RegExp;
  /** The step of the game that the verdict rests on. */
  step?: Step;
  /** What a fail relies on, and the checker may lack: the page's true look, or all of its scripts. */
  restsOn?: "sight" | "scripts";
  /** Advice, which never changes the result. */
  notes?: string[];
}

export type Verdict = Remarks & { reason: string } & (
    | { result: "pass" | "fail"; visit: Visit }
    | { result: "can't tell"; visit?: Visit; doubt?: string }
  );

/** One line of an assignment. It is given only the facts that it needs. */
export type Line<Facts> = {
  [Need in keyof Facts]: {
    line: string;
    requirement: string;
    /** How a person can settle the line, if the checker can't. */
    byHand: string;
    /** Where in a student's code to look for this rule, the most telling place first. */
    looksAt: Look[];
    needs: Need;
    /** The parts of the game whose absence breaks this line. Other lines stay open without them. */
    failsWithout?: string[];
    /** The keys of CONFIG whose values this line holds a page to. */
    numbers?: string[];
    judge(facts: Facts[Need]): Verdict;
  };
}[keyof Facts];

export function pass(evidence: string, visit: Visit, notes: string[] = []): Verdict {
  return { result: "pass", reason: evidence, visit, notes };
}

export function fail(story: string, visit: Visit, remarks: Remarks = {}): Verdict {
  return { result: "fail", reason: story, visit, ...remarks };
}

/** `doubt` is the code of a cause that other lines may share. */
export function cantTell(reason: string, visit?: Visit, doubt?: string): Verdict {
  return { result: "can't tell", reason, visit, doubt };
}

/** A rule with several parts fails with any of them, and passes only with all. */
export function requireAll(parts: Verdict[], ifNone = "Nothing was seen of this rule."): Verdict {
  const find = (result: Verdict["result"]) => parts.find((part) => part.result === result);
  const verdict = find("fail") ?? find("can't tell") ?? parts.at(-1) ?? cantTell(ifNone);
  return { ...verdict, notes: [...new Set(parts.flatMap(({ notes = [] }) => notes))] };
}

/** Where a game can be read in several ways, a verdict stands only if every way gives it. */
export function requireAgreement(verdicts: Verdict[], ifNot: string): Verdict {
  const [first] = verdicts;
  const isAgreed = verdicts.every(({ result }) => result === first?.result);
  return first && isAgreed ? first : cantTell(ifNot, first?.visit);
}

/** A page's text, on one line and in quotes. Of a long one, the end says the most. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return `"${line.length > 300 ? `…${line.slice(-300)}` : line}"`;
}
