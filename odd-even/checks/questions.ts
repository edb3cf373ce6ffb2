// The checks on what the page asks: the name, the call, playing on, and asking again after a slip.

import { cantTell, fail, type Note, quote } from "../../scripts/checker/verdicts.ts";
import { isDialog, isQuestion, readShown, type Step } from "../../scripts/checker/visit.ts";
import { NAME, type Topic } from "./player.ts";
import { type OddEvenGame, OPENING, type Round } from "./reading.ts";
import { findParity, requireVerdict } from "./results.ts";

const EXAMPLES = { call: /\b(even|odd)\b/i, again: /\b(y|yes|n|no)\b/i };

function holdsName(text: string): boolean {
  return text.toLowerCase().includes(NAME.toLowerCase());
}

export async function checkName(game: OddEvenGame): Promise<void> {
  for (const [{ visit }] of await Promise.all([game.play(OPENING), game.playWithSlips()])) {
    const call = visit.steps.findIndex(({ aim }) => aim === "call");
    const typed = visit.steps.slice(0, call).findLastIndex(({ aim }) => aim === "name");
    // A name may also be asked for by a field on the page.
    const named = typed >= 0 ? typed : visit.steps.findIndex((step) => holdsName(readShown(step)));
    if (visit.steps.some(({ aim }) => aim === "slip name") && typed < 0) {
      return;
    }
    if (named < 0 || named > call) {
      fail("The page asked for the first call without having asked for a name.", visit);
    }
    const dialogs = visit.steps.slice(named).flatMap(({ messages }) => messages.filter(isDialog));
    const nameless = dialogs.find(({ text }) => !holdsName(text));
    if (nameless) {
      fail(
        `The player gave the name ${NAME}. Expected it in every later pop-up, but one said ${quote(nameless.text)}`,
        visit,
      );
    }
  }
}

export async function checkCall(game: OddEvenGame): Promise<void> {
  const playAs = (calls: string[]) =>
    game.play({
      rounds: OPENING.rounds.map(({ draws }, index) => ({ call: calls[index] ?? "", draws })),
    });
  const [plain, loud] = await Promise.all([game.play(OPENING), playAs(["EVEN", "Odd"])]);
  const { visit } = plain[0];
  const asked = visit.steps.filter((_, index) => visit.steps[index + 1]?.aim === "call");
  if (
    plain.some(({ steps }) => steps[0]?.by !== "pop-up") ||
    asked.some(({ messages }) => messages.at(-1)?.kind !== "prompt")
  ) {
    fail(
      "The call is made by a button or a confirm. Expected a prompt that asks for even or odd.",
      visit,
    );
  }
  const [round] = loud;
  if (round.isWin === undefined && plain[0].isWin !== undefined) {
    fail(
      `The player typed "EVEN". Expected it to count as even, but the page said ${quote(round.text)}`,
      round.visit,
    );
  }
  // With dice that can't be loaded the sums differ, so the verdict is set against the sum.
  const isAsPlain =
    round.sum === plain[0].sum
      ? round.isWin === plain[0].isWin
      : round.isWin === (findParity(round.sum ?? 0) === "even");
  requireVerdict(round);
  if (!isAsPlain) {
    fail(
      `With a sum of ${round.sum}, "EVEN" ${round.isWin ? "won" : "lost"}, unlike "even". Expected letter case not to matter.`,
      round.visit,
    );
  }
  if (plain.length > 1 && loud[1]?.isWin === undefined) {
    fail(
      'The player typed "Odd". Expected it to count as odd, but no round was played.',
      round.visit,
    );
  }
}

export async function checkPlayingOn(game: OddEvenGame): Promise<void> {
  const rounds = await game.playLongVisit();
  const { visit } = rounds[0] as Round;
  const aims = visit.steps.map(({ aim }) => aim);
  if (aims.lastIndexOf("name") > aims.indexOf("call")) {
    fail(
      "The page asked for the name again after the first round. Expected it to be asked once.",
      visit,
    );
  }
  if (rounds.length < game.listThrows().length + 2 * game.listProbes().length) {
    // The page may be waiting for an answer or a button that the checker doesn't know.
    const isStuck =
      aims.at(-1) === "set up" || (rounds.length === 1 && aims.slice(-2).join() === "again,again");
    if (visit.cutShort || visit.crashes.length > 0 || isStuck) {
      cantTell(`Only ${rounds.length} rounds could be played.`, visit);
    }
    fail(`The player wanted to play on, but the game ended after round ${rounds.length}.`, visit);
  }
  const stop = aims.indexOf("stop");
  if (stop >= 0 && visit.findings.topics[stop] === "call") {
    fail("The player said no to playing again, and the page asked for another call.", visit);
  }
}

export async function checkSlips(game: OddEvenGame, note: Note): Promise<void> {
  const [[{ visit }]] = await Promise.all([
    game.playWithSlips(),
    // Cancel is not judged. It is pressed so that a crash there gets into the report.
    game.visitPage({ scenario: { ...OPENING, slips: { call: [null] } } }),
  ]);
  for (const [index, step] of visit.steps.entries()) {
    const topic = /^slip (.*)/.exec(step.aim)?.[1] as Exclude<Topic, "other"> | undefined;
    const said = readShown(step);
    const story = `At the question ${quote(findQuestion(visit.steps[index - 1]))} the player typed ${step.act === 'Type ""' ? "nothing" : step.act.slice(5)}.`;
    const playsRound = topic === "call" && /\byou (win|lose)\b/i.test(said);
    if (topic && (visit.findings.topics[index] !== topic || playsRound)) {
      fail(
        `${story} Expected to be asked again, but the page ${said ? `went on with ${quote(said)}` : "said no more."}`,
        visit,
      );
    }
    if (topic === "name" && !/example|e\.g\.|such as|like|try/i.test(said)) {
      note("After a blank name, an example of a name would help the player.");
    } else if (topic && topic !== "name" && !EXAMPLES[topic].test(said)) {
      fail(
        `${story} Expected an example or the valid answers, but the page said ${quote(said)}`,
        visit,
      );
    }
  }
  if (!visit.steps.some(({ aim }) => aim === "slip call")) {
    cantTell("No call is typed, so no slip could be tried.", visit);
  }
}

function findQuestion(step: Step | undefined): string {
  return step?.messages.findLast(isQuestion)?.text.slice(-80) ?? "";
}
