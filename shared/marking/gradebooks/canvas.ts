// Canvas's gradebook. Only the one assignment goes back, so an old download can undo no other grade.

import type { Graded } from "../grades.ts";
import { defuse } from "../spreadsheet.ts";
import {
  explainNoGrade,
  type Filling,
  type Gradebook,
  listMissing,
  readNumber,
  type Sheet,
  scaleGrade,
} from "./sheets.ts";

const KEPT: Record<string, string> = {
  EX: "Canvas has this student as excused.",
  "N/A": "Canvas has not set this assignment for this student.",
};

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

function fill(sheet: Sheet, column: number, students: Graded[]): Filling {
  const [idColumn, [first]] = [findIdColumn(sheet), listAssignments(sheet)];
  const [top = [], people = []] = [false, true].map((hasId) =>
    sheet.rows.filter((row) => Boolean(row[idColumn]) === hasId),
  );
  const own = students.filter(({ member }) => member.platform === "Canvas");
  if (
    people.every((row) => row[column] === "N/A") ||
    own.some(({ member }) => member.name === "anon")
  ) {
    throw new Error(
      "can't be filled in, because Canvas imports no grades under anonymous marking. Enter them from results.csv",
    );
  }
  const most = top.at(-1)?.[column] ?? "";
  if (!(readNumber(most) > 0)) {
    throw new Error(`has no Points Possible for ${sheet.headings[column]}`);
  }
  const cut = (row: string[], cell = row[column] ?? "") => [...row.slice(0, first), cell];
  const [rows, unfilled, remarks]: [string[][], string[], string[]] = [[], [], []];
  const found = new Set<Graded>();
  for (const row of people) {
    const [name, old = ""] = [row.slice(0, idColumn).join(", "), row[column]?.trim()];
    const student = own.find(({ member }) => member.id === row[idColumn]);
    const grade = student && scaleGrade(student, readNumber(most));
    const kept = Object.hasOwn(KEPT, old.toUpperCase()) && KEPT[old.toUpperCase()];
    if (student) {
      found.add(student);
    }
    if (kept || grade === undefined) {
      unfilled.push(
        `${name}: ${kept || (student ? explainNoGrade(student) : "No work of theirs is in this class.")}`,
      );
    } else {
      rows.push(cut(row.map(defuse), String(grade).replace(".", most.includes(",") ? "," : ".")));
      remarks.push(
        ...(old && readNumber(old) !== grade ? [`${name}: This replaces a grade of ${old}.`] : []),
      );
    }
  }
  if (found.size === 0) {
    throw new Error("is Canvas's gradebook, but has the id of no student in this class");
  }
  return {
    sheet: {
      ...sheet,
      headings: cut(sheet.headings),
      rows: [...top.map((row) => cut(row)), ...rows],
    },
    unfilled: [...unfilled, ...listMissing(students, found)],
    remarks,
    count: rows.length,
  };
}

export const CANVAS: Gradebook = {
  isOwn: (sheet) => listAssignments(sheet).length > 0 && findIdColumn(sheet) > 0,
  listColumns,
  fill,
};
