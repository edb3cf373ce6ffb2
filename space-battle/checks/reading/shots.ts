// What each side's shots did in a flight whose draws were loaded.

import { findAlien, listFleetHits } from "./fleet.ts";
import { type Draw, type Flight, type Hit, type SeenShip, scaleAccuracy } from "./flight.ts";

export interface Volley {
  flight: Flight;
  isPlayer: boolean;
  accuracy: number;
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
  const accuracy = scaleAccuracy(ship.stats.accuracy);
  return {
    flight,
    isPlayer,
    accuracy,
    draw,
    hits,
    hasAimed: draws.some(isAimedBy(isPlayer)),
    isPlain,
  };
}

export function listVolleys(flight: Flight, draw = NaN): Volley[] {
  const ships = [flight.ships.findLast(({ isPlayer }) => isPlayer), findAlien(flight)];
  return ships.flatMap((ship) => (ship ? [readVolley(flight, draw, ship)] : []));
}

export function isWrong({ accuracy, draw, hits, hasAimed, isPlain }: Volley): boolean {
  return draw > accuracy ? hits.length > 0 : hits.length === 0 && hasAimed && isPlain;
}

/** Whether the player's first shot, on a draw equal to their accuracy, went by with no hit. */
export function missesOnEqual({ draws: [first, second], hits: [hit] }: Flight): boolean {
  return Boolean(first && second && hit && isAimedBy(true)(first) && hit.at > second.at);
}
