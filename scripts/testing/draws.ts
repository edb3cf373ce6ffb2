// The draws that make given dice, hands and aliens, by the documented formula.

import { drawFor } from "../../shared/checker/playing/chance.ts";

export { drawFor };

export function drawDice(...faces) {
  return faces.map((face) => drawFor(face, 1, 6));
}

export function drawHands(...fingers) {
  return fingers.map((count) => drawFor(count, 1, 4));
}

/** Each alien is [hull, firepower, accuracy in hundredths]. */
export function drawAliens(aliens) {
  return aliens.flatMap(([hull, power, aim]) => [
    drawFor(hull, 3, 6),
    drawFor(power, 2, 4),
    drawFor(aim, 60, 80),
  ]);
}

export const HIT = 0;
export const MISS = 0.99;

/** A random function that gives these draws and no more. `left` holds those not yet taken. */
export function scriptDraws(draws) {
  const left = [...draws];
  function random() {
    if (left.length === 0) {
      throw new Error("The game took a draw too many.");
    }
    return left.shift();
  }
  return Object.assign(random, { left });
}
