// Checks what was chosen, one student after another, and puts the results into the state.

import type { Checker } from "../checker/assignment.ts";
import { type Choices, checkSubmission } from "../checker/check.ts";
import type { Report } from "../checker/report.ts";
import type { Settings } from "../checker/settings.ts";
import { once } from "../checker/study.ts";
import { type Sorting, sortFiles } from "../checker/submission/class.ts";
import { type GivenFile, nameFile } from "../checker/submission/files.ts";
import type { Student } from "../checker/submission/platforms.ts";
import { formatCount } from "../scoring.ts";
import { isMarkingFile, openMarking } from "./marks.ts";
import { readForm } from "./settings-form.ts";
import { stampFiles } from "./sources.ts";
import { type Choice, change, type Entry, state } from "./state.ts";

const MOST_SECONDS = 22;
const STOPPED = "Not checked, because the check was stopped. Choose the files again.";
const TOO_SLOW = `Reading these files took over ${MOST_SECONDS} seconds, which is the limit.`;
const NEWS = { pass: "now passes", fail: "now fails", "can't tell": "is now open" };

let stopper = new AbortController();
/** What is asked for during a check takes its turn after it. */
let queue = Promise.resolve();

export function stopChecking(): void {
  stopper.abort(new Error(STOPPED));
}

/** A student's check ends at Stop, or when their time is up. One that was stopped shows no verdict. */
export async function checkInTime(checker: Checker, files: GivenFile[], choices: Choices) {
  const [stop, own] = [stopper.signal, new AbortController()];
  const timer = setTimeout(() => own.abort(new Error(TOO_SLOW)), 1000 * MOST_SECONDS);
  stop.onabort = () => own.abort();
  const run = (signal: AbortSignal) => checkSubmission(checker, files, { ...choices, signal });
  const report = await run(stop.aborted ? stop : own.signal);
  clearTimeout(timer);
  return stop.aborted ? run(stop) : report;
}

/** Only a student's own report needs what a pack is made from, so a class's reports stay small. */
export function lighten(report: Report): Report {
  return { ...report, programs: [], seen: { ...report.seen, playthrough: null } };
}

function nameStudent({ name, files }: Student, author = ""): string {
  return (
    [...new Set([name, author.slice(0, 80)].filter(Boolean))].join(", by ") ||
    nameFile(files[0]?.path ?? "No files")
  );
}

/** Namesakes are told apart by their ids, or else by a number. */
function listKeys(students: Student[]): string[] {
  const plain = students.map((student) => `${nameStudent(student)} ${student.id}`.trim());
  return plain.map((key, at) => {
    const before = plain.slice(0, at).filter((each) => each === key).length;
    return before > 0 ? `${key} (${before + 1})` : key;
  });
}

async function checkEntry(
  checker: Checker,
  student: Student,
  key: string,
  choices: Choices,
): Promise<Entry> {
  // The stamp and the check read the same files, which are unpacked once and then let go.
  const files = student.files.map((file) => ({ ...file, read: once(file.read) }));
  const stamping = stopper.signal.aborted ? "" : stampFiles(files);
  const report = await checkInTime(checker, files, choices);
  const number = key.slice(`${nameStudent(student)} ${student.id}`.trim().length);
  const name = nameStudent(student, report.config.author) + number;
  return { key, name, student, report, stamp: stopper.signal.aborted ? "" : await stamping };
}

function describeNews(before: Report | undefined, { rows }: Report): string {
  const changed = rows.filter(({ line, result }) =>
    before?.rows.some((row) => row.line === line && row.result !== result),
  );
  const news = changed.map(({ line, result }) => `${line} ${NEWS[result]}.`).join(" ");
  return before ? news || "No line has changed since the last check." : "";
}

async function checkOwn(checker: Checker, student: Student, choice: Choice, page?: string) {
  const entry = await checkEntry(checker, student, "", { settings: readForm(checker), page });
  if (!entry.stamp) {
    return "Checked nothing, because the check was stopped.";
  }
  const news = describeNews(state.own?.entry.report, entry.report);
  change({ own: { entry, choice, news }, opened: [entry], pane: null });
  return "Checked 1 submission.";
}

function putEntry(entry: Entry): void {
  const light = { ...entry, report: lighten(entry.report) };
  const swap = (each: Entry) => (each.key === entry.key ? light : each);
  const isNew = state.entries.every(({ key }) => key !== entry.key);
  const entries = isNew ? [...state.entries, light] : state.entries.map(swap);
  change({ entries, opened: state.opened.map(swap), hasUnsavedResults: true });
}

/** One at a time: a browser runs all the frames together, so a page that hangs would stall another's. */
async function checkClass(checker: Checker, { students, passedOver }: Sorting, settings: Settings) {
  const keys = listKeys(students);
  const entries = state.entries.filter(({ key }) => keys.includes(key));
  let done = 0;
  change({ entries, passedOver, opened: [], pane: null });
  for (const [at, student] of students.entries()) {
    change({ progress: at / students.length, status: `Checking ${at + 1} of ${students.length}…` });
    const entry = await checkEntry(checker, student, keys[at] as string, { settings });
    done += entry.stamp ? 1 : 0;
    // Stop takes no finished result away.
    if (entry.stamp || entries.every(({ key }) => key !== entry.key)) {
      putEntry(entry);
    }
  }
  const stopped = done < students.length ? `, and stopped with ${students.length - done} left` : "";
  return `Checked ${formatCount(done, "submission", "submissions")}${stopped}.`;
}

async function checkChoice(checker: Checker, choice: Choice): Promise<string> {
  const [settings, all] = [readForm(checker), await choice.list()];
  const saved = all.filter(
    (file) => (choice.grouping === "class" || all.length === 1) && isMarkingFile(file, all),
  );
  for (const file of saved) {
    await openMarking(file, checker.game.id);
  }
  const files = all.filter((file) => !saved.includes(file));
  if (saved.length > 0 && files.length === 0) {
    return state.refusal ? "Checked nothing." : "The marking is open. It shows with its class.";
  }
  const sorting = await sortFiles(files, choice.grouping, stopper.signal);
  const [first] = sorting.students;
  if (!first) {
    throw new Error("No student was found. In a class, each is a folder, a zip or a page.");
  }
  const grouping = sorting.grouping === "one" ? "class" : "one";
  change({ otherWay: sorting.canBeEither ? { ...choice, grouping } : null });
  return grouping === "class"
    ? checkOwn(checker, first, choice)
    : checkClass(checker, sorting, settings);
}

/** The work gives the status to end on. */
function enqueue(work: () => Promise<string>): void {
  queue = queue.then(async () => {
    stopper = new AbortController();
    change({ progress: 0, refusal: "", status: "Reading the files…" });
    const status = await work().catch(({ message }: Error) => {
      change({ refusal: message });
      return "Checked nothing.";
    });
    change({ progress: null, status });
  });
}

export function takeChoice(checker: Checker, choice: Choice): void {
  enqueue(() => checkChoice(checker, choice));
}

export function judgeOtherPage(checker: Checker, entry: Entry, page: string): void {
  enqueue(async () => {
    if (entry === state.own?.entry) {
      return checkOwn(checker, entry.student, state.own.choice, page);
    }
    const other = await checkEntry(checker, entry.student, entry.key, {
      settings: readForm(checker),
      page,
    });
    putEntry(other.stamp ? other : entry);
    return `Checked ${page}.`;
  });
}
