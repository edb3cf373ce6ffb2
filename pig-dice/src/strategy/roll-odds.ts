// The chances of one roll, found by putting every possible roll to the rules.

import { DIE, judgeRoll, VARIANTS, type VariantName } from "../rules/variants.ts";

export interface RollOdds {
  bust: number;
  wipe: number;
  points: number[];
  chances: number[];
}

function listRolls(diceCount: number): number[][] {
  if (diceCount === 0) {
    return [[]];
  }
  const rolls: number[][] = [];
  for (const others of listRolls(diceCount - 1)) {
    for (let die = DIE.min; die <= DIE.max; die++) {
      rolls.push([...others, die]);
    }
  }
  return rolls;
}

/** `points` lists what a roll can add, and `chances` has the chance of each at the same index. */
export function countRollOdds(variant: VariantName): RollOdds {
  const rolls = listRolls(VARIANTS[variant].dice);
  const losses = { bust: 0, wipe: 0 };
  const gains = new Map<number, number>();
  for (const dice of rolls) {
    const { kind, points } = judgeRoll(variant, dice);
    if (kind === "add") {
      gains.set(points, (gains.get(points) ?? 0) + 1 / rolls.length);
    } else {
      losses[kind] += 1 / rolls.length;
    }
  }
  return { ...losses, points: [...gains.keys()], chances: [...gains.values()] };
}
