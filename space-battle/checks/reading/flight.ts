// Turns what the watcher saw in one visit into a flight: its ships, hits and orders.

import type { Message, Step, Visit } from "../../../shared/checker/visit.ts";
import type { Findings } from "../player/captain.ts";
import { type Build, markShip } from "../player/ships.ts";
import { findNewGame, type Sighting } from "../player/watcher.ts";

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
  step: Step | undefined;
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
  step: Step | undefined;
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
  /** Where the page raised the player's hull. */
  repairs: number[];
  hasScuttle?: boolean;
  /** Whether a new fleet came at the last kill, against the same player's ship. */
  isReinforced: boolean;
}

/** Some pages count accuracy out of 10, or out of 100. One that is a little over 1 is a mistake. */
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
  const { ships, hits } = flight;
  const target = ships[sighting.ship] as SeenShip;
  // What is not a number arrives as null.
  const [from, to] = [sighting.from ?? NaN, sighting.to ?? NaN];
  const draws = flight.draws.filter((draw) => draw.at > (hits.at(-1)?.at ?? -1));
  const gunner = ships[sighting.gunner ?? -1];
  const shooter = findShooter(flight, target, [gunner, ...(draws.at(-1)?.aims ?? [])]);
  // A hull that is set to 0 with no draw, gun or missile was not shot at.
  const isScuttled = to === 0 && !draws[0] && !gunner && flight.orders.at(-1)?.order !== "missile";
  flight.hasScuttle ||= isScuttled && from > 0;
  if (target.isPlayer && from > 0 && to > from) {
    flight.repairs.push(at);
  } else if (!(to >= from) && !Number.isNaN(from) && !isScuttled) {
    const isMethod = sighting.methodsOf.some((ship) => ship !== sighting.ship);
    const { firepower = NaN, hull = NaN } = shooter ?? {};
    const hit = { ...sighting, at, from, to, target, draws, shooter, firepower, isMethod };
    hits.push({ ...hit, step: flight.visit.steps[sighting.step], isFromWreck: hull <= 0 });
  }
  target.hull = to;
}

/** What follows a new game is no part of this one, and a control that starts one is no move. */
function cutAtNewGame(visit: Visit<Findings>, playerMark?: string): Visit<Findings> {
  const { sightings } = visit.findings;
  const at = findNewGame(sightings, playerMark);
  const step = sightings[at]?.step ?? 0;
  const lastShot = sightings.findLastIndex(
    (each, place) => place < at && "to" in each && each.to < each.from,
  );
  const isPressed = visit.steps[step]?.by === "control" && sightings[lastShot]?.step !== step;
  const lastOrder = sightings.findLastIndex((each) => each.step < step);
  const findings = {
    ...visit.findings,
    sightings: sightings.slice(0, Math.max(lastShot, lastOrder) + 1),
  };
  const steps = visit.steps.slice(0, isPressed ? step : step + 1);
  return at < 0 ? visit : { ...visit, steps, findings };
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
    ships.push({ ...build, ...build.stats, isPlayer: markShip(build) === playerMark, madeAt: at });
  } else if (sighting.kind === "refit") {
    addRefit(flight, sighting, playerMark);
  } else if (sighting.kind === "hull") {
    addHullChange(flight, sighting, at);
  } else if (sighting.kind === "order") {
    const step = flight.visit.steps[sighting.step + 1];
    flight.orders.push(...(step ? [{ ...sighting, at, step }] : []));
  } else if (!sighting.isForShip) {
    flight.draws.push({
      ...sighting,
      at,
      step: flight.visit.steps[sighting.step],
      aims: sighting.aims.flatMap((ship) => ships[ship] ?? []),
    });
  }
}

function findReinforcement(
  { findings }: Visit<Findings>,
  cut: Visit<Findings>,
  playerMark?: string,
) {
  const later = findings.sightings.slice(cut.findings.sightings.length);
  const ships = later.flatMap((each) => (each.kind === "ship" ? [each.build] : []));
  const isUnasked = later.find(({ kind }) => kind === "order" || kind === "ship")?.kind === "ship";
  return isUnasked && ships.every((build) => markShip(build) !== playerMark);
}

export function readFlight(whole: Visit<Findings>, playerMark?: string): Flight {
  const visit = cutAtNewGame(whole, playerMark);
  const lists = { ships: [], draws: [], hits: [], kills: [], orders: [], repairs: [] };
  const isReinforced = findReinforcement(whole, visit, playerMark);
  const flight: Flight = { ...lists, visit, death: undefined, isReinforced };
  for (const [at, sighting] of visit.findings.sightings.entries()) {
    addSighting(flight, sighting, at, playerMark);
  }
  const last = flight.hits.filter(({ from, to }) => from > 0 && to <= 0);
  const [kills, death] = [last.filter(isPlayersHit), last.find(hitsPlayer)];
  return { ...flight, kills, death };
}

export function hasButton({ visit }: Flight, job: string): boolean {
  return Object.values<string>(visit.findings.buttons).includes(job);
}

/** Whether the page has a control that works, and that may do anything for all the checker knows. */
export function hasUnknownButton(flight: Flight): boolean {
  return hasButton(flight, "unknown") || hasButton(flight, "start");
}

export function hitsPlayer({ target }: Hit): boolean {
  return target.isPlayer;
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
