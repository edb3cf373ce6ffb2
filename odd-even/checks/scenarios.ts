// The games of Odd or Even that the checker plays, as calls and the draws that load the hands.

import { drawFor, HIGHEST_DRAW, LOWEST_DRAW } from "../../shared/checker/playing/chance.ts";
import { NAMES } from "../../shared/checker/playing/set-up.ts";
import type { Take } from "../../shared/checker/study.ts";
import type { CONFIG } from "../src/config.ts";

export const NAME = NAMES[0] as string;

export type Topic = "name" | "call" | "again" | "other";

/** The call as it is typed, and the draws that the round gives in turn. */
export interface Throw {
  call: string;
  draws: number[];
}

export interface Scenario {
  rounds: Throw[];
  /** What to type at the first question on a topic, before the real answer. Null is Cancel. */
  typos?: Partial<Record<Topic, (string | null)[]>>;
  /** How many rounds are played before the first typo at a call. */
  typosAfter?: number;
}

export type Fingers = Pick<typeof CONFIG, "minFingers" | "maxFingers">;

/** Three rounds, of which two are won and the last is lost. Equal hands are even on any page. */
export function planOpening(
  { minFingers: min, maxFingers: max }: Fingers,
  take: Take,
  calls = ["even", "odd"],
): Scenario {
  const [first, next] = (take === 0 ? [min, min + 1] : [max, max - 1]).map((hand) =>
    drawFor(Math.max(min, Math.min(max, hand)), min, max),
  ) as [number, number];
  const draws = [
    [next, next],
    [first, next],
    [next, first],
  ];
  return { rounds: [...calls, "even"].map((call, at) => ({ call, draws: draws[at] as number[] })) };
}

export function planTypos(fingers: Fingers, take: Take): Scenario {
  const word = ["banana", "42"][take] as string;
  return { ...planOpening(fingers, take), typos: { call: [word, ""], again: [word, ""] } };
}

/** Capitals at the first asking, and then at a retry. */
export function planCapitals(fingers: Fingers, take: Take): Scenario {
  const calls = take === 0 ? ["EVEN", "Odd"] : ["Even", "ODD"];
  return { ...planOpening(fingers, take, calls), typos: { call: ["banana"] }, typosAfter: 1 };
}

/** Cancel is not judged. It is pressed so that a crash there gets into the report. */
export function planBlankName(fingers: Fingers, take: Take): Scenario {
  return { ...planOpening(fingers, take), typos: { name: [""], call: [null] } };
}

/** Every pair of hands under both calls. Of a wide range, two values from each end stand for all. */
export function listThrows({ minFingers: min, maxFingers: max }: Fingers, take: Take): Throw[] {
  const hands = [...new Set([min, min + 1, max - 1, max])].filter(
    (hand) => hand >= min && hand <= max,
  );
  const draws = (take === 0 ? hands : [...hands].reverse()).map((hand) => drawFor(hand, min, max));
  return ["even", "odd"].flatMap((call) =>
    draws.flatMap((first) => draws.map((second) => ({ call, draws: [second, first] }))),
  );
}

/** Draws from one end of the range to the other, a few to each number. */
export function listProbes({ minFingers, maxFingers }: Fingers): number[] {
  const span = maxFingers - minFingers + 1;
  const steps = span <= 8 ? 3 * span : span;
  const middle = Array.from({ length: steps }, (_, step) => (step + 0.5) / steps);
  return [LOWEST_DRAW, ...middle, HIGHEST_DRAW];
}

/** All the throws, and then the probes for each hand. The last round is there twice, for a page that draws a round ahead. */
export function planLongGame(fingers: Fingers, take: Take): Scenario {
  const probes = listProbes(fingers).flatMap((draw) => [
    { call: "even", draws: [draw, LOWEST_DRAW] },
    { call: "even", draws: [LOWEST_DRAW, draw] },
  ]);
  return { rounds: [...listThrows(fingers, take), ...probes, ...probes.slice(-1)] };
}

export function doubleDraws({ rounds }: Scenario): Scenario {
  return {
    rounds: rounds.map(({ call, draws }) => ({ call, draws: draws.flatMap((at) => [at, at]) })),
  };
}
