// How often the hand-in page's verdicts are right, on pages whose right verdicts are known.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8 } from "fflate";
import type { Browser } from "playwright-core";
import { benchEachGame } from "./chromium.ts";
import { timeCheck } from "./hand-in.ts";
import { printRow } from "./report.ts";

interface Labelled {
  name: string;
  files: Record<string, Uint8Array>;
  /** Gives P where the line is met, F where it is broken, and - where that is debatable. */
  findLabel(line: string): string | undefined;
}

interface Cell {
  name: string;
  line: string;
  label: string | undefined;
  result: string;
}

const MADE_PAGES = 334;

/** Hands the works in as one class, and reads each verdict from the spreadsheet. */
async function listCells(browser: Browser, game: string, works: Labelled[]): Promise<Cell[]> {
  const page = await browser.newPage();
  await timeCheck(
    page,
    game,
    works.map(({ files }) => files),
  );
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#spreadsheet")]);
  const text = readFileSync(await file.path(), "utf8").trim();
  const [headings = [], ...rows] = text.split("\r\n").map((row) => row.split('","'));
  await page.close();
  return rows.flatMap((row) => {
    const { name, findLabel } = works[Number(row[1])] as Labelled;
    const cells = headings.map((line, at) => ({
      name,
      line,
      label: findLabel(line),
      result: row[at] ?? "",
    }));
    return cells.filter(({ line, label }) => /^[A-Z]\d+$/.test(line) && label !== "-");
  });
}

/** Names the lines that went wrong on the error stream, apart from the figures. */
function describeCells(cells: Cell[]): string {
  const list = (label: string, result: string) =>
    cells.filter((cell) => cell.label === label && cell.result === result);
  const [falseFails, falsePasses] = [list("P", "fail"), list("F", "pass")];
  for (const { name, line, result } of [
    ...falseFails,
    ...falsePasses,
    ...list("F", "can't tell"),
  ]) {
    console.error(`${name}: ${line} got ${result}`);
  }
  const judged = cells.filter(({ result }) => result !== "can't tell").length;
  const broken = cells.filter(({ label }) => label === "F").length;
  return (
    `${falseFails.length} false fails, ${falsePasses.length} false passes, ` +
    `${list("F", "fail").length} of ${broken} broken lines caught, ${judged} of ${cells.length} lines judged`
  );
}

export function benchMadePages(): Promise<void> {
  return benchEachGame(async (browser, game) => {
    // The makers are the tests' own, and have no types.
    const paths = ["../testing/made-pages.ts", `../../${game}/checks/testing/maker.ts`];
    const [{ makePages }, { MAKER }] = await Promise.all(paths.map((path) => import(path)));
    const made: { page: string; bug: string; due: string[] }[] = makePages(
      MAKER,
      MADE_PAGES,
      "bench",
    );
    const works = made.map(({ page, bug, due }, index) => ({
      name: `${game} ${index} ${bug}`,
      files: { "index.html": strToU8(page) },
      findLabel: (line: string) => (due.includes(line) ? "F" : "P"),
    }));
    const cells = await listCells(browser, game, works);
    const caught = cells.filter(({ label, result }) => label === "F" && result === "fail");
    const bugs = `${new Set(caught.map(({ name }) => name)).size} of ${MADE_PAGES / 2} bugs caught`;
    printRow(`${MADE_PAGES} made pages of ${game}`, `${bugs}; ${describeCells(cells)}`);
  });
}

/** A picture or a sound counts only for being there. */
function readFolder(folder: string): Labelled["files"] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  const read = (path: string) =>
    /\.(html?|[jt]s|css|json)$/i.test(path) ? readFileSync(join(folder, path)) : new Uint8Array();
  return Object.fromEntries(files.map((path) => [path.replaceAll("\\", "/"), read(path)]));
}

export async function benchSolutions(): Promise<void> {
  const table = process.env.SOLUTIONS;
  if (!table) {
    printRow("Other people's solutions", "left out, since SOLUTIONS names no table");
    return;
  }
  const [headings = [], ...rows] = readFileSync(table, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split("\t"));
  const read = (row: string[], heading: string) => row[headings.indexOf(heading)] ?? "";
  async function bench(browser: Browser, game: string): Promise<void> {
    const works = rows
      .filter((row) => read(row, "game") === game)
      .map((row) => ({
        name: read(row, "repository"),
        files: readFolder(join(dirname(table ?? ""), read(row, "repository"))),
        findLabel: (line: string) => read(row, "labels")[Number(line.slice(1)) - 1],
      }));
    printRow(
      `${works.length} solutions of ${game}`,
      describeCells(await listCells(browser, game, works)),
    );
  }
  await benchEachGame(bench, [...new Set(rows.map((row) => read(row, "game")))]);
}
