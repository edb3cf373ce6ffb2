// The checks on what the page says of a round: the verdict, the sentence and the tally.

import { listWords } from "../../scripts/checker/playing/figures.ts";
import { type Check, cantTell, fail, quote } from "../../scripts/checker/verdicts.ts";
import { isDialog } from "../../scripts/checker/visit.ts";
import { NAME } from "./player.ts";
import { type OddEvenGame, OPENING, type Round, readAfterStop, readTallies } from "./reading.ts";

const VERDICT = /^(win|won|lose|lost|correct|incorrect|wrong)$/;

export function findParity(sum: number): string {
  return sum % 2 === 0 ? "even" : "odd";
}

export function requireVerdict({ isWin, visit }: Round): boolean {
  return (
    isWin ?? cantTell('No verdict was found. The words "you Win" or "you Lose" would help.', visit)
  );
}

export function checkVerdict(line: string, parity: string, call: string): Check<OddEvenGame> {
  const wins = parity === call;
  async function run(game: OddEvenGame): Promise<void> {
    const all = await game.playEveryThrow();
    const rounds = all.filter(
      (round) => round.call === call && findParity(round.sum ?? game.addHands(round)) === parity,
    );
    const wrong = rounds.find((round) => requireVerdict(round) !== wins);
    if (wrong && Number.isInteger(wrong.sum)) {
      fail(
        `The player called ${call}, and the sum was ${wrong.sum}. Expected a ${wins ? "win" : "loss"}, but the page said ${quote(wrong.text.split("\n")[0] ?? "")}`,
        wrong.visit,
      );
    }
    if (wrong || rounds.length === 0) {
      cantTell(`No round with an ${parity} sum could be read.`, all[0]?.visit);
    }
  }
  return {
    line,
    requirement: `An ${parity} sum, called ${call}, ${wins ? "wins" : "loses"}.`,
    run,
  };
}

export async function checkSentence(game: OddEvenGame): Promise<void> {
  const flatten = (text: string) =>
    ` ${text
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join(" ")} `;
  for (const round of await game.playEveryThrow()) {
    const {
      call,
      text,
      visit,
      sum = game.addHands(round),
      isWin = findParity(sum) === call,
    } = round;
    if (round.sum === undefined && round.isWin === undefined) {
      cantTell("No result was found after the call.", visit);
    }
    const sentence = `${NAME}, you chose ${call}, the sum was ${sum}, which is an ${findParity(sum)} number, you ${isWin ? "Win" : "Lose"}!`;
    if (!flatten(text).includes(flatten(sentence))) {
      fail(`Expected the sentence "${sentence}" The page said ${quote(text.slice(0, 240))}`, visit);
    }
  }
}

/** Each round, with the wins and losses that its own verdicts make so far. */
function countVerdicts(rounds: Round[]) {
  let wins = 0;
  return rounds.map((round, index) => {
    wins += Number(requireVerdict(round));
    return { round, wins, losses: index + 1 - wins };
  });
}

function holdsTally(text: string, wins: number, losses: number): boolean {
  const tallies = readTallies(text);
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  return tallies.length > 0
    ? tallies.some((tally) => tally[0] === wins && tally[1] === losses)
    : numbers.includes(wins) && numbers.includes(losses);
}

export async function checkTally(game: OddEvenGame): Promise<void> {
  const counted = countVerdicts(await game.playLongVisit());
  const wrong = counted.find(({ round, wins, losses }) => !holdsTally(round.text, wins, losses));
  const last = counted.at(-1) as (typeof counted)[number];
  const [shown] = readTallies(wrong?.round.text ?? "");
  if (wrong && shown) {
    fail(
      `The player had won ${wrong.wins} and lost ${wrong.losses}, but the page counted ${shown[0]} won and ${shown[1]} lost.`,
      wrong.round.visit,
    );
  }
  if (
    counted.length < 3 ||
    (wrong && !holdsTally(readAfterStop(last.round.visit), last.wins, last.losses))
  ) {
    cantTell(
      'No running tally was found. Words such as "3 wins and 5 losses" would help.',
      last.round.visit,
    );
  }
}

export async function checkOnePrompt(game: OddEvenGame): Promise<void> {
  for (const { round, wins, losses } of countVerdicts(await game.play(OPENING))) {
    const end = round.steps.findIndex(({ aim }) => aim === "again" || aim === "stop");
    const last = round.steps.at(end < 0 ? -1 : end - 1)?.messages.findLast(isDialog);
    if (last === undefined && round.visit.crashes.length > 0) {
      cantTell("No pop-up followed the call.", round.visit);
    }
    const text = last?.text ?? "";
    const parts = {
      "a prompt that asks whether to play again": last?.kind === "prompt" && end > 0,
      "the result":
        /\byou\b|correct|wrong/i.test(text) && listWords(text).some((word) => VERDICT.test(word)),
      "the tally": readTallies(text).length > 0 || holdsTally(text, wins, losses),
    };
    const missing = Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : [part]));
    if (missing.length > 0) {
      fail(
        `Expected one prompt with the result, the tally and the question. The last pop-up of the round ${last ? `(${last.kind}) said ${quote(text)}` : "never came."} It lacks ${missing.join(" and ")}.`,
        round.visit,
      );
    }
  }
}

export async function checkFreshVisit(game: OddEvenGame): Promise<void> {
  const [first] = await game.play(OPENING);
  const [again] = await game.play(OPENING, first.visit.stored);
  const [before, after] = [first, again].map(({ text }) =>
    readTallies(text).map(([wins, losses]) => wins + losses),
  );
  if (before?.includes(1) && after?.length && !after.includes(1)) {
    fail(
      `The page was played, closed and opened again. After one round it counted ${after[0]} rounds. Expected it to start from 0.`,
      again.visit,
    );
  }
  if (!after?.includes(1) && again.text !== first.text) {
    cantTell("The tally of a second visit could not be read.", again.visit);
  }
  if (!holdsTally(again.text, Number(again.isWin), Number(!again.isWin))) {
    cantTell("No tally of one round was found after the first round.", again.visit);
  }
}
