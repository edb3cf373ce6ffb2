// Checks one submission against an assignment, by playing it.

import { type Config, readConfig } from "./config.ts";
import { explainCrash, explainSlip } from "./errors.ts";
import { listWords } from "./playing/figures.ts";
import { type Report, type Row, type Sightings, writeTranscript } from "./report.ts";
import type { Sandbox } from "./runner/frame.ts";
import { type Bundles, type PreparedPage, preparePage } from "./runner/prepare.ts";
import type { GivenFile } from "./submission/files.ts";
import { openSubmission } from "./submission/submission.ts";
import { type Check, cantTell, Verdict } from "./verdicts.ts";
import type { Crash, Orders, Visit } from "./visit.ts";

export type VisitPage<Scenario, Findings> = (orders: Orders<Scenario>) => Promise<Visit<Findings>>;

/** All that the checker knows of one game. Its player, which runs in the page, is bundled apart. */
export interface Assignment<C extends Config = Config, Game = unknown> {
  config: C;
  /** Words that any page of this game uses a lot, by which the other games know it. */
  clues: string[];
  listConfigProblems(config: C): string[];
  /** The scenario of the first visit, which also finds the page's CONFIG. */
  opening: unknown;
  readGame(visitPage: VisitPage<unknown, never>, config: C): Game;
  checks: Check<Game>[];
  listSightings(game: Game, rows: Row[]): Promise<Sightings>;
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

/** Makes each different visit once, however many checks ask for it. */
class Visitor {
  visits = new Map<string, Promise<Visit<never>>>();
  hasHung = false;
  page: PreparedPage;
  sandbox: Sandbox;

  constructor(page: PreparedPage, sandbox: Sandbox) {
    this.page = page;
    this.sandbox = sandbox;
  }

  /** A time-out may be the computer's fault, so it is tried again, but not for every visit. */
  async open(orders: Orders<unknown>): Promise<Visit<never>> {
    for (let tries = 0; tries < 2 && !this.hasHung; tries++) {
      const visit: Visit<never> | null = JSON.parse(
        (await this.sandbox(this.page.write(orders))) ?? "null",
      );
      if (visit !== null && visit.cutShort !== "out of time") {
        return visit;
      }
    }
    this.hasHung = true;
    return {
      steps: [],
      findings: {} as never,
      crashes: [],
      cutShort: "out of time",
      config: null,
      stored: {},
    };
  }

  visit = (orders: Orders<unknown>): Promise<Visit<never>> => {
    const key = JSON.stringify(orders);
    const visit = this.visits.get(key) ?? this.open(orders);
    this.visits.set(key, visit);
    return visit;
  };

  /** A visit that timed out has found nothing, so no check may go on with it. */
  visitInTime = async (orders: Orders<unknown>): Promise<Visit<never>> => {
    const visit = await this.visit(orders);
    return visit.cutShort === "out of time" ? cantTell("", visit) : visit;
  };
}

function leaveUntold({ line, requirement }: Check<never>, reason: string): Row {
  return { line, requirement, result: "can't tell", reason, notes: [], transcript: "" };
}

/** `findDoubt` gives a reason why a failing game may not be the rule's fault. */
async function runCheck(
  check: Check<unknown>,
  game: unknown,
  findDoubt: (visit: Visit) => string,
): Promise<Row> {
  const notes = new Set<string>();
  try {
    await check.run(game, (advice) => notes.add(advice));
    return { ...leaveUntold(check, ""), result: "pass", notes: [...notes] };
  } catch (error) {
    if (!(error instanceof Verdict)) {
      return leaveUntold(
        check,
        `The checker itself went wrong here, which is no fault of the page: ${error}`,
      );
    }
    const { visit, message } = error;
    const doubt = error.result === "fail" && visit ? findDoubt(visit) : "";
    const row = leaveUntold(check, doubt ? `${message} ${doubt}` : message);
    const transcript = visit ? writeTranscript(visit) : "";
    return { ...row, result: doubt ? "can't tell" : error.result, notes: [...notes], transcript };
  }
}

function followsCancel({ step }: Crash, { steps }: Visit): boolean {
  return steps[step]?.by === "cancel";
}

function addErrors(report: Report, visits: Visit[], { list }: PreparedPage): void {
  const errors = list.slips.map((slip) => explainSlip(slip, list.sources));
  for (const visit of visits) {
    for (const crash of visit.crashes) {
      const error = explainCrash(crash, list.sources);
      if (followsCancel(crash, visit)) {
        report.notes.push(`Pressing Cancel crashes the page. ${error.message}`);
      } else {
        errors.push(error);
      }
    }
  }
  report.errors.push(...new Map(errors.map((error) => [error.message, error])).values());
  report.notes = [...new Set(report.notes)];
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

async function judgePage(
  report: Report,
  page: PreparedPage,
  checker: Checker,
  isStrict: boolean,
): Promise<void> {
  const { assignment } = checker;
  const visitor = new Visitor(page, checker.sandbox);
  const given = (await visitor.visit({ scenario: assignment.opening })).config;
  const { config, problems, differences, unknownKeys } = readConfig(
    assignment.config,
    given,
    assignment.listConfigProblems,
  );
  const names = Object.entries(config).filter(([, value]) => typeof value === "string");
  const game = assignment.readGame(
    visitor.visitInTime,
    isStrict ? { ...assignment.config, ...Object.fromEntries(names) } : config,
  );

  function findDoubt({ crashes }: Visit): string {
    if (problems.length > 0) {
      return "The slip in CONFIG may be the cause, so mend that first.";
    }
    return crashes.length > 0 && page.list.lacksScript ? "A missing script may be the cause." : "";
  }

  report.rows = await Promise.all(
    assignment.checks.map((check) => runCheck(check, game, findDoubt)),
  );
  report.seen = await assignment.listSightings(game, report.rows).catch(() => report.seen);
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
  addErrors(report, await Promise.all(visitor.visits.values()), page);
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
  const { checks, config } = checker.assignment;
  const report: Report = {
    rows: checks.map((check) => leaveUntold(check, "The page could not be played.")),
    refusal: "",
    errors: [],
    notes: [],
    differences: [],
    config,
    hasConfig: false,
    otherGame: null,
    programs: [],
    seen: { bonuses: [], playthrough: null },
  };
  try {
    const submission = await openSubmission(await getFiles());
    await judgePage(report, await preparePage(submission, checker.bundles), checker, isStrict);
  } catch (error) {
    report.refusal = (error as Error).message;
  }
  return report;
}
