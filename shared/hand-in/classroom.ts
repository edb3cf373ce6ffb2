// What follows from the state: the settings in force, and each student's lines and grade.

import { startReport } from "../checker/check.ts";
import { describeSettings, type Settings } from "../checker/settings.ts";
import { groupBy } from "../checker/submission/files.ts";
import { findChosenPage, type Graded, gradeStudent, type Member } from "../marking/grades.ts";
import { findKeys } from "../marking/identity.ts";
import {
  type Decision,
  findStanding,
  isWork,
  type Marking,
  type Sighting,
} from "../marking/marking.ts";
import { given, type Result, state } from "./state.ts";

const UNCHECKED = "Not checked yet.";

/** Works again only when it is given other values. Nothing in the state is changed in place. */
function remember<Values extends unknown[], T>(work: (...values: Values) => T) {
  let last: { values: Values; result: T } | undefined;
  return (...values: Values): T => {
    if (
      last?.values.length !== values.length ||
      values.some((value, at) => value !== last?.values[at])
    ) {
      last = { values, result: work(...values) };
    }
    return last.result;
  };
}

/** More than one is a question for the grader, and until it is answered nothing is checked. */
export function listSettings(): Settings[] {
  const { values } = findStanding(state.marking.decisions, "settings");
  return values.length > 0 ? (values as Settings[]) : [given.settings];
}

export function findSettings(): Settings {
  return listSettings()[0] as Settings;
}

/** All that a report depends on besides the files. A title or a line's worth changes no verdict. */
export function writeTerms({ numbers, off, strict }: Settings, page: string | undefined): string {
  return JSON.stringify([numbers, off, strict, page]);
}

const listKeys = remember((students: Sighting[], members: Member[]) =>
  findKeys(
    students,
    members.map(({ identity }) => identity),
  ),
);

export type Pupil = Graded & { page: string | undefined; terms: string };

function gradePupil(
  member: Member,
  keys: string[],
  settings: Settings,
  result: Result | undefined,
  ...decisions: Decision[]
): Pupil {
  const page = findChosenPage(member, decisions);
  const terms = writeTerms(settings, page);
  const isChecked = result?.terms === terms;
  const own = isChecked ? result.report : startReport(given.checker, settings, UNCHECKED);
  const report = { ...own, settings: describeSettings(settings) };
  return { ...gradeStudent({ member, keys, decisions, report, isChecked }, settings), page, terms };
}

/** A mark changes one student. The rest stay the same values, and so are not drawn again. */
const graders = new WeakMap<Member, typeof gradePupil>();

const gradeAll = remember((marking: Marking, members: Member[], results: Map<Member, Result>) => {
  const groups = groupBy(marking.decisions, ({ student }) => student);
  const byKey = new Map(groups.map((group) => [group[0]?.student, group]));
  const [settings, allKeys] = [findSettings(), listKeys(marking.students, members)];
  return members.map((member, at) => {
    const [keys = [], grade = remember(gradePupil)] = [allKeys[at], graders.get(member)];
    graders.set(member, grade);
    const decisions = keys.flatMap((key) => byKey.get(key) ?? []);
    return grade(member, keys, settings, results.get(member), ...decisions);
  });
});

export function gradeClass(): Pupil[] {
  return gradeAll(state.marking, state.members, state.results);
}

export function gradeOwn(): Graded | undefined {
  if (!state.own) {
    return undefined;
  }
  const settings = findSettings();
  const report = { ...state.own.report, settings: describeSettings(settings) };
  const { member } = state.own.attempt;
  return gradeStudent({ member, keys: [], decisions: [], report, isChecked: true }, settings);
}

export function findInHand(): Graded | undefined {
  const { inHand } = state;
  return inHand === "own" ? gradeOwn() : gradeClass().find(({ member }) => member === inHand);
}

/** The names of those whom somebody marked, and who are not among the files that were chosen. */
export function listAbsent(): string[] {
  const { marking, members } = state;
  const present = new Set(listKeys(marking.students, members).flat());
  const marked = new Set(marking.decisions.filter(isWork).map(({ student }) => student));
  const absent = marking.students.filter(({ key }) => marked.has(key) && !present.has(key));
  return [...new Map(absent.map(({ key, name, id }) => [key, `${name} ${id}`.trim()])).values()];
}
