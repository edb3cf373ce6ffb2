// The six bonuses. They are rules too, and know nothing of the page.

import { pickNumber } from "../../../shared/chance.ts";
import { buildAliens, buildPlayer, Mission, Ship, type Shot } from "../rules.ts";
import { CONFIG } from "./config.ts";

// Bonus 1, fleet: the aliens send a few ships fewer, or a few more.
function countAliens(): number {
  if (!CONFIG.bonuses.fleet) return CONFIG.alienCount;
  const fewest = Math.max(1, CONFIG.alienCount - CONFIG.fleetSpread);
  return pickNumber(fewest, CONFIG.alienCount + CONFIG.fleetSpread, Math.random);
}

// Bonus 2, targeting: the player may pick any ship of the front group, not only its first.
export function listTargets(mission: BonusMission): Ship[] {
  const front = mission.listFront();
  return CONFIG.bonuses.targeting ? front : front.slice(0, 1);
}

// Bonus 3, shields: each battle adds a little to the player's hull. This gives how much.
export function raiseShields(player: Ship): number {
  const boost = pickNumber(CONFIG.shieldBoost.min, CONFIG.shieldBoost.max, Math.random);
  player.hull += boost;
  player.fullHull = Math.max(player.fullHull, player.hull);
  return boost;
}

// Bonus 4, missiles: one takes the place of a battle's first shot, and always hits.
export function fightWithMissile(mission: BonusMission, target: Ship): Shot[] {
  const damage = CONFIG.missiles.damage;
  mission.missiles -= 1;
  target.takeDamage(damage);
  const shots = [{ shooter: mission.player, target, damage, hullLeft: target.hull }];
  if (target.isDestroyed()) return shots;
  mission.returnFire(target, shots);
  return shots.concat(mission.tryBattle(target));
}

// Bonus 5, swarm: several aliens may fire back: the target, then others in their order.
function listSwarm(front: Ship[], target: Ship): Ship[] {
  const size = pickNumber(CONFIG.swarmSize.min, CONFIG.swarmSize.max, Math.random);
  return [target].concat(front.filter((alien) => alien !== target)).slice(0, size);
}

// Bonus 6, megaship: it comes after the fleet, and holds weapon pods. They all fire back
// together, and nothing can hit the ship itself until they are gone.
export class Pod extends Ship {}

export class MegaShip extends Ship {
  declare pods: Pod[];

  constructor() {
    const body = CONFIG.megaShip;
    const pods = CONFIG.pods;
    super("Mega-ship", body.hull, body.firepower, body.accuracy);
    this.pods = [];
    for (let number = 1; number <= pods.count; number++) {
      const hull = pickNumber(pods.hull.min, pods.hull.max, Math.random);
      this.pods.push(new Pod(`Pod ${number}`, hull, pods.firepower, pods.accuracy));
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
    this.missiles = CONFIG.bonuses.missiles ? CONFIG.missiles.count : 0;
    this.megaShip = CONFIG.bonuses.megaship ? new MegaShip() : null;
    if (this.megaShip !== null) {
      this.enemies = this.aliens.concat(this.megaShip.pods, this.megaShip);
    }
  }

  /** The living aliens or, once they are gone, the mega-ship's exposed parts. */
  listFront(): Ship[] {
    const aliens = this.aliens.filter((alien) => !alien.isDestroyed());
    if (aliens.length > 0 || this.megaShip === null) return aliens;
    return this.megaShip.listExposedParts();
  }

  /** A ship's number as a target: its place among the pods or the aliens, from 1. */
  findNumber(ship: Ship): number {
    const group = ship instanceof Pod ? (this.megaShip as MegaShip).pods : this.aliens;
    return group.indexOf(ship) + 1;
  }

  /** The target may not be the only one to fire back. */
  override returnFire(target: Ship, shots: Shot[]): void {
    let shooters = this.listFront();
    if (this.aliens.includes(target)) {
      shooters = CONFIG.bonuses.swarm ? listSwarm(shooters, target) : [target];
    }
    for (const enemy of shooters) {
      if (!this.player.isDestroyed()) super.returnFire(enemy, shots);
    }
  }
}
