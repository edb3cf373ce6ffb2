// The lines on what the page asks: the name, the call, playing on, and asking again after a typo.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import { NAME } from "../scenarios.ts";
import { NO_VERDICT } from "./results.ts";

function judgeNaming({ visit, isAsked, count, nameless }: Facts["naming"][number]): Verdict {
  if (!isAsked) {
    return fail("The page asked for the first call without having asked for a name.", visit);
  }
  const story = `The player gave the name ${NAME}. Expected it in every later pop-up`;
  return nameless
    ? fail(`${story}, but one said ${quote(nameless.text)}`, visit)
    : pass(`The name ${NAME} was in each of the ${count} later pop-ups.`, visit);
}

export function judgeName(visits: Facts["naming"]): Verdict {
  return requireAll(visits.map(judgeNaming));
}

export function judgeCall({ visit, isByPrompt, hasVerdict, uncounted }: Facts["calls"]): Verdict {
  if (!isByPrompt) {
    return fail("The call is made by a button or a confirm. Expected a prompt.", visit);
  }
  if (!hasVerdict) {
    return cantTell(NO_VERDICT, visit);
  }
  const story = `The player typed a call with capitals${uncounted > 0 ? " at a retry" : ""}, and it did not count as it does in small letters.`;
  return uncounted >= 0
    ? fail(story, visit, { cause: "Put toLowerCase() on every answer, at a retry too." })
    : pass("The call was asked by prompt, and counted in capitals too.", visit);
}

export function judgePlayingOn(facts: Facts["playingOn"]): Verdict {
  const { visit, count } = facts;
  if (facts.asksNameAgain) {
    const cause = "Ask for it before the loop.";
    return fail("The page asked for the name again after the first round.", visit, { cause });
  }
  if (facts.endsEarly) {
    return facts.mayGoOn
      ? cantTell(`Only ${count} rounds could be played.`, visit)
      : fail(`The player wanted to play on, but the game ended after round ${count}.`, visit);
  }
  return facts.neverStops
    ? fail("The player said no to playing again, and the page asked for another call.", visit)
    : pass(`${count} rounds were played, and the name was asked once.`, visit);
}

function judgeRetry(retry: Facts["typos"]["retries"][number]): Verdict {
  const { visit, topic, question, typed, said, hasExample } = retry;
  const story = `At the question ${quote(question)} the player typed ${typed === '""' ? "nothing" : typed}.`;
  if (retry.isAskedAgain === false) {
    const cause = "Ask in a while loop, until the answer is a valid one.";
    const outcome = said ? `went on with ${quote(said)}` : "said no more.";
    return fail(`${story} Expected to be asked again, but the page ${outcome}`, visit, { cause });
  }
  const note = "After a blank name, an example of a name would help the player.";
  return hasExample || topic === "name" || !retry.isAskedAgain
    ? pass("It was asked again.", visit, hasExample ? [] : [note])
    : fail(`${story} Expected an example or the valid answers, but it said ${quote(said)}`, visit);
}

export function judgeTypos({ visit, retries, isCounted }: Facts["typos"]): Verdict {
  const cause = "If a function calls itself to ask again, it must return that answer.";
  const counting = isCounted
    ? pass("Each invalid or empty answer was asked for again, and the new one counted.", visit)
    : fail("After a typo the player gave a valid answer, but it did not count.", visit, { cause });
  const isTried = retries.find(({ topic }) => topic === "call")?.isAskedAgain !== undefined;
  const untried = cantTell("No call was seen to be asked for again after a typo.", visit);
  return requireAll([...retries.map(judgeRetry), isTried ? counting : untried]);
}
