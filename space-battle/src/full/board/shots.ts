// A battle's shots. The beams play over a board that is already up to date, so nothing waits.

import { addElement, find } from "../../../../shared/common/dom.ts";
import type { Beep } from "../../../../shared/full-games/page/sound.ts";
import type { Ship } from "../../rules.ts";
import type { AnyShot, BonusMission } from "../rules/bonus-mission.ts";
import { findCard } from "./ship-card.ts";

const MOST_SHOTS_DRAWN = 8;
const SHOT_GAP_MS = 160;
/** How far a miss strays, in radians. */
const MISS_ANGLE = 0.13;

function findLook({ player }: BonusMission, { shooter, damage, isMissile }: AnyShot): string {
  const side = shooter === player ? "ours" : "theirs";
  return `${side} ${isMissile ? "missile" : "laser"} ${damage > 0 ? "hit" : "miss"}`;
}

/** The shots in words, which stay when the beams have faded or motion is off. */
export function listShots(mission: BonusMission, shots: AnyShot[]): void {
  for (const shot of shots.slice(-MOST_SHOTS_DRAWN)) {
    const who = shot.shooter === mission.player ? "You" : "Foe";
    const result = shot.damage > 0 ? `hit ${shot.damage}` : "missed";
    addElement(find("#shots"), "li", findLook(mission, shot), `${who} ${result}`);
  }
}

function findCentre(ship: Ship): { x: number; y: number } {
  const sky = find("#beams").getBoundingClientRect();
  const { left, top, width, height } = find("svg", findCard(ship)).getBoundingClientRect();
  return { x: left + width / 2 - sky.left, y: top + height / 2 - sky.top };
}

function describeBeam(shot: AnyShot): string {
  const from = findCentre(shot.shooter);
  const to = findCentre(shot.target);
  const angle = Math.atan2(to.y - from.y, to.x - from.x) - (shot.damage > 0 ? 0 : MISS_ANGLE);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return `left: ${from.x}px; top: ${from.y}px; width: ${length}px; rotate: ${angle}rad`;
}

/** Draws the beams and any explosion, and gives the sounds that go with them. */
export function fireBeams(mission: BonusMission, allShots: AnyShot[]): Beep[] {
  const shots = allShots.slice(-MOST_SHOTS_DRAWN);
  // Measure first: measuring between changes would make the browser lay the page out each time.
  const beams = shots.map(describeBeam);
  const beeps: Beep[] = [];
  for (const [index, shot] of shots.entries()) {
    const delay = index * SHOT_GAP_MS;
    const beam = addElement(find("#beams"), "div", findLook(mission, shot));
    beam.style.cssText = `${beams[index]}; --delay: ${delay}ms`;
    const pitch = shot.shooter === mission.player ? 1400 : 700;
    beeps.push([delay / 1000, 0.13, pitch, pitch / 4]);
    if (shot.hullLeft === 0) {
      findCard(shot.target).classList.add("exploding");
      findCard(shot.target).style.setProperty("--delay", `${delay + SHOT_GAP_MS}ms`);
      beeps.push([(delay + SHOT_GAP_MS) / 1000, 0.4, 140, 35, "sawtooth"]);
    }
  }
  return beeps;
}
