// A winner's announcement is what a page says at the goal, and never under it.

import {
  hasNewLook,
  listNews,
  listShown,
  matchNames,
} from "../../../scripts/checker/reading/text.ts";
import { keepLedger, type Rules } from "./ledger.ts";
import { findName, hasDrawn, holdsValue, type Played, spellPlayers } from "./moves.ts";

const WIN = /\b(wins?|won|winner|victor\w*|champion)\b(?!'t|: ?\d| \d+ point)|[a-z]wins\b/i;
const NOT_YET = /\b(if|first|would|will|can|could|needs?|hold|to win)\b|\?/i;
const LOSS = /\b(los[et]s?|loser|sorry|luck)\b/i;

/** What happened when one player's score reached the goal. */
export interface Finish {
  move: Played;
  seat: number;
  score: number;
  /** Empty if the page said nothing that it does not say under the goal. */
  words: string;
  saysWin: boolean;
  saysYou: boolean;
  /** The one player that it names, if it does. */
  named: string | undefined;
  /** Where it stands, since a page may mark the winner's panel and name nobody. */
  place: string;
  isOnRoll: boolean;
  /** Whether the score was on show, and the page looks as it does after any other hold. */
  isIgnored: boolean;
}

function listTexts(moves: Played[]): string[] {
  return listShown(moves.flatMap(({ steps }) => steps)).map(spellPlayers);
}

function saysWin(sentence: string): boolean {
  // Neither "2 wins" nor "100 to win" announces anything.
  return WIN.test(sentence.replace(/(\d|[a-z] to) \w+/gi, "")) && !NOT_YET.test(sentence);
}

/** The first move that announces a winner, in words that the page did not have from the start. */
export function findAnnouncement(game: Played[], names: string[]) {
  const { visit } = game[0] ?? {};
  const start = visit?.steps.slice(0, visit.findings.made[0]?.step) ?? [];
  const usual = listShown(start).map(spellPlayers);
  for (const [index, move] of game.entries()) {
    const said = listTexts([move]).filter((text) => WIN.test(text));
    const words = said.length > 0 && listNews(said, usual, matchNames(names)).find(saysWin);
    if (words) {
      return { index, move, words };
    }
  }
  return undefined;
}

function readWords(move: Played, usual: string[], names: string[]) {
  const news = listNews(listTexts([move]), usual, matchNames(names));
  const isNamed = (sentence: string) => findName(sentence, names) && !LOSS.test(sentence);
  const wins = news.filter((sentence) => saysWin(sentence) || /congrat/i.test(sentence));
  const words = wins.find(isNamed) ?? news.find(isNamed) ?? wins[0] ?? news[0] ?? "";
  const place = move.lines.find(({ text }) => text.includes(words))?.place ?? "";
  const named = isNamed(words) ? findName(words, names) : undefined;
  return { words, saysWin: wins.includes(words), saysYou: /\byou\b/i.test(words), named, place };
}

/** Splits each game where the mover's score and turn total first make the goal. */
export function listFinishes(games: Played[][], rules: Rules, goal: number, names: string[]) {
  const cuts = games.map((game) => {
    const entries = keepLedger(game, rules);
    const index = entries.findIndex(({ scoreBefore, total }) => scoreBefore + total >= goal);
    const hold = entries.findIndex(({ score }) => score >= goal);
    const end = index < 0 ? hold : Math.min(index, hold < 0 ? index : hold);
    return { game, entries, end, hold, under: end < 0 ? game : game.slice(0, end) };
  });
  const under = cuts.flatMap((cut) => cut.under);
  const usualSteps = under.flatMap(({ visit, steps }) => [...visit.steps.slice(0, 1), ...steps]);
  const usual = listShown(usualSteps).map(spellPlayers);
  const finishes = cuts.flatMap(({ game, entries, end, hold }): Finish[] => {
    const [roll, held, entry] = [game[end], game[hold], entries[hold] ?? entries[end]];
    if (!roll || !entry) {
      return [];
    }
    const onRoll = readWords(roll, usual, names);
    const onHold = held && readWords(held, [...usual, ...listTexts(game.slice(end, hold))], names);
    const isOnRoll = roll.kind === "roll" && !onHold?.saysWin && (onRoll.saysWin || !held);
    const move = isOnRoll || !held ? roll : held;
    const score = isOnRoll ? entry.scoreBefore + entry.total : entry.score;
    const reading = isOnRoll || !onHold ? onRoll : onHold;
    const isUsual = !onRoll.words && !reading.words && !hasNewLook(move.steps, usualSteps);
    const goesOn = move === held && hasDrawn(roll) && !move.visit.cutShort;
    // A hold may hide its player's panel. Then the turn total that it banked shows the score.
    const shown = move.isGuess ? move.figures : [...move.before, ...move.figures];
    const isIgnored = isUsual && goesOn && holdsValue(shown, score);
    return [{ ...reading, move, seat: entry.seat, score, isOnRoll, isIgnored }];
  });
  const early = cuts.flatMap(({ under: moves, entries }) => {
    const found = findAnnouncement(moves, names);
    const { scoreBefore = 0, total = 0 } = entries[found?.index ?? 0] ?? {};
    // A total that was added up wrongly may have reached the goal.
    const isUnder = found?.move.fresh.every(({ value }) => value <= goal);
    return found && isUnder ? [{ ...found, score: scoreBefore + total }] : [];
  });
  return { finishes, early: early[0] };
}
