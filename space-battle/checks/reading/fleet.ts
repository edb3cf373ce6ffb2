// The aliens of a mission. Built from one draw they are all alike, so a later ship that differs
// from them is the mega-ship or one of its pods.

import type { Hit, Mission, Ship } from "./mission.ts";

/** The enemies that hit or were hit, in that order. */
export function listFought({ hits }: Mission): Ship[] {
  const ships = new Set(hits.flatMap(({ target, shooter }) => [target, shooter ?? target]));
  return [...ships].filter(({ isPlayer }) => !isPlayer);
}

export function isAlike(first: Ship, second: Ship | undefined): boolean {
  return (
    first.type === second?.type && JSON.stringify(first.stats) === JSON.stringify(second.stats)
  );
}

/** The first alien that was fought, or else the last that was made. */
export function findAlien(mission: Mission): Ship | undefined {
  return listFought(mission)[0] ?? mission.ships.findLast(({ isPlayer }) => !isPlayer);
}

/** The aliens like the first. Where those that fought share one variable, a ship in another is a spare. */
export function listFleet(mission: Mission): Ship[] {
  const [first, second] = listFought(mission);
  const isSpare = ({ variable }: Ship) =>
    second !== undefined && first?.variable === second.variable && variable !== second.variable;
  const alien = findAlien(mission);
  return mission.ships.filter((ship) => !ship.isPlayer && isAlike(ship, alien) && !isSpare(ship));
}

/** The ships of another build that were fought, or that were made as the fleet was. */
export function listOthers(mission: Mission): Ship[] {
  const [alien, fought] = [findAlien(mission), listFought(mission)];
  return mission.ships.filter(
    (ship) =>
      !ship.isPlayer &&
      !isAlike(ship, alien) &&
      (fought.includes(ship) || ship.type === alien?.type),
  );
}

/** The hits up to the first in which a ship of another build took part. */
export function listFleetHits(mission: Mission): Hit[] {
  const others = listOthers(mission);
  const end = mission.hits.findIndex(({ target, shooter }) =>
    others.some((ship) => ship === target || ship === shooter),
  );
  return end < 0 ? mission.hits : mission.hits.slice(0, end);
}

/** Whether every alien was made before the first shot, so that they can be counted unfought. */
export function isMadeAtOnce(mission: Mission): boolean {
  const fleet = listFleet(mission);
  return (
    fleet.length > 1 && fleet.every(({ madeAt }) => madeAt < (mission.hits[0]?.at ?? Infinity))
  );
}

/** Whether the page had no more to send, and the player neither died, left nor gave up. */
export function isFoughtOut(mission: Mission): boolean {
  const { death, visit, orders, kills } = mission;
  const isCleared =
    isMadeAtOnce(mission) &&
    [...listFleet(mission), ...listFought(mission)].every(({ hull }) => hull <= 0);
  const isBroken =
    (visit.findings.hasStalled && !isCleared) || visit.cutShort.startsWith("endless");
  return (
    !death && !isBroken && kills.length > 0 && orders.every(({ order }) => order !== "retreat")
  );
}

export function countFleet(mission: Mission): number | undefined {
  const fleet = listFleet(mission);
  const isWhole = isFoughtOut(mission) && fleet.every(({ hull }) => hull <= 0);
  return isMadeAtOnce(mission) || isWhole ? fleet.length : undefined;
}

/** Whether two living aliens of the fleet hit with no hit of the player's between. */
export function showsSwarm(mission: Mission): boolean {
  const hits = listFleetHits(mission).filter(({ isFromWreck }) => !isFromWreck);
  return hits.some(({ target, shooter }, index) => {
    const last = hits[index - 1];
    return (
      target.isPlayer &&
      last?.target.isPlayer &&
      shooter &&
      last.shooter &&
      last.shooter !== shooter
    );
  });
}
