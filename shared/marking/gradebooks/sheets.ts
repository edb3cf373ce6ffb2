// A sheet from a course platform, and what comes of filling it in.

import Papa from "papaparse";
import { type Graded, roundPoints } from "../grades.ts";

export interface Sheet {
  headings: string[];
  rows: string[][];
  delimiter: string;
}

export interface Filling {
  sheet: Sheet;
  /** Each is a name and a reason. */
  unfilled: string[];
  remarks: string[];
  count: number;
}

/** What one platform knows of its own sheets. */
export interface Gradebook {
  isOwn(sheet: Sheet): boolean;
  /** The columns that the grades could go in. */
  listColumns(sheet: Sheet, title: string): number[];
  fill(sheet: Sheet, column: number, students: Graded[]): Filling;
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

export function explainNoGrade({ left, isChecked }: Graded): string {
  const open = `${left} ${left === 1 ? "line is" : "lines are"} left to mark.`;
  return !isChecked
    ? "This work has not been checked."
    : left > 0
      ? open
      : "No line is worth a point.";
}

export function listMissing(students: Graded[], found: Set<Graded>): string[] {
  return students
    .filter((student) => !found.has(student))
    .map(
      ({ name, member: { id } }) =>
        `${name}: ${id ? "The sheet has no such id." : "This work came with no id."}`,
    );
}
