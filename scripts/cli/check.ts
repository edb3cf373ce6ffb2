// prompt-arcade check: prints the report on one student's work.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Checker } from "../checker/assignment.ts";
import { checkSubmission } from "../checker/check.ts";
import {
  countResults,
  describeCounts,
  listNotes,
  listUnderstood,
  type Report,
  sortRows,
} from "../checker/report.ts";
import { readSettings, type Settings } from "../checker/settings.ts";
import { sortFiles } from "../checker/submission/class.ts";
import { type GivenFile, isClutter, resolvePath } from "../checker/submission/files.ts";
import { listLinks, readText } from "../checker/submission/text.ts";
import { isPage } from "../checker/submission/work.ts";
import { quote } from "./quote.ts";

export interface CheckOptions {
  json?: boolean;
  page?: string;
  settings?: string;
  "own-config"?: boolean;
}

const NO_SANDBOX = "This command is no sandbox. For other people's code, use hand-in.html.";

/** Gives the file, or all the files in the folder, with their paths from `root`. */
function listFiles(root: string, path: string): GivenFile[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (stats?.isDirectory() && !isClutter(path)) {
    // A link to a folder could lead in a circle.
    const entries = readdirSync(join(root, path), { withFileTypes: true });
    const names = entries.filter((entry) => !entry.isSymbolicLink()).map(({ name }) => name);
    return names.flatMap((name) => listFiles(root, path ? `${path}/${name}` : name));
  }
  const read = async () => new Blob([readFileSync(join(root, path))]);
  return stats?.isFile() ? [{ path, size: stats.size, read }] : [];
}

/** As in a browser, a page brings the files that it names, and its scripts bring theirs. */
async function followLinks(root: string, page: GivenFile): Promise<GivenFile[]> {
  const files = new Map([[page.path, page]]);
  for (const file of files.values()) {
    const isText = file === page || /\.m?js$/i.test(file.path);
    const links = isText ? await readText(file).then(listLinks, () => []) : [];
    for (const path of links.flatMap((link) => resolvePath(link, file.path) ?? [])) {
      const [found] = files.has(path) || isPage({ path }) ? [] : listFiles(root, path);
      files.set(found?.path ?? page.path, found ?? page);
    }
  }
  return [...files.values()];
}

async function listWork(path: string, hasChosenPage: boolean): Promise<GivenFile[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) {
    throw new Error(`There is no file or folder ${quote(path)}.`);
  }
  const files = stats.isDirectory()
    ? listFiles(path, "")
    : listFiles(dirname(path), basename(path));
  if (stats.isFile() && isPage({ path })) {
    return followLinks(dirname(path), files[0] as GivenFile);
  }
  const { students } = await sortFiles(files, hasChosenPage ? "one" : undefined);
  if (students.length > 1) {
    const advice = "Give one of them or choose a page with --page. For a class, use hand-in.html.";
    throw new Error(`${quote(path)} seems to hold ${students.length} submissions. ${advice}`);
  }
  return students[0]?.files ?? [];
}

function readCopy(path: string, { game, assignment }: Checker): Settings {
  const page = statSync(path, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(path, "utf8")
    : "";
  const json = /^<script id="settings" type="application\/json">(.*?)<\/script>/m.exec(page)?.[1];
  if (json === undefined) {
    throw new Error(`${quote(path)} is not a copy of hand-in.html, so it has no settings.`);
  }
  return readSettings(JSON.parse(json), game.id, assignment);
}

function writeText(report: Report): string {
  const { game, file, otherPages, otherGame, refusal, doesNotRun, errors } = report;
  const understood = listUnderstood(report);
  const isExplained = doesNotRun || refusal !== "";
  const indent = (texts: string[]) => texts.filter(Boolean).map((text) => `    ${text}`);
  const lines = [
    `${game}${file && `, judged on ${file}`}: ${describeCounts(report)}`,
    otherPages.length > 0 && `To judge another page, give it to --page: ${otherPages.join(", ")}`,
    report.settings,
    ...report.differences.map((difference) => `In this page, ${difference}`),
    refusal,
    otherGame && `This looks like ${otherGame.title}. Check it as ${otherGame.id}.`,
    doesNotRun && "This game does not run.",
    ...errors.flatMap((error) => [
      `Error: ${error.message}`,
      ...indent([...error.excerpt.split("\n"), error.advice]),
    ]),
    ...listNotes(report).map((note) => `Note: ${note}`),
    ...sortRows(report).flatMap(({ line, result, requirement, reason, advice, notes }) => [
      `${line.padEnd(3)} ${result}: ${requirement}`,
      ...indent([isExplained ? "" : reason, advice, ...notes.map((note) => `Note: ${note}`)]),
    ]),
    understood.length > 0 && "What the checker understood:",
    ...indent(understood.map(([what, takenFor]) => `${what}: ${takenFor}`)),
  ];
  // A page's text could hold codes that drive the terminal.
  return lines.flatMap((line) => (line ? line.replace(/\p{Cc}/gu, " ") : [])).join("\n");
}

function writeJson(all: Report): string {
  const { programs, hasConfig, otherValues, seen, otherGame, ...report } = all;
  const [understood, { bonuses }] = [listUnderstood(all), seen];
  const counts = { pass: "pass", fail: "fail", cantTell: "can't tell" } as const;
  const tally = Object.entries(counts).map(([key, result]) => [key, countResults(report, result)]);
  const whole = { version: 1, counts: Object.fromEntries(tally), ...report, understood, bonuses };
  return JSON.stringify({ ...whole, otherGame: otherGame?.id ?? null }, null, 2);
}

export async function checkPath(checker: Checker, path: string, options: CheckOptions) {
  const given = options.settings === undefined ? {} : readCopy(options.settings, checker);
  const own = options["own-config"] ? { strict: false } : {};
  const settings = readSettings({ ...given, ...own }, checker.game.id, checker.assignment);
  const files = await listWork(path, options.page !== undefined);
  console.error(NO_SANDBOX);
  const report = await checkSubmission(checker, files, { settings, page: options.page });
  console.log(options.json ? writeJson(report) : writeText(report));
  const isFaulty = countResults(report, "fail") + report.errors.length > 0;
  process.exitCode = isFaulty || report.refusal || report.otherGame ? 1 : 0;
}
