// Bonus: the mega-ship and its weapon pods.

import { drawNumber, type Random } from "../../../shared/random.ts";
import { Ship } from "./ship.ts";

const POD_COUNT = 3;
const POD_HULL = { min: 4, max: 7 };
const POD_WEAPON = { firepower: 2, accuracy: 0.6 };
const MAIN_SHIP = { hull: 15, firepower: 4, accuracy: 0.7 };

export class MegaShip extends Ship {
  pods: Ship[] = [];

  constructor(random: Random) {
    super("mega-ship", POD_COUNT + 1, MAIN_SHIP);
    for (let number = 1; number <= POD_COUNT; number++) {
      this.pods.push(
        new Ship("pod", number, { hull: drawNumber(POD_HULL, random), ...POD_WEAPON }),
      );
    }
  }

  override takeDamage(damage: number): void {
    if (this.pods.every((pod) => pod.isDestroyed())) {
      super.takeDamage(damage);
    }
  }
}
