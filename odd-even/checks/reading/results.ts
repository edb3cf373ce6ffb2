// What a page says of each round: the sentence, the tally, and which pop-up holds them.

import { isDialog, readShown } from "../../../shared/checker/visit.ts";
import { type Fingers, NAME } from "../scenarios.ts";
import { addHands, findParity, holdsVerdict, type Rounds, type SeenRound } from "./rounds.ts";

/** Whether the text has the assignment's sentence, in any letter case and punctuation. */
function holdsSentence(text: string, sentence: string): boolean {
  const flatten = (words: string) => ` ${words} `.toLowerCase().replace(/[^\p{L}\d]+/gu, " ");
  return flatten(text).includes(flatten(sentence));
}

/** The wins and losses that a text gives, by each way that it can be read. */
function readTallies(text: string): [wins: number, losses: number][] {
  const ways = [
    [/(\d+) (?:wins?|won|victor)/gi, /(\d+) (?:loss|lost|lose|defeat)/gi],
    [/\b(?:wins?|won)[ :=-]{1,3}(\d+)/gi, /\b(?:loss|losses|lost)[ :=-]{1,3}(\d+)/gi],
  ];
  return ways.flatMap((patterns) => {
    const [wins = [], losses = []] = patterns.map((pattern) =>
      [...text.matchAll(pattern)].slice(-4),
    );
    return wins.flatMap((won) =>
      losses.map((lost): [number, number] => [Number(won[1]), Number(lost[1])]),
    );
  });
}

function holdsTally(text: string, wins: number, losses: number): boolean {
  const tallies = readTallies(text);
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  return tallies.length > 0
    ? tallies.some((tally) => tally[0] === wins && tally[1] === losses)
    : numbers.includes(wins) && numbers.includes(losses);
}

/** Each round with the sentence that its own sum and verdict call for. */
export function readThrows(rounds: SeenRound[], fingers: Fingers) {
  return rounds.map((round) => {
    const { call, sum = addHands(round, fingers), isWin = findParity(sum) === call } = round;
    const sentence = `${NAME}, you chose ${call}, the sum was ${sum}, which is an ${findParity(sum)} number, you ${isWin ? "Win" : "Lose"}!`;
    const hasSentence = holdsSentence(round.text, sentence);
    const parity = Number.isInteger(sum) ? findParity(sum) : undefined;
    return { ...round, parity, sentence, hasSentence };
  });
}

/** Each round, with the wins and losses that the page's own verdicts make so far. */
function countVerdicts(rounds: SeenRound[]) {
  let wins = 0;
  return rounds.map((round, index) => {
    wins += Number(round.isWin);
    return { ...round, wins, losses: index + 1 - wins };
  });
}

export function readTally(rounds: SeenRound[]) {
  const counted = countVerdicts(rounds);
  const { visit, wins, losses } = counted.at(-1) as (typeof counted)[number];
  const wrong = counted.find((round) => !holdsTally(round.text, round.wins, round.losses));
  const farewell = visit.steps.filter(({ aim }) => aim === "stop").map(readShown);
  const isRight = counted.length > 2 && (!wrong || holdsTally(farewell.join("\n"), wins, losses));
  const unread = rounds.find(({ isWin }) => isWin === undefined);
  const shown = wrong && readTallies(wrong.text)[0];
  return { visit, wins, losses, unread, wrong, shown, isRight };
}

export function readLastPopUps(rounds: Rounds) {
  return countVerdicts(rounds).map((round) => {
    const { steps, visit, wins, losses } = round;
    const end = steps.findIndex(({ aim }) => aim === "again" || aim === "stop");
    const last = steps.at(end < 0 ? -1 : end - 1)?.messages.findLast(isDialog);
    const text = last?.text ?? "";
    const parts = {
      "a prompt that asks whether to play again": last?.kind === "prompt" && end > 0,
      "the result": holdsVerdict(text),
      "the tally": readTallies(text).length > 0 || holdsTally(text, wins, losses),
    };
    const missing = Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : part));
    const isUnread = Number.isNaN(wins) || (!last && visit.crashes.length > 0);
    return { round, last, missing, isUnread };
  });
}

/** Compares the first rounds of two visits, of which the second has what the first one stored. */
export function readSecondVisit(first: SeenRound, { visit, text, isWin }: SeenRound) {
  const [before = [], after = []] = [first.text, text].map((each) =>
    readTallies(each).map(([wins, losses]) => wins + losses),
  );
  const isAlike = after.includes(1) || text === first.text;
  const isFresh = isAlike && holdsTally(text, Number(isWin), Number(!isWin));
  return {
    visit,
    isFresh,
    carried: before.includes(1) && !after.includes(1) ? after[0] : undefined,
  };
}
