// How often the verdicts are right, and the excerpts apt, on pages whose faults are known.

import type { Browser } from "playwright-core";
import type { Excerpt, Row } from "../../shared/checker/report.ts";
import { benchEachGame } from "./chromium.ts";
import { printRow } from "./report.ts";
import { listSolutions, openChecker } from "./works.ts";

/** One line of one work, with its label: P where it is met, and F where it is broken. */
type Cell = Row & { name: string; label: string | undefined };

interface MadePage {
  page: string;
  bug: string;
  due: string[];
  faultyLines: number[];
}

const MADE_PAGES = 334;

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

/** A fault may be a line that is missing, so it is enough for an excerpt to span its place. */
function holdsFault({ lines }: Excerpt, faultyLines: number[]): boolean {
  const [first, last] = [Number(lines[0]?.number), Number(lines.at(-1)?.number)];
  return faultyLines.some((line) => first <= line && line <= last);
}

function describeExcerpts(cells: (Cell & MadePage)[]): string {
  const failing = cells.filter(({ result }) => result === "fail");
  const missed = failing.filter(
    ({ excerpts, faultyLines }) => !excerpts.some((each) => holdsFault(each, faultyLines)),
  );
  for (const { name, line } of missed) {
    console.error(`${name}: the excerpts of ${line} miss the fault`);
  }
  const sizes = cells.map(({ excerpts }) => excerpts.flatMap(({ lines }) => lines).length);
  return `${failing.length - missed.length} of ${failing.length} failing rows show the faulty line, in at most ${Math.max(...sizes)} lines of code`;
}

export function benchMadePages(): Promise<void> {
  return benchEachGame(async (browser, game) => {
    // The makers are the tests' own, and have no types.
    const paths = ["../testing/made-pages.ts", `../../${game}/checks/testing/maker.ts`];
    const [{ makePages }, { MAKER }] = await Promise.all(paths.map((path) => import(path)));
    const pages: MadePage[] = makePages(MAKER, MADE_PAGES, "bench");
    const check = await openChecker(browser, game);
    const cells = [];
    for (const [index, made] of pages.entries()) {
      const { rows } = await check({ "index.html": Buffer.from(made.page) });
      const name = `${game} ${index} ${made.bug}`;
      const findLabel = ({ line }: Row) => (made.due.includes(line) ? "F" : "P");
      cells.push(...rows.map((row) => ({ ...row, ...made, name, label: findLabel(row) })));
    }
    const caught = cells.filter(({ label, result }) => label === "F" && result === "fail");
    const bugs = `${new Set(caught.map(({ name }) => name)).size} of ${MADE_PAGES / 2} bugs caught`;
    printRow(`${MADE_PAGES} made pages of ${game}`, `${bugs}; ${describeCells(cells)}`);
    printRow("Their excerpts", describeExcerpts(cells));
  });
}

export async function benchSolutions(): Promise<void> {
  const all = listSolutions();
  if (all.length === 0) {
    printRow("Other people's solutions", "left out, since SOLUTIONS names no table");
    return;
  }
  async function bench(browser: Browser, game: string): Promise<void> {
    const [works, check] = [
      all.filter((each) => each.game === game),
      await openChecker(browser, game),
    ];
    const cells = [];
    for (const { name, files, labels } of works) {
      const { rows } = await check(files);
      cells.push(...rows.map((row, at) => ({ ...row, name, label: labels[at] })));
    }
    const scored = cells.filter(({ label }) => label !== "-");
    printRow(`${works.length} solutions of ${game}`, describeCells(scored));
  }
  await benchEachGame(bench, [...new Set(all.map(({ game }) => game))]);
}
