// prompt-arcade check: prints the report on one student's work.

import { existsSync, readFileSync, statSync } from "node:fs";
import * as reports from "../../shared/checker/report.ts";
import { readText } from "../project/files.ts";
import { askBrowser } from "./browser.ts";
import { quote, removeCodes } from "./quote.ts";
import { listWork } from "./work-files.ts";

export interface CheckOptions {
  json?: boolean;
  page?: string;
  settings?: string;
  browser?: string;
  "own-config"?: boolean;
}

function readCopy(path: string): object {
  const page = statSync(path, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(path, "utf8")
    : "";
  try {
    return JSON.parse(
      /^<script id="settings" type="application\/json">([^<]*)/m.exec(page)?.[1] ?? "",
    );
  } catch {
    throw new Error(`${quote(path)} is not a copy of hand-in.html, so it has no settings.`);
  }
}

function indent(texts: string[]): string[] {
  return texts.filter(Boolean).map((text) => `    ${text}`);
}

function tell(kind: string, { message, excerpt, advice }: reports.PageError): string[] {
  return [`${kind}: ${message}`, ...indent([...excerpt.split("\n"), advice])];
}

function tellCode({ path, lines, hasRun }: reports.Excerpt): string[] {
  const width = String(lines.at(-1)?.number).length;
  return indent([
    `In ${path}${hasRun ? "" : `, where ${reports.NEVER_RAN}`}:`,
    ...lines.map(
      ({ number, text, isMarked }) =>
        `${isMarked ? ">" : " "} ${String(number).padStart(width)}  ${text}`,
    ),
  ]);
}

function writeText(report: reports.Report): string {
  const { game, file, otherPages, otherGame, refusal, doesNotRun } = report;
  const [understood, step] = [reports.listUnderstood(report), report.nextStep];
  const isExplained = doesNotRun || refusal !== "";
  const lines = [
    `${game}${file && `, judged on ${file}`}: ${reports.describeCounts(report)}`,
    otherPages.length > 0 && `To judge another page, give it to --page: ${otherPages.join(", ")}`,
    report.settings,
    ...report.differences.map((difference) => `In this page, ${difference}`),
    refusal,
    otherGame && `This looks like ${otherGame.title}. Check it as ${otherGame.id}.`,
    doesNotRun && "This game does not run.",
    ...report.errors.flatMap((error) => tell("Error", error)),
    ...report.slips.flatMap((slip) => tell("Slip", slip)),
    ...reports.listNotes(report).map((note) => `Note: ${note}`),
    ...reports
      .sortRows(report)
      .flatMap(({ line, result, requirement, reason, advice, notes, excerpts }) => [
        `${line.padEnd(3)} ${result}: ${requirement}`,
        ...indent([isExplained ? "" : reason, advice, ...notes.map((note) => `Note: ${note}`)]),
        ...excerpts.flatMap(tellCode),
      ]),
    understood.length > 0 && "What the checker understood:",
    ...indent(understood.map(([what, takenFor]) => `${what}: ${takenFor}`)),
    // In a terminal, the end is what stays in sight.
    ...tell("Next step", step),
    ...(step.code ? tellCode(step.code) : []),
  ];
  return lines.flatMap((line) => (line ? removeCodes(line) : [])).join("\n");
}

function writeJson(all: reports.Report): string {
  const { programs, sources, stamp, neverRan, needsServer, ...told } = all;
  const { hasConfig, otherValues, seen, otherGame, ...report } = told;
  const [understood, { bonuses }] = [reports.listUnderstood(all), seen];
  const [pass, fail, cantTell] = reports.RESULTS.map((result) => reports.countResults(all, result));
  const whole = { version: 1, counts: { pass, fail, cantTell }, ...report, understood, bonuses };
  const json = JSON.stringify({ ...whole, otherGame: otherGame?.id ?? null }, null, 2);
  // JSON escapes only the first half of the codes that can drive a terminal.
  return json.replace(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
}

export async function checkPath(game: string, path: string, options: CheckOptions): Promise<void> {
  if (!existsSync(path)) {
    // In a course's CI, this is work that was not handed in.
    console.error(`There is no file or folder ${quote(path)}.`);
    process.exitCode = 1;
    return;
  }
  const copy = options.settings === undefined ? {} : readCopy(options.settings);
  const settings = options["own-config"] ? { ...copy, strict: false } : copy;
  const request = { files: await listWork(path), settings, page: options.page };
  const { report } = await askBrowser(
    readText(`dist/${game}/hand-in.html`),
    request,
    options.browser,
  );
  console.log(options.json ? writeJson(report) : writeText(report));
  process.exitCode = reports.isSound(report) ? 0 : 1;
}
