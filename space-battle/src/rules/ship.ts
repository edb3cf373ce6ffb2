// Ships: what they are made of, and how they fire.

import { drawNumber, type Random } from "../../../shared/random.ts";

export type ShipKind = "player" | "alien" | "pod" | "mega-ship";

export interface Stats {
  hull: number;
  firepower: number;
  accuracy: number;
}

export interface Shot {
  shooter: Ship;
  target: Ship;
  weapon: "laser" | "missile";
  damage: number;
  hullLeft: number;
}

const USS_SCHWARZENEGGER = { hull: 20, firepower: 5, accuracy: 0.7 };
const ALIEN_HULL = { min: 3, max: 6 };
const ALIEN_FIREPOWER = { min: 2, max: 4 };
const ALIEN_ACCURACY_PERCENT = { min: 60, max: 80 };

export class Ship {
  kind: ShipKind;
  /** Its place in the fleet or among the pods, from 1. */
  number: number;
  hull: number;
  fullHull: number;
  firepower: number;
  accuracy: number;

  constructor(kind: ShipKind, number: number, { hull, firepower, accuracy }: Stats) {
    this.kind = kind;
    this.number = number;
    this.hull = hull;
    this.fullHull = hull;
    this.firepower = firepower;
    this.accuracy = accuracy;
  }

  /** Fires one shot, and returns a record of it. A miss does 0 damage. */
  attack(target: Ship, random: Random): Shot {
    const damage = random() <= this.accuracy ? this.firepower : 0;
    target.takeDamage(damage);
    return { shooter: this, target, weapon: "laser", damage, hullLeft: target.hull };
  }

  takeDamage(damage: number): void {
    this.hull = Math.max(0, this.hull - damage);
  }

  isDestroyed(): boolean {
    return this.hull <= 0;
  }
}

export function buildPlayer(): Ship {
  return new Ship("player", 1, USS_SCHWARZENEGGER);
}

export function buildAliens(count: number, random: Random): Ship[] {
  const aliens: Ship[] = [];
  for (let number = 1; number <= count; number++) {
    const hull = drawNumber(ALIEN_HULL, random);
    const firepower = drawNumber(ALIEN_FIREPOWER, random);
    const accuracy = drawNumber(ALIEN_ACCURACY_PERCENT, random) / 100;
    aliens.push(new Ship("alien", number, { hull, firepower, accuracy }));
  }
  return aliens;
}
