// Bonus rules. Each falls back to the classic rule when its bonus is off.

import { drawNumber, type Random, type Range } from "../../../shared/random.ts";
import type { Ship } from "./ship.ts";

export const BONUSES = ["fleet", "targeting", "shields", "missiles", "swarm", "megaship"] as const;

export type Bonus = (typeof BONUSES)[number];
/** The bonuses in play, or just "classic". */
export type Rules = readonly (Bonus | "classic")[];

export const FLEET_SIZE = { min: 4, max: 8 };
export const SHIELD_BOOST = { min: 0, max: 2 };
export const MISSILES = { count: 2, damage: 10 };
export const SWARM_SIZE = { min: 1, max: 3 };

/** Aliens come first, then the pods, then the main ship. Only the front group can be hit. */
function listFrontGroup(living: Ship[]): Ship[] {
  return living.filter((ship) => ship.kind === living[0]?.kind);
}

export function listTargets(rules: Rules, living: Ship[]): Ship[] {
  return rules.includes("targeting") ? listFrontGroup(living) : living.slice(0, 1);
}

/** The range that the number of shooters is drawn from, or null when nothing is drawn. */
export function findSwarmRange(rules: Rules, target: Ship): Range | null {
  return rules.includes("swarm") && target.kind === "alien" ? SWARM_SIZE : null;
}

/** Who fires back, in order, when the target survives a shot. */
export function listShooters(living: Ship[], target: Ship, swarmSize: number): Ship[] {
  const group = listFrontGroup(living);
  if (target.kind === "pod") {
    return group;
  }
  return [target, ...group.filter((ship) => ship !== target)].slice(0, swarmSize);
}

export function drawShooters(rules: Rules, living: Ship[], target: Ship, random: Random): Ship[] {
  const range = findSwarmRange(rules, target);
  return listShooters(living, target, range ? drawNumber(range, random) : 1);
}
