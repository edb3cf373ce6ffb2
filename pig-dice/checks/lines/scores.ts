// The lines on what a hold and a 1 do to the scores.

import {
  cantTell,
  fail,
  pass,
  requireAgreement,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import { type Fault, keepLedger, type Rule, type Rules } from "../reading/ledger.ts";
import type { Played } from "../reading/moves.ts";
import { breaks, findWrongScore, type Scoring } from "../reading/scores.ts";

/** What each fault does, and what is due in its place. */
const STORIES: Record<Fault, [story: string, mend: string]> = {
  keepsTurnAtHold: ["The same player goes on after a hold.", "Switch players once at each hold."],
  keepsTotalAtHold: ["The turn total outlives a hold.", "Set it to 0 after banking it."],
  replacesScore: ["A hold replaces the score.", "Add the turn total to the old score."],
  banksTwice: ["The turn's points are banked twice.", "Add them at the hold alone, and once."],
  banksNothing: ["A hold banks nothing.", "Add the turn total to the score, and then set it to 0."],
  banksAsText: ["The points are joined to the score as text.", "Make both numbers, with Number()."],
  banksEachRoll: [
    "The only score that was seen grows at each roll.",
    "Keep a turn total, and for each player a score that only a hold adds to.",
  ],
  banksLastRoll: [
    "Only the last roll is banked.",
    "Add up the turn's rolls, and bank their total.",
  ],
  ignoresHold: ["A hold changes nothing.", "Bank the turn total, and end the turn."],
  sharesScore: ["Both players' points go into one score.", "Add them to the mover's own score."],
  keepsTurnAtOne: ["The same player goes on after a 1.", "Switch players when the die is 1."],
  keepsTotalAtOne: ["The turn total outlives a 1.", "Set it to 0 when the die is 1."],
  addsOne: ["A 1 is added like any other roll.", "At a 1, set the turn total to 0 instead."],
  wipesScore: ["A 1 wipes the banked score.", "Set only the turn total to 0."],
  banksAtOne: ["A 1 banks the turn total.", "Set it to 0 before the turn ends."],
};

function judgeExplanation(scoring: Scoring, rules: Rules, rule: Rule): Verdict {
  const { games, isWhole, isAgainstComputer } = scoring;
  const { visit, story } = games.flat().at(-1) as Played;
  const flaw = breaks(rules, rule);
  const isAboutBoth = !["banking", "clearing", "busting"].includes(rule);
  if (flaw && isAgainstComputer && isAboutBoth) {
    return cantTell("The page plays the other player's turns by itself.", visit);
  }
  if (flaw) {
    const [what, mend] = STORIES[flaw.fault];
    const wrong = findWrongScore(games, rules, flaw);
    const proof = wrong
      ? `${wrong.move.story} Expected a score of ${wrong.due}, but it was ${wrong.seen}.`
      : story;
    return fail(`${what} ${proof}`, wrong?.move.visit ?? visit, {
      mend,
      step: wrong?.move.steps[0],
    });
  }
  const entries = games.flatMap((game) => keepLedger(game, rules));
  const scorers = entries.filter(({ score, scoreBefore }) => score > scoreBefore);
  const isMasked = rules.flaws.some(({ fault }) =>
    isAboutBoth ? fault === "sharesScore" : fault === "banksEachRoll",
  );
  const dueSeats = isAboutBoth ? 2 : 1;
  return isWhole && !isMasked && new Set(scorers.map(({ seat }) => seat)).size >= dueSeats
    ? pass(`${story} Each score followed the rule.`, visit)
    : cantTell("Another part of the game keeps this rule from showing.", visit);
}

export function judgeRule(scoring: Scoring, rule: Rule): Verdict {
  return requireAgreement(
    scoring.explanations.map((rules) => judgeExplanation(scoring, rules, rule)),
    "The scores are wrong, but in a way that more than one fault would explain.",
  );
}

/** With no turn total on show, a hold that banks the last roll is a failure to add. */
export function keepsNoTotal({ explanations, showsTotal }: Scoring): boolean {
  return (
    !showsTotal &&
    explanations.every((rules) => breaks(rules, "banking")?.fault === "banksLastRoll")
  );
}

/** Both rules of a hold need a turn total for it to work on. */
function judgeHold(holds: Scoring, rule: Rule): Verdict {
  if (keepsNoTotal(holds)) {
    return cantTell("The rolls are not added up, so there is no turn total to bank.");
  }
  const verdict = judgeRule(holds, rule);
  return verdict.result === "pass" && holds.mayBeOneSum
    ? cantTell(
        "No turn total shows, and the score may be one that is never cleared.",
        verdict.visit,
      )
    : verdict;
}

export function judgeBanking(holds: Scoring): Verdict {
  const reason = "Each hold's points showed under the other player's name.";
  return holds.creditsRival
    ? cantTell(reason, holds.games[0]?.[0]?.visit)
    : judgeHold(holds, "banking");
}

export function judgeClearing(holds: Scoring): Verdict {
  const note = "The old turn total stays on show after a hold, though it no longer counts.";
  const verdict = judgeHold(holds, "clearing");
  return { ...verdict, notes: verdict.result === "pass" && holds.showsStaleTotal ? [note] : [] };
}

/** Where each roll is banked at once, a 1 can be blamed only for wiping the bank. */
export function judgeBusting(busts: Scoring): Verdict {
  const isMasked = busts.explanations.some(
    (rules) =>
      breaks(rules, "banking")?.fault === "banksEachRoll" &&
      breaks(rules, "busting")?.fault !== "wipesScore",
  );
  return isMasked
    ? cantTell("Rolls go straight into the score, so there is no turn total to lose.")
    : judgeRule(busts, "busting");
}
