// Students' works for a benchmark, and the hand-in page's reports on them.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Browser } from "playwright-core";
import type { Report } from "../../shared/checker/report.ts";
import { findAddress } from "./chromium.ts";

/** Each file's contents, by its path. */
export type Files = Record<string, Buffer>;

export interface Solution {
  game: string;
  name: string;
  /** A letter for each line: P where it is met, F where it is broken, and - where that is debatable. */
  labels: string;
  files: Files;
}

/** A picture or a sound counts only for being there. */
function readFolder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  const read = (path: string) =>
    /\.(html?|[jt]s|css|json)$/i.test(path) ? readFileSync(join(folder, path)) : Buffer.alloc(0);
  return Object.fromEntries(files.map((path) => [path.replaceAll("\\", "/"), read(path)]));
}

/** Those in the table that SOLUTIONS names, if it names one. */
export function listSolutions(table = process.env.SOLUTIONS): Solution[] {
  const lines = table ? readFileSync(table, "utf8").trim().split(/\r?\n/) : [];
  const [headings = [], ...rows] = lines.map((row) => row.split("\t"));
  return rows.map((row) => {
    const [game = "", name = "", labels = ""] = ["game", "repository", "labels"].map(
      (heading) => row[headings.indexOf(heading)],
    );
    return { game, name, labels, files: readFolder(join(dirname(table ?? ""), name)) };
  });
}

/** Gives a function that checks one work on this game's hand-in page, as the command does. */
export async function openChecker(browser: Browser, game: string) {
  const page = await browser.newPage();
  await page.goto(findAddress(`${game}/hand-in.html`));
  // Playwright gives up a whole page when one of its frames crashes, but a plain session does not.
  const session = await page.context().newCDPSession(page);
  return async (contents: Files): Promise<Report> => {
    const files = Object.entries(contents).map(([path, bytes]) => ({
      path,
      size: bytes.length,
      base64: bytes.toString("base64"),
    }));
    const expression = `answerCommand(${JSON.stringify({ files, settings: {} })}).then(JSON.stringify)`;
    const { result } = await session.send("Runtime.evaluate", { expression, awaitPromise: true });
    return JSON.parse(result.value).report;
  };
}
