// The lines on whose turn it is.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import type { Rule } from "../reading/ledger.ts";
import type { Try } from "../reading/tries.ts";
import { judgeRule } from "./scores.ts";

export function judgePassing({ scoring, repeat, marked }: Facts["afterHold"], rule: Rule): Verdict {
  if (repeat) {
    const story = `${repeat.after.story} The same player could then roll again, and nothing marked the other's turn.`;
    const cause = "Keep whose turn it is in a variable, and switch it when a turn ends.";
    return fail(story, repeat.move.visit, { cause, restsOn: "sight" });
  }
  const byScores = scoring ? judgeRule(scoring, rule) : cantTell("No turn was seen to end.");
  return byScores.result === "can't tell" && marked
    ? pass(`${marked.story} Each time, the page marked the other player's turn.`, marked.visit)
    : byScores;
}

function judgeTry({ move, after, isAccepted, error, hasOtherAnswer }: Try): Verdict {
  const story = `${after.story} Then the other player pressed their Roll`;
  const cause =
    "At the top of the roll, compare the player with the mover. Show an error and return.";
  if (isAccepted) {
    return fail(`${story}, and it rolled.`, move.visit, { cause, restsOn: "sight" });
  }
  if (error) {
    return pass(`${story}, and the page said ${quote(error)}.`, move.visit);
  }
  return hasOtherAnswer
    ? cantTell(`${story}. The page answered, but with no clear error.`, move.visit)
    : fail(`${story}, and no error showed.`, move.visit, { cause, restsOn: "sight" });
}

export function judgeTries({ tries, changedHold, visit }: Facts["tries"]): Verdict {
  if (tries.length === 0) {
    return cantTell(
      "Nobody can roll out of turn: the players share a control, or only the mover's works.",
      visit,
    );
  }
  const story = `${changedHold?.story} A roll out of turn before the last hold changed the score.`;
  const changed = changedHold ? [fail(story, changedHold.visit, { restsOn: "sight" })] : [];
  return requireAll([...tries.map(judgeTry), ...changed]);
}
