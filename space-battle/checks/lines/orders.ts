// The lines on how the player gives orders, and when.

import { cantTell, fail, pass, type Verdict } from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";

export function judgePopUps(facts: Facts["popUps"]): Verdict {
  const { visit, asks, mayAskElsewhere, asksForOrders, logged } = facts;
  if (!asks) {
    const story = "The game was played without one prompt or confirm.";
    return mayAskElsewhere
      ? cantTell(`${story} A move that was not tried may bring one.`, visit)
      : fail(story, visit, { restsOn: "scripts" });
  }
  if (logged === 0) {
    const mend = "Tell of each shot with console.log.";
    return fail("Battles were fought, and the console got no word of them.", visit, { mend });
  }
  // A line or two may be no more than the ending.
  return asksForOrders && logged > 2
    ? pass("The orders were given by pop-ups, and the battles were told in the console.", visit)
    : cantTell("The battle was not seen to use both pop-ups and the console.", visit);
}

export function judgeButtons(facts: Facts["buttons"]): Verdict {
  const { visit, lacksRetreat, attacks, retreats } = facts;
  if (lacksRetreat) {
    const mend = "The game needs a Retreat button whose click ends it.";
    return fail("The page has no working button to retreat.", visit, { mend, restsOn: "scripts" });
  }
  return attacks && retreats
    ? pass("The page has a button that attacks, and one to retreat.", visit)
    : cantTell(`No button was seen to ${attacks ? "retreat" : "attack"}.`, visit);
}

export function judgeChoice(facts: Facts["choices"]): Verdict {
  const { visit, offersNone, unasked, mayRunOn, choices, isEarly } = facts;
  const mend = "After each kill but the last, ask whether to attack or retreat.";
  if (offersNone) {
    const story = "The player destroyed an alien, and was offered no way to retreat.";
    return fail(story, visit, { mend, restsOn: "scripts" });
  }
  if (unasked > 0) {
    const story = `The player destroyed alien ${unasked}, and the next battle began unasked.`;
    return mayRunOn ? cantTell(story, visit) : fail(story, visit, { mend });
  }
  const note = "Retreat is offered before the first kill too. The assignment offers it after one.";
  const evidence = `After each of ${choices} kills, the player could attack or retreat.`;
  return choices > 0
    ? pass(evidence, visit, isEarly ? [note] : [])
    : cantTell("No choice of attack or retreat was found between two battles.", visit);
}
