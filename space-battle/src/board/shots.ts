// Draws a battle's shots. They replay over a board that is already up to date, so nothing waits.

import { addElement, find } from "../../../shared/browser/dom.ts";
import type { Ship, Shot } from "../rules/ship.ts";

const MOST_SHOTS_DRAWN = 10;
const SHOT_GAP_MS = 160;
/** How far a miss strays, in radians. */
const MISS_ANGLE = 0.13;

function findCentre(card: HTMLElement): { x: number; y: number } {
  const sky = find("#beams").getBoundingClientRect();
  const { left, top, width, height } = find("svg", card).getBoundingClientRect();
  return { x: left + width / 2 - sky.left, y: top + height / 2 - sky.top };
}

function describeBeam(shot: Shot, cards: Map<Ship, HTMLElement>): string {
  const from = findCentre(cards.get(shot.shooter) as HTMLElement);
  const to = findCentre(cards.get(shot.target) as HTMLElement);
  const angle = Math.atan2(to.y - from.y, to.x - from.x) - (shot.damage > 0 ? 0 : MISS_ANGLE);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return `left: ${from.x}px; top: ${from.y}px; width: ${length}px; rotate: ${angle}rad`;
}

export function drawShots(allShots: Shot[], cards: Map<Ship, HTMLElement>): void {
  const shots = allShots.slice(-MOST_SHOTS_DRAWN);
  // Measure first: measuring between changes would make the browser lay the page out each time.
  const beams = shots.map((shot) => describeBeam(shot, cards));
  // A battle's last shot is the one that destroys a ship.
  const lastShot = shots.at(-1);
  if (lastShot) {
    const wreck = cards.get(lastShot.target) as HTMLElement;
    wreck.classList.add("exploding");
    wreck.style.setProperty("--delay", `${shots.length * SHOT_GAP_MS}ms`);
  }
  for (const [index, { shooter, weapon, damage }] of shots.entries()) {
    const isOurs = shooter.kind === "player";
    const look = `${isOurs ? "ours" : "theirs"} ${weapon} ${damage > 0 ? "hit" : "miss"}`;
    const beam = addElement(find("#beams"), "div", look);
    beam.style.cssText = `${beams[index]}; --delay: ${index * SHOT_GAP_MS}ms`;
    // The same shot in words, which stays when the beam has faded or motion is off.
    const result = damage > 0 ? `hit ${damage}` : "missed";
    addElement(find("#shots"), "li", look, `${isOurs ? "You" : "Foe"} ${result}`);
  }
}
