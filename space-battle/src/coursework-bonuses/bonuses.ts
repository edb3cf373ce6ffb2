// The six bonuses. They are rules too, and know nothing of the page.

import { drawNumber } from "../../../shared/random.ts";
import { buildAliens, buildPlayer, Mission, Ship, type Shot } from "../rules.ts";
import { CONFIG } from "./config.ts";

// Bonus 1, fleet: the aliens send up to two ships fewer, or two more.
function countAliens(): number {
  if (!CONFIG.bonuses.fleet) return CONFIG.alienCount;
  return drawNumber(Math.max(1, CONFIG.alienCount - 2), CONFIG.alienCount + 2, Math.random);
}

// Bonus 2, targeting: the player may pick any ship of the front group, not only its first.
export function listTargets(mission: BonusMission): Ship[] {
  const front = mission.listFront();
  return CONFIG.bonuses.targeting ? front : front.slice(0, 1);
}

// Bonus 3, shields: each battle adds 0 to 2 to the player's hull. This gives how much.
export function raiseShields(player: Ship): number {
  const boost = drawNumber(0, 2, Math.random);
  player.hull += boost;
  return boost;
}

// Bonus 4, missiles: one takes the place of a battle's first shot, and always hits.
export const MISSILES = { count: 2, damage: 10 };

export function fightWithMissile(mission: BonusMission, target: Ship): Shot[] {
  const damage = MISSILES.damage;
  mission.missiles -= 1;
  target.takeDamage(damage);
  const shots = [{ shooter: mission.player, target, damage, hullLeft: target.hull }];
  if (!target.isDestroyed()) {
    mission.returnFire(target, shots);
  }
  return shots.concat(mission.fightBattle(target));
}

// Bonus 5, swarm: 1 to 3 aliens fire back. The target is first, then others in their order.
function listSwarm(front: Ship[], target: Ship): Ship[] {
  const others = front.filter((alien) => alien !== target);
  return [target].concat(others).slice(0, drawNumber(1, 3, Math.random));
}

// Bonus 6, megaship: it comes after the fleet, and holds three weapon pods. They all fire back
// together, and nothing can hit the ship itself until they are gone.
export class Pod extends Ship {}

export class MegaShip extends Ship {
  declare pods: Pod[];

  constructor() {
    super("Mega-ship", 15, 4, 0.7);
    this.pods = [];
    for (let number = 1; number <= 3; number++) {
      this.pods.push(new Pod(`Pod ${number}`, drawNumber(4, 7, Math.random), 2, 0.6));
    }
  }

  /** Its living pods, or else itself. */
  listExposedParts(): Ship[] {
    const pods = this.pods.filter((pod) => !pod.isDestroyed());
    return pods.length > 0 ? pods : [this];
  }
}

/** The classic mission, with the places where the bonuses come in. */
export class BonusMission extends Mission {
  declare aliens: Ship[];
  declare megaShip: MegaShip | null;
  declare missiles: number;

  constructor() {
    super(buildPlayer(), buildAliens(countAliens()));
    this.aliens = this.enemies;
    this.missiles = CONFIG.bonuses.missiles ? MISSILES.count : 0;
    this.megaShip = CONFIG.bonuses.megaship ? new MegaShip() : null;
    if (this.megaShip !== null) {
      this.enemies = this.aliens.concat(this.megaShip.pods, this.megaShip);
    }
    if (CONFIG.bonuses.shields) {
      this.player.fullHull += 6; // This leaves room on the hull's bar for the shields.
    }
  }

  /** The living aliens or, once they are gone, the mega-ship's exposed parts. */
  listFront(): Ship[] {
    const aliens = this.aliens.filter((alien) => !alien.isDestroyed());
    if (aliens.length > 0 || this.megaShip === null) return aliens;
    return this.megaShip.listExposedParts();
  }

  override returnFire(target: Ship, shots: Shot[]): void {
    let shooters = this.listFront();
    if (this.aliens.includes(target)) {
      shooters = CONFIG.bonuses.swarm ? listSwarm(shooters, target) : [target];
    }
    for (const enemy of shooters) {
      if (!this.player.isDestroyed()) {
        shots.push(enemy.attack(this.player));
      }
    }
  }
}
