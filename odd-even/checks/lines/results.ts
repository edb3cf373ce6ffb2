// The lines on what the page says of a round: the verdict, the sentence and the tally.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";

export const NO_VERDICT = 'No verdict was found. The words "you Win" or "you Lose" would help.';

export function judgeVerdicts(rounds: Facts["throws"], parity: string, call: string): Verdict {
  const due = parity === call ? "a win" : "a loss";
  const own = rounds.filter((round) => round.call === call && round.parity === parity);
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

export function judgeSentence(rounds: Facts["throws"]): Verdict {
  const verdicts = rounds.map(({ sum, isWin, text, visit, sentence, hasSentence }) => {
    if (sum === undefined && isWin === undefined) {
      return cantTell("No result was found after the call.", visit);
    }
    return hasSentence
      ? pass(`The page said "${sentence}"`, visit)
      : fail(`Expected "${sentence}" The page said ${quote(text.slice(0, 240))}`, visit);
  });
  return requireAll(verdicts);
}

export function judgeTally(facts: Facts["tally"]): Verdict {
  const { visit, wins, losses, wrong, shown, isRight } = facts;
  if (Number.isNaN(wins)) {
    return cantTell(NO_VERDICT, visit);
  }
  if (wrong && shown) {
    const story = `The player had won ${wrong.wins} and lost ${wrong.losses}, but the page counted ${shown[0]} won and ${shown[1]} lost.`;
    const cause = "Set both counts to 0 once, before the loop, and add 1 to one in each round.";
    return fail(story, visit, { cause });
  }
  return isRight
    ? pass(`The page counted ${wins} wins and ${losses} losses, as it should.`, visit)
    : cantTell('No tally was found. Words such as "3 wins and 5 losses" would help.', visit);
}

export function judgeOnePrompt(rounds: Facts["lastPopUps"]): Verdict {
  const verdicts = rounds.map(({ visit, last, missing, isUnread }) => {
    const story = `The round's last pop-up ${last ? `(${last.kind}) said ${quote(last.text)}` : "never came."}`;
    if (isUnread) {
      return cantTell(NO_VERDICT, visit);
    }
    return missing[0]
      ? fail(`${story} It lacks ${missing.join(" and ")}.`, visit)
      : pass(story, visit);
  });
  return requireAll(verdicts);
}

export function judgeFreshVisit({ visit, isFresh, carried }: Facts["secondVisit"]): Verdict {
  const story = "The page was played, closed and opened again.";
  if (carried !== undefined) {
    const cause = "Keep the counts in variables, not in localStorage or a cookie.";
    return fail(`${story} After one round it counted ${carried}. Expected 1.`, visit, { cause });
  }
  return isFresh
    ? pass(`${story} It counted from 0.`, visit)
    : cantTell("No tally of one round was found after the first round.", visit);
}
