// For the hint: the chance of each amount of damage from one round of return fire.

import type { Ship } from "../../rules.ts";
import { type Bonus, findSwarmRange, listShooters } from "../rules/bonuses.ts";

/** At each index, the chance of exactly that much damage. */
export type DamageOdds = number[];

function addShot(before: DamageOdds, { firepower, accuracy }: Ship): DamageOdds {
  const after: DamageOdds = [];
  for (let damage = 0; damage < before.length + firepower; damage++) {
    const byMiss = (before[damage] ?? 0) * (1 - accuracy);
    const byHit = damage < firepower ? 0 : (before[damage - firepower] as number) * accuracy;
    after.push(byMiss + byHit);
  }
  return after;
}

export function countReturnFire(
  bonuses: readonly Bonus[],
  living: Ship[],
  target: Ship,
): DamageOdds {
  const { min, max } = findSwarmRange(bonuses, target) ?? { min: 1, max: 1 };
  const average: DamageOdds = [];
  for (let size = min; size <= max; size++) {
    let odds = [1];
    for (const shooter of listShooters(living, target, size)) {
      odds = addShot(odds, shooter);
    }
    for (let damage = 0; damage < odds.length; damage++) {
      average[damage] = (average[damage] ?? 0) + (odds[damage] as number) / (max - min + 1);
    }
  }
  return average;
}
