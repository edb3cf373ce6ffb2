// Finds the two scores of anyone's Pig Dice, and whose turn the page marks, from four turns of play.

import { findBestKey, listLines, spellPlayers } from "../../scripts/checker/playing/figures.ts";
import { findGain, type Played, readValue } from "./moves.ts";

/** The key of the first mover's score, and of the other player's. */
export type ScoreKeys = [string | undefined, string | undefined];

const SCORE_LABEL = /score|total|bank|points/i;

/** By the rules, a player's score after each move. Player 0 is the one who moves first. */
function listDueScores(moves: Played[], player: number): number[] {
  let [score, holds] = [0, 0];
  return moves.map(({ kind, stake }) => {
    score += kind === "hold" && holds++ % 2 === player ? stake : 0;
    return score;
  });
}

/** A score is a figure that changes at a hold, and then stays while the die is rolled. */
function findScoreKey(
  moves: Played[],
  player: number,
  isFree: (key: string) => boolean,
): string | undefined {
  const due = listDueScores(moves, player);
  const holds = moves.filter(({ kind }) => kind === "hold");
  return findBestKey(new Set(holds.flatMap(({ after }) => [...after.keys()])), (key) => {
    const values = moves.map(({ after }) => readValue(after, key) ?? 0);
    const start = values.findIndex((value) => value !== 0);
    const first = moves[start];
    if (
      first?.kind !== "hold" ||
      !isFree(key) ||
      !Object.is(values[start + 1] ?? values[start], values[start])
    ) {
      return 0;
    }
    const isScore =
      first.stake === values[start] ||
      (SCORE_LABEL.test(first.after.get(key)?.label ?? "") && values[start] !== 1);
    const stays = moves.slice(start).every(({ after }) => after.has(key));
    return isScore && stays ? 1 + values.filter((value, index) => value === due[index]).length : 0;
  });
}

export function findScoreKeys(moves: Played[]): ScoreKeys {
  const hold = moves.find(({ kind }) => kind === "hold");
  const first = hold && findScoreKey(moves, 0, (key) => findGain(hold, key) !== 0);
  return [first, hold && findScoreKey(moves, 1, (key) => findGain(hold, key) === 0)];
}

/** What differs between one player's turns and the other's, as it stood in the first turn. */
export function listTurnMarks(moves: Played[]): string[] {
  const lastRolls = moves.filter((_, index) => moves[index + 1]?.kind === "hold");
  const views = lastRolls.map(({ step, classes, seat }) => {
    const view = new Map(
      Object.entries(classes).map(([place, names]) => [`class ${place}`, `.${names}`]),
    );
    for (const { place, text } of listLines(step)) {
      view.set(
        place,
        spellPlayers(text.replace(/(player|turn)\W+(?=[12]\b)/i, "player ")).replace(/\d+/g, ""),
      );
    }
    return view.set("button", `.${seat}`);
  });
  const [first, second, third, fourth = second] = views;
  const alternates = (place: string, mark: string) =>
    second?.get(place) !== mark &&
    third?.get(place) === mark &&
    fourth?.get(place) === second?.get(place);
  return [...(first ?? [])]
    .filter(([place, mark]) => alternates(place, mark))
    .map(([, mark]) => mark);
}
