// The one report on a submission, which the page, the spreadsheet, the pack and the command show.

import type { Program } from "acorn";
import type { Config } from "./config.ts";
import type { Seen } from "./study.ts";

export const RESULTS = ["pass", "fail", "can't tell"] as const;

export type LineResult = (typeof RESULTS)[number];

/** A few lines of the student's own code. Blank lines and comments between them are left out. */
export interface Excerpt {
  path: string;
  /** The marked line that matters most, around which the rest was cut. */
  line: number;
  lines: { number: number; text: string; isMarked: boolean }[];
  /** Whether the marked code ran in any game that the checker played. */
  hasRun: boolean;
}

export const NEVER_RAN = "the marked code never ran in any check";

export interface Row {
  line: string;
  requirement: string;
  result: LineResult;
  /** For a pass, the evidence. For a fail, the story. For can't tell, what stood in the way. */
  reason: string;
  /** For can't tell, a code that is the same for lines with the same cause. */
  doubt: string;
  /** For a fail, its mend if that is known. For can't tell, how a person can settle the line. */
  advice: string;
  notes: string[];
  /** For a line that does not pass, the code that bears on it. */
  excerpts: Excerpt[];
  /** The game behind the reason, move by move. */
  transcript: string;
}

export interface Place {
  path: string;
  line: number;
}

/** An error that the page would meet in a plain browser too. */
export interface PageError {
  /** With the file and the line, where those are known. */
  message: string;
  place?: Place;
  /** The line, and the one above it. */
  excerpt: string;
  advice: string;
}

/** The one thing to do first. */
export interface NextStep extends PageError {
  kind: "files" | "error" | "slip" | "fail" | "open" | "done";
  /** For a line of the assignment, the likeliest code behind it. */
  code?: Excerpt;
}

export interface Report {
  /** The game's title, the path of the page that was judged, and those of the others that could be. */
  game: string;
  file: string;
  otherPages: string[];
  /** The paths of the judged page, and of the student's scripts that it loads. */
  sources: string[];
  /** A hash of the judged page and of all that it loads, or empty if there is no such page. */
  stamp: string;
  /** A teacher's settings in words, or else empty. */
  settings: string;
  rows: Row[];
  /** Why nothing could be played, or else empty. */
  refusal: string;
  /** Whether an error stopped the page before its first move. */
  doesNotRun: boolean;
  errors: PageError[];
  /** Each is told as an error is. */
  slips: PageError[];
  nextStep: NextStep;
  /** By its file, each stretch of code that never ran, as its first and last place in the text. */
  neverRan: Record<string, [from: number, to: number][]>;
  notes: string[];
  /** Where the page's numbers are not the assignment's. */
  differences: string[];
  config: Config;
  /** What else the page's CONFIG holds that the plan can use. */
  otherValues: Record<string, unknown>;
  hasConfig: boolean;
  /** Whether the page works only from a server, and not when it is double-clicked. */
  needsServer: boolean;
  /** The game that this page seems to be, if it is another. */
  otherGame: { id: string; title: string } | null;
  programs: Program[];
  seen: Seen;
}

export function countResults({ rows }: Pick<Report, "rows">, result: LineResult): number {
  return rows.filter((row) => row.result === result).length;
}

export function listLineNames({ rows }: Pick<Report, "rows">, result: LineResult): string[] {
  return rows.filter((row) => row.result === result).map(({ line }) => line);
}

export function describeCounts(report: Pick<Report, "rows">): string {
  return RESULTS.map((result) => `${countResults(report, result)} ${result}`).join(", ");
}

/** The first of the open lines whose cause most of them share. */
export function findMainDoubt({ rows }: Pick<Report, "rows">): Row | undefined {
  const open = rows.filter(({ result }) => result === "can't tell");
  const counts = open.map(({ doubt }) => open.filter((each) => each.doubt === doubt).length);
  return open[counts.indexOf(Math.max(...counts))];
}

/** What a grader should know of a submission before trusting its counts. */
export function listWarnings(report: Report): string[] {
  const { refusal, otherGame, doesNotRun, errors, differences } = report;
  const open = listLineNames(report, "can't tell");
  const lines = open.length > 4 ? `${open.length} lines` : open.join(", ");
  const wrongGame = otherGame && `This looks like ${otherGame.title}.`;
  const cause = open.length > 0 && `Can't tell ${lines}: ${findMainDoubt(report)?.reason}`;
  return [
    refusal || wrongGame || (doesNotRun ? "This game does not run." : cause),
    ...errors.map(({ message }) => message.replace(/\.?$/, ".")),
    ...differences,
  ].flatMap((text) => text || []);
}

/** Whether something was judged, and neither a fail nor an error was found. */
export function isSound(report: Report): boolean {
  return (
    countResults(report, "pass") > 0 && countResults(report, "fail") + report.errors.length === 0
  );
}

export function isMostlyOpen(report: Pick<Report, "rows">): boolean {
  return 2 * countResults(report, "can't tell") > report.rows.length;
}

/** Failures come first, and passes last. */
export function sortRows({ rows }: Report): Row[] {
  return ["fail", "can't tell", "pass"].flatMap((due) =>
    rows.filter(({ result }) => result === due),
  );
}

/** What the checker took each control and figure for, as far as it found them. */
export function listUnderstood({ seen }: Report): [what: string, takenFor: string][] {
  return Object.entries(seen.understood).flatMap(([what, text]) => (text ? [[what, text]] : []));
}

export function listNotes({ seen: { bonuses }, notes }: Report): string[] {
  const seen = `These bonuses were seen at work: ${bonuses.join(", ")}.`;
  return bonuses.length > 0 ? [seen, ...notes] : notes;
}
