// Checks whatever the state has no report for, one student after another.
//
// A browser runs all the frames together, so with two at once, a page that hangs would stall the other.

import { type Choices, checkSubmission } from "../checker/check.ts";
import { describeNews } from "../checker/news.ts";
import type { Report } from "../checker/report.ts";
import type { GivenFile } from "../checker/submission/files.ts";
import {
  findInHand,
  findSettings,
  gradeClass,
  listSettings,
  type Pupil,
  writeTerms,
} from "./classroom.ts";
import { noteSeen } from "./deciding.ts";
import { type Attempt, change, changes, given, state } from "./state.ts";

const MOST_SECONDS = 22;
const TOO_SLOW = `Reading these files took over ${MOST_SECONDS} seconds, which is the limit.`;

/** Ends the reading or the check that is under way. */
export let stopper = new AbortController();
let isChecking = false;

export function stopChecking(): void {
  stopper.abort(new Error("It was stopped, so nothing has changed."));
  stopper = new AbortController();
  change({ isStopped: true, attempt: state.own?.attempt ?? null });
}

/** A game's pop-up halts every frame, and a classmate's check would run out of time behind it. */
export function isPlaying(): boolean {
  return Boolean(state.pane?.game);
}

/** Gives nothing once it is stopped. When a student's time is up, the lines that are left stay open. */
export async function checkInTime(files: GivenFile[], choices: Choices, stop = stopper.signal) {
  const own = new AbortController();
  const timer = setTimeout(() => own.abort(new Error(TOO_SLOW)), 1000 * MOST_SECONDS);
  stop.onabort = () => own.abort();
  const report = await checkSubmission(given.checker, files, { ...choices, signal: own.signal });
  clearTimeout(timer);
  return stop.aborted ? undefined : report;
}

/** Only a student's own report needs what a pack is made from, so a class's reports stay small. */
export function lighten(report: Report): Report {
  return { ...report, programs: [], seen: { ...report.seen, playthrough: null } };
}

async function checkOwn(attempt: Attempt): Promise<void> {
  const [settings, { member, page }] = [findSettings(), attempt];
  const report = await checkInTime(member.files, { settings, page });
  if (report && attempt === state.attempt) {
    const { own } = state;
    const news = own?.attempt.member.name === member.name ? describeNews(own.report, report) : "";
    const shown = own?.attempt === attempt ? {} : { inHand: "own" as const, pane: null };
    change({ own: { attempt, terms: writeTerms(settings, page), report, news }, ...shown });
  }
}

async function checkPupil({ member, page, terms }: Pupil): Promise<void> {
  const own = new AbortController();
  const giveWay = () => (state.isStopped || isPlaying()) && own.abort();
  changes.addEventListener("change", giveWay);
  const report = await checkInTime(member.files, { settings: findSettings(), page }, own.signal);
  changes.removeEventListener("change", giveWay);
  if (report && state.members.includes(member)) {
    const results = new Map(state.results).set(member, { terms, report: lighten(report) });
    change({ results, hasUnsavedResults: true });
    if (member === state.inHand) {
      change({ marking: noteSeen(findInHand() as Pupil) });
    }
  }
}

/** A student's own game goes first, and then the student in hand. */
export function findNextCheck(): (() => Promise<void>) | undefined {
  const { attempt, own, inHand, isStopped, isReading } = state;
  if (isStopped || isReading || listSettings().length > 1) {
    return undefined;
  }
  const terms = writeTerms(findSettings(), attempt?.page);
  if (attempt && (own?.attempt !== attempt || own.terms !== terms)) {
    return () => checkOwn(attempt);
  }
  const waiting = gradeClass().filter(({ isChecked }) => !isChecked);
  const pupil = waiting.find(({ member }) => member === inHand) ?? waiting[0];
  return pupil && !isPlaying() ? () => checkPupil(pupil) : undefined;
}

/** Is called at each change of the state. */
export async function keepChecking(): Promise<void> {
  if (!isChecking) {
    isChecking = true;
    for (let check = findNextCheck(); check; check = findNextCheck()) {
      await check();
    }
    isChecking = false;
  }
}

/** After a time-out, a second try may do better. */
export function checkMemberAgain({ member }: Pick<Pupil, "member">): void {
  const results = new Map(state.results);
  results.delete(member);
  change({ results, isStopped: false });
}
