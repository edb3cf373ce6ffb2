// Turns what the watcher saw in one visit into a flight: its ships, hits and orders.

import type { Message, Step, Visit } from "../../../scripts/checker/visit.ts";
import type { Findings } from "../player.ts";
import { type Build, markShip, type Sighting } from "../playing/watcher.ts";

export interface SeenShip extends Build {
  isPlayer: boolean;
  /** Where it stands among the flight's sightings. */
  madeAt: number;
  /** These are as they stand just now. `stats` has what it was built with. */
  hull: number;
  firepower: number;
}

export interface Hit {
  at: number;
  /** Is missing where nothing showed which alien it was. */
  shooter: SeenShip | undefined;
  firepower: number;
  isFromWreck: boolean;
  target: SeenShip;
  from: number;
  to: number;
  /** The draws since the hit before. */
  draws: Draw[];
  isMethod: boolean;
  inObject: boolean;
}

export interface Draw {
  at: number;
  value: number;
  /** The ships whose accuracy was read beside it. */
  aims: SeenShip[];
}

export interface Order {
  at: number;
  order: string;
  offersRetreat: boolean;
  step: Step;
}

export interface Flight {
  visit: Visit<Findings>;
  ships: SeenShip[];
  /** The draws that built no ship. */
  draws: Draw[];
  hits: Hit[];
  kills: Hit[];
  death: Hit | undefined;
  orders: Order[];
  /** Whether the page ever raised the player's hull. */
  hasRepairs: boolean;
  /** Where a new game began, if one did. */
  end: number | undefined;
}

/** Some pages count accuracy out of 10, or out of 100. One that is a little over 1 is a slip. */
export function scaleAccuracy(accuracy: number): number {
  return accuracy / (accuracy > 10 ? 100 : accuracy >= 4 ? 10 : 1);
}

function findShooter(
  { ships, hits }: Flight,
  target: SeenShip,
  suspects: (SeenShip | undefined)[],
) {
  const foe = hits.findLast((hit) => !hit.target.isPlayer)?.target;
  return target.isPlayer
    ? [...suspects, foe && foe.hull > 0 ? foe : undefined].find((ship) => ship && !ship.isPlayer)
    : (suspects.find((ship) => ship?.isPlayer) ?? ships.findLast((ship) => ship.isPlayer));
}

function addHullChange(flight: Flight, sighting: Sighting & { kind: "hull" }, at: number): void {
  const { ships, hits, orders } = flight;
  const target = ships[sighting.ship] as SeenShip;
  // What is not a number arrives as null.
  const [from, to] = [sighting.from ?? NaN, sighting.to ?? NaN];
  const draws = flight.draws.filter((draw) => draw.at > (hits.at(-1)?.at ?? -1));
  const gunner = ships[sighting.gunner ?? -1];
  // No shot does under 1, so a ship that loses less has only had its hull rounded.
  const isRounded = Math.abs(from - to) < 1;
  // A page may stop a hull at 0, or end the game at a retreat by setting one to 0.
  const isScuttled = to <= 0 && draws.length === 0 && orders.at(-1)?.order === "retreat";
  flight.hasRepairs ||= target.isPlayer && from > 0 && to > from && !isRounded;
  if (!(to >= from) && !Number.isNaN(from) && !isRounded && !isScuttled) {
    const shooter = findShooter(flight, target, [gunner, ...(draws.at(-1)?.aims ?? [])]);
    const isMethod = sighting.methodsOf.some((ship) => ship !== sighting.ship);
    const isFromWreck = shooter !== undefined && shooter.hull <= 0;
    const { inObject } = sighting;
    const firepower = shooter?.firepower ?? NaN;
    const hit = {
      at,
      shooter,
      firepower,
      isFromWreck,
      target,
      from,
      to,
      draws,
      isMethod,
      inObject,
    };
    hits.push(hit);
    if (from > 0 && to <= 0 && target.isPlayer) {
      flight.death ??= hit;
    } else if (from > 0 && to <= 0) {
      flight.kills.push(hit);
    }
  }
  target.hull = to;
}

/** A new ship for the player is a new game, and so is a second fleet like a whole first one. */
function startsAnew({ ships, hits, kills }: Flight, ship: SeenShip): boolean {
  const [first] = hits;
  const fleet = ships.filter((each) => !each.isPlayer && each.type === ship.type);
  const isNextWave =
    kills.length > 2 &&
    kills.every(({ target }) => target.madeAt < (first?.at ?? 0)) &&
    fleet.some(({ stats }) => stats.hull === ship.stats.hull) &&
    fleet.every(({ hull }) => hull <= 0);
  return first !== undefined && (ship.isPlayer || isNextWave);
}

/** A value that changes once play has begun is no part of how the ship was built. */
function addRefit(flight: Flight, refit: Sighting & { kind: "refit" }, playerMark?: string): void {
  const ship = flight.ships[refit.ship] as SeenShip;
  const isInPlay = [flight.orders, flight.hits].some(
    (list) => Number(list.at(-1)?.at) > ship.madeAt,
  );
  ship.firepower = refit.stats.firepower;
  if (!(refit.isDerived && isInPlay)) {
    Object.assign(ship, { stats: refit.stats, hull: refit.stats.hull });
    ship.isPlayer = markShip(ship) === playerMark;
  }
}

function addSighting(flight: Flight, sighting: Sighting, at: number, playerMark?: string): void {
  const { ships } = flight;
  if (sighting.kind === "ship") {
    const { build } = sighting;
    const ship = {
      ...build,
      isPlayer: markShip(build) === playerMark,
      madeAt: at,
      hull: build.stats.hull,
      firepower: build.stats.firepower,
    };
    flight.end = startsAnew(flight, ship) ? at : undefined;
    ships.push(...(flight.end ? [] : [ship]));
  } else if (sighting.kind === "refit") {
    addRefit(flight, sighting, playerMark);
  } else if (sighting.kind === "hull") {
    addHullChange(flight, sighting, at);
  } else if (sighting.kind === "order") {
    const step = flight.visit.steps[sighting.step + 1];
    flight.orders.push(...(step ? [{ ...sighting, at, step }] : []));
  } else if (!sighting.isForShip) {
    flight.draws.push({
      at,
      value: sighting.value,
      aims: sighting.aims.flatMap((ship) => ships[ship] ?? []),
    });
  }
}

export function readFlight(visit: Visit<Findings>, playerMark?: string): Flight {
  const lists = { ships: [], draws: [], hits: [], kills: [], orders: [] };
  const flight: Flight = { ...lists, visit, death: undefined, hasRepairs: false, end: undefined };
  for (const [at, sighting] of visit.findings.sightings.entries()) {
    if (flight.end === undefined) {
      addSighting(flight, sighting, at, playerMark);
    }
  }
  return flight;
}

export function isPlayersHit({ target, from }: Hit): boolean {
  return !target.isPlayer && from > 0;
}

/** The step of the visit in which a sighting was made. */
export function findStep({ visit }: Flight, at: number): number {
  return visit.findings.sightings[at]?.step ?? 0;
}

/** All that the page said from one sighting on, up to another or to the end. */
export function listSaid({ visit }: Flight, from: number, to?: number): Message[] {
  const count = (at: number) => {
    const { step = 0, said = 0 } = visit.findings.sightings[at] ?? {};
    return visit.steps.slice(0, step).reduce((sum, { messages }) => sum + messages.length, said);
  };
  const all = visit.steps.flatMap(({ messages }) => messages);
  return all.slice(count(from), to === undefined ? undefined : count(to));
}
