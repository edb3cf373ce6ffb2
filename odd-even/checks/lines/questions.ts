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
import { missVerdict } from "./results.ts";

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

export function judgeCall({
  visit,
  isByPrompt,
  first,
  hasWin,
  uncounted,
}: Facts["calls"]): Verdict {
  if (!isByPrompt) {
    return fail("The call is made by a button or a confirm. Expected a prompt.", visit);
  }
  if (first.isWin === undefined) {
    return missVerdict(first);
  }
  const story = `The player typed a call with capitals${uncounted > 0 ? " at a retry" : ""}, and it did not count as it does in small letters.`;
  if (uncounted >= 0) {
    const answer = uncounted > 0 ? "the answer to the retry" : "the answer";
    return fail(story, visit, { mend: `Use toLowerCase() on ${answer} before each comparison.` });
  }
  return hasWin
    ? pass("The call was asked by prompt, and counted in capitals too.", visit)
    : cantTell(
        "The calls in capitals lost, as they did in small letters, so they may not count.",
        visit,
      );
}

export function judgePlayingOn(facts: Facts["playingOn"]): Verdict {
  const { visit, count } = facts;
  if (facts.asksNameAgain) {
    const mend = "Ask for it once, outside the part that is repeated.";
    return fail("The page asked for the name again after the first round.", visit, { mend });
  }
  if (facts.unplayed && count > 1) {
    return missVerdict(facts.unplayed);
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
  const { visit, step, topic, question, typed, said, hasExample } = retry;
  const story = `At the question ${quote(question)} the player typed ${typed === '""' ? "nothing" : typed}.`;
  if (retry.isAskedAgain === false) {
    const mend = "Ask this question again for as long as its answer is not a valid one.";
    const outcome = said ? `went on with ${quote(said)}` : "said no more.";
    return fail(`${story} Expected to be asked again, but the page ${outcome}`, visit, {
      mend,
      step,
    });
  }
  const note = "After a blank name, an example of a name would help the player.";
  return hasExample || topic === "name" || !retry.isAskedAgain
    ? pass("It was asked again.", visit, hasExample ? [] : [note])
    : fail(`${story} Expected an example or the valid answers, but it said ${quote(said)}`, visit, {
        step,
      });
}

export function judgeTypos({ visit, retries, isCounted, unplayed }: Facts["typos"]): Verdict {
  const counting = isCounted
    ? pass("Each invalid or empty answer was asked for again, and the new one counted.", visit)
    : fail("After a typo the player gave a valid answer, but it did not count.", visit);
  const isTried = retries.find(({ topic }) => topic === "call")?.isAskedAgain !== undefined;
  const untried = cantTell("No call was seen to be asked for again after a typo.", visit);
  const last = unplayed ? missVerdict(unplayed) : isTried ? counting : untried;
  return requireAll([...retries.map(judgeRetry), last]);
}
