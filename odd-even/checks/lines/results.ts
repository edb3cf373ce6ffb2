// The lines on what the page says of a round: the verdict, the sentence and the tally.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../scripts/checker/verdicts.ts";
import { isDialog, readShown } from "../../../scripts/checker/visit.ts";
import {
  addHands,
  findParity,
  holdsSentence,
  holdsTally,
  holdsVerdict,
  readTallies,
  type SeenRound,
} from "../reading/rounds.ts";
import type { Facts } from "../reading/study.ts";
import { NAME } from "../scenarios.ts";

const NO_VERDICT = 'No verdict was found. The words "you Win" or "you Lose" would help.';

export function judgeVerdicts(
  { rounds, fingers }: Facts["throws"],
  parity: string,
  call: string,
): Verdict {
  const due = parity === call ? "a win" : "a loss";
  const own = rounds.filter(
    (round) => round.call === call && findParity(round.sum ?? addHands(round, fingers)) === parity,
  );
  const verdicts = own.map(({ isWin, sum, text, visit }) => {
    if (isWin === (parity === call)) {
      return pass(`Each of ${own.length} such rounds was ${due}.`, visit);
    }
    const story = `The player called ${call}, and the sum was ${sum}. Expected ${due}, but the page said ${quote(text.slice(0, 200))}`;
    const cause = "Test sum % 2 === 0, and compare the call with === and not with =.";
    return isWin !== undefined && Number.isInteger(sum)
      ? fail(story, visit, { cause })
      : cantTell(NO_VERDICT, visit);
  });
  return requireAll(verdicts, `No round with an ${parity} sum could be read.`);
}

export function judgeSentence({ rounds, fingers }: Facts["throws"]): Verdict {
  const verdicts = rounds.map((round) => {
    const {
      call,
      text,
      visit,
      sum = addHands(round, fingers),
      isWin = findParity(sum) === call,
    } = round;
    const sentence = `${NAME}, you chose ${call}, the sum was ${sum}, which is an ${findParity(sum)} number, you ${isWin ? "Win" : "Lose"}!`;
    if (round.sum === undefined && round.isWin === undefined) {
      return cantTell("No result was found after the call.", visit);
    }
    return holdsSentence(text, sentence)
      ? pass(`The page said "${sentence}"`, visit)
      : fail(
          `Expected the sentence "${sentence}" The page said ${quote(text.slice(0, 240))}`,
          visit,
        );
  });
  return requireAll(verdicts);
}

/** Each round, with the wins and losses that the page's own verdicts make so far. */
function countVerdicts(rounds: SeenRound[]) {
  let wins = 0;
  return rounds.map((round, index) => {
    wins += Number(round.isWin);
    return { ...round, wins, losses: index + 1 - wins };
  });
}

export function judgeTally({ rounds }: Facts["longGame"]): Verdict {
  const counted = countVerdicts(rounds);
  const { visit, wins, losses } = counted.at(-1) as (typeof counted)[number];
  const wrong = counted.find((round) => !holdsTally(round.text, round.wins, round.losses));
  const [shown] = readTallies(wrong?.text ?? "");
  if (Number.isNaN(wins)) {
    return cantTell(NO_VERDICT, visit);
  }
  if (wrong && shown) {
    const story = `The player had won ${wrong.wins} and lost ${wrong.losses}, but the page counted ${shown[0]} won and ${shown[1]} lost.`;
    return fail(story, visit, {
      cause: "Set both counts to 0 once, before the loop, and add 1 to one of them in each round.",
    });
  }
  const farewell = visit.steps
    .flatMap((step) => (step.aim === "stop" ? readShown(step) : []))
    .join("\n");
  return counted.length > 2 && (!wrong || holdsTally(farewell, wins, losses))
    ? pass(`The page counted ${wins} wins and ${losses} losses, as it should.`, visit)
    : cantTell(
        'No running tally was found. Words such as "3 wins and 5 losses" would help.',
        visit,
      );
}

export function judgeOnePrompt(rounds: Facts["opening"]): Verdict {
  const verdicts = countVerdicts(rounds).map(({ steps, visit, wins, losses }) => {
    const end = steps.findIndex(({ aim }) => aim === "again" || aim === "stop");
    const last = steps.at(end < 0 ? -1 : end - 1)?.messages.findLast(isDialog);
    const text = last?.text ?? "";
    const parts = {
      "a prompt that asks whether to play again": last?.kind === "prompt" && end > 0,
      "the result": holdsVerdict(text),
      "the tally": readTallies(text).length > 0 || holdsTally(text, wins, losses),
    };
    const missing = Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : [part]));
    const story = `The round's last pop-up ${last ? `(${last.kind}) said ${quote(text)}` : "never came."}`;
    if (Number.isNaN(wins) || (!last && visit.crashes.length > 0)) {
      return cantTell(NO_VERDICT, visit);
    }
    return missing.length > 0
      ? fail(`${story} It lacks ${missing.join(" and ")}.`, visit)
      : pass(story, visit);
  });
  return requireAll(verdicts);
}

export function judgeFreshVisit([first, again]: Facts["twoVisits"]): Verdict {
  const [before = [], after = []] = [first, again].map(({ text }) =>
    readTallies(text).map(([wins, losses]) => wins + losses),
  );
  const { visit, text, isWin } = again;
  if (before.includes(1) && after.length > 0 && !after.includes(1)) {
    const story = `The page was played, closed and opened again. After one round it counted ${after[0]}. Expected it to start from 0.`;
    return fail(story, visit, {
      cause: "Keep the counts in variables, not in localStorage or a cookie.",
    });
  }
  return (after.includes(1) || text === first.text) &&
    holdsTally(text, Number(isWin), Number(!isWin))
    ? pass("The page was played, closed and opened again, and counted from 0.", visit)
    : cantTell("No tally of one round was found after the first round.", visit);
}
