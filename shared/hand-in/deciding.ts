// What a person decides: marks, notes, comments, pages and settings. Each goes into the marking.

import type { Settings } from "../checker/settings.ts";
import type { Graded } from "../marking/grades.ts";
import {
  decide,
  findStanding,
  type Mark,
  type Marking,
  startMarking,
  type Topic,
  type Topics,
} from "../marking/marking.ts";
import { findSettings } from "./classroom.ts";
import { change, given, state } from "./state.ts";

export type Decided = [topic: Topic, value: Topics[Topic] | null];

/** A sitting lasts as long as this tab has one marking open. No two have the same name. */
let sitting = nameSitting();
let count = 0;

function nameSitting(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36)).join("");
}

function putSettings(marking: Marking, value: Settings): Marking {
  return decide(marking, [""], { topic: "settings", stamp: "", value }, `${sitting}-${++count}`);
}

/** Marks are made by the settings in force, so from then on those belong to the marking. */
export function fixSettings(marking: Marking): Marking {
  const { values } = findStanding(marking.decisions, "settings");
  return values.length > 0 ? marking : putSettings(marking, given.settings);
}

/** For another class. Settings that the grader has changed come along. */
export function startOver(): Marking {
  const [blank, settings] = [startMarking(given.checker.game.id), findSettings()];
  const isChanged = JSON.stringify(settings) !== JSON.stringify(given.settings);
  sitting = nameSitting();
  return isChanged ? putSettings(blank, settings) : blank;
}

export function decideSettings(settings: Settings): void {
  const isUnsaved = state.marking.students.length > 0;
  change({ marking: putSettings(state.marking, settings), isUnsaved, isStopped: false });
}

function putDecisions(marking: Marking, { keys, stamp }: Graded, all: Decided[]): Marking {
  let result = marking;
  for (const [topic, value] of all) {
    // A choice of page says which files count, so it can't be tied to them.
    const what = { topic, value, stamp: topic === "page" ? "" : stamp };
    result = decide(result, keys, what, `${sitting}-${++count}`);
  }
  return result;
}

export function decideFor(student: Graded, ...all: Decided[]): void {
  change({ marking: putDecisions(fixSettings(state.marking), student, all), isUnsaved: true });
}

/** A student counts as looked at, once there is a report to look at. */
export function noteSeen(student: Graded): Marking {
  const isNew = student.isChecked && !student.isSeen;
  return isNew ? putDecisions(state.marking, student, [["seen", true]]) : state.marking;
}

export function choosePage(student: Graded, page: string | null): void {
  state.isStopped = false;
  state.pane = null;
  decideFor(student, ["page", page]);
}

/** The same mark again takes it back. */
export function toggleMark(student: Graded, line: string, mark: Mark): void {
  const old = student.lines.find((each) => each.line === line)?.mark;
  state.line = line;
  decideFor(student, [`mark ${line}`, old === mark ? null : mark]);
}

/** A line that someone has marked, on any files, is left for a person to look at. */
export function listUnmarked({ lines }: Graded): string[] {
  const open = lines.filter(({ result }) => result === "can't tell");
  const bare = open.filter(({ marks }) => marks.values.length < 2 && marks.outOfDate.length === 0);
  return bare.map(({ line }) => line);
}

export function failOpenLines(student: Graded): void {
  decideFor(student, ...listUnmarked(student).map((line): Decided => [`mark ${line}`, "fail"]));
}

/** Two old texts are both kept. Two old marks that differ still need a person. */
export function keepOutOfDate(student: Graded): void {
  const kept = student.outOfDate.flatMap(({ topic, values }): Decided[] => {
    const isText = topic === "comment" || topic.startsWith("note");
    return isText || values.length === 1
      ? [[topic, isText ? values.join("\n\n") : (values[0] ?? null)]]
      : [];
  });
  decideFor(student, ...kept);
}

export function dropOutOfDate(student: Graded): void {
  decideFor(student, ...student.outOfDate.map(({ topic }): Decided => [topic, null]));
}
