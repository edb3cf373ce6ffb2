// Finds the rules that explain every score which a page showed. It needs no layout: the games'
// numbers can't be confused, so a score is known by its value, wherever it stands.

import { findFigure } from "../../../shared/checker/reading/figures.ts";
import {
  FAULTS,
  HOLD_FAULTS,
  hasFault,
  keepLedger,
  type LedgerEntry,
  listVariants,
  ONE_FAULTS,
  RIGHT_RULES,
  type Rule,
  type Rules,
} from "./ledger.ts";
import { creditsRival, hasTurnMark } from "./marks.ts";
import { hasDrawn, holdsValue, type Played } from "./moves.ts";

/** Games that ended their turns in one way, and every set of rules that explains their scores. */
export interface Scoring {
  games: Played[][];
  explanations: Rules[];
  /** Whether the games were played to their ends. */
  isWhole: boolean;
  isAgainstComputer: boolean;
  creditsRival: boolean;
  showsTotal: boolean;
  /** Whether the turn total still showed after the first hold. */
  showsStaleTotal: boolean;
  /** Whether the score may be only a turn total that is never cleared. */
  mayBeOneSum?: boolean;
}

/** Whether a figure that is called a score stays at 0 all game. */
function hasIdleScore(game: Played[]): boolean {
  return (game.at(-1)?.figures ?? []).some(
    ({ text, place, keys }) =>
      /score|total|points|bank/i.test(`${text} ${place}`) &&
      game.every(({ figures }) => findFigure(figures, keys[0])?.value === 0),
  );
}

function fitsHold(game: Played[], index: number, entries: LedgerEntry[], rules: Rules): boolean {
  const { score, scoreBefore, rivalScore, total, seat } = entries[index] as LedgerEntry;
  const { figures, fresh, before } = game[index] as Played;
  const has = hasFault(rules, seat);
  const isIdle = has("banksNothing", "ignoresHold");
  if (isIdle && fresh.some(({ value }) => value >= total && value !== rivalScore)) {
    return false;
  }
  if (has("banksEachRoll")) {
    return holdsValue(figures, score) && !holdsValue(fresh, score) && !hasIdleScore(game);
  }
  if (isIdle) {
    return hasIdleScore(game);
  }
  // "You banked 9" is no score of 9. A score is known by having stood there before the hold.
  if (
    has("replacesScore", "banksLastRoll") &&
    scoreBefore > 0 &&
    !holdsValue(before, scoreBefore)
  ) {
    return false;
  }
  // A page may show a score late: at the next roll, or only when its player's turn comes again.
  const back = entries.findIndex((entry, at) => at > index && entry.seat === seat);
  const holdsRightly = rules.flaws.every(({ fault }) => fault in ONE_FAULTS);
  const last = holdsRightly && back > 0 ? back : index + 1;
  const later = game.slice(index, last + 1).flatMap((move) => move.fresh);
  return holdsValue(score === scoreBefore ? figures : later, score);
}

function fits(game: Played[], rules: Rules, readsTotals: boolean): boolean {
  return keepLedger(game, rules).every((entry, index, entries) => {
    const { kind, face, figures } = game[index] as Played;
    if (kind === "hold") {
      return game[index - 1]?.kind === "hold" || fitsHold(game, index, entries, rules);
    }
    const banksNow = hasFault(rules, entry.seat)("banksEachRoll");
    const due = entry.total + (banksNow ? entry.score : 0);
    return face === 1 || !readsTotals || holdsValue(figures, due);
  });
}

/** Gives these rules if they explain the games, or else their variants that do. */
function explain(games: Played[][], rules: Rules, faults: object, showsTotal: boolean): Rules[] {
  const fitsAll = (each: Rules, readsTotals = showsTotal) =>
    games.every((game) => fits(game, each, readsTotals));
  if (fitsAll(rules)) {
    return [rules];
  }
  const found = listVariants(rules, faults).filter((each) => fitsAll(each));
  // Right scores are proof enough of the right rules, however the turn total is shown.
  const hasHolds = games.flat().some(({ kind }) => kind === "hold");
  const isRight = rules.flaws.length === 0 && hasHolds && fitsAll(rules, false);
  return isRight ? [rules, ...found] : found;
}

/** One score for both players gives the same numbers as a turn that never passes. A mark tells. */
function chooseByMarks(games: Played[][], explanations: Rules[]): Rules[] {
  const marked =
    explanations.length > 1 ? explanations.filter((rules) => hasTurnMark(games, rules)) : [];
  return marked.length > 0 ? marked : explanations.filter((rules) => !breaks(rules, "own scores"));
}

export function explainHolds(game: Played[], headStart: number, showsTotal: boolean): Rules[] {
  const rules = { ...RIGHT_RULES, headStart };
  return chooseByMarks([game], explain([game], rules, HOLD_FAULTS, showsTotal));
}

export function explainBusts(
  games: Played[][],
  explanations: Rules[],
  showsTotal: boolean,
): Rules[] {
  const found = explanations.flatMap((rules) => explain(games, rules, ONE_FAULTS, showsTotal));
  const fewest = Math.min(...found.map(({ flaws }) => flaws.length));
  return found.filter(({ flaws }) => flaws.length === fewest);
}

/** What the games' holds show besides their scores. */
export function readHolds(games: Played[][], rules: Rules, names: string[], totalKey?: string) {
  const holds = games.flat().filter(({ kind }) => kind === "hold");
  const { figures = [], fresh = [] } = holds[0] ?? {};
  return {
    isAgainstComputer: holds.length > 0 && holds.every(hasDrawn),
    creditsRival: creditsRival(games[0] ?? [], rules, names),
    showsStaleTotal: Boolean(findFigure(figures, totalKey)?.value) && !findFigure(fresh, totalKey),
  };
}

export function breaks({ flaws }: Rules, rule: Rule): Rules["flaws"][number] | undefined {
  return flaws.find(({ fault }) => (FAULTS[fault] as readonly Rule[]).includes(rule));
}

/** The first move at which a flaw shows, with what the page had and what it should have had. */
export function findWrongScore(games: Played[][], rules: Rules, flaw: Rules["flaws"][number]) {
  const mended = { ...rules, flaws: rules.flaws.filter((each) => each !== flaw) };
  for (const game of games) {
    const [seen, due] = [keepLedger(game, rules), keepLedger(game, mended)];
    const index = game.findIndex(
      ({ kind }, at) => kind === "hold" && seen[at]?.score !== due[at]?.score,
    );
    if (index >= 0) {
      return { move: game[index] as Played, seen: seen[index]?.score, due: due[index]?.score };
    }
  }
  return undefined;
}
