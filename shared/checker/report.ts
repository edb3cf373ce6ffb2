// The one report on a submission, which the page, the spreadsheet, the pack and the command show.

import type { Program } from "acorn";
import type { Config } from "./config.ts";
import type { Seen } from "./study.ts";
import type { Visit } from "./visit.ts";

export const RESULTS = ["pass", "fail", "can't tell"] as const;

export type LineResult = (typeof RESULTS)[number];

export interface Row {
  line: string;
  requirement: string;
  result: LineResult;
  /** For a pass, the evidence. For a fail, the story. For can't tell, what stood in the way. */
  reason: string;
  /** For a fail, its usual cause. For can't tell, how a person can settle the line. */
  advice: string;
  notes: string[];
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
  notes: string[];
  /** Where the page's numbers are not the assignment's. */
  differences: string[];
  config: Config;
  /** What else the page's CONFIG holds that the plan can use. */
  otherValues: Record<string, unknown>;
  hasConfig: boolean;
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

/** The reason that most of the open lines share. */
function findMainCause({ rows }: Report): string {
  const reasons = rows.filter(({ result }) => result === "can't tell").map(({ reason }) => reason);
  const counts = reasons.map((reason) => reasons.filter((each) => each === reason).length);
  return reasons[counts.indexOf(Math.max(...counts))] ?? "";
}

/** What a grader should know of a submission before trusting its counts. */
export function listWarnings(report: Report): string[] {
  const { refusal, otherGame, doesNotRun, errors, differences } = report;
  const open = listLineNames(report, "can't tell");
  const lines = open.length > 4 ? `${open.length} lines` : open.join(", ");
  const wrongGame = otherGame && `This looks like ${otherGame.title}.`;
  const cause = open.length > 0 && `Can't tell ${lines}: ${findMainCause(report)}`;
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

export function isMostlyOpen(report: Report): boolean {
  return 2 * countResults(report, "can't tell") > report.rows.length;
}

/** An error with no advice of its own often comes of a slip, on its line or before it. */
function explainBySlip(error: PageError, { slips }: Report): PageError {
  const slip = slips.find(({ place }) => place?.line === error.place?.line) ?? slips[0];
  const advice = slip && `A slip may be the cause. ${slip.message} ${slip.advice}`;
  return { ...error, advice: error.advice || (advice ?? "") };
}

/** The one thing to mend first, if there is anything. */
export function findNextStep(report: Report): PageError | undefined {
  const { refusal, otherGame, errors, slips, rows } = report;
  const tell = (message: string, advice = "") => ({ message, excerpt: "", advice });
  const failed = rows.find(({ result }) => result === "fail");
  const steps = [
    refusal && tell(refusal),
    otherGame && tell(`This looks like ${otherGame.title}, which is another game.`),
    errors[0] && explainBySlip(errors[0], report),
    slips[0],
    failed &&
      tell(
        `${failed.line} fails: ${failed.requirement}`,
        `${failed.reason} ${failed.advice}`.trim(),
      ),
    isMostlyOpen(report) && tell("Most lines could not be judged.", findMainCause(report)),
  ];
  return steps.find(Boolean) || undefined;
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

const MOST_TRANSCRIPT_LINES = 200;

export function writeTranscript({ steps }: Visit): string {
  const lines = steps.flatMap(({ act, draws, messages }) => {
    const drawn = draws.slice(0, 12).map((draw) => draw.toFixed(3));
    const more = draws.length > drawn.length ? ` and ${draws.length - drawn.length} more` : "";
    return [
      drawn.length > 0 ? `${act} (draws: ${drawn.join(", ")}${more})` : act,
      ...messages.map(
        ({ kind, text }) => `    ${kind}: ${text.replace(/\s+/g, " ").slice(0, 300)}`,
      ),
    ];
  });
  const leftOut = lines.length - MOST_TRANSCRIPT_LINES;
  if (leftOut > 0) {
    lines.splice(MOST_TRANSCRIPT_LINES / 2, leftOut, `(${leftOut} lines are left out)`);
  }
  return lines.join("\n");
}
