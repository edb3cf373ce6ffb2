// Fills in the sheet that a teacher downloaded from Moodle or Canvas.

import type { Graded } from "../grades.ts";
import { CANVAS } from "./canvas.ts";
import { MOODLE } from "./moodle.ts";
import { type Filling, readSheet } from "./sheets.ts";

/** One column that the grades could go in. */
export interface Target {
  heading: string;
  fill(students: Graded[]): Filling;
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
    fill: (students) => gradebook.fill(sheet, column, students),
  }));
}
