// The rules. They know nothing of the page.

import { pickNumber } from "../../shared/chance.ts";
import { CONFIG } from "./config.ts";

export type Ending = "win" | "loss" | "retreat" | "stalemate";

export interface Shot {
  shooter: Ship;
  target: Ship;
  damage: number;
  hullLeft: number;
}

export class Ship {
  declare name: string;
  declare hull: number;
  declare fullHull: number;
  declare firepower: number;
  declare accuracy: number;

  constructor(name: string, hull: number, firepower: number, accuracy: number) {
    this.name = name;
    this.hull = hull;
    this.fullHull = hull;
    this.firepower = firepower;
    this.accuracy = accuracy;
  }

  /** Fires once, and gives a record of the shot. A miss does 0 damage. */
  attack(target: Ship, random = Math.random): Shot {
    const damage = random() <= this.accuracy ? this.firepower : 0;
    target.takeDamage(damage);
    return { shooter: this, target, damage, hullLeft: target.hull };
  }

  takeDamage(damage: number): void {
    this.hull = Math.max(0, this.hull - damage);
  }

  isDestroyed(): boolean {
    return this.hull <= 0;
  }
}

export function buildPlayer(): Ship {
  return new Ship(CONFIG.shipName, CONFIG.hull, CONFIG.firepower, CONFIG.accuracy);
}

export function buildAliens(count: number, random = Math.random): Ship[] {
  const aliens: Ship[] = [];
  // Accuracy is picked in whole hundredths.
  const worstAim = Math.round(CONFIG.alienAccuracy.min * 100);
  const bestAim = Math.round(CONFIG.alienAccuracy.max * 100);
  for (let number = 1; number <= count; number++) {
    const hull = pickNumber(CONFIG.alienHull.min, CONFIG.alienHull.max, random);
    const firepower = pickNumber(CONFIG.alienFirepower.min, CONFIG.alienFirepower.max, random);
    const accuracy = pickNumber(worstAim, bestAim, random) / 100;
    aliens.push(new Ship(`Alien ${number}`, hull, firepower, accuracy));
  }
  return aliens;
}

export class Mission {
  declare player: Ship;
  declare enemies: Ship[];
  declare earlyEnding: Ending | null;

  constructor(player: Ship, enemies: Ship[]) {
    this.player = player;
    this.enemies = enemies; // In the order that they are met. Wrecks stay in the list.
    this.earlyEnding = null;
  }

  listLivingEnemies(): Ship[] {
    return this.enemies.filter((enemy) => !enemy.isDestroyed());
  }

  /** The player shoots first, then the two take turns until one is destroyed. */
  fightBattle(alien: Ship, random = Math.random): Shot[] {
    const shots: Shot[] = [];
    while (!this.player.isDestroyed() && !alien.isDestroyed()) {
      shots.push(this.player.attack(alien, random));
      if (!alien.isDestroyed()) {
        this.returnFire(alien, shots, random);
      }
    }
    return shots;
  }

  returnFire(alien: Ship, shots: Shot[], random = Math.random): void {
    shots.push(alien.attack(this.player, random));
  }

  canRetreat(): boolean {
    return this.enemies.some((enemy) => enemy.isDestroyed());
  }

  /** Does nothing before the first kill. */
  retreat(): void {
    if (this.canRetreat()) this.earlyEnding = "retreat";
  }

  /** Gives null while the mission goes on. */
  findEnding(): Ending | null {
    if (this.player.isDestroyed()) return "loss";
    return this.listLivingEnemies().length === 0 ? "win" : this.earlyEnding;
  }

  /** Calls off a battle that zeros in CONFIG would make endless, and fights any other. */
  tryBattle(alien: Ship, random = Math.random): Shot[] {
    const canHarm = (ship: Ship) => ship.accuracy > 0 && ship.firepower > 0;
    if (canHarm(this.player) || canHarm(alien)) {
      return this.fightBattle(alien, random);
    }
    this.earlyEnding = "stalemate";
    return [];
  }
}
