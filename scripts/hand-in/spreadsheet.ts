// A class's results as a spreadsheet.

import { countResults, RESULTS, type Report } from "../checker/report.ts";

export interface Entry {
  name: string;
  id: string;
  report: Report;
}

/** What a grader should know of a submission before trusting its counts. */
export function listWarnings({ refusal, otherGame, errors, differences }: Report): string[] {
  const wrongGame = otherGame && `This looks like ${otherGame.title}.`;
  const sentences = errors.map(({ message }) => message.replace(/\.?$/, "."));
  return [refusal, wrongGame, ...sentences, ...differences].flatMap((text) => text || []);
}

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe first. */
function writeCell(value: string | number): string {
  const text = String(value)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(^|[,;] ?"?)(?=[=+\-@＝＋－＠])/g, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

export function writeSpreadsheet(entries: Entry[]): string {
  const lines = entries[0]?.report.rows.map(({ line }) => line) ?? [];
  const rows = entries.map(({ name, id, report }) => [
    name,
    id,
    ...RESULTS.map((result) => countResults(report, result)),
    ...report.rows.map(({ result }) => result),
    [
      ...listWarnings(report),
      ...report.notes,
      ...report.rows.flatMap(({ line, notes }) => notes.map((note) => `${line}: ${note}`)),
    ].join(" "),
  ]);
  const all = [["Name", "Platform id", "Pass", "Fail", "Can't tell", ...lines, "Notes"], ...rows];
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${all.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`;
}
