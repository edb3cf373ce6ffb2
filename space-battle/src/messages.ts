// What the game says

import { CONFIG } from "./config.ts";
import type { Ending, Ship, Shot } from "./rules.ts";

export const STORY = `Aliens attack Earth! You captain the ${CONFIG.shipName}, our last defence.`;
export const TOO_EARLY = "You can only retreat after destroying a ship.";

export const ENDINGS: Record<Ending, string> = {
  win: "You win! Earth is safe.",
  loss: "You lose. The invasion goes on.",
  retreat: "You retreat to fight another day.",
  stalemate: "Nobody can win this battle, so it is called off.",
};

export function describeHull(ship: Ship): string {
  return `${ship.name} hull: ${ship.hull}`;
}

export function describeWeapon(ship: Ship): string {
  return `firepower ${ship.firepower}, accuracy ${Math.round(ship.accuracy * 100)}%`;
}

export function describeShot(shot: Shot): string {
  const firing = `${shot.shooter.name} fires at ${shot.target.name}`;
  const after = shot.hullLeft > 0 ? `has hull ${shot.hullLeft}.` : "is destroyed!";
  const hit = `hits for ${shot.damage}. ${shot.target.name} ${after}`;
  return `${firing} and ${shot.damage > 0 ? hit : "misses."}`;
}
