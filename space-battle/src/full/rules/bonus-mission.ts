// The classic mission, extended with the bonuses. With none of them, it plays just the same.

import { pickNumber, type Random } from "../../../../shared/chance.ts";
import { CONFIG } from "../../config.ts";
import { buildPlayer, Mission, type Ship, type Shot } from "../../rules.ts";
import {
  type Bonus,
  buildEnemies,
  findSwarmRange,
  listShooters,
  listTargets,
  MISSILES,
  SHIELD_BOOST,
} from "./bonuses.ts";
import { findKind } from "./mega-ship.ts";

export interface AnyShot extends Shot {
  isMissile?: boolean;
}

export class BonusMission extends Mission {
  bonuses: readonly Bonus[];
  missiles: number;

  constructor(player: Ship, enemies: Ship[], bonuses: readonly Bonus[], missiles: number) {
    super(player, enemies);
    this.bonuses = bonuses;
    this.missiles = missiles;
  }

  override returnFire(target: Ship, shots: Shot[], random = Math.random): void {
    const range = findSwarmRange(this.bonuses, target);
    const swarmSize = range ? pickNumber(range.min, range.max, random) : 1;
    for (const enemy of listShooters(this.listLivingEnemies(), target, swarmSize)) {
      if (!this.player.isDestroyed()) {
        shots.push(enemy.attack(this.player, random));
      }
    }
  }

  /** A missile replaces the first laser shot. It always hits, so it takes no draw. */
  fightWithMissile(target: Ship, random: Random): AnyShot[] {
    const { damage } = MISSILES;
    this.missiles--;
    target.takeDamage(damage);
    const missile = {
      shooter: this.player,
      target,
      damage,
      hullLeft: target.hull,
      isMissile: true,
    };
    const shots: AnyShot[] = [missile];
    if (!target.isDestroyed()) {
      this.returnFire(target, shots, random);
      return shots.concat(this.tryBattle(target, random));
    }
    return shots;
  }

  /** Gives the hull gained. */
  raiseShields(random: Random): number {
    const boost = pickNumber(SHIELD_BOOST.min, SHIELD_BOOST.max, random);
    this.player.hull += boost;
    return boost;
  }

  findTargets(): Ship[] {
    return listTargets(this.bonuses, this.listLivingEnemies());
  }

  /** The ships being fought, wrecks included: the fleet, and after it any mega-ship's parts. */
  listFront(): Ship[] {
    const fleet = this.enemies.filter((enemy) => findKind(enemy) === "alien");
    const rest = this.enemies.slice(fleet.length);
    return rest.length > 0 && fleet.every((alien) => alien.isDestroyed()) ? rest : fleet;
  }

  /** A ship's place at the front, from 1. */
  findNumber(ship: Ship): number {
    return this.listFront().indexOf(ship) + 1;
  }
}

export function startMission(bonuses: readonly Bonus[], random: Random): BonusMission {
  const enemies = buildEnemies(bonuses, CONFIG.alienCount, random);
  const missiles = bonuses.includes("missiles") ? MISSILES.count : 0;
  return new BonusMission(buildPlayer(), enemies, bonuses, missiles);
}
