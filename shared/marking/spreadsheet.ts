// A class's results as a spreadsheet.

import Papa from "papaparse";
import { listWarnings, RESULTS } from "../checker/report.ts";
import { tidyText } from "../common/text.ts";
import { countLines, type Graded, type GradedLine } from "./grades.ts";

/**
 * A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe first.
 * Where the separator is a semicolon, Excel also starts a cell after each of those.
 */
export function defuse(text: string): string {
  return text.replace(/(^|;"?)(?=[=+\-@＝＋－＠])/g, "$1'");
}

function describeResult({ result, marks }: GradedLine): string {
  return marks.outOfDate.length > 0 ? "out of date" : result;
}

function listLineNotes({
  line,
  result,
  checked,
  marks,
  note,
  reason,
  notes,
}: GradedLine): string[] {
  const story = checked === "fail" ? `${line} fails: ${reason}` : `${line} was failed by hand.`;
  return [
    ...(result === "fail" ? [story] : []),
    ...(marks.values.length > 1 ? [`${line}: the graders differ.`] : []),
    ...[note, ...notes].filter(Boolean).map((text) => `${line}: ${text}`),
  ];
}

/** What a grader should know of a student before trusting their counts. */
export function listCautions(student: Graded): string[] {
  const { report, lines, outOfDate, adjustments, doubtfulPages } = student;
  // A line that a person has marked is no longer one that the checker can't tell.
  const rows = report.rows.filter((_, at) => !lines[at]?.mark);
  return [
    outOfDate.length > 0 && "Some marks are out of date, because the files have changed.",
    adjustments.values.length > 1 && "The graders' adjustments differ.",
    doubtfulPages.length > 0 && "The page to judge has to be chosen again.",
    ...listWarnings({ ...report, rows }),
  ].filter((text) => text !== false);
}

function listCells(student: Graded, names: string[]): (string | number)[] {
  const { name, member, report, lines, comment, points, outOf } = student;
  const results = new Map(lines.map((each) => [each.line, describeResult(each)]));
  return [
    name,
    member.id,
    ...RESULTS.map((result) => countLines(student, result)),
    ...names.map((line) => results.get(line) ?? "off"),
    [...listCautions(student), ...report.notes, ...lines.flatMap(listLineNotes)].join(" "),
    member.isLate ? "LATE" : "",
    report.file,
    report.settings,
    lines.flatMap(({ line, mark }) => (mark ? line : [])).join(" "),
    comment,
    countLines(student, "half"),
    points ?? "",
    outOf,
    report.seen.bonuses.join(" "),
  ];
}

export function writeSpreadsheet(students: Graded[], lines: string[]): string {
  const headings = [
    ...["Name", "Platform id", "Pass", "Fail", "Can't tell", ...lines],
    ...["Notes", "Late", "File", "Settings", "By hand", "Comment"],
    ...["Half", "Points", "Out of", "Bonuses"],
  ];
  const rows = [headings, ...students.map((student) => listCells(student, lines))];
  const cells = rows.map((row) => row.map((cell) => defuse(tidyText(String(cell)))));
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${Papa.unparse(cells, { quotes: true })}\r\n`;
}
