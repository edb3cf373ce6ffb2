// The values that a page builds its ships with.

import type { Stats } from "../player/ships.ts";
import * as fleet from "./fleet.ts";
import { type Flight, type SeenShip, scaleAccuracy } from "./flight.ts";
import { has } from "./shots.ts";

function readStats({ stats }: SeenShip): Stats {
  const round = (value: number) => Number(Number(value).toFixed(3));
  const accuracy = round(scaleAccuracy(stats.accuracy));
  return { hull: round(stats.hull), firepower: round(stats.firepower), accuracy };
}

export function findPlayer({ ships }: Flight): SeenShip | undefined {
  return ships.findLast(({ isPlayer }) => isPlayer);
}

export function readPlayerShip(strong: Flight, weak: Flight) {
  const [player, other] = [findPlayer(weak), findPlayer(strong)];
  const hasShields = has(player, /shield/i) || player?.stats.hull !== other?.stats.hull;
  const stats = player && other && readStats(player);
  return { visit: weak.visit, stats, givenAccuracy: player?.stats.accuracy, hasShields };
}

function countMade(flight: Flight): number {
  return flight.ships.filter(({ type }) => type === fleet.findAlien(flight)?.type).length;
}

export function readAliens(opening: Flight, strong: Flight, weak: Flight, alienCount: number) {
  const alien = fleet.findAlien(opening);
  const made = opening.ships.filter(
    ({ isPlayer, type, variable }) =>
      !isPlayer && type === alien?.type && variable === alien.variable,
  );
  const [count, weakCount] = [strong, weak].map(fleet.countFleet);
  const beaten = fleet.listFleet(strong).filter(({ hull }) => hull <= 0).length;
  const fought = fleet.isFoughtOut(strong) ? beaten : undefined;
  const others = fleet.listOthers(strong).length;
  // The draw for a random fleet may not have been loaded, so fair dice must send as many.
  const isSteady = !fleet.isFoughtOut(opening) || countMade(opening) === countMade(strong);
  return {
    visit: strong.visit,
    /** The first alien from the lowest draws, from the highest, and from fair ones. */
    firsts: [weak, strong, opening].flatMap((each) => fleet.findAlien(each) ?? []).map(readStats),
    /** With fair dice, the first few that were made. A mega-ship would come after them. */
    fair: made.slice(0, alienCount).map(readStats),
    areAlike: others < fleet.listFleet(strong).length,
    mayBeMegaShip: fleet.listFleet(strong).length === 1 && others >= alienCount,
    counts: [weakCount, count],
    fought,
    isCountSure:
      others === 0 && isSteady && count === fought && count === weakCount && Boolean(count),
  };
}
