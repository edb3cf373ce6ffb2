// A class's results as a spreadsheet.

import { countResults, listWarnings, RESULTS, type Row } from "../checker/report.ts";
import type { Entry } from "./state.ts";

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe first. */
function writeCell(value: string | number): string {
  const text = String(value)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(^|[,;] ?"?)(?=[=+\-@＝＋－＠])/g, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

function listRowNotes({ line, result, checked = result, reason, notes }: Row): string[] {
  const story = checked === "fail" ? `${line} fails: ${reason}` : `${line} was failed by hand.`;
  return [...(result === "fail" ? [story] : []), ...notes.map((note) => `${line}: ${note}`)];
}

/** Each entry's report has the grader's marks in it. */
export function writeSpreadsheet(
  entries: (Entry & { comment: string })[],
  lines: string[],
): string {
  const rows = entries.map(({ name, student, report, comment }) => [
    name,
    student.id,
    ...RESULTS.map((result) => countResults(report, result)),
    ...lines.map((line) => report.rows.find((row) => row.line === line)?.result ?? "off"),
    [...listWarnings(report), ...report.notes, ...report.rows.flatMap(listRowNotes)].join(" "),
    student.isLate ? "LATE" : "",
    report.file,
    report.settings,
    report.rows.flatMap(({ line, checked }) => (checked ? line : [])).join(" "),
    comment,
  ]);
  const first = ["Name", "Platform id", "Pass", "Fail", "Can't tell"];
  const all = [
    [...first, ...lines, "Notes", "Late", "File", "Settings", "By hand", "Comment"],
    ...rows,
  ];
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${all.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`;
}
