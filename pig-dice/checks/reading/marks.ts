// How a page shows whose turn it is: whatever is one way in one player's turns, and another way
// in the other's. It may be a name, a class or a button.

import { endsTurn } from "../scenarios.ts";
import { keepLedger, RIGHT_RULES, type Rules } from "./ledger.ts";
import { findName, type Played } from "./moves.ts";

type Features = Record<string, string>;

/** Names and classes, by which a page tells its players whose turn it is. */
function listCues({ lines, steps }: Played, names: string[]): Features {
  const named = lines.map(({ place, text }) => [place, findName(text, names) ?? ""]);
  const looks = Object.entries(steps[0].looks).map(([place, look]) => [`look ${place}`, look]);
  return Object.fromEntries([...named, ...looks]);
}

function listFeatures(move: Played): Features {
  const texts = move.lines.map(({ place, text }) => [place, text.replace(/\d+/g, "")]);
  return { ...listCues(move, []), ...Object.fromEntries(texts), by: move.place };
}

/** Gives each feature that goes with the seat, as its value for the first seat and for the second. */
function findMarks(turns: [seat: number, features: Features][]): [string, string][] {
  const keys = new Set(turns.flatMap(([, features]) => Object.keys(features)));
  return [...keys].flatMap((key): [string, string][] => {
    const [first = [], second = []] = [0, 1].map((own) => [
      ...new Set(turns.flatMap(([seat, features]) => (seat === own ? (features[key] ?? "") : []))),
    ]);
    const isMark = first.length === 1 && second.length === 1 && first[0] !== second[0];
    return isMark ? [[String(first), String(second)]] : [];
  });
}

/** The last roll of each turn, before the page has anything to say of the turn's end. */
function listMidTurns(game: Played[], rules: Rules, read: (move: Played) => Features) {
  return keepLedger(game, rules).flatMap(({ seat }, index): [number, Features][] => {
    const [move, next] = [game[index] as Played, game[index + 1]];
    return !endsTurn(move) && next && endsTurn(next) ? [[seat, read(move)]] : [];
  });
}

export function hasTurnMark(games: Played[][], rules: Rules): boolean {
  return findMarks(games.flatMap((game) => listMidTurns(game, rules, listFeatures))).length > 0;
}

/** Whether the page says who is next before they have moved, and goes on saying so as they roll. */
export function hasTurnCue(game: Played[], names: string[]): boolean {
  const turns = keepLedger(game, RIGHT_RULES).map(({ seat }, index): [number, Features] => {
    const move = game[index] as Played;
    return [endsTurn(move) ? 1 - seat : seat, listCues(move, names)];
  });
  // A class that only comes and goes may be an animation. A cue has something for each player.
  const marks = findMarks(turns);
  return (
    marks.some(([first, second]) => !second.includes(first)) &&
    marks.some(([first, second]) => !first.includes(second))
  );
}

/** Whether the one Roll that could be pressed was now one player's, and now the other's. */
export function swapsButtons(game: Played[]): boolean {
  const turns = listMidTurns(game, RIGHT_RULES, ({ place }) => ({ place }));
  return game.slice(turns.length).every(({ seat }) => seat === null) && findMarks(turns).length > 0;
}

/** What the page calls the player who began, and the other, if every line that names the mover agrees. */
export function findMoverNames(
  game: Played[],
  rules: Rules,
  names: string[],
): string[] | undefined {
  const marks = findMarks(listMidTurns(game, rules, (move) => listCues(move, names)));
  const pairs = marks.filter((pair) => pair.every((name) => names.includes(name)));
  return new Set(pairs.map(String)).size === 1 ? pairs[0] : undefined;
}

/** Whether the last two scores each stood under the name of the player who had not made them. */
export function creditsRival(game: Played[], rules: Rules, names: string[]): boolean {
  const movers = findMoverNames(game, rules, names) ?? [];
  const entries = keepLedger(game, rules);
  const holds = entries.flatMap((entry, at) =>
    entry.score > entry.scoreBefore
      ? [{ ...entry, ...(game[at] as Played), mover: entry.seat }]
      : [],
  );
  const isSwapped = holds.slice(-2).every(({ fresh, lines, score, mover }) => {
    const end = lines.findIndex(
      ({ place }) => place === fresh.find(({ value }) => value === score)?.place,
    );
    const label = lines.slice(0, end + 1).findLast(({ text }) => findName(text, names));
    return holds.every((hold) =>
      hold.lines.some(
        ({ place, text }) => place === label?.place && findName(text, names) === movers[1 - mover],
      ),
    );
  });
  return movers.length > 0 && holds.length > 0 && isSwapped;
}
