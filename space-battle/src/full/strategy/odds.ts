// For the hint: the exact chance of winning a mission by best play.
//
// Between battles, all that matters is who is alive, the missiles left and the player's hull.
// Each step below works on a "curve": an array with the chance of winning for every hull at once.
// Likewise `fire` is an array with the chance of each amount of damage.

import type { Ship } from "../../rules.ts";
import type { BonusMission } from "../rules/bonus-mission.ts";
import { listTargets, MISSILES, SHIELD_BOOST } from "../rules/bonuses.ts";
import { countReturnFire, type DamageOdds } from "./return-fire.ts";

type Curve = number[];

/** One battle to be rated: who is alive, whom the player fights, and how they fire back. */
interface Battle {
  living: Ship[];
  target: Ship;
  fire: DamageOdds;
}

/** The chance of winning from `hull`, counting only return fire of `least` damage or more. */
function rateReturnFire(curve: Curve, hull: number, fire: DamageOdds, least: number): number {
  let chance = 0;
  for (let damage = least; damage < fire.length && damage < hull; damage++) {
    chance += (fire[damage] as number) * (curve[hull - damage] as number);
  }
  return chance;
}

function keepBetter(best: Curve, rival: Curve): void {
  for (let hull = 0; hull < best.length; hull++) {
    best[hull] = Math.max(best[hull] as number, rival[hull] as number);
  }
}

export class Odds {
  mission: BonusMission;
  /** The most hull that shields could still give. */
  topHull: number;
  /** The curves already worked out, by who is alive and then by missiles left. */
  known = new Map<number, Curve[]>();

  constructor(mission: BonusMission) {
    const boost = mission.bonuses.includes("shields") ? SHIELD_BOOST.max : 0;
    this.mission = mission;
    this.topHull = mission.player.hull + boost * mission.listLivingEnemies().length;
  }

  /** The chance on attacking now, before the shields are drawn. */
  rateAttack(): number {
    const { missiles, player } = this.mission;
    return this.getCurve(this.mission.listLivingEnemies(), missiles)[player.hull] as number;
  }

  /** The chance once the shields are up and the target and the weapon are chosen. */
  rateOpening(target: Ship, useMissile: boolean): number {
    const { missiles, player } = this.mission;
    const battle = this.planBattle(this.mission.listLivingEnemies(), target);
    return this.rateBattle(battle, missiles, useMissile)[player.hull] as number;
  }

  private getCurve(living: Ship[], missiles: number): Curve {
    // One bit for each living enemy.
    let key = 0;
    for (const ship of living) {
      key += 2 ** this.mission.enemies.indexOf(ship);
    }
    const curves = this.known.get(key) ?? this.rateAllStocks(living);
    this.known.set(key, curves);
    return curves[missiles] as Curve;
  }

  /** Gives a curve for each number of missiles left, taking the best target and weapon. */
  private rateAllStocks(living: Ship[]): Curve[] {
    const battles = listTargets(this.mission.bonuses, living).map((ship) =>
      this.planBattle(living, ship),
    );
    const curves: Curve[] = [];
    for (let missiles = 0; missiles <= this.mission.missiles; missiles++) {
      const best = this.makeCurve(living.length === 0 ? 1 : 0);
      for (const battle of battles) {
        keepBetter(best, this.rateBattle(battle, missiles, false));
        if (missiles > 0) {
          keepBetter(best, this.rateBattle(battle, missiles, true));
        }
      }
      curves.push(this.mission.bonuses.includes("shields") ? this.averageOverShields(best) : best);
    }
    return curves;
  }

  private planBattle(living: Ship[], target: Ship): Battle {
    return { living, target, fire: countReturnFire(this.mission.bonuses, living, target) };
  }

  private rateBattle(
    { living, target, fire }: Battle,
    missiles: number,
    useMissile: boolean,
  ): Curve {
    const survivors = living.filter((ship) => ship !== target);
    const afterKill = this.getCurve(survivors, useMissile ? missiles - 1 : missiles);
    return useMissile
      ? this.rateHit(target.hull - MISSILES.damage, fire, afterKill)
      : this.rateLaser(target.hull, fire, afterKill);
  }

  /** The player is about to fire the laser at a target with `targetHull` left. */
  private rateLaser(targetHull: number, fire: DamageOdds, afterKill: Curve): Curve {
    const { accuracy, firepower } = this.mission.player;
    const afterHit = this.rateHit(targetHull - firepower, fire, afterKill);
    // When everyone misses the round simply repeats, so that case is divided out.
    const allMiss = (1 - accuracy) * (fire[0] as number);
    const curve = this.makeCurve(0);
    for (let hull = 1; hull <= this.topHull; hull++) {
      const byMiss = (1 - accuracy) * rateReturnFire(curve, hull, fire, 1);
      // If nobody can hit, that is 0 / 0, and the battle is never won.
      curve[hull] = (accuracy * (afterHit[hull] as number) + byMiss) / (1 - allMiss) || 0;
    }
    return curve;
  }

  /** The player has just hit, leaving `targetHull`. If the target survives, fire comes back. */
  private rateHit(targetHull: number, fire: DamageOdds, afterKill: Curve): Curve {
    if (targetHull <= 0) {
      return afterKill;
    }
    const nextShot = this.rateLaser(targetHull, fire, afterKill);
    return nextShot.map((_chance, hull) => rateReturnFire(nextShot, hull, fire, 0));
  }

  private averageOverShields(curve: Curve): Curve {
    const { min, max } = SHIELD_BOOST;
    const average = this.makeCurve(0);
    for (let hull = 1; hull <= this.topHull; hull++) {
      let sum = 0;
      for (let boost = min; boost <= max; boost++) {
        // No real game gets past the top, so it is safe to stop there.
        sum += curve[Math.min(hull + boost, this.topHull)] as number;
      }
      average[hull] = sum / (max - min + 1);
    }
    return average;
  }

  private makeCurve(chance: number): Curve {
    return new Array<number>(this.topHull + 1).fill(chance).fill(0, 0, 1);
  }
}
