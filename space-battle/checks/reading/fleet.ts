// The aliens of a flight. Built from one draw they are all alike, so a later ship that differs
// from them is the mega-ship or one of its pods.

import type { Flight, Hit, SeenShip } from "./flight.ts";

/** The enemies that hit or were hit, in that order. */
export function listFought({ hits }: Flight): SeenShip[] {
  const ships = new Set(hits.flatMap(({ target, shooter }) => [target, shooter ?? target]));
  return [...ships].filter(({ isPlayer }) => !isPlayer);
}

function isAlike(first: SeenShip, second: SeenShip | undefined): boolean {
  return (
    first.type === second?.type && JSON.stringify(first.stats) === JSON.stringify(second.stats)
  );
}

/** The first alien that was fought, or else the last that was made. */
export function findAlien(flight: Flight): SeenShip | undefined {
  return listFought(flight)[0] ?? flight.ships.findLast(({ isPlayer }) => !isPlayer);
}

export function listFleet(flight: Flight): SeenShip[] {
  const alien = findAlien(flight);
  return flight.ships.filter((ship) => !ship.isPlayer && isAlike(ship, alien));
}

/** The ships of another build that were fought, or that were made as the fleet was. */
export function listOthers(flight: Flight): SeenShip[] {
  const [alien, fought] = [findAlien(flight), listFought(flight)];
  return flight.ships.filter(
    (ship) =>
      !ship.isPlayer &&
      !isAlike(ship, alien) &&
      (fought.includes(ship) || ship.type === alien?.type),
  );
}

/** The hits up to the first in which a ship of another build took part. */
export function listFleetHits(flight: Flight): Hit[] {
  const others = listOthers(flight);
  const end = flight.hits.findIndex(({ target, shooter }) =>
    others.some((ship) => ship === target || ship === shooter),
  );
  return end < 0 ? flight.hits : flight.hits.slice(0, end);
}

/** Whether every alien was made before the first shot, so that they can be counted unfought. */
function isMadeAtOnce(flight: Flight): boolean {
  const fleet = listFleet(flight);
  return fleet.length > 1 && fleet.every(({ madeAt }) => madeAt < (flight.hits[0]?.at ?? Infinity));
}

/** Whether the page had no more to send, and the player neither died, left nor gave up. */
export function isFoughtOut(flight: Flight): boolean {
  const { death, visit, orders, kills } = flight;
  const isCleared =
    isMadeAtOnce(flight) &&
    [...listFleet(flight), ...listFought(flight)].every(({ hull }) => hull <= 0);
  const isBroken =
    (visit.findings.hasStalled && !isCleared) || visit.cutShort.startsWith("endless");
  return (
    !death && !isBroken && kills.length > 0 && orders.every(({ order }) => order !== "retreat")
  );
}

export function countFleet(flight: Flight): number | undefined {
  const fleet = listFleet(flight);
  const isWhole = isFoughtOut(flight) && fleet.every(({ hull }) => hull <= 0);
  return isMadeAtOnce(flight) || isWhole ? fleet.length : undefined;
}

/** Whether two living aliens of the fleet hit with no hit of the player's between. */
export function showsSwarm(flight: Flight): boolean {
  const hits = listFleetHits(flight).filter(({ isFromWreck }) => !isFromWreck);
  const shooters = hits.map(({ target, shooter }) => target.isPlayer && shooter);
  return shooters.some((ship, at) => ship && shooters[at - 1] && ship !== shooters[at - 1]);
}

/** Whether the lowest and the highest draws sent fleets of different sizes. */
export function hasRandomFleet(strong: Flight, weak: Flight): boolean {
  const [count, other] = [strong, weak].map(countFleet);
  return Boolean(count && other && count !== other);
}
