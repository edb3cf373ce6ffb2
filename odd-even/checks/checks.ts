// The lines of the Odd or Even assignment, each with its check.

import { listWords } from "../../scripts/checker/playing/figures.ts";
import { NAMES } from "../../scripts/checker/playing/set-up.ts";
import { type Check, cantTell, fail, quote } from "../../scripts/checker/verdicts.ts";
import { isDialog, isQuestion, readShown, type Step } from "../../scripts/checker/visit.ts";
import { checkHands, checkSum } from "./hands.ts";
import type { Topic } from "./player.ts";
import { type OddEvenGame, OPENING, type Round, readAfterStop, readTallies } from "./reading.ts";

const NAME = NAMES[0] as string;
const EXAMPLES = { call: /\b(even|odd)\b/i, again: /\b(y|yes|n|no)\b/i };

function findParity(sum: number): string {
  return sum % 2 === 0 ? "even" : "odd";
}

function holdsName(text: string): boolean {
  return text.toLowerCase().includes(NAME.toLowerCase());
}

function requireVerdict({ isWin, visit }: Round): boolean {
  return (
    isWin ?? cantTell('No verdict was found. The words "you Win" or "you Lose" would help.', visit)
  );
}

async function checkName(game: OddEvenGame): Promise<void> {
  for (const [{ visit }] of await Promise.all([game.play(OPENING), game.playWithSlips()])) {
    const call = visit.steps.findIndex(({ aim }) => aim === "call");
    const typed = visit.steps.findIndex(({ aim }) => aim === "name");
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

async function checkCall(game: OddEvenGame): Promise<void> {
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

function checkVerdict(line: string, parity: string, call: string): Check<OddEvenGame> {
  const wins = parity === call;
  async function run(game: OddEvenGame): Promise<void> {
    const all = await game.playEveryThrow();
    const rounds = all.filter(
      (round) => round.call === call && findParity(round.sum ?? game.addHands(round)) === parity,
    );
    const wrong = rounds.find((round) => requireVerdict(round) !== wins);
    if (wrong && Number.isInteger(wrong.sum)) {
      fail(
        `The player called ${call}, and the sum was ${wrong.sum}. Expected a ${wins ? "win" : "loss"}, but the page said ${quote(wrong.text.split("\n")[0] ?? "")}`,
        wrong.visit,
      );
    }
    if (wrong || rounds.length === 0) {
      cantTell(`No round with an ${parity} sum could be read.`, all[0]?.visit);
    }
  }
  return {
    line,
    requirement: `An ${parity} sum, called ${call}, ${wins ? "wins" : "loses"}.`,
    run,
  };
}

async function checkSentence(game: OddEvenGame): Promise<void> {
  const flatten = (text: string) =>
    ` ${text
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join(" ")} `;
  for (const round of await game.playEveryThrow()) {
    const {
      call,
      text,
      visit,
      sum = game.addHands(round),
      isWin = findParity(sum) === call,
    } = round;
    if (round.sum === undefined && round.isWin === undefined) {
      cantTell("No result was found after the call.", visit);
    }
    const sentence = `${NAME}, you chose ${call}, the sum was ${sum}, which is an ${findParity(sum)} number, you ${isWin ? "Win" : "Lose"}!`;
    if (!flatten(text).includes(flatten(sentence))) {
      fail(`Expected the sentence "${sentence}" The page said ${quote(text.slice(0, 240))}`, visit);
    }
  }
}

/** Each round, with the wins and losses that its own verdicts make so far. */
function countVerdicts(rounds: Round[]) {
  let wins = 0;
  return rounds.map((round, index) => {
    wins += Number(requireVerdict(round));
    return { round, wins, losses: index + 1 - wins };
  });
}

function holdsTally(text: string, wins: number, losses: number): boolean {
  const tallies = readTallies(text);
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  return tallies.length > 0
    ? tallies.some((tally) => tally[0] === wins && tally[1] === losses)
    : numbers.includes(wins) && numbers.includes(losses);
}

async function checkTally(game: OddEvenGame): Promise<void> {
  const counted = countVerdicts(await game.playLongVisit());
  const wrong = counted.find(({ round, wins, losses }) => !holdsTally(round.text, wins, losses));
  const last = counted.at(-1) as (typeof counted)[number];
  const [shown] = readTallies(wrong?.round.text ?? "");
  if (wrong && shown) {
    fail(
      `The player had won ${wrong.wins} and lost ${wrong.losses}, but the page counted ${shown[0]} won and ${shown[1]} lost.`,
      wrong.round.visit,
    );
  }
  if (
    counted.length < 3 ||
    (wrong && !holdsTally(readAfterStop(last.round.visit), last.wins, last.losses))
  ) {
    cantTell(
      'No running tally was found. Words such as "3 wins and 5 losses" would help.',
      last.round.visit,
    );
  }
}

async function checkOnePrompt(game: OddEvenGame): Promise<void> {
  for (const { round, wins, losses } of countVerdicts(await game.play(OPENING))) {
    const end = round.steps.findIndex(({ aim }) => aim === "again" || aim === "stop");
    const last = round.steps.at(end < 0 ? -1 : end - 1)?.messages.findLast(isDialog);
    if (last === undefined && round.visit.crashes.length > 0) {
      cantTell("No pop-up followed the call.", round.visit);
    }
    const words = listWords(last?.text ?? "");
    const missing = [
      last?.kind === "prompt" && end > 0 ? "" : "a prompt that asks whether to play again",
      words.some((word) => /^(win|won|lose|lost|correct|incorrect|wrong)$/.test(word)) &&
      /\byou\b|correct|wrong/i.test(last?.text ?? "")
        ? ""
        : "the result",
      readTallies(last?.text ?? "").length > 0 || holdsTally(last?.text ?? "", wins, losses)
        ? ""
        : "the tally",
    ].filter(Boolean);
    if (missing.length > 0) {
      fail(
        `Expected one prompt with the result, the tally and the question. The last pop-up of the round ${last ? `was a ${last.kind} that said ${quote(last.text)}` : "never came."} It lacks ${missing.join(" and ")}.`,
        round.visit,
      );
    }
  }
}

async function checkPlayingOn(game: OddEvenGame): Promise<void> {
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
    if (
      visit.cutShort ||
      visit.crashes.length > 0 ||
      aims.at(-1) === "set up" ||
      (rounds.length === 1 && aims.at(-1) === "again" && aims.at(-2) === "again")
    ) {
      cantTell(`Only ${rounds.length} rounds could be played.`, visit);
    }
    fail(`The player wanted to play on, but the game ended after round ${rounds.length}.`, visit);
  }
  const stop = aims.indexOf("stop");
  if (stop >= 0 && visit.findings.topics[stop] === "call") {
    fail("The player said no to playing again, and the page asked for another call.", visit);
  }
}

async function checkSlips(game: OddEvenGame, note: (advice: string) => void): Promise<void> {
  const [[{ visit }]] = await Promise.all([
    game.playWithSlips(),
    game.visitPage({ plan: { ...OPENING, slips: { call: [null] } } }),
  ]);
  for (const [index, step] of visit.steps.entries()) {
    const topic = /^slip (.*)/.exec(step.aim)?.[1] as Exclude<Topic, "other"> | undefined;
    const said = readShown(step);
    const story = `At the question ${quote(findQuestion(visit.steps[index - 1]))} the player typed ${step.act === 'Type ""' ? "nothing" : step.act.slice(5)}.`;
    if (
      topic &&
      (visit.findings.topics[index] !== topic ||
        (topic === "call" && /\byou (win|lose)\b/i.test(said)))
    ) {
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

async function checkFreshVisit(game: OddEvenGame): Promise<void> {
  const [first] = await game.play(OPENING);
  const [again] = await game.play(OPENING, first.visit.stored);
  const [before, after] = [first, again].map(({ text }) =>
    readTallies(text).map(([wins, losses]) => wins + losses),
  );
  if (before?.includes(1) && after?.length && !after.includes(1)) {
    fail(
      `The page was played, closed and opened again. After one round it counted ${after[0]} rounds. Expected it to start from 0.`,
      again.visit,
    );
  }
  if (!after?.includes(1) && again.text !== first.text) {
    cantTell("The tally of a second visit could not be read.", again.visit);
  }
  if (!holdsTally(again.text, Number(again.isWin), Number(!again.isWin))) {
    cantTell("No tally of one round was found after the first round.", again.visit);
  }
}

export const CHECKS: Check<OddEvenGame>[] = [
  {
    line: "O1",
    requirement: "The name is asked for first, and every later pop-up has it.",
    run: checkName,
  },
  {
    line: "O2",
    requirement: "Each round asks even or odd by prompt, in any letter case.",
    run: checkCall,
  },
  {
    line: "O3",
    requirement: "Each round draws two new numbers, each from the whole range of fingers.",
    run: checkHands,
  },
  { line: "O4", requirement: "The two numbers are added.", run: checkSum },
  checkVerdict("O5", "even", "even"),
  checkVerdict("O6", "odd", "even"),
  checkVerdict("O7", "odd", "odd"),
  checkVerdict("O8", "even", "odd"),
  {
    line: "O9",
    requirement:
      "The assignment's sentence gives the name, the call, the sum, even or odd, and the verdict.",
    run: checkSentence,
  },
  { line: "O10", requirement: "Wins and losses are counted.", run: checkTally },
  {
    line: "O11",
    requirement: "One prompt holds the result, the tally and the question.",
    run: checkOnePrompt,
  },
  {
    line: "O12",
    requirement: "Any number of rounds can be played, and the name is asked once.",
    run: checkPlayingOn,
  },
  {
    line: "O13",
    requirement: "An invalid or empty answer is asked for again, with an example.",
    run: checkSlips,
  },
  { line: "O14", requirement: "A new visit starts from 0.", run: checkFreshVisit },
];
