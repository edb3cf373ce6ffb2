// Bonus rules. Each falls back to the classic rule when its bonus is off.

import { pickNumber, type Random } from "../../../../shared/chance.ts";
import { CONFIG } from "../../config.ts";
import { buildAliens, type Ship } from "../../rules.ts";
import { findKind, MegaShip } from "./mega-ship.ts";

export const BONUSES = ["fleet", "targeting", "shields", "missiles", "swarm", "megaship"] as const;

export type Bonus = (typeof BONUSES)[number];

export interface Range {
  min: number;
  max: number;
}

export const SHIELD_BOOST = { min: 0, max: 2 };
export const MISSILES = { count: 2, damage: 10 };
export const SWARM_SIZE = { min: 1, max: 3 };

/** A fleet is up to two ships smaller or larger than usual. */
export function findFleetRange(usualSize = CONFIG.alienCount): Range {
  return { min: Math.max(1, usualSize - 2), max: usualSize + 2 };
}

/** Draws the enemies, in the order that they are met. */
export function buildEnemies(bonuses: readonly Bonus[], usualSize: number, random: Random): Ship[] {
  const { min, max } = findFleetRange(usualSize);
  const size = bonuses.includes("fleet") ? pickNumber(min, max, random) : usualSize;
  const enemies = buildAliens(size, random);
  if (bonuses.includes("megaship")) {
    const megaShip = new MegaShip(random);
    enemies.push(...megaShip.pods, megaShip);
  }
  return enemies;
}

/** Aliens come first, then the pods, then the main ship. Only the front group can be hit. */
function listFrontGroup(living: Ship[]): Ship[] {
  return living.filter((ship) => ship.constructor === living[0]?.constructor);
}

export function listTargets(bonuses: readonly Bonus[], living: Ship[]): Ship[] {
  return bonuses.includes("targeting") ? listFrontGroup(living) : living.slice(0, 1);
}

/** The range that the number of shooters is drawn from, or null when nothing is drawn. */
export function findSwarmRange(bonuses: readonly Bonus[], target: Ship): Range | null {
  return bonuses.includes("swarm") && findKind(target) === "alien" ? SWARM_SIZE : null;
}

/** Who fires back, in order, when the target survives a shot. */
export function listShooters(living: Ship[], target: Ship, swarmSize: number): Ship[] {
  const group = listFrontGroup(living);
  if (findKind(target) === "pod") {
    return group;
  }
  return [target, ...group.filter((ship) => ship !== target)].slice(0, swarmSize);
}
