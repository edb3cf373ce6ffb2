// The lines on what the page asks: the name, the call, playing on, and asking again after a slip.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../scripts/checker/verdicts.ts";
import { isDialog, isQuestion, readShown, type Visit } from "../../../scripts/checker/visit.ts";
import {
  findParity,
  holdsExample,
  holdsResult,
  holdsSentence,
  type SeenRound,
} from "../reading/rounds.ts";
import type { Facts } from "../reading/study.ts";
import { NAME } from "../scenarios.ts";

function holdsName(text: string): boolean {
  return text.toLowerCase().includes(NAME.toLowerCase());
}

function judgeNaming(visit: Visit): Verdict {
  const { steps } = visit;
  const call = steps.findIndex(({ aim }) => /call/.test(aim));
  const typed = steps.slice(0, call).findLastIndex(({ aim }) => aim === "name");
  // A name may also be asked for by a field on the page.
  const named = typed >= 0 ? typed : steps.findIndex((step) => holdsName(readShown(step)));
  if (named < 0 || named > call) {
    return fail("The page asked for the first call without having asked for a name.", visit);
  }
  const dialogs = steps.slice(named).flatMap(({ messages }) => messages.filter(isDialog));
  const nameless = dialogs.find(({ text }) => !holdsName(text));
  return nameless
    ? fail(
        `The player gave the name ${NAME}. Expected it in every later pop-up, but one said ${quote(nameless.text)}`,
        visit,
      )
    : pass(`The name ${NAME} was in each of the ${dialogs.length} later pop-ups.`, visit);
}

export function judgeName({ plain, visits }: Facts["answers"]): Verdict {
  return requireAll([plain[0].visit, ...visits.slice(0, 1)].map(judgeNaming));
}

/** Whether a round went as the plain one did. With dice that can't be loaded, it is set against its sum. */
function goesAlike(round: SeenRound | undefined, plain: SeenRound): boolean {
  const chose = `you chose ${plain.call}`;
  const due = round?.sum === plain.sum ? plain.isWin : findParity(round?.sum ?? 0) === plain.call;
  return (
    round !== undefined &&
    round.isWin === due &&
    holdsSentence(round.text, chose) === holdsSentence(plain.text, chose)
  );
}

export function judgeCall({
  plain,
  slips,
  capitals,
  visits: [, visit = plain[0].visit],
}: Facts["answers"]): Verdict {
  const { steps } = plain[0].visit;
  const asked = steps.filter((_, index) => steps[index + 1]?.aim === "call");
  if (
    asked.some(({ messages }) => messages.at(-1)?.kind !== "prompt") ||
    plain.some((round) => round.steps[0]?.by !== "pop-up")
  ) {
    return fail(
      "The call is made by a button or a confirm. Expected a prompt that asks for even or odd.",
      plain[0].visit,
    );
  }
  if (plain[0].isWin === undefined) {
    return cantTell('No verdict was found. The words "you Win" or "you Lose" would help.', visit);
  }
  // A retry that is broken for any answer is the business of the line on slips.
  const tried = plain.slice(0, goesAlike(slips[0], plain[0]) && isAskedAgain(visit) ? 2 : 1);
  const wrong = tried.findIndex((round, index) => !goesAlike(capitals[index], round));
  const story = `The player typed ${tried[wrong]?.call} with capitals${wrong > 0 ? " at a retry" : ""}, and it did not count as it does in small letters.`;
  return wrong >= 0
    ? fail(story, visit, { cause: "Put toLowerCase() on every answer, at a retry too." })
    : pass("The call was asked by prompt, and counted in capitals too.", visit);
}

type Played = Facts["answers"]["visits"][number];

function isAskedAgain({ steps, findings }: Played): boolean {
  return steps.some(({ aim }, index) => aim === "slip call" && findings.topics[index] === "call");
}

export function judgePlayingOn({ rounds, dueRounds }: Facts["longGame"]): Verdict {
  const { visit } = rounds[0] as SeenRound;
  const aims = visit.steps.map(({ aim }) => aim);
  if (aims.lastIndexOf("name") > aims.indexOf("call")) {
    const cause = "Ask for it before the loop.";
    return fail("The page asked for the name again after the first round.", visit, { cause });
  }
  if (rounds.length < dueRounds) {
    // The page may be waiting for an answer or a button that the checker doesn't know.
    const isStuck =
      aims.at(-1) === "set up" || (rounds.length === 1 && aims.slice(-2).join() === "again,again");
    return visit.cutShort || visit.crashes.length > 0 || isStuck
      ? cantTell(`Only ${rounds.length} rounds could be played.`, visit)
      : fail(
          `The player wanted to play on, but the game ended after round ${rounds.length}.`,
          visit,
        );
  }
  return visit.findings.topics[aims.indexOf("stop")] === "call"
    ? fail("The player said no to playing again, and the page asked for another call.", visit)
    : pass(`${rounds.length} rounds were played, and the name was asked once.`, visit);
}

function judgeRetries(visit: Played): Verdict[] {
  return visit.steps.flatMap((step, index) => {
    const topic = step.aim.split("slip ")[1];
    const said = readShown(step);
    const question = visit.steps[index - 1]?.messages.findLast(isQuestion)?.text.slice(-80) ?? "";
    const story = `At the question ${quote(question)} the player typed ${step.act.slice(5).replace('""', "nothing")}.`;
    if (topic === undefined) {
      return [];
    }
    if (visit.findings.topics[index] !== topic || (topic === "call" && holdsResult(said))) {
      const cause = "Ask in a while loop, until the answer is a valid one.";
      return fail(
        `${story} Expected to be asked again, but the page ${said ? `went on with ${quote(said)}` : "said no more."}`,
        visit,
        { cause },
      );
    }
    const note = "After a blank name, an example of a name would help the player.";
    return holdsExample(said, topic) || topic === "name"
      ? pass("Each slip was asked about again.", visit, holdsExample(said, topic) ? [] : [note])
      : fail(
          `${story} Expected an example or the valid answers, but the page said ${quote(said)}`,
          visit,
        );
  });
}

export function judgeSlips({ plain, slips, visits }: Facts["answers"]): Verdict {
  const [visit, , blankName] = visits as [Played, Played, Played];
  const showsName = ({ steps }: Visit) => steps.some((step) => holdsName(readShown(step)));
  const isLost =
    plain.some((round, index) => !goesAlike(slips[index], round)) ||
    showsName(blankName) !== showsName(visit);
  const cause = "If a function calls itself to ask again, it must return that answer.";
  const counting = isLost
    ? fail("After a slip the player gave a valid answer, but it did not count.", visit, { cause })
    : pass("Each invalid or empty answer was asked for again, and the new one counted.", visit);
  return requireAll([
    ...judgeRetries(blankName),
    ...judgeRetries(visit),
    visit.steps.some(({ aim }) => aim === "slip call")
      ? counting
      : cantTell("No call is typed, so no slip could be tried.", visit),
  ]);
}
