// Finds the die and the turn total, from rolls whose draws came from all over the range.

import { findFigure, listKeys } from "../../../shared/checker/reading/figures.ts";
import { endsTurn } from "../scenarios.ts";
import { hasDrawn, holdsValue, type Played } from "./moves.ts";

export interface Keys {
  die?: string;
  total?: string;
}

export interface Roll {
  move: Played;
  /** The face that the page gave, which may not be the one that a fair die would give. */
  face: number;
  /** The turn total before and after, where the page shows one. */
  before?: number;
  after?: number;
}

type Read = (move: Played) => number;

function readValue(key: string | undefined): Read {
  return ({ figures }) => findFigure(figures, key)?.value ?? NaN;
}

function readGain(key: string | undefined): Read {
  return (move) => readValue(key)(move) - (findFigure(move.before, key)?.value ?? 0);
}

function countFits(moves: Played[], read: Read, due: Read): number {
  return moves.filter((move) => read(move) === due(move)).length;
}

/** As with any die, a higher draw never gives a lower number, and the numbers differ. */
function followsDraws(moves: Played[], read: Read): boolean {
  const order = [...moves].sort(
    (first, second) => Number(first.draws[0]) - Number(second.draws[0]),
  );
  const values = order.map(read);
  const rises = values.every((value, index) => value > 0 && value >= (values[index - 1] ?? 0));
  return rises && new Set(values).size > 2;
}

function findBest(keys: string[], rate: (key: string) => number): string | undefined {
  const ratings = keys.map(rate);
  const best = Math.max(0, ...ratings);
  return best > 0 ? keys[ratings.indexOf(best)] : undefined;
}

/** The first rolls of a sweep, on which even a die that is off by one gives no 1. */
function listHigh(sweep: Played[]): Played[] {
  const high = sweep.filter(
    ({ face }) => face > Math.min(2, (sweep[0]?.face ?? 0) - 2) && face > 1,
  );
  return high.slice(0, 5);
}

export function findKeys(sweep: Played[]): Keys {
  const high = listHigh(sweep);
  // The first roll may add to one that the Start button made.
  const later = high.slice(1);
  const keys = listKeys(high.at(-1)?.figures ?? []);
  const fair: Read = ({ face }) => face;
  const readsFair = (read: Read) =>
    later.length > 0 && countFits(later, read, fair) === later.length;
  const die = findBest(keys, (key) =>
    readsFair(readValue(key))
      ? 1 + countFits(sweep, readValue(key), fair)
      : Number(followsDraws(high, readValue(key))),
  );
  const total = findBest(keys, (key) => {
    const fits = countFits(later, readGain(key), readValue(die));
    const { text = "", place = "" } = findFigure(later[0]?.figures ?? [], key) ?? {};
    const isNamed = /turn|round|current/i.test(`${text} ${place}`);
    return readsFair(readGain(key)) || fits > later.length / 2
      ? 2 + fits + Number(isNamed) / 2
      : Number((!die || isNamed) && followsDraws(later, readGain(key)));
  });
  // A picture's name may count from 0, so it is believed only where another figure bears it out.
  const isPicture = /^\[.*\]$/.test(findFigure(later[0]?.figures ?? [], die)?.text ?? "");
  const isBorneOut = countFits(later, readGain(total), readValue(die)) > later.length / 2;
  const isDieSure = readsFair(readValue(die)) || isBorneOut || (!total && !isPicture);
  return { die: isDieSure ? die : undefined, total };
}

/** At a 1, a page may blank its die or leave the last face showing. The lost total tells then. */
function readFace(move: Played, { die, total }: Keys): number {
  const [shown, gain] = [readValue(die)(move), readGain(total)(move)];
  const isFresh = findFigure(move.fresh, die) !== undefined;
  if (gain > 0) {
    return shown > 0 ? shown : gain;
  }
  if (move.face > 1 && shown > 1) {
    return shown;
  }
  if (gain < 0 || holdsValue(move.fresh, 1)) {
    return 1;
  }
  // A 0 that leaves the turn total on show was rolled. Any other may be a die that was put away.
  return isFresh && (shown !== 0 || gain === 0) ? shown : NaN;
}

export function isFair({ face, move }: Roll): boolean {
  return face === move.face;
}

/** Reads as far as the first roll that ends the turn, after which the figures may be the rival's. */
export function readRolls(sweep: Played[], keys: Keys): Roll[] {
  const rolls: Roll[] = [];
  for (const move of sweep) {
    // Where every other roll was a fair die's, the lowest can only have been a 1.
    const isDueOne = move.face === 1 && rolls.length > 4 && rolls.every(isFair);
    const face = isDueOne ? 1 : readFace(move, keys);
    const [before, after] = [move.before, move.figures].map(
      (figures) => findFigure(figures, keys.total)?.value,
    );
    if (Number.isNaN(face) || !hasDrawn(move)) {
      break;
    }
    rolls.push({ move, face, before, after });
    if (face === 1 || (after ?? 0) < (before ?? 0)) {
      break;
    }
  }
  return rolls;
}

/** The face of a die that gives the same at each roll, and draws nothing for it. */
export function findStuckFace(sweep: Played[]): number | undefined {
  const later = listHigh(sweep).slice(1);
  const gains = listKeys(later[0]?.figures ?? []).map((key) => later.map(readGain(key)));
  const steady = gains.find(
    ([first = 0, ...rest]) => first > 1 && rest.every((gain) => gain === first),
  );
  return later.length > 2 && !later.some(hasDrawn) ? steady?.[0] : undefined;
}

/** The roll after which the faces so far stand joined as text, such as 654. */
export function findJoined(rolls: Roll[]): Played | undefined {
  const digits = rolls.slice(0, 3).map(({ face }) => face);
  const move = rolls[2]?.move;
  return move && holdsValue(move.figures, Number(digits.join(""))) ? move : undefined;
}

/** Students often write each player's half apart, so the second player's rolls have to add up too. */
export function findUnadded(game: Played[]): Played | undefined {
  const roll = game[game.findIndex(endsTurn) + 2];
  const isAdded = roll?.fresh.some(
    ({ value }) => value > roll.face && holdsValue(roll.before, value - roll.face),
  );
  return roll?.kind === "roll" && !isAdded ? roll : undefined;
}
