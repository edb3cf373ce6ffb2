// Takes what was chosen into the state: a student's own game, a class, more students, or markings.

import { type Sorting, sortFiles } from "../checker/submission/class.ts";
import { addSizes, type GivenFile, MOST_BYTES } from "../checker/submission/files.ts";
import type { Member } from "../marking/grades.ts";
import { addSightings, isSameClass } from "../marking/identity.ts";
import { addMembers, makeMember } from "../marking/members.ts";
import { formatCount } from "../scoring.ts";
import { stopper } from "./checking.ts";
import { startOver } from "./deciding.ts";
import { findFormProblem } from "./form.ts";
import { findMarkingFiles, openMarkings } from "./opening.ts";
import { type Choice, change, type Result, state } from "./state.ts";

const NO_CLASS = { members: [], passedOver: [], results: new Map(), hasUnsavedResults: false };

/** What is chosen while files are being read takes its turn after them. */
let queue = Promise.resolve();

export function readInTurn(work: (signal: AbortSignal) => Promise<void>): void {
  const blank = { isReading: true, isStopped: false, refusal: "", notice: "", receipt: null };
  const { signal } = stopper;
  const turn = queue.then(async () => {
    change(blank);
    await work(signal).catch(({ message }: Error) =>
      change({ refusal: message, subject: "nothing" }),
    );
    change({ isReading: queue !== turn });
  });
  queue = turn;
}

/** A browser won't read a file that has changed since it was chosen, so a student's are copied. */
async function holdFiles(files: GivenFile[]): Promise<GivenFile[]> {
  if (addSizes(files) <= MOST_BYTES.student) {
    await Promise.allSettled(files.map((file) => file.read()));
  }
  return files;
}

async function takeOwn({ students }: Sorting, choice: Choice, signal: AbortSignal): Promise<void> {
  const [member] = await addMembers([], students, signal);
  const { member: before, page = "" } = state.attempt ?? {};
  if (member) {
    await holdFiles(member.files);
    const keepsPage = before?.name === member.name && member.pages.includes(page);
    change({ attempt: { member, choice, ...(keepsPage && { page }) }, subject: "own" });
  }
}

/** A student whose files are as they were needs no second check. */
function keepResults(members: Member[]): Map<Member, Result> {
  const describe = ({ label, id, whole }: Member) => `${label} ${id} ${whole}`;
  const old = new Map([...state.results].map(([member, result]) => [describe(member), result]));
  return new Map(
    members.flatMap((member) => {
      const result = old.get(describe(member));
      return result ? [[member, result]] : [];
    }),
  );
}

function seatClass(members: Member[], passedOver: string[], marking = state.marking): void {
  const people = members.map(({ identity }) => identity);
  const isInHand = members.some((member) => member === state.inHand);
  change({
    ...{ members, passedOver, results: keepResults(members), subject: "class" },
    ...(isInHand ? {} : { inHand: null, pane: null }),
    marking: addSightings(marking, people),
  });
}

async function takeClass({ students, passedOver }: Sorting, signal: AbortSignal): Promise<void> {
  const members: Member[] = [];
  for (const student of students) {
    members.push(await makeMember(student, members, signal));
  }
  const people = members.map(({ identity }) => identity);
  if (isSameClass(state.marking, people)) {
    seatClass(members, passedOver);
    return;
  }
  const question = "This is another class, and the marking that is open is not saved. Leave it?";
  if (state.isUnsaved && !confirm(question)) {
    throw new Error("That is another class. Press Save marking first, or use Add students.");
  }
  const hadWork = state.marking.decisions.length > 0;
  change({
    isUnsaved: false,
    notice: hadWork ? "This is another class, so it has a new marking." : "",
  });
  seatClass(members, passedOver, startOver());
}

async function takeMore({ students, passedOver }: Sorting, signal: AbortSignal): Promise<void> {
  const members = await addMembers(state.members, students, signal);
  const added = members.length - state.members.length;
  const again = formatCount(students.length - added, "student's", "students'");
  const notice = [
    added > 0 && `Added ${formatCount(added, "student", "students")}.`,
    added < students.length && `Replaced ${again} files.`,
  ];
  change({ notice: notice.filter(Boolean).join(" ") });
  seatClass(members, [...new Set([...state.passedOver, ...passedOver])]);
}

async function takeFiles(choice: Choice, signal: AbortSignal): Promise<void> {
  const [all, problem] = [await choice.list(), findFormProblem()];
  if (problem) {
    throw new Error(problem);
  }
  const markings = await findMarkingFiles(all, choice.grouping);
  const files = all.filter((file) => !markings.includes(file));
  if (files.length > 0 || markings.length === 0) {
    const sorting = await sortFiles(files, choice.grouping, signal);
    if (sorting.students.length === 0) {
      throw new Error("No student was found. In a class, each is a folder, a zip or a page.");
    }
    if (choice.grouping === "more") {
      await takeMore(sorting, signal);
    } else {
      await (sorting.isClass ? takeClass(sorting, signal) : takeOwn(sorting, choice, signal));
    }
    const grouping = sorting.isClass ? "one" : "class";
    change({ otherWay: sorting.canBeEither ? { ...choice, grouping } : null });
  }
  await openMarkings(markings);
}

export function takeChoice(choice: Choice): void {
  readInTurn((signal) => takeFiles(choice, signal));
}

/** The marking stays, so that nothing is lost by a press that was not meant. */
export function takeOtherWay(choice: Choice): void {
  const gone = choice.grouping === "one" ? NO_CLASS : { own: null, attempt: null };
  change({ ...gone, inHand: null, pane: null });
  takeChoice(choice);
}

export function clearClass(): void {
  const isEmpty = state.marking.decisions.every(({ topic }) => topic === "seen");
  if (isEmpty || confirm("Clear this class, with all of its marks and comments?")) {
    const shown = { inHand: null, pane: null, otherWay: null, subject: "", notice: "" } as const;
    change({ ...NO_CLASS, ...shown, marking: startOver(), isUnsaved: false });
  }
}
