// Checks one student's work against an assignment: finds the game's page, and plays it.

import type { Assignment, Checker } from "./assignment.ts";
import { findCauses, tellCauses } from "./causes.ts";
import { readConfig } from "./config.ts";
import { explainIdle } from "./errors/idle.ts";
import { findExcuse, findMissingScript } from "./excuses.ts";
import { type Hearing, judgeLine, leaveOpen, writeRow } from "./judge.ts";
import { chooseNextStep, tellOfFiles } from "./next-step.ts";
import type { Report } from "./report.ts";
import { preparePage } from "./runner/prepare.ts";
import { applySettings, describeSettings, readSettings, type Settings } from "./settings.ts";
import { Code } from "./slips/code.ts";
import { once } from "./study.ts";
import type { GivenFile } from "./submission/files.ts";
import { type Candidate, countClues, rankPages } from "./submission/pages.ts";
import { stampTexts } from "./submission/stamps.ts";
import { openSubmission } from "./submission/submission.ts";
import { hasScript, type TextFile } from "./submission/text.ts";
import { describeEntries, explainNoPage, openWork, type Work } from "./submission/work.ts";
import type { Verdict } from "./verdicts.ts";
import type { Visit } from "./visit.ts";
import { Visitor } from "./visitor.ts";
import { Coverage } from "./where/coverage.ts";
import { ExcerptFinder } from "./where/excerpts.ts";

export interface Choices {
  settings?: Settings;
  /** The path of the page to judge, in place of the checker's own choice. */
  page?: string;
  /** Ends the check early. What is not judged by then stays open. */
  signal?: AbortSignal;
}

interface Trial {
  visitor: Visitor;
  opening: Visit;
}

const MOST_OTHER_PAGES = 3;

async function tryPage(checker: Checker, work: Work, page: TextFile, signal?: AbortSignal) {
  const { assignment, bundles, sandbox } = checker;
  const prepared = await preparePage(openSubmission(work.files, page), bundles, signal);
  const visitor = new Visitor(prepared, sandbox, signal);
  const opening = await visitor.visit({ scenario: assignment.planOpening(assignment.config) });
  return { visitor, opening };
}

/** Any visit so far counts, since the opening may guess a wrong answer that a later one puts right. */
async function isPlayed(assignment: Assignment, visitor: Visitor): Promise<boolean> {
  const visits = await Promise.all(visitor.visits.values());
  return visits.some((visit) => assignment.isPlayed(visit as Visit<never>));
}

/**
 * The likeliest page is judged unless it only stands before the game, as a menu does. A game that
 * is broken gives way only to a page that it leads to, so a backup never hides it.
 */
async function findGame(checker: Checker, work: Work, pages: Candidate[], signal?: AbortSignal) {
  const [first, ...others] = pages as [Candidate, ...Candidate[]];
  const trial = await tryPage(checker, work, first, signal);
  const isBroken = trial.opening.crashes.length + trial.visitor.page.list.faults.length > 0;
  const isGame = first.hasClues && (first.isIndex || isBroken);
  const next = others.filter(({ path }) => !isGame || first.leadsTo.includes(path));
  for (const page of (await isPlayed(checker.assignment, trial.visitor))
    ? []
    : next.slice(0, MOST_OTHER_PAGES)) {
    const other = await tryPage(checker, work, page, signal).catch(() => null);
    if (other && (await isPlayed(checker.assignment, other.visitor))) {
      return other;
    }
  }
  return trial;
}

/** A script with a syntax fault never runs, so its author can only be read from its text. */
function findAuthor(source: string): string {
  return /\bauthor\s*[:=]\s*["'“]([^"'”\n]{1,80})/.exec(source)?.[1] ?? "";
}

async function judgePage(assignment: Assignment, { visitor, opening }: Trial, isStrict: boolean) {
  const { list } = visitor.page;
  const source = list.readSources();
  const { config, problems, differences, unknownKeys, otherValues } = readConfig(
    assignment,
    opening.config,
  );
  const names = Object.entries(config).filter(([, value]) => typeof value === "string");
  const numbers = isStrict ? { ...assignment.config, ...Object.fromEntries(names) } : config;
  const subject = { visitPage: visitor.visitForStudy, config: numbers, source };
  const first = assignment.study({ ...subject, take: 0 });
  const hearing: Hearing = {
    studies: [first, assignment.study({ ...subject, take: 1 })],
    lacks: assignment.lacks,
    findExcuse: (verdict, visit) =>
      problems.length > 0
        ? "The mistake in CONFIG may be the cause, so mend that first."
        : findExcuse(verdict, visit, list),
    passedOver: isStrict ? differences : {},
  };
  const verdicts = await Promise.all(assignment.lines.map((line) => judgeLine(line, hearing)));
  const seen = await first.seen().catch(() => undefined);
  const coverage = new Coverage(list, await Promise.all(visitor.visits.values()));
  const hasPlayed = await isPlayed(assignment, visitor);
  const finder = once(() => new ExcerptFinder(coverage));
  const rows = assignment.lines.map((line, at) => {
    const verdict = verdicts[at] as Verdict;
    // A game that does not run has its passes taken back.
    if (verdict.result === "pass" && hasPlayed) {
      return writeRow(line, verdict);
    }
    const notes = [...(verdict.notes ?? []), ...finder().listAbsent(line.looksAt)];
    return writeRow(line, { ...verdict, notes }, finder().find(line.looksAt, verdict));
  });
  const strays = `The checker does not know these keys of CONFIG: ${unknownKeys.join(", ")}.`;
  const hasConfig = opening.config !== null;
  const { notes, serverNeeds, loaded } = list.submission;
  const found = {
    ...(seen && { seen }),
    rows,
    notes: [...notes, ...serverNeeds, ...(unknownKeys.length > 0 ? [strays] : [])],
    needsServer: serverNeeds.size > 0,
    sources: [...list.sources.keys()],
    stamp: stampTexts(loaded.values()),
    neverRan: coverage.listNeverRan(),
    config: hasConfig ? config : { ...config, author: findAuthor(source) },
    differences: Object.values(differences),
    otherValues,
    hasConfig,
    programs: list.parsed.map(({ program }) => program),
  };
  return { found, coverage, problems, hasPlayed };
}

/** Where one cause stops the whole game, the report gives that cause, and gives it once. */
function explainUnplayed(report: Report, { assignment }: Checker, { visitor }: Trial): void {
  const missing = findMissingScript(visitor.page.list);
  report.doesNotRun = report.errors.length > 0;
  if (report.doesNotRun) {
    report.rows = leaveOpen(
      assignment,
      "The game does not run, so mend its error first.",
      report.rows,
    );
  } else if (missing && report.rows.every(({ result }) => result === "can't tell")) {
    const reason = `The game may need ${missing}, which could not be loaded.`;
    report.rows = leaveOpen(assignment, reason, report.rows);
  }
}

/** The game whose clues the page's source holds most often, if that is not this one. */
function findOtherGame(source: string, { game, otherGames }: Checker): Report["otherGame"] {
  const games = [game, ...otherGames];
  const counts = games.map(({ clues }) => countClues(source, clues));
  const best = games[counts.indexOf(Math.max(...counts))];
  return best && best !== game ? best : null;
}

async function fillReport(report: Report, checker: Checker, files: GivenFile[], choices: Choices) {
  choices.signal?.throwIfAborted();
  const work = await openWork(files, choices.signal);
  const ranked = await rankPages(work, checker.game.clues);
  const asked = { ...work, pages: work.pages.filter(({ path }) => path === choices.page) };
  const pages = choices.page ? await rankPages(asked, checker.game.clues) : ranked;
  if (pages.length === 0 || (work.problems.length > 0 && !pages.some(hasScript))) {
    const paths = ranked.map(({ path }) => path).join(", ");
    const stray = `There is no page ${choices.page}. The pages are: ${paths}.`;
    throw new Error(choices.page && paths ? stray : await explainNoPage(work));
  }
  const trial = await findGame(checker, work, pages, choices.signal);
  const { list } = trial.visitor.page;
  report.file = list.submission.page.path;
  report.otherPages = ranked.map(({ path }) => path).filter((path) => path !== report.file);
  const isStrict = choices.settings?.strict ?? true;
  const { found, coverage, problems, hasPlayed } = await judgePage(
    checker.assignment,
    trial,
    isStrict,
  );
  const html = work.pages.map(({ text }) => text).join("\n");
  const code = new Code(trial.visitor.page, html, checker.browser);
  const idle = hasPlayed ? undefined : await explainIdle(list);
  const { notes, ...evidence } = findCauses(coverage, code, idle, problems);
  Object.assign(report, found, tellCauses(found.rows, evidence));
  report.notes.push(...notes, ...work.problems, ...(await describeEntries(work)));
  if (!hasPlayed) {
    explainUnplayed(report, checker, trial);
  }
  if (report.rows.every(({ result }) => result === "can't tell")) {
    report.otherGame = findOtherGame(list.readSources(), checker);
  }
  report.nextStep = chooseNextStep(report, evidence);
}

/** The report on work that has not been played, in which every line is open. */
export function startReport(checker: Checker, settings: Settings, refusal = ""): Report {
  const assignment = applySettings(checker.assignment, settings);
  return {
    game: checker.game.title,
    file: "",
    otherPages: [],
    sources: [],
    stamp: "",
    settings: describeSettings(settings),
    rows: leaveOpen(assignment, "The page could not be played."),
    refusal,
    doesNotRun: false,
    errors: [],
    slips: [],
    nextStep: tellOfFiles(refusal),
    neverRan: {},
    notes: [],
    differences: [],
    config: assignment.config,
    otherValues: {},
    hasConfig: false,
    needsServer: false,
    otherGame: null,
    programs: [],
    seen: { understood: {}, bonuses: [], habits: [], playthrough: null },
  };
}

/** Never throws: work that can't be played gets a report that says why. */
export async function checkSubmission(checker: Checker, files: GivenFile[], choices: Choices = {}) {
  const settings = choices.settings ?? readSettings({}, checker.game.id, checker.assignment);
  const assignment = applySettings(checker.assignment, settings);
  const report = startReport(checker, settings);
  await fillReport(report, { ...checker, assignment }, files, choices).catch((error: Error) => {
    Object.assign(report, { refusal: error.message, nextStep: tellOfFiles(error.message) });
  });
  return report;
}
