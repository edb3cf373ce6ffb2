// What a roll out of turn does: the same game is played with such tries, and without them.

import {
  hasNewLook,
  listNews,
  listShown,
  matchNames,
} from "../../../shared/checker/reading/text.ts";
import { endsTurn } from "../scenarios.ts";
import { keepLedger, type Rules } from "./ledger.ts";
import { findOwnWords, hasDrawn, type Played, spellPlayers } from "./moves.ts";

export interface Try {
  move: Played;
  /** The move that it came after. */
  after: Played;
  isAccepted: boolean;
  /** What the page said to it, and never says to a move in turn. */
  error: string;
  /** Whether the page answered in some other way, which may be an error without words. */
  hasOtherAnswer: boolean;
}

/** A roll was accepted if it drew, and a figure then showed its face or rose by it. */
function isAccepted(move: Played): boolean {
  const { fresh, before, face } = move;
  const counts = (value: number) =>
    value === face || before.some((old) => old.value + face === value);
  const logs = move.steps[0].messages.filter(({ kind }) => kind === "console");
  const isLogged = logs.some(({ text }) => text.includes(String(face)));
  return hasDrawn(move) && (fresh.some(({ value }) => counts(value)) || isLogged);
}

export function listTries(game: Played[], polite: Played[], names: string[]): Try[] {
  const usualSteps = polite[0]?.visit.steps ?? [];
  const usual = listShown(usualSteps).map(spellPlayers);
  const wasRefused = usualSteps.some(({ aim, draws }) => aim === "roll" && draws.length === 0);
  return game.flatMap((move, index) => {
    // A button that no word marks is known for the other player's Roll only by its rolling.
    if (!move.isOutOfTurn || (move.isGuess && !isAccepted(move))) {
      return [];
    }
    const [step] = move.steps;
    const shown = listShown([step]).map(spellPlayers);
    const [error = ""] = listNews(shown, usual, matchNames(names));
    // An error may repeat the page's usual words for whose turn it is.
    const hasSpoken = step.messages.some(
      ({ kind, text }) => kind !== "console" && (kind !== "page" || /turn/i.test(text)),
    );
    const hasOtherAnswer = wasRefused || hasSpoken || hasNewLook([step], usualSteps);
    return {
      move,
      after: game[index - 1] as Played,
      isAccepted: isAccepted(move),
      error: findOwnWords(move, error),
      hasOtherAnswer,
    };
  });
}

/** The first hold that does not bring the score which it brought in the game without tries. */
export function findChangedHold(game: Played[], polite: Played[], rules: Rules) {
  const scores = keepLedger(polite, rules).filter((_, at) => endsTurn(polite[at] as Played));
  const [holds = [], usual = []] = [game, polite].map((moves) => moves.filter(endsTurn));
  const shows = (move: Played | undefined, at: number) =>
    move?.figures.some(({ value }) => value === scores[at]?.score);
  return holds.find((hold, at) => shows(usual[at], at) && !shows(hold, at));
}
