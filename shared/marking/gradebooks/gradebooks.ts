// Fills in the sheet that a teacher downloaded from Moodle or Canvas.

import type { Graded } from "../grades.ts";
import { CANVAS } from "./canvas.ts";
import { MOODLE } from "./moodle.ts";
import { type Entry, readSheet, type Sheet } from "./sheets.ts";

interface Filling {
  sheet: Sheet;
  /** Each is a name and a reason. */
  unfilled: string[];
  remarks: string[];
  count: number;
}

/** One column that the grades could go in. */
export interface Target {
  heading: string;
  fill(students: Graded[]): Filling;
}

function listMissing(students: Graded[], entries: Entry[]): string[] {
  const found = new Set(entries.map(({ student }) => student));
  return students
    .filter((student) => !found.has(student))
    .map(
      ({ name, member: { id } }) =>
        `${name}: ${id ? "The sheet has no such id." : "This work came with no id."}`,
    );
}

function gather(top: Sheet, entries: Entry[], students: Graded[]): Filling {
  const filled = entries.filter((entry) => "row" in entry);
  const left = entries.filter((entry) => "obstacle" in entry);
  return {
    sheet: { ...top, rows: [...top.rows, ...filled.map(({ row }) => row)] },
    unfilled: [
      ...left.map(({ name, obstacle }) => `${name}: ${obstacle}`),
      ...listMissing(students, entries),
    ],
    remarks: filled
      .filter(({ remarks }) => remarks.some(Boolean))
      .map(({ name, remarks }) => `${name}: ${remarks.filter(Boolean).join(" ")}`),
    count: filled.length,
  };
}

/** Gives more than one where a person has to choose. Each message follows the file's name. */
export function listTargets(text: string, gameTitle: string): Target[] {
  const sheet = readSheet(text);
  const gradebook = [CANVAS, MOODLE].find(({ isOwn }) => isOwn(sheet));
  if (!gradebook) {
    throw new Error(
      "is neither Moodle's grading worksheet nor Canvas's gradebook, or has no students",
    );
  }
  const columns = gradebook.listColumns(sheet, gameTitle);
  if (columns.length === 0) {
    throw new Error(
      "has no maximum grade. Only an assignment that is graded in points can be filled in",
    );
  }
  return columns.map((column) => ({
    heading: sheet.headings[column] ?? "",
    fill(students) {
      const { top, entries } = gradebook.fill(sheet, column, students);
      return gather(top, entries, students);
    },
  }));
}
