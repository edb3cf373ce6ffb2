// For the hint: the best answer to each question of a battle.

import type { Ship } from "../../rules.ts";
import type { BonusMission } from "../rules/bonus-mission.ts";
import { findKind } from "../rules/mega-ship.ts";
import { Odds } from "./odds.ts";

export interface Opening {
  target: Ship;
  useMissile: boolean;
  chance: number;
}

/** A smaller difference is only rounding. On a tie, the first target and the laser are kept. */
const SMALLEST_GAIN = 1e-12;

/** About a quarter of a second's work. No game with the assignment's ships comes near it. */
const MOST_STEPS = 1e8;

/** Estimates the work: battles to rate, times hits in each, hull values and amounts of damage. */
export function isTooLargeToRate(mission: BonusMission): boolean {
  const { player, missiles } = mission;
  const living = mission.listLivingEnemies();
  const aliens = living.filter((ship) => findKind(ship) === "alien").length;
  const orders = mission.bonuses.includes("targeting") ? aliens * 2 ** (aliens - 1) : 0;
  const hits = Math.max(...living.map((ship) => Math.ceil(ship.hull / player.firepower)));
  const damages = 3 * Math.max(...living.map((ship) => ship.firepower));
  const hulls = player.hull + 2 * living.length;
  return (orders + living.length) * (2 * missiles + 1) * hits * hulls * damages > MOST_STEPS;
}

export function rateAttack(mission: BonusMission): number {
  return new Odds(mission).rateAttack();
}

/** Pass a target once it has been chosen. */
export function findBestOpening(mission: BonusMission, chosen?: Ship): Opening {
  const odds = new Odds(mission);
  const targets = chosen ? [chosen] : mission.findTargets();
  let best: Opening | undefined;
  for (const target of targets) {
    for (const useMissile of mission.missiles > 0 ? [false, true] : [false]) {
      const chance = odds.rateOpening(target, useMissile);
      if (best === undefined || chance > best.chance + SMALLEST_GAIN) {
        best = { target, useMissile, chance };
      }
    }
  }
  return best as Opening;
}
