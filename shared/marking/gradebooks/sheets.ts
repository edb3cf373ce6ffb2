// A sheet from a course platform, and what comes of filling it in.

import Papa from "papaparse";
import { formatCount } from "../../scoring.ts";
import { type Graded, roundPoints } from "../grades.ts";

export interface Sheet {
  headings: string[];
  rows: string[][];
  delimiter: string;
}

/** What becomes of one person's row. */
export type Entry = { name: string; student: Graded | undefined } & (
  | { row: string[]; remarks: (string | false)[] }
  | { obstacle: string }
);

/** What one platform knows of its own sheets. */
export interface Gradebook {
  isOwn(sheet: Sheet): boolean;
  /** The columns that the grades could go in. */
  listColumns(sheet: Sheet, title: string): number[];
  /** `top` is the sheet that goes back, without the people's rows. */
  fill(sheet: Sheet, column: number, students: Graded[]): { top: Sheet; entries: Entry[] };
}

/** Each message follows the file's name. */
export function readSheet(text: string): Sheet {
  if (text.startsWith("PK\x03")) {
    throw new Error("is a workbook or a zip. Choose the .csv file that the platform gave you");
  }
  if (text.includes("\uFFFD") || text.includes("\0")) {
    throw new Error('is not in UTF-8, so its names would be garbled. Save it as "CSV UTF-8"');
  }
  // The separator is guessed from the headings, since names and numbers may hold commas.
  const { delimiter } = Papa.parse(text, { preview: 1, delimitersToGuess: [",", ";", "\t"] }).meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: "greedy" });
  const [headings = [], ...rows] = data;
  // A spreadsheet may leave out an empty last cell.
  const ragged = data.findIndex(({ length }) => ![0, 1].includes(headings.length - length));
  const damaged = errors[0]?.row ?? ragged;
  if (headings.length > 2 && damaged >= 0) {
    throw new Error(`is damaged or cut short in row ${damaged + 1}. Download it again`);
  }
  return { headings, rows: rows.map((row) => headings.map((_, at) => row[at] ?? "")), delimiter };
}

export function writeSheet({ headings, rows, delimiter }: Sheet): string {
  return `\uFEFF${Papa.unparse([headings, ...rows], { delimiter })}\r\n`;
}

/** Takes either decimal mark. Gives NaN for anything that is no plain number. */
export function readNumber(cell = ""): number {
  return /^\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : NaN;
}

/** Gives nothing while the student has no grade. */
export function scaleGrade({ points, outOf }: Graded, most: number): number | undefined {
  return points === undefined || outOf === 0 ? undefined : roundPoints((points / outOf) * most);
}

export function explainNoGrade(student: Graded | undefined): string {
  if (!student) {
    return "No work of theirs is in this class.";
  }
  if (!student.isChecked) {
    return "This work has not been checked.";
  }
  return student.left > 0
    ? `${formatCount(student.left, "line is", "lines are")} left to mark.`
    : "No line is worth a point.";
}

export function tellReplaced(old: string, grade: number): string | false {
  return old !== "" && readNumber(old) !== grade && `This replaces a grade of ${old}.`;
}
