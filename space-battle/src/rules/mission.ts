// A mission: the ships on both sides, their battles, and how it ends.

import { drawNumber, type Random } from "../../../shared/random.ts";
import { drawShooters, FLEET_SIZE, MISSILES, type Rules, SHIELD_BOOST } from "./bonuses.ts";
import { MegaShip } from "./mega-ship.ts";
import { buildAliens, buildPlayer, type Ship, type Shot } from "./ship.ts";

export type Ending = "win" | "loss" | "retreat";

const CLASSIC_FLEET_SIZE = 6;

export class Mission {
  player = buildPlayer();
  /** In the order that they are met. Wrecks stay in the list. */
  enemies: Ship[];
  rules: Rules;
  missiles: number;
  hasRetreated = false;

  constructor(rules: Rules, random: Random) {
    const size = rules.includes("fleet") ? drawNumber(FLEET_SIZE, random) : CLASSIC_FLEET_SIZE;
    this.enemies = buildAliens(size, random);
    if (rules.includes("megaship")) {
      const megaShip = new MegaShip(random);
      this.enemies.push(...megaShip.pods, megaShip);
    }
    this.missiles = rules.includes("missiles") ? MISSILES.count : 0;
    this.rules = rules;
  }

  listLivingEnemies(): Ship[] {
    return this.enemies.filter((enemy) => !enemy.isDestroyed());
  }

  /** The player shoots first, then the sides take turns until one of the two is destroyed. */
  fightBattle(target: Ship, useMissile: boolean, random: Random): Shot[] {
    const canLaunch = useMissile && this.missiles > 0;
    const shots = [canLaunch ? this.launchMissile(target) : this.player.attack(target, random)];
    while (!target.isDestroyed()) {
      for (const enemy of drawShooters(this.rules, this.listLivingEnemies(), target, random)) {
        shots.push(enemy.attack(this.player, random));
        if (this.player.isDestroyed()) {
          return shots;
        }
      }
      shots.push(this.player.attack(target, random));
    }
    return shots;
  }

  canRetreat(): boolean {
    return this.findEnding() === null && this.enemies.some((enemy) => enemy.isDestroyed());
  }

  retreat(): void {
    if (this.canRetreat()) {
      this.hasRetreated = true;
    }
  }

  /** Null while the mission goes on. */
  findEnding(): Ending | null {
    if (this.player.isDestroyed()) {
      return "loss";
    }
    if (this.listLivingEnemies().length === 0) {
      return "win";
    }
    return this.hasRetreated ? "retreat" : null;
  }

  /** The ships being fought, wrecks included: the fleet, and after it any mega-ship's parts. */
  listWave(): Ship[] {
    const fleet = this.enemies.filter((enemy) => enemy.kind === "alien");
    const rest = this.enemies.slice(fleet.length);
    return rest.length > 0 && fleet.every((alien) => alien.isDestroyed()) ? rest : fleet;
  }

  /** Bonus: gives the hull gained. */
  raiseShields(random: Random): number {
    const boost = drawNumber(SHIELD_BOOST, random);
    this.player.hull += boost;
    return boost;
  }

  /** Bonus: a missile always hits, so it takes no draw. */
  private launchMissile(target: Ship): Shot {
    const { damage } = MISSILES;
    this.missiles--;
    target.takeDamage(damage);
    return { shooter: this.player, target, weapon: "missile", damage, hullLeft: target.hull };
  }
}
