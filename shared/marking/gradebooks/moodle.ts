// Moodle's offline grading worksheet. A row that gets no grade is left out, because Moodle would
// erase its comment if that were empty, and run it as HTML if it were sent back.

import { writeFeedbackText } from "../feedback-text.ts";
import type { Graded } from "../grades.ts";
import {
  type Entry,
  explainNoGrade,
  type Gradebook,
  readNumber,
  type Sheet,
  scaleGrade,
  tellReplaced,
} from "./sheets.ts";

type Columns = [grade: number, comments: number];

const IDENTIFIER = /^(\D+?)\s*(\d+)$/;
const DATE = /^-$|\d{4}.*\d[:.h]\d\d/;
const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  "\\": "&#92;",
  "\n": "<br>",
};

/** Text stays text in Moodle, and where a spreadsheet could start a formula. */
function escapeCell(text: string): string {
  const encode = (signs: string) => signs.replace(/./g, (sign) => `&#${sign.charCodeAt(0)};`);
  return text
    .replace(/[&<>\\\n]/g, (sign) => ESCAPES[sign] ?? "")
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, " ")
    .replace(
      /(^(?!-$)|;)("?[=+\-@＝＋－＠][=+\-@＝＋－＠"]*)/g,
      (_, before, signs) => before + encode(signs),
    );
}

/** An export leaves some signs out of a name, and may have its words in another order. */
function sortLetters(name = ""): string {
  return [
    ...name
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, ""),
  ]
    .sort()
    .join("");
}

/** In any language, the grade stands just before a maximum that is the same for everyone. */
function listColumns({ headings, rows }: Sheet): number[] {
  const holdsGrades = (at: number) =>
    rows.every(
      (row) =>
        (row[at] === "" || readNumber(row[at]) >= 0) &&
        readNumber(row[at + 1]) > 0 &&
        row[at + 1] === rows[0]?.[at + 1],
    );
  const all = [...headings.keys()].filter(holdsGrades);
  return all.includes(headings.indexOf("Grade")) ? [headings.indexOf("Grade")] : all;
}

/** The comments come last, after a date. With comments switched off, that date is the last. */
function findComments({ headings, rows }: Sheet): number {
  const holdsDates = (at: number) => rows.every((row) => DATE.test(row.at(at) ?? ""));
  const isLast = holdsDates(-2) && !holdsDates(-1);
  return isLast ? headings.length - 1 : headings.indexOf("Feedback comments");
}

/** Gives the student, or the group, whose grade each row gets. A group's id is nowhere in the sheet. */
function matchRows({ headings, rows }: Sheet, column: number, students: Graded[]) {
  const own = students.filter(({ member }) => member.platform === "Moodle");
  const names = own.map(({ member }) => sortLetters(member.name));
  const byGroup = rows.map((row) => {
    const name = sortLetters(row[column - 1]);
    return names.indexOf(name) === names.lastIndexOf(name) ? own[names.indexOf(name)] : undefined;
  });
  if (headings[column - 1] === "Group" || byGroup.some(Boolean)) {
    return byGroup;
  }
  const byId = rows.map(([identifier = ""]) =>
    own.find(({ member }) => member.id === IDENTIFIER.exec(identifier)?.[2]),
  );
  // A group's id may by chance be a student's in another assignment, and then no name agrees.
  const agrees = rows.some((row, at) =>
    [row[0]?.replace(/\d+$/, ""), row[1]].some(
      (name) => byId[at] && sortLetters(name) === sortLetters(byId[at].member.name),
    ),
  );
  return agrees ? byId : [];
}

function fillRow(
  sheet: Sheet,
  row: string[],
  [column, comments]: Columns,
  student?: Graded,
): Entry {
  const { headings } = sheet;
  const read = (heading: string) => row[headings.indexOf(heading)]?.replace(/[ -]+$/, "") ?? "";
  const [old = "", maximum = ""] = row.slice(column);
  const [most, status] = [readNumber(maximum), read("Status")];
  const name = [row[0], column > 3 && row[1]].filter(Boolean).join(", ");
  const grade = student && scaleGrade(student, most);
  if (!student || grade === undefined) {
    return {
      name,
      student,
      obstacle: `${explainNoGrade(student)} ${student ? "" : status}`.trim(),
    };
  }
  if (read("Grade can be changed") === "No") {
    return { name, student, obstacle: "Moodle has locked this grade." };
  }
  const filled = row.map((cell, at) =>
    escapeCell(at === comments ? writeFeedbackText(student) : cell),
  );
  // An English Moodle reads 10,5 as 10, whatever a spreadsheet has made of the maximum.
  const mark = headings[0] !== "Identifier" && maximum.includes(",") ? "," : ".";
  filled[column] = String(Math.min(grade, most)).replace(".", mark);
  const remarks = [
    grade > most && `Moodle takes no more than ${most}, so ${grade} was cut to that.`,
    /draft|late/i.test(status) && `Moodle says: ${status}.`,
    tellReplaced(old, grade),
    Boolean(row[comments]) && "This replaces their comment in Moodle.",
  ];
  return { name, student, row: filled, remarks };
}

function fill(sheet: Sheet, column: number, students: Graded[]) {
  const matches = matchRows(sheet, column, students);
  if (!matches.some(Boolean)) {
    throw new Error("is Moodle's worksheet, but not the one for the students of this class");
  }
  const columns: Columns = [column, findComments(sheet)];
  return {
    // A comma is what Moodle expects unless it is told otherwise.
    top: { ...sheet, rows: [], delimiter: "," },
    entries: sheet.rows.map((row, at) => fillRow(sheet, row, columns, matches[at])),
  };
}

export const MOODLE: Gradebook = {
  isOwn: ({ rows }) =>
    rows.length > 0 &&
    new Set(rows.map(([first = ""]) => IDENTIFIER.exec(first)?.[1])).size === 1 &&
    IDENTIFIER.test(rows[0]?.[0] ?? ""),
  listColumns,
  fill,
};
