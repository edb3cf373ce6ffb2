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
import type { SeenRound } from "../reading/rounds.ts";

/** The script may well have a verdict that it never came to, so this tells only what it did say. */
export function missVerdict({ text, visit }: SeenRound): Verdict {
  const reason = `No win or loss was found in what the page said after the call: ${quote(text.slice(0, 200))}`;
  return cantTell(reason, visit, "no verdict");
}

export function judgeVerdicts(rounds: Facts["throws"], parity: string, call: string): Verdict {
  const due = parity === call ? "a win" : "a loss";
  const own = rounds.filter((round) => round.call === call && round.parity === parity);
  const verdicts = own.map((round) => {
    const { isWin, sum, text, visit, steps } = round;
    if (isWin === (parity === call)) {
      return pass(`Each of ${own.length} such rounds was ${due}.`, visit);
    }
    const story = `The player called ${call}, and the sum was ${sum}. Expected ${due}, but the page said ${quote(text.slice(0, 200))}`;
    if (isWin === undefined) {
      return missVerdict(round);
    }
    return sum === undefined
      ? cantTell("No sum was found beside the verdict.", visit, "no sum")
      : fail(story, visit, { step: steps[0] });
  });
  return requireAll(verdicts, `No round with an ${parity} sum could be read.`);
}

export function judgeSentence(rounds: Facts["throws"]): Verdict {
  const verdicts = rounds.map((round) => {
    const { sum, isWin, parity, visit, steps, sentence, hasSentence } = round;
    const said = `The page said ${quote(round.text.slice(0, 240))}`;
    if (sum === undefined && isWin === undefined) {
      return missVerdict(round);
    }
    if (parity === undefined) {
      return cantTell(`The sum was no whole number. ${said}`, visit);
    }
    return hasSentence
      ? pass(said, visit)
      : fail(`Expected "${sentence}" ${said}`, visit, { step: steps[0] });
  });
  return requireAll(verdicts);
}

export function judgeTally(facts: Facts["tally"]): Verdict {
  const { visit, wins, losses, unread, wrong, shown, isRight } = facts;
  if (unread) {
    return missVerdict(unread);
  }
  if (wrong && shown) {
    const story = `The player had won ${wrong.wins} and lost ${wrong.losses}, but the page counted ${shown[0]} won and ${shown[1]} lost.`;
    return fail(story, visit, { step: wrong.steps[0] });
  }
  return isRight
    ? pass(`The page counted ${wins} wins and ${losses} losses, as it should.`, visit)
    : cantTell(
        'No tally was found. The checker looks for words such as "3 wins and 5 losses".',
        visit,
      );
}

export function judgeOnePrompt(rounds: Facts["lastPopUps"]): Verdict {
  const verdicts = rounds.map(({ round, last, missing, isUnread }) => {
    const story = `The round's last pop-up ${last ? `(${last.kind}) said ${quote(last.text)}` : "never came."}`;
    if (isUnread) {
      return round.isWin === undefined ? missVerdict(round) : cantTell(story, round.visit);
    }
    return missing[0]
      ? fail(`${story} It lacks ${missing.join(" and ")}.`, round.visit, { step: round.steps[0] })
      : pass(story, round.visit);
  });
  return requireAll(verdicts);
}

export function judgeFreshVisit({ visit, isFresh, carried }: Facts["secondVisit"]): Verdict {
  const story = "The page was played, closed and opened again.";
  if (carried !== undefined) {
    const mend = "Keep the counts in variables, not in localStorage or a cookie.";
    return fail(`${story} After one round it counted ${carried}. Expected 1.`, visit, { mend });
  }
  return isFresh
    ? pass(`${story} It counted from 0.`, visit)
    : cantTell("No tally of one round was found after the first round.", visit);
}
