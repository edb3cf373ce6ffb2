// Bonus: the mega-ship and its weapon pods.

import { pickNumber, type Random } from "../../../../shared/chance.ts";
import { Ship } from "../../rules.ts";

export const POD_COUNT = 3;

export class Pod extends Ship {
  constructor(number: number, random: Random) {
    super(`Pod ${number}`, pickNumber(4, 7, random), 2, 0.6);
  }
}

export class MegaShip extends Ship {
  pods: Pod[] = [];

  constructor(random: Random) {
    super("Mega-ship", 15, 4, 0.7);
    for (let number = 1; number <= POD_COUNT; number++) {
      this.pods.push(new Pod(number, random));
    }
  }

  isProtected(): boolean {
    return this.pods.some((pod) => !pod.isDestroyed());
  }

  override takeDamage(damage: number): void {
    if (!this.isProtected()) {
      super.takeDamage(damage);
    }
  }
}

export function findKind(enemy: Ship): "alien" | "pod" | "mega-ship" {
  if (enemy instanceof MegaShip) {
    return "mega-ship";
  }
  return enemy instanceof Pod ? "pod" : "alien";
}
