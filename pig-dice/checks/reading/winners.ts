// A winner's announcement is what a page says at the goal, and never under it.

import {
  hasNewLook,
  listNews,
  listShown,
  matchNames,
} from "../../../shared/checker/reading/text.ts";
import { keepLedger, type Rules } from "./ledger.ts";
import {
  findName,
  findOwnWords,
  hasDrawn,
  holdsValue,
  type Played,
  spellPlayers,
} from "./moves.ts";

/** Neither "2 wins", "Wins: 2" nor "won 5" announces anything. */
const WIN = /(?:^|\D\W|^\W)(wins?|won|winner|victor\w*|champion)\b(?!'t|:? ?\d)|[a-z]wins\b/i;
const NOT_YET = /\b(if|first|would|will|can|could|needs?|hold|to win)\b|\?/i;
/** With @ for a name. Only such a sentence is sure to call that player the winner. */
const PLAIN_WIN = /@( is the| has)? ?(win|won)|(winner( is)?|congrat\w*)\W+@/i;
const LOSS = /\b(los[et]s?|loser|sorry|luck)\b/i;

/** What happened when one player's score reached the goal. */
export type Finish = ReturnType<typeof listFinishes>["finishes"][number];

function listTexts(moves: Played[]): string[] {
  return listShown(moves.flatMap(({ steps }) => steps)).map(spellPlayers);
}

function saysWin(sentence: string): boolean {
  return WIN.test(sentence) && !NOT_YET.test(sentence);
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
      return { index, move, words: findOwnWords(move, words) };
    }
  }
  return undefined;
}

/** `place` is where the words stand, since a page may mark the winner's panel and name nobody. */
function readWords(move: Played, usual: string[], names: string[]) {
  const news = listNews(listTexts([move]), usual, matchNames(names));
  const isNamed = (sentence: string) => findName(sentence, names) && !LOSS.test(sentence);
  const wins = news.filter((sentence) => saysWin(sentence) || /congrat/i.test(sentence));
  const words = wins.find(isNamed) ?? wins[0] ?? news[0] ?? "";
  const place = move.lines.find(({ text }) => text.includes(words))?.place ?? "";
  const named = isNamed(words) ? findName(words, names) : undefined;
  const [saysYou, isPlain] = [
    /\byou\b/i.test(words),
    PLAIN_WIN.test(words.replace(matchNames(names), "@")),
  ];
  const own = findOwnWords(move, words);
  return { words: own, saysWin: wins.includes(words), saysYou, isPlain, named, place };
}

/** Splits each game where the mover's score and turn total first make the goal. */
export function listFinishes(
  games: Played[][],
  rules: Rules,
  goal: number,
  names: string[],
  areRulesKnown: boolean,
) {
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
  const finishes = cuts.flatMap(({ game, entries, end, hold }) => {
    const [roll, held, entry] = [game[end], game[hold], entries[hold] ?? entries[end]];
    if (!roll || !entry) {
      return [];
    }
    const onRoll = readWords(roll, usual, names);
    const onHold = held && readWords(held, [...usual, ...listTexts(game.slice(end, hold))], names);
    const isOnRoll = roll.kind === "roll" && !onHold?.saysWin && (onRoll.saysWin || !held);
    const move = isOnRoll || !held ? roll : held;
    const score = isOnRoll ? entry.scoreBefore + entry.total : entry.score;
    const said = isOnRoll || !onHold ? onRoll : onHold;
    const isUsual = !onRoll.words && !said.words && !hasNewLook(move.steps, usualSteps);
    const goesOn = move === held && hasDrawn(roll) && !move.visit.cutShort;
    const isShown = holdsValue(move.fresh, score);
    // A hold may hide its player's panel. Then only rules that explained other holds give the score.
    const isIgnored = isUsual && goesOn && (isShown || areRulesKnown);
    return [{ ...said, move, seat: entry.seat, score, isShown, isOnRoll, isIgnored }];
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
