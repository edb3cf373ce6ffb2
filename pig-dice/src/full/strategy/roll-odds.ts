// The chances of one roll, found by playing every possible roll through the real rules.

import { CONFIG } from "../../config.ts";
import { PigMatch } from "../rules/match.ts";
import { countDice, type VariantName } from "../rules/variants.ts";

export interface RollOdds {
  bust: number;
  wipe: number;
  points: number[];
  chances: number[];
}

/** Rolls loaded dice in a new game. The digits of `index`, in base dieSides, are the faces. */
function tryRoll(variant: VariantName, index: number) {
  const sides = CONFIG.dieSides;
  const faces = [index % sides, Math.floor(index / sides)];
  const match = new PigMatch(["", ""], { variant, goal: Infinity }, 0);
  const { kind } = match.play("roll", () => ((faces.shift() as number) + 0.5) / sides);
  return { kind, points: match.turnTotal };
}

/** `points` lists what a roll can add, and `chances` has the chance of each at the same index. */
export function countRollOdds(variant: VariantName): RollOdds {
  const rolls = CONFIG.dieSides ** countDice(variant);
  const losses = { bust: 0, wipe: 0 };
  const gains = new Map<number, number>();
  for (let index = 0; index < rolls; index++) {
    const { kind, points } = tryRoll(variant, index);
    if (kind === "add") {
      gains.set(points, (gains.get(points) ?? 0) + 1 / rolls);
    } else {
      losses[kind === "wipe" ? "wipe" : "bust"] += 1 / rolls;
    }
  }
  return {
    ...losses,
    points: [...gains.keys()],
    chances: [...gains.values()],
  };
}
