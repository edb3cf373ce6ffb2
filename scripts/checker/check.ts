// Checks one submission against an assignment, by playing it.

import { type Config, readConfig } from "./config.ts";
import { explainCrash, explainSlip } from "./errors.ts";
import { findExcuse, isExcusedCrash } from "./excuses.ts";
import { type AnyFacts, type Excuse, judgeLine, writeRow } from "./judge.ts";
import { listWords } from "./reading/text.ts";
import type { Report } from "./report.ts";
import type { Sandbox } from "./runner/frame.ts";
import { type Bundles, type PreparedPage, preparePage } from "./runner/prepare.ts";
import type { Study, Take } from "./study.ts";
import type { GivenFile } from "./submission/files.ts";
import { openSubmission } from "./submission/submission.ts";
import { cantTell, type Line, quote } from "./verdicts.ts";
import type { Visit, VisitPage } from "./visit.ts";
import { Visitor } from "./visitor.ts";

/** All that the checker knows of one game. Its player, which runs in the page, is bundled apart. */
export interface Assignment<C extends Config = Config, Facts = AnyFacts> {
  config: C;
  /** Words that any page of this game uses a lot, by which the other games know it. */
  clues: string[];
  listConfigProblems(config: C): string[];
  /** The scenario of the first visit, which also finds the page's CONFIG. */
  planOpening(config: C): unknown;
  /** Whether that visit got as far as a move. */
  isPlayed(opening: Visit<never>): boolean;
  study(visitPage: VisitPage<unknown, never>, config: C, take: Take): Study<Facts>;
  lines: Line<Facts>[];
}

export interface KnownGame {
  id: string;
  title: string;
  clues: string[];
}

export interface Checker {
  assignment: Assignment;
  bundles: Bundles;
  sandbox: Sandbox;
  otherGames: KnownGame[];
}

function addErrors(report: Report, visits: Visit[], { list }: PreparedPage): void {
  const errors = list.slips.map((slip) => explainSlip(slip, list.sources));
  for (const { crashes, steps } of visits) {
    for (const crash of crashes) {
      const error = explainCrash(crash, list.sources);
      if (isExcusedCrash(crash, list)) {
        report.notes.push(`A file that could not be loaded may have caused this: ${error.message}`);
      } else if (steps[crash.step]?.by === "cancel") {
        report.notes.push(`Pressing Cancel crashes the page. ${error.message}`);
      } else {
        errors.push(error);
      }
    }
  }
  report.errors.push(...new Map(errors.map((error) => [error.message, error])).values());
  report.notes = [...new Set(report.notes)];
}

/** A figure that went wrong shows as one of these. */
function noteBadText(visits: Visit[]): string[] {
  const shown = visits.flatMap(({ steps }) => steps.flatMap(({ messages }) => messages));
  const bad = shown.find(
    ({ kind, text }) => kind !== "console" && /\b(undefined|NaN)\b|\[object \w+\]/.test(text),
  );
  return bad ? [`The page shows ${quote(bad.text)}, where a value seems to be missing.`] : [];
}

/** The game whose clues the page's source holds most often, if that is not this one. */
function findOtherGame(
  { list }: PreparedPage,
  { otherGames, assignment }: Checker,
): Report["otherGame"] {
  const words = listWords([...list.sources.values()].join(" "));
  const rate = ({ clues }: { clues: string[] }) =>
    Math.min(...clues.map((clue) => words.filter((word) => word === clue).length));
  const [best] = [...otherGames].sort((first, second) => rate(second) - rate(first));
  return best && rate(best) > rate(assignment) ? best : null;
}

/** A script with a slip never runs, so its author can only be read from its text. */
function findAuthor({ list }: PreparedPage): string {
  return (
    /\bauthor\s*[:=]\s*["'“]([^"'”\n]{1,80})/.exec([...list.sources.values()].join("\n"))?.[1] ?? ""
  );
}

/** Where one cause stands in the way of every line, no line needs advice of its own. */
function leaveOpen({ lines }: Assignment, reason: string): Report["rows"] {
  return lines.map((line) => ({ ...writeRow(line, cantTell(reason)), advice: "" }));
}

async function judgePage(
  report: Report,
  page: PreparedPage,
  checker: Checker,
  isStrict: boolean,
): Promise<void> {
  const { assignment } = checker;
  const visitor = new Visitor(page, checker.sandbox);
  const opening = await visitor.visit({ scenario: assignment.planOpening(assignment.config) });
  const given = opening.config;
  const { config, problems, differences, unknownKeys } = readConfig(
    assignment.config,
    given,
    assignment.listConfigProblems,
  );
  const names = Object.entries(config).filter(([, value]) => typeof value === "string");
  const numbers = isStrict ? { ...assignment.config, ...Object.fromEntries(names) } : config;
  const first = assignment.study(visitor.visitForStudy, numbers, 0);
  const second = assignment.study(visitor.visitForStudy, numbers, 1);
  const excuse: Excuse = (verdict, visit) =>
    problems.length > 0
      ? "The slip in CONFIG may be the cause, so mend that first."
      : findExcuse(verdict, visit, page.list);
  report.rows = await Promise.all(
    assignment.lines.map((line) => judgeLine(line, [first, second], excuse)),
  );
  report.seen = await first.sightings().catch(() => report.seen);
  Object.assign(report, {
    config: given === null ? { ...config, author: findAuthor(page) } : config,
    differences,
    hasConfig: given !== null,
    programs: page.list.programs,
  });
  report.errors = problems.map((message) => ({ message, excerpt: "", advice: "" }));
  report.notes.push(...page.list.submission.notes);
  if (unknownKeys.length > 0) {
    report.notes.push(
      `The checker does not know these keys of CONFIG, and left them out: ${unknownKeys.join(", ")}.`,
    );
  }
  const visits = await Promise.all(visitor.visits.values());
  report.notes.push(...noteBadText(visits));
  addErrors(report, visits, page);
  if (report.errors.length > 0 && !assignment.isPlayed(opening as Visit<never>)) {
    report.doesNotRun = true;
    report.rows = leaveOpen(assignment, "The game does not run, so mend its error first.");
  }
  if (report.rows.every(({ result }) => result === "can't tell")) {
    report.otherGame = findOtherGame(page, checker);
  }
}

/**
 * Never throws: a submission that can't be played gets a report that says why.
 * A strict check judges by the assignment's numbers, whatever the page's CONFIG says.
 */
export async function checkSubmission(
  checker: Checker,
  getFiles: () => Promise<GivenFile[]>,
  isStrict = false,
): Promise<Report> {
  const { config } = checker.assignment;
  const report: Report = {
    rows: leaveOpen(checker.assignment, "The page could not be played."),
    refusal: "",
    doesNotRun: false,
    errors: [],
    notes: [],
    differences: [],
    config,
    hasConfig: false,
    otherGame: null,
    programs: [],
    seen: { understood: [], bonuses: [], habits: [], playthrough: null },
  };
  try {
    const submission = await openSubmission(await getFiles());
    await judgePage(report, await preparePage(submission, checker.bundles), checker, isStrict);
  } catch (error) {
    report.refusal = (error as Error).message;
  }
  return report;
}
