// The lines on the die, and on adding up its rolls.

import { cantTell, fail, pass, type Verdict } from "../../../shared/checker/verdicts.ts";
import { isFair } from "../reading/dice.ts";
import type { Facts } from "../reading/facts.ts";
import { judgeRule, keepsNoTotal } from "./scores.ts";

const UNSHOWN =
  "The die does not show, and a roll takes more than one random number, so its face is not known.";

export function judgeFaces({ rolls, sides, isWhole, isGuessed, visit }: Facts["dice"]): Verdict {
  if (isGuessed) {
    return cantTell(UNSHOWN, visit, "unshown die");
  }
  const faces = [...new Set(rolls.map(({ face }) => face))].sort((low, high) => low - high);
  const stray = rolls.find(({ face }) => face < 1 || face > sides || !Number.isInteger(face));
  const mend = `A fair die is Math.floor(Math.random() * ${sides}) + 1.`;
  if (stray) {
    const story = `A roll gave ${stray.face}. Expected only 1 to ${sides}.`;
    return fail(story, stray.move.visit, { mend, step: stray.move.steps[0] });
  }
  if (!isWhole) {
    return cantTell(
      "Not every roll could be read. The checker looks for the die as a number on the page.",
      visit,
    );
  }
  if (faces.length < sides) {
    const story = `The die gave only ${faces.join(", ")}. Expected each of 1 to ${sides}.`;
    return fail(story, visit, { mend });
  }
  const isUneven = !rolls.every(isFair);
  const note = "Some faces come up more often than others. Math.floor gives even odds.";
  return pass(`The die gave each of 1 to ${sides}.`, visit, isUneven ? [note] : []);
}

export function judgeNewDraws({ rolls, stuckFace, visit }: Facts["dice"]): Verdict {
  if (stuckFace) {
    const mend = "Math.random did not run at these rolls. Call it at each one.";
    return fail(`Every roll gave ${stuckFace}.`, visit, { mend });
  }
  return new Set(rolls.map(({ face }) => face)).size > 1
    ? pass("Each roll took a new random number, and the die followed it.", visit)
    : cantTell("No number on the page was seen to follow the die or the turn total.", visit);
}

export function judgeAdding(facts: Facts["adding"]): Verdict {
  const { rolls, joined, holds, unadded, isGuessed, visit } = facts;
  if (isGuessed) {
    return cantTell(UNSHOWN, visit, "unshown die");
  }
  // A roll that loses the turn total is the business of the line on rolling a 1.
  const sums = rolls
    .slice(1)
    .filter(({ face, before = 0, after = -1 }) => face > 1 && after >= before);
  const wrong = sums.find(({ face, before = 0, after }) => after !== before + face);
  if (wrong) {
    const { face, before = 0, after, move } = wrong;
    const story = `At a turn total of ${before}, the player rolled ${face}. Expected ${before + face}, but the page showed ${after}.`;
    const isRolledTwice = move.steps[0].draws.length > 1;
    const mend = isRolledTwice
      ? "Math.random ran more than once in this roll. Show and add the same number."
      : "";
    return fail(story, move.visit, { mend, step: move.steps[0] });
  }
  if (sums.length > 1) {
    return unadded
      ? cantTell(
          `${unadded.story} The second player's turn total was not seen to rise.`,
          unadded.visit,
        )
      : pass(`The turn total rose by each of ${sums.length} rolls.`, visit);
  }
  if (joined) {
    const mend = "Make both numbers, with Number().";
    return fail(`${joined.story} The rolls were joined as text, not added.`, visit, {
      mend,
      step: joined.steps[0],
    });
  }
  const byHolds = holds && judgeRule(holds, "banking");
  return byHolds && (byHolds.result === "pass" || keepsNoTotal(holds))
    ? byHolds
    : cantTell(
        "No turn total was found. The checker looks for a number on the page that rises by each roll.",
        visit,
      );
}
