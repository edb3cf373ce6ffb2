// What the game says.

import { formatPercent } from "../../shared/hint.ts";
import type { Tally } from "../../shared/scoring.ts";
import { formatCount } from "../../shared/text.ts";
import type { Ending, Mission } from "./rules/mission.ts";
import type { Ship, ShipKind, Shot } from "./rules/ship.ts";

export const ENDINGS: Record<Ending, string> = {
  win: "You win! Earth is safe.",
  loss: "You lose. The invasion goes on.",
  retreat: "You retreat to fight another day.",
};

export function nameShip({ kind, number }: Ship): string {
  const names: Record<ShipKind, string> = {
    player: "USS Schwarzenegger",
    alien: `Alien ${number}`,
    pod: `Pod ${number}`,
    "mega-ship": "Mega-ship",
  };
  return names[kind];
}

export function formatAccuracy({ accuracy }: Ship): string {
  return `${Math.round(accuracy * 100)}%`;
}

export function describeHull({ player }: Mission): string {
  return `${nameShip(player)} hull: ${player.hull}`;
}

export function describeEnemy(ship: Ship): string {
  const { hull, firepower } = ship;
  return `${nameShip(ship)}, hull ${hull}, firepower ${firepower}, accuracy ${formatAccuracy(ship)}`;
}

export function describeStart({ enemies }: Mission): string {
  const aliens = enemies.filter((enemy) => enemy.kind === "alien").length;
  return `${aliens} alien ships ${aliens < enemies.length ? "and a mega-ship " : ""}attack Earth!`;
}

export function describeShields(boost: number): string {
  return `Shields added ${boost} to your hull.`;
}

export function describeShot({ shooter, target, weapon, damage, hullLeft }: Shot): string {
  const firing = `${nameShip(shooter)} fires a ${weapon} at ${nameShip(target)}`;
  return damage > 0
    ? `${firing} and hits for ${damage}. Hull left: ${hullLeft}.`
    : `${firing} and misses.`;
}

export function describeWreck(ship: Ship): string {
  return `${nameShip(ship)} is destroyed!`;
}

/** Sums up a battle of any length in two lines. */
export function describeBattle(wreck: Ship, shots: Shot[]): string {
  let fired = 0;
  let hits = 0;
  let damageTaken = 0;
  for (const { shooter, damage } of shots) {
    if (shooter.kind === "player") {
      fired++;
      hits += damage > 0 ? 1 : 0;
    } else {
      damageTaken += damage;
    }
  }
  const aim = `You hit with ${hits} of ${formatCount(fired, "shot")}`;
  return `${describeWreck(wreck)}\n${aim} and took ${damageTaken} damage.`;
}

export function describeChance(chance: number): string {
  return `Chance of winning by best play: ${formatPercent(chance)}.`;
}

export function describeTally(tally: Tally<Ending>): string {
  const wins = formatCount(tally.count("win"), "win");
  const losses = formatCount(tally.count("loss"), "loss", "losses");
  return `${wins}, ${losses} and ${formatCount(tally.count("retreat"), "retreat")}`;
}

export function sayFarewell(tally: Tally<Ending>): string {
  return `Goodbye, Captain! You finished with ${describeTally(tally)}.`;
}
