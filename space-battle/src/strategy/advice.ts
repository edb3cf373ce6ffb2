// For the hint: the best answer to each question of a battle.

import { listTargets } from "../rules/bonuses.ts";
import type { Mission } from "../rules/mission.ts";
import type { Ship } from "../rules/ship.ts";
import { Odds } from "./odds.ts";

export interface Plan {
  target: Ship;
  useMissile: boolean;
  chance: number;
}

/** A smaller difference is only rounding. On a tie, the first target and the laser are kept. */
const SMALLEST_GAIN = 1e-12;

export function rateAttack(mission: Mission): number {
  return new Odds(mission).rateAttack();
}

/** Pass a target once it has been chosen. */
export function findBestPlan(mission: Mission, chosen?: Ship): Plan {
  const odds = new Odds(mission);
  const targets = chosen ? [chosen] : listTargets(mission.rules, mission.listLivingEnemies());
  let best: Plan | undefined;
  for (const target of targets) {
    for (const useMissile of mission.missiles > 0 ? [false, true] : [false]) {
      const chance = odds.rateOpening(target, useMissile);
      if (best === undefined || chance > best.chance + SMALLEST_GAIN) {
        best = { target, useMissile, chance };
      }
    }
  }
  return best as Plan;
}
