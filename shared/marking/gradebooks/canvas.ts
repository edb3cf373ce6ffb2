// Canvas's gradebook. Only the one assignment goes back, so an old download can undo no other grade.

import type { Graded } from "../grades.ts";
import { defuse } from "../spreadsheet.ts";
import {
  type Entry,
  explainNoGrade,
  type Gradebook,
  readNumber,
  type Sheet,
  scaleGrade,
  tellReplaced,
} from "./sheets.ts";

const KEPT = new Map([
  ["EX", "Canvas has this student as excused."],
  ["N/A", "Canvas has not set this assignment for this student."],
]);

function listAssignments({ headings }: Sheet): number[] {
  return [...headings.keys()].filter((at) => /\(\d+\)$/.test(headings[at] ?? ""));
}

/** The id follows the name, which may take two columns. */
function findIdColumn({ rows }: Sheet): number {
  return [1, 2].find((at) => /^\d+$/.test(rows.at(-1)?.[at] ?? "")) ?? -1;
}

function listColumns(sheet: Sheet, title: string): number[] {
  const all = listAssignments(sheet);
  const named = all.filter((at) => sheet.headings[at]?.toLowerCase().includes(title.toLowerCase()));
  return named.length === 1 ? named : all;
}

/** The row has been cut down, so its grade comes last. */
function fillRow(row: string[], idColumn: number, maximum: string, students: Graded[]): Entry {
  const [name, old = ""] = [row.slice(0, idColumn).join(", "), row.at(-1)?.trim()];
  const student = students.find(({ member }) => member.id === row[idColumn]);
  const [grade, kept] = [
    student && scaleGrade(student, readNumber(maximum)),
    KEPT.get(old.toUpperCase()),
  ];
  if (kept || grade === undefined) {
    return { name, student, obstacle: kept ?? explainNoGrade(student) };
  }
  const cell = String(grade).replace(".", maximum.includes(",") ? "," : ".");
  const filled = [...row.slice(0, -1).map(defuse), cell];
  return { name, student, row: filled, remarks: [tellReplaced(old, grade)] };
}

function fill(sheet: Sheet, column: number, students: Graded[]) {
  const [idColumn, [first]] = [findIdColumn(sheet), listAssignments(sheet)];
  const cut = (row: string[]) => [...row.slice(0, first), row[column] ?? ""];
  const top = sheet.rows.filter((row) => !row[idColumn]).map(cut);
  const people = sheet.rows.filter((row) => row[idColumn]).map(cut);
  const own = students.filter(({ member }) => member.platform === "Canvas");
  if (
    people.every((row) => row.at(-1) === "N/A") ||
    own.some(({ member }) => member.name === "anon")
  ) {
    throw new Error(
      "can't be filled in, because Canvas imports no grades under anonymous marking. Enter them from results.csv",
    );
  }
  const maximum = top.at(-1)?.at(-1) ?? "";
  if (!(readNumber(maximum) > 0)) {
    throw new Error(`has no Points Possible for ${sheet.headings[column]}`);
  }
  const entries = people.map((row) => fillRow(row, idColumn, maximum, own));
  if (entries.every(({ student }) => !student)) {
    throw new Error("is Canvas's gradebook, but has the id of no student in this class");
  }
  return { top: { ...sheet, headings: cut(sheet.headings), rows: top }, entries };
}

export const CANVAS: Gradebook = {
  isOwn: (sheet) => listAssignments(sheet).length > 0 && findIdColumn(sheet) > 0,
  listColumns,
  fill,
};
