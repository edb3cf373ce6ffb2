// The campaign: five missions in one ship, with points, upgrades and medals between them.

import type { Random } from "../../../../shared/chance.ts";
import { CONFIG } from "../../config.ts";
import { buildPlayer, type Ship } from "../../rules.ts";
import { BonusMission } from "./bonus-mission.ts";
import { type Bonus, buildEnemies, MISSILES } from "./bonuses.ts";
import { findKind } from "./mega-ship.ts";

interface Wave {
  ships: number;
  hull: number;
  firepower: number;
  brings: Bonus[];
}

/** The numbers are added to CONFIG's. The benchmark shows how well they are balanced. */
export const WAVES: Wave[] = [
  { ships: -2, hull: 1, firepower: 0, brings: ["shields"] },
  { ships: -1, hull: 2, firepower: 1, brings: ["targeting", "missiles"] },
  { ships: -1, hull: 3, firepower: 1, brings: ["fleet"] },
  { ships: -1, hull: 3, firepower: 1, brings: ["swarm"] },
  { ships: -2, hull: 4, firepower: 2, brings: ["megaship"] },
];
/** These are the player's, and stay. The aliens' tricks last one wave each. */
export const LASTING_BONUSES: Bonus[] = ["shields", "targeting", "missiles"];

export const KILL_POINTS = { alien: 10, pod: 10, "mega-ship": 50 };
export const UPGRADES = { hull: 6, firepower: 1, accuracy: 0.08 };
export const MEDALS = [
  { name: "bronze", points: 100, missiles: 1, hull: 0 },
  { name: "silver", points: 200, missiles: 0, hull: 4 },
  { name: "gold", points: 400, missiles: 2, hull: 0 },
];

export type Upgrade = keyof typeof UPGRADES;
export type Medal = (typeof MEDALS)[number];

export function listMedals(points: number): Medal[] {
  return MEDALS.filter((medal) => points >= medal.points);
}

export class Campaign {
  player = buildPlayer();
  fullHull = this.player.hull;
  missiles = 0;
  /** Counts from 1, once the first wave has started. */
  wave = 0;
  /** The wave being fought, or null between waves. */
  mission: BonusMission | null = null;
  multiplier = 1;
  safePoints = 0;
  /** The points of earlier waves that have not been taken to base. */
  carriedPoints = 0;
  /** What was at risk when the ship was destroyed. */
  lostPoints = 0;
  upgrades: Upgrade[] = [];
  medals: Medal[] = [];

  startWave(random: Random): BonusMission {
    const { ships, hull, firepower, brings } = WAVES[this.wave] as Wave;
    const earlier = WAVES.slice(0, this.wave).flatMap((wave) => wave.brings);
    const bonuses = [...earlier.filter((bonus) => LASTING_BONUSES.includes(bonus)), ...brings];
    const enemies = buildEnemies(bonuses, Math.max(1, CONFIG.alienCount + ships), random);
    for (const alien of enemies.filter((enemy) => findKind(enemy) === "alien")) {
      alien.hull += hull;
      alien.firepower += firepower;
    }
    this.wave++;
    this.missiles += brings.includes("missiles") ? MISSILES.count : 0;
    this.mission = new BonusMission(this.player, enemies, bonuses, this.missiles);
    return this.mission;
  }

  priceKill(enemy: Ship): number {
    return KILL_POINTS[findKind(enemy)] * this.multiplier;
  }

  countPointsAtRisk(): number {
    let points = this.carriedPoints;
    for (const enemy of this.mission?.enemies ?? []) {
      points += enemy.isDestroyed() ? this.priceKill(enemy) : 0;
    }
    return points;
  }

  countPoints(): number {
    return this.safePoints + this.countPointsAtRisk();
  }

  /** Settles the wave's points, and gives the medals that they earn. */
  endWave(): Medal[] {
    const mission = this.mission as BonusMission;
    this.lostPoints = this.player.isDestroyed() ? this.countPointsAtRisk() : 0;
    this.carriedPoints = this.countPointsAtRisk() - this.lostPoints;
    this.missiles = mission.missiles;
    this.mission = null;
    // Medals wait for the end of a wave, so that nothing upsets the hint's odds within it.
    const earned = listMedals(this.countPoints()).slice(this.medals.length);
    this.medals = listMedals(this.countPoints());
    if (mission.findEnding() === "win" && this.wave < WAVES.length) {
      for (const medal of earned) {
        this.missiles += medal.missiles;
        this.addHull(medal.hull);
      }
    }
    return earned;
  }

  private addHull(hull: number): void {
    this.fullHull += hull;
    this.player.hull += hull;
  }

  upgrade(part: Upgrade): void {
    const { player } = this;
    this.upgrades.push(part);
    if (part === "hull") {
      this.addHull(UPGRADES.hull);
    } else if (part === "firepower") {
      player.firepower += UPGRADES.firepower;
    } else {
      player.accuracy = Math.min(1, Math.round((player.accuracy + UPGRADES.accuracy) * 100) / 100);
    }
  }

  bankPoints(): void {
    this.safePoints += this.carriedPoints;
    this.carriedPoints = 0;
  }

  returnToBase(): void {
    this.player.hull = Math.max(this.player.hull, this.fullHull);
    this.multiplier = 1;
    this.bankPoints();
  }

  pressOnward(): void {
    this.multiplier++;
  }
}
