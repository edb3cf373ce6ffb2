// Textbook value iteration for Pig: the tests' oracle.
//
// It stores every state (own score, other score, turn total) and sweeps until nothing changes.
// States are layered by the sum of the scores, highest first, as Neller and Presser do.

import type { HouseRules } from "../../pig-dice/src/full/rules/match.ts";
import { countRollOdds } from "../../pig-dice/src/full/strategy/roll-odds.ts";
import type { Solver } from "../../pig-dice/src/full/strategy/solver.ts";

/** The same as the solver's. */
const TOLERANCE = 1e-10;

export function iterateValues({ variant, goal }: HouseRules) {
  const { bust, wipe, points, chances } = countRollOdds(variant);
  const values = new Float64Array(goal ** 3);

  function getValue(own: number, other: number, turnTotal: number): number {
    return own + turnTotal >= goal
      ? 1
      : (values[(own * goal + other) * goal + turnTotal] as number);
  }

  function rateRoll(own: number, other: number, turnTotal: number): number {
    let value = bust * (1 - getValue(other, own, 0)) + wipe * (1 - getValue(other, 0, 0));
    for (let index = 0; index < points.length; index++) {
      const next = turnTotal + (points[index] as number);
      value += (chances[index] as number) * getValue(own, other, next);
    }
    return value;
  }

  function rateHold(own: number, other: number, turnTotal: number): number {
    return own + turnTotal >= goal ? 1 : 1 - getValue(other, own + turnTotal, 0);
  }

  /** Updates every state of one layer once, and gives the largest change. */
  function sweepLayer(sum: number): number {
    let change = 0;
    for (let own = Math.max(0, sum - goal + 1); own <= Math.min(sum, goal - 1); own++) {
      const other = sum - own;
      for (let turnTotal = goal - own - 1; turnTotal >= 0; turnTotal--) {
        const roll = rateRoll(own, other, turnTotal);
        const value = turnTotal === 0 ? roll : Math.max(roll, rateHold(own, other, turnTotal));
        change = Math.max(change, Math.abs(value - getValue(own, other, turnTotal)));
        values[(own * goal + other) * goal + turnTotal] = value;
      }
    }
    return change;
  }

  // A wipe leads back to a lower layer, so with wipes the whole descent has to repeat.
  let largestChange: number;
  do {
    largestChange = 0;
    for (let sum = 2 * goal - 2; sum >= 0; sum--) {
      let change: number;
      do {
        change = sweepLayer(sum);
        largestChange = Math.max(largestChange, change);
      } while (change > TOLERANCE);
    }
  } while (wipe > 0 && largestChange > TOLERANCE);

  /** The most that the solver differs by, over both moves in every state. */
  function findLargestGap(solver: Solver): number {
    let gap = 0;
    for (let own = 0; own < goal; own++) {
      for (let other = 0; other < goal; other++) {
        for (let turnTotal = 0; own + turnTotal < goal; turnTotal++) {
          const { roll, hold } = solver.rateMoves({ own, other, turnTotal });
          const rollGap = Math.abs(roll - rateRoll(own, other, turnTotal));
          gap = Math.max(gap, rollGap, Math.abs(hold - rateHold(own, other, turnTotal)));
        }
      }
    }
    return gap;
  }

  return { findLargestGap };
}
