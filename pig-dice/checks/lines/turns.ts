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
import type { Played } from "../reading/moves.ts";
import type { Try } from "../reading/tries.ts";
import { endsTurn } from "../scenarios.ts";
import { judgeRule } from "./scores.ts";

export function judgePassing({ scoring, repeat, marked }: Facts["afterHold"], rule: Rule): Verdict {
  if (repeat) {
    const story = `${repeat.after.story} The same player could then roll again, and nothing marked the other's turn.`;
    const mend = "Switch players when a turn ends, and let only the new player roll.";
    return fail(story, repeat.move.visit, { mend, step: repeat.move.steps[0], restsOn: "sight" });
  }
  const byScores = scoring ? judgeRule(scoring, rule) : cantTell("No turn was seen to end.");
  return byScores.result === "can't tell" && marked
    ? pass(`${marked.story} Each time, the page marked the other player's turn.`, marked.visit)
    : byScores;
}

function judgeTry({ move, after, isAccepted, error, hasOtherAnswer }: Try): Verdict {
  const story = `${after.story} Then the other player pressed their Roll`;
  const remarks = { step: move.steps[0], restsOn: "sight" } as const;
  if (isAccepted) {
    const mend =
      "If it is not this player's turn, show an error and return before the die is rolled.";
    return fail(`${story}, and it rolled.`, move.visit, { ...remarks, mend });
  }
  if (error) {
    return pass(`${story}, and the page said ${quote(error)}.`, move.visit);
  }
  return hasOtherAnswer
    ? cantTell(`${story}. The page answered, but with no clear error.`, move.visit)
    : fail(`${story}, and no error showed.`, move.visit, {
        ...remarks,
        mend: "Say on the page, or in an alert, that it is not their turn.",
      });
}

function explainNoTry(game: Played[]): string {
  const rolls = game.filter(({ kind }) => kind === "roll");
  const places = new Set(rolls.map(({ place }) => place));
  if (!game.slice(0, -1).some(endsTurn)) {
    return "No second turn was played, so no roll out of turn could be tried.";
  }
  return places.size === 1
    ? `Nobody can roll out of turn: every turn was rolled with one control (${rolls[0]?.steps[0].act}).`
    : "Nobody can roll out of turn: each player has a Roll, and only the mover's can be pressed.";
}

export function judgeTries({ tries, polite, changedHold, visit }: Facts["tries"]): Verdict {
  if (tries.length === 0) {
    return cantTell(explainNoTry(polite), visit);
  }
  const story = `${changedHold?.story} A roll out of turn before the last hold changed the score.`;
  const changed = changedHold ? [fail(story, changedHold.visit, { restsOn: "sight" })] : [];
  return requireAll([...tries.map(judgeTry), ...changed]);
}
