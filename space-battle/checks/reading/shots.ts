// What each side's shots did in a flight whose draws were loaded.

import { findAlien, listFleetHits } from "./fleet.ts";
import { type Draw, type Flight, type Hit, type SeenShip, scaleAccuracy } from "./flight.ts";

export interface Volley {
  flight: Flight;
  isPlayer: boolean;
  /** Its accuracy as a chance, and as the page has it. */
  accuracy: number;
  given: number;
  /** What the flight's shots drew. */
  draw: number;
  /** The side's hits on that draw, while it was alive. */
  hits: Hit[];
  /** Whether its accuracy was read beside such a draw. */
  hasAimed: boolean;
  /** Whether it had its chance to fire, and nothing but that one draw could have stopped its shot. */
  isPlain: boolean;
}

export function has(ship: SeenShip | undefined, extra: RegExp): boolean {
  return ship?.extras.some((key) => extra.test(key)) ?? false;
}

export function isAimedBy(isPlayer: boolean): (draw: Draw) => boolean {
  return ({ aims }) => aims.some((ship) => ship.isPlayer === isPlayer);
}

function readVolley(flight: Flight, draw: number, ship: SeenShip): Volley {
  const { isPlayer } = ship;
  const all = listFleetHits(flight);
  const isLoaded = ({ draws }: Hit) =>
    draws.at(-1)?.value === draw && draws.every(({ value }) => value >= draw);
  const hits = all.filter(
    (hit) => hit.target.isPlayer !== isPlayer && !hit.isFromWreck && isLoaded(hit),
  );
  const draws = flight.draws.filter(({ value }) => value === draw);
  const player = flight.ships.find((each) => each.isPlayer);
  // A draw that nobody aimed may be for a dodge or for shields.
  const isPlain =
    draws.length > 1 &&
    draws.every(({ aims }) => aims.length > 0) &&
    (isPlayer || !has(player, /shield/i));
  const [given, hasAimed] = [ship.stats.accuracy, draws.some(isAimedBy(isPlayer))];
  return { flight, isPlayer, accuracy: scaleAccuracy(given), given, draw, hits, hasAimed, isPlain };
}

export function listVolleys(flight: Flight, draw = NaN): Volley[] {
  const ships = [flight.ships.findLast(({ isPlayer }) => isPlayer), findAlien(flight)];
  return ships.flatMap((ship) => (ship ? [readVolley(flight, draw, ship)] : []));
}

export function isWrong({ accuracy, draw, hits, hasAimed, isPlain }: Volley): boolean {
  return draw > accuracy ? hits.length > 0 : hits.length === 0 && hasAimed && isPlain;
}

/** A game that keeps its hulls out of the watcher's sight would still come to an end. */
export function firesInVain({ draws, visit }: Flight): boolean {
  const isEndless = visit.findings.hasStalled || visit.cutShort.startsWith("endless");
  return isEndless && visit.crashes.length === 0 && draws.filter(isAimedBy(true)).length > 10;
}

/** An accuracy of 7 means 0.7 only if its ship can miss. Otherwise it may just be 7. */
export function isScaleUnsure(volleys: Volley[], isPlayer: boolean): boolean {
  const scaled = volleys.filter(
    (each) => each.isPlayer === isPlayer && each.given !== each.accuracy,
  );
  return scaled.length > 0 && scaled.every(({ hits }) => hits.length > 0);
}

/** Whether the player's first shot, on a draw equal to their accuracy, went by with no hit. */
function missesOnEqual({ draws: [first, second], hits: [hit] }: Flight): boolean {
  return Boolean(first && second && hit && isAimedBy(true)(first) && hit.at > second.at);
}

function hitsOnOwnAim({ hits: [hit], isPlayer }: Volley): boolean {
  const draw = hit?.draws.at(-1);
  return draw !== undefined && (isAimedBy(isPlayer)(draw) || !isAimedBy(!isPlayer)(draw));
}

function hitsAndMisses(volleys: Volley[], isPlayer: boolean): boolean {
  const own = volleys.filter((each) => each.isPlayer === isPlayer);
  const misses = own.filter(({ accuracy, draw }) => draw > accuracy);
  const hasMissed = misses.some(({ hasAimed }) => hasAimed);
  const dueHit = own.find(({ accuracy, draw }) => draw <= accuracy);
  return dueHit?.hits.length !== 0 && own.length > 0 && (misses.length === 0 || hasMissed);
}

/** A hull may stop at 0, shields may take some of a hit, and a missile does more. */
function isWrongDamage({ shooter, firepower, target, from, to }: Hit): boolean {
  const taken = from - to;
  const mayBeLess = to === 0 || (target.isPlayer && has(target, /shield/i));
  const isExcused = taken < firepower ? mayBeLess : taken > firepower && has(shooter, /missile/i);
  return shooter !== undefined && from > 0 && !(Math.abs(taken - firepower) < 1e-6) && !isExcused;
}

export function readShots(duel: Flight, weak: Flight, volleys: Volley[]) {
  const hits = listFleetHits(duel);
  const findGap = ({ draw, accuracy }: Volley) => Math.abs(draw - accuracy);
  const wrong = volleys.filter(isWrong).sort((first, second) => findGap(second) - findGap(first));
  const hasChance = duel.visit.findings.sightings.some(({ kind }) => kind === "draw");
  const [worst] = wrong;
  return {
    visit: duel.visit,
    hits: duel.hits,
    hasTooFewDraws: hasChance && duel.draws.length < hits.length,
    wrongDamages: hits.filter(isWrongDamage),
    worst,
    isScaleUnsure: worst !== undefined && isScaleUnsure(volleys, worst.isPlayer),
    // A page that cuts its random numbers down to tenths is a little off, for both sides alike.
    mayRound:
      new Set(wrong.map(({ isPlayer }) => isPlayer)).size === 2 &&
      wrong.every((each) => findGap(each) < 0.105 && hitsOnOwnAim(each)),
    isSeen: hitsAndMisses(volleys, true) && hitsAndMisses(volleys, false),
    missesOnEqual: missesOnEqual(weak),
  };
}
