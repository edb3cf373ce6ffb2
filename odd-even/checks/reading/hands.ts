// The two hands may never show, so the sums have to tell of them.

import { LOWEST_DRAW } from "../../../shared/checker/playing/chance.ts";
import { type Fingers, listProbes } from "../scenarios.ts";
import { addHands, countFingers, findFittingKey, type SeenRound } from "./rounds.ts";

export interface Hands {
  rounds: SeenRound[];
  fingers: Fingers;
  /** The first round whose sum is not that of two right hands. */
  misadded: SeenRound | undefined;
  /** Whether two of the page's figures were the right hands in every round. */
  areShown: boolean;
  drawsInRound: number;
  /** For each hand, the sums as its draw rises and the other's stays lowest. Empty if sums don't follow draws. */
  ladders: number[][];
  /** Whether each sum comes of adding two numbers that rise with their own draws. */
  areAdded: boolean;
  /** Whether the sums follow both draws, or one, in some other way. */
  areMiscombined: boolean;
}

function isFlat(ladder: number[]): boolean {
  return new Set(ladder).size === 1;
}

function isRising(ladder: number[]): boolean {
  return ladder.every((sum, index) => sum >= (ladder[index - 1] ?? sum));
}

export function readHands(rounds: SeenRound[], fingers: Fingers): Hands {
  const findSum = (first: number, second: number) =>
    rounds.findLast(
      ({ loaded }) => Math.abs(loaded[0] - first) + Math.abs(loaded[1] - second) < 1e-9,
    )?.sum ?? NaN;
  const probes = listProbes(fingers);
  const found = [
    probes.map((draw) => findSum(draw, LOWEST_DRAW)),
    probes.map((draw) => findSum(LOWEST_DRAW, draw)),
  ];
  const isSteady = rounds.every(({ loaded, sum }) => sum === findSum(...loaded));
  const ladders = isSteady && !found.flat().includes(NaN) ? found : [];
  const lowest = findSum(LOWEST_DRAW, LOWEST_DRAW);
  const hasMisfit = rounds.some(
    ({ loaded, sum }) =>
      sum !== findSum(loaded[0], LOWEST_DRAW) + findSum(LOWEST_DRAW, loaded[1]) - lowest,
  );
  const areAdded =
    ladders.length > 0 && !hasMisfit && ladders.every((each) => isRising(each) && !isFlat(each));
  return {
    rounds,
    fingers,
    misadded: rounds.find((round) => round.sum !== addHands(round, fingers)),
    areShown: [0, 1].every((side) =>
      findFittingKey(rounds, (round) => countFingers(round, fingers)[side]),
    ),
    drawsInRound: rounds[1]?.steps.flatMap(({ draws }) => draws).length ?? 0,
    ladders,
    areAdded,
    areMiscombined: !areAdded && (hasMisfit || !ladders.every(isFlat)) && ladders.some(isRising),
  };
}
