// Chooses the one thing that a student should mend first: the cause, and not its first symptom.

import { type Evidence, findCause, isBehind } from "./causes.ts";
import type { Failure } from "./errors/errors.ts";
import { dropPlace } from "./errors/quoting.ts";
import {
  type Excerpt,
  findMainDoubt,
  isMostlyOpen,
  type NextStep,
  type Report,
  type Row,
} from "./report.ts";
import type { Slip } from "./slips/slips.ts";
import { nameFile } from "./submission/files.ts";

const MOST_LINES = 7;

export function tellOfFiles(message: string): NextStep {
  return { kind: "files", message, excerpt: "", advice: "" };
}

function tellFailure(failure: Failure, slips: Slip[]): NextStep {
  const { told } = failure;
  const slip = findCause(failure, slips)?.told;
  const where =
    told.place &&
    `${told.place.path === slip?.place.path ? "Line" : `In ${nameFile(told.place.path)}, line`} ${told.place.line}`;
  return slip
    ? {
        ...slip,
        kind: "slip",
        advice: `${slip.advice} ${where ?? "The script"} stops with this error: ${dropPlace(told)}`,
      }
    : { ...told, kind: "error" };
}

/** The step has to fit on a screen. Its row has the rest. */
function shorten(excerpt: Excerpt): Excerpt {
  const start = Math.max(0, excerpt.lines.findIndex(({ number }) => number === excerpt.line) - 2);
  return { ...excerpt, lines: excerpt.lines.slice(start, start + MOST_LINES) };
}

function tellRow(row: Row, kind: NextStep["kind"], message: string): NextStep {
  const code = row.excerpts[0] && shorten(row.excerpts[0]);
  const advice = `${row.reason} ${row.advice}`.trim();
  return {
    kind,
    message,
    excerpt: "",
    advice,
    ...(code && { code, place: { path: code.path, line: code.line } }),
  };
}

function tellRest(report: Report): NextStep {
  const open = findMainDoubt(report);
  const lines = report.rows.filter(({ result }) => result === "can't tell").map(({ line }) => line);
  if (!open) {
    return {
      kind: "done",
      message: "Every line passes, so your game is done.",
      excerpt: "",
      advice: "",
    };
  }
  const message = isMostlyOpen(report)
    ? `Most lines could not be judged. Start with ${open.line}: ${open.requirement}`
    : `No line fails. ${lines.join(", ")} ${lines.length > 1 ? "are" : "is"} left to try by hand. ${open.line}: ${open.requirement}`;
  return tellRow(open, "open", message);
}

export function chooseNextStep(
  report: Report,
  { failures, slips, coverage, stuck }: Evidence,
): NextStep {
  const { rows, otherGame, doesNotRun } = report;
  const unpassed = rows.filter(({ result }) => result !== "pass");
  const failed = rows.find(({ result }) => result === "fail");
  // A slip in the page's HTML has no statement, and always has its effect.
  const hasRun = ({ site }: Slip) => site === undefined || coverage.hasRun(site);
  const grave = slips.filter(({ isMinor }) => !isMinor);
  const stopper = failures.find(({ ranBefore }) => doesNotRun || ranBefore.length === 0);
  const explained = failures.find((failure) => findCause(failure, slips));
  const behind = grave.filter((slip) => unpassed.some((row) => isBehind(slip, row)));
  const tell = (slip: Slip | undefined): NextStep | undefined =>
    slip && { ...slip.told, kind: "slip" };
  const steps: (NextStep | undefined | null | false)[] = [
    otherGame && tellOfFiles(`This looks like ${otherGame.title}, which is another game.`),
    tell(slips.find(({ site }) => site === undefined)),
    stopper && tellFailure(stopper, slips),
    explained && tellFailure(explained, slips),
    tell(behind.find(hasRun)),
    failures[0] && tellFailure(failures[0], slips),
    unpassed.length > 0 && tell(grave.find(hasRun) ?? (failed ? undefined : behind[0])),
    stuck && { ...stuck, kind: "error" },
    isMostlyOpen(report) && tell(slips.find(hasRun)),
    failed && tellRow(failed, "fail", `${failed.line} fails: ${failed.requirement}`),
    tell(grave[0] ?? slips[0]),
  ];
  return steps.find(Boolean) || tellRest(report);
}
