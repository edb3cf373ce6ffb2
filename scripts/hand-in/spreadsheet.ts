// A class's results as a spreadsheet.

import { countResults, listWarnings, RESULTS, type Report } from "../checker/report.ts";
import type { Student } from "../checker/submission/platforms.ts";

export interface Entry {
  /** Tells this row from every other. */
  name: string;
  student: Student;
  report: Report;
}

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe first. */
function writeCell(value: string | number): string {
  const text = String(value)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(^|[,;] ?"?)(?=[=+\-@＝＋－＠])/g, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

export function writeSpreadsheet(entries: Entry[], lines: string[]): string {
  const rows = entries.map(({ name, student, report }) => [
    name,
    student.id,
    ...RESULTS.map((result) => countResults(report, result)),
    ...lines.map((line) => report.rows.find((row) => row.line === line)?.result ?? "off"),
    [
      ...listWarnings(report),
      ...report.notes,
      ...report.rows.flatMap(({ line, notes }) => notes.map((note) => `${line}: ${note}`)),
    ].join(" "),
    student.isLate ? "LATE" : "",
    report.file,
    report.settings,
  ]);
  const first = ["Name", "Platform id", "Pass", "Fail", "Can't tell"];
  const all = [[...first, ...lines, "Notes", "Late", "File", "Settings"], ...rows];
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${all.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`;
}
