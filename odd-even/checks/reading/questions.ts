// What a page asks: the name, the call, whether to play on, and the same again after a typo.

import { isDialog, isQuestion, readShown, type Visit } from "../../../shared/checker/visit.ts";
import type { Findings } from "../player/player.ts";
import { NAME } from "../scenarios.ts";
import { findParity, holdsResult, type Rounds, type SeenRound } from "./rounds.ts";

/** A visit with typos in it, and the rounds that it still got through. */
export type Mistyped = { visit: Visit<Findings>; rounds: SeenRound[] };

const EXAMPLES: Record<string, RegExp> = {
  call: /\b(even|odd)\b/i,
  again: /\b(y|yes|n|no)\b/i,
  name: /example|e\.g\.|such as|like|try/i,
};

function holdsName(text: string): boolean {
  return text.toLowerCase().includes(NAME.toLowerCase());
}

export function readNaming(visit: Visit) {
  const { steps } = visit;
  const call = steps.findIndex(({ aim }) => aim.endsWith("call"));
  const typed = steps.slice(0, call).findLastIndex(({ aim }) => aim === "name");
  // A name may also be asked for by a field on the page.
  const named = typed >= 0 ? typed : steps.findIndex((step) => holdsName(readShown(step)));
  const dialogs = steps.slice(named).flatMap(({ messages }) => messages.filter(isDialog));
  const nameless = dialogs.find(({ text }) => !holdsName(text));
  return { visit, isAsked: named >= 0 && named <= call, count: dialogs.length, nameless };
}

/** Whether a round went as the plain one did. With dice that can't be loaded, its sum has to tell. */
function goesAlike(round: SeenRound | undefined, plain: SeenRound): boolean {
  const due = round?.sum === plain.sum ? plain.isWin : findParity(round?.sum ?? 0) === plain.call;
  return round !== undefined && round.isWin === due;
}

/** A page that never takes a call asks for it again and again, and those are no rounds. */
function isPlayed({ isWin, sum, steps }: SeenRound): boolean {
  return isWin !== undefined || sum !== undefined || steps.some(({ aim }) => aim === "again");
}

function listRetries(visit: Visit<Findings>) {
  return visit.steps.flatMap((step, index) => {
    const [topic = "", said] = [step.aim.split("typo ")[1], readShown(step)];
    const question = visit.steps[index - 1]?.messages.findLast(isQuestion)?.text.slice(-80) ?? "";
    const asked = holdsResult(said) && topic === "call" ? undefined : visit.findings.topics[index];
    // With no result before it, a question that seems to be another may still be the call.
    const isAskedAgain = asked === topic || (asked && topic === "call" ? undefined : false);
    const [typed, hasExample] = [step.act.slice("Type ".length), EXAMPLES[topic]?.test(said)];
    return topic ? { visit, step, topic, question, typed, said, isAskedAgain, hasExample } : [];
  });
}

export function readCalls(plain: Rounds, typos: Mistyped, { visit, rounds }: Mistyped) {
  const { steps } = plain[0].visit;
  const asked = steps.filter((_, index) => steps[index + 1]?.aim === "call");
  // A retry that is broken for any answer is the business of the line on typos.
  const retries = goesAlike(typos.rounds[0], plain[0]) && listRetries(visit)[0]?.isAskedAgain;
  const tried = plain.slice(0, retries ? 2 : 1);
  return {
    visit,
    isByPrompt:
      asked.every(({ messages }) => messages.at(-1)?.kind === "prompt") &&
      plain.every((round) => round.steps[0]?.by === "pop-up"),
    first: plain[0],
    // A call that does not count loses, so only a win shows that it did.
    hasWin: tried.some(({ isWin }) => isWin),
    /** 0 if capitals did not count at the first asking, 1 at a retry, and else -1. */
    uncounted: tried.findIndex((round, index) => !goesAlike(rounds[index], round)),
  };
}

export function readTypos(plain: Rounds, { visit, rounds }: Mistyped, blankName: Visit<Findings>) {
  // The visit with a blank name presses Cancel at the first call, so the two are alike only so far.
  const showsName = ({ steps }: Visit) => {
    const end = steps.findIndex(({ aim }) => aim === "cancel" || aim.endsWith("call"));
    return steps.slice(0, end < 0 ? undefined : end).some((step) => holdsName(readShown(step)));
  };
  const isCounted =
    plain.every((round, index) => goesAlike(rounds[index], round)) &&
    showsName(blankName) === showsName(visit);
  const unplayed = isPlayed(plain[0]) ? undefined : plain[0];
  return { visit, retries: [blankName, visit].flatMap(listRetries), isCounted, unplayed };
}

export function readPlayingOn(rounds: SeenRound[], dueRounds: number) {
  const { visit } = rounds[0] as SeenRound;
  const aims = visit.steps.map(({ aim }) => aim);
  // The page may be waiting for an answer or a button that the checker doesn't know.
  const isStuck = aims.at(-1) === "set up" || aims.slice(-2).join() === "again,again";
  return {
    visit,
    count: rounds.length,
    unplayed: rounds.some(isPlayed) ? undefined : rounds[0],
    asksNameAgain: aims.lastIndexOf("name") > aims.indexOf("call"),
    endsEarly: rounds.length < dueRounds,
    mayGoOn: visit.cutShort !== "" || visit.crashes.length > 0 || isStuck,
    neverStops: visit.findings.topics[aims.indexOf("stop")] === "call",
  };
}
