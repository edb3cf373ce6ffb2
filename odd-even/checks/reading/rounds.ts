// Reads the rounds of anyone's Odd or Even from what the page said.

import { findFigure, listFigures, listKeys } from "../../../shared/checker/reading/figures.ts";
import { listScreenLines, listSentences } from "../../../shared/checker/reading/text.ts";
import { readShown, type Step, type Visit } from "../../../shared/checker/visit.ts";
import type { Findings } from "../player/player.ts";
import type { Fingers, Scenario, Throw } from "../scenarios.ts";

export type Rounds = [SeenRound, ...SeenRound[]];

export interface SeenRound {
  visit: Visit<Findings>;
  /** The steps from the call until the next round's. */
  steps: Step[];
  call: string;
  /** The draws that were loaded for the two hands. */
  loaded: [number, number];
  /** All that was shown in answer to the call, and what was found in it. */
  text: string;
  sum: number | undefined;
  isWin: boolean | undefined;
}

const SUMS = [
  /\bsum\b(?: of [^.,]*?)?(?: was| is| of| equals| came to)?[ :=]*(-?\d+|NaN)(?! ?\+)/i,
  /(?:=|\bmakes?|\bequals?|adds? up to|\btotal (?:was|is|of)) ?(-?\d+|NaN)/i,
];
const VERDICT =
  /\b(?:you(?:'ve| have)? (?:(win|won)|lose|lost)|(?:(correct)|incorrect|wrong))\b(?!:? \d)/i;

export function findParity(sum: number): string {
  return sum % 2 === 0 ? "even" : "odd";
}

/** What the assignment's rule makes of the round's two draws. */
export function countFingers({ loaded }: SeenRound, { minFingers, maxFingers }: Fingers): number[] {
  return loaded.map((draw) => minFingers + Math.floor(draw * (maxFingers - minFingers + 1)));
}

export function addHands(round: SeenRound, fingers: Fingers): number {
  return countFingers(round, fingers).reduce((sum, hand) => sum + hand);
}

export function holdsVerdict(text: string): boolean {
  return VERDICT.test(text);
}

export function holdsResult(text: string): boolean {
  return holdsVerdict(text) && SUMS.some((pattern) => pattern.test(text));
}

/** The key of a figure that is what `due` says in every round. */
export function findFittingKey(rounds: SeenRound[], due: (round: SeenRound) => number | undefined) {
  const all = rounds.map(({ steps }) =>
    steps.slice(0, 1).flatMap((step) => listFigures(listScreenLines(step))),
  );
  const isFit = (key: string) =>
    rounds.every((round, at) => findFigure(all[at] ?? [], key)?.value === due(round));
  return new Set(rounds.map(due)).size > 1 ? listKeys(all[0] ?? []).findLast(isFit) : undefined;
}

/** The verdict follows the sum. What the page also says before any call, such as its rules, is none. */
function readVerdict(text: string, sum: number | undefined, usual: string): boolean | undefined {
  const sentences = listSentences(text).filter(
    (each) => !usual.includes(each) && !/\bif\b/i.test(each),
  );
  const start = sentences.findIndex((each) =>
    SUMS.some((pattern) => Number(pattern.exec(each)?.[1]) === sum),
  );
  const verdict = VERDICT.exec([...sentences.slice(Math.max(0, start)), ...sentences].join("\n"));
  return verdict ? Boolean(verdict[1] ?? verdict[2]) : undefined;
}

/** Pop-ups come first, since the page behind them may still show the round before. */
function readText(steps: Step[]): string {
  const messages = steps.flatMap((step) => step.messages).filter(({ kind }) => kind !== "console");
  const ordered = messages.sort(
    (first, second) => Number(first.kind === "page") - Number(second.kind === "page"),
  );
  return ordered.map((message) => message.text).join("\n");
}

/** `sumKey` is the figure that was the sum all through a long game. Without one, words must say which is. */
export function listRounds(
  visit: Visit<Findings>,
  { rounds }: Scenario,
  sumKey?: string,
): SeenRound[] {
  const starts = visit.steps.flatMap(({ aim }, index) => (aim === "call" ? [index] : []));
  const usual = visit.steps.slice(0, starts[0]).map(readShown).join("\n");
  return starts.map((start, index) => {
    const steps = visit.steps.slice(start, starts[index + 1]);
    const end = steps.findIndex(({ aim }) => /^(again|stop|typo)/.test(aim));
    const text = readText(end < 0 ? steps : steps.slice(0, end));
    const { call, draws } = rounds[index] as Throw;
    const found = sumKey
      ? findFigure(listFigures(listScreenLines(steps[0] as Step)), sumKey)?.value
      : SUMS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    const sum = found === undefined ? undefined : Number(found);
    const loaded: SeenRound["loaded"] = [draws[0] ?? 0, draws.at(-1) ?? 0];
    const isWin = readVerdict(text, sum, usual);
    return { visit, steps, call: call.toLowerCase(), loaded, text, sum, isWin };
  });
}
