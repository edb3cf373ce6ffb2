// How large each page is, and how soon it opens its first dialog.

import { execFileSync } from "node:child_process";
import type { Browser } from "playwright-core";
import { findPagePath, listEditions } from "../build/pages.ts";
import { ROOT, readText, writeOutput } from "../project/files.ts";
import { benchEachGame, findAddress } from "./chromium.ts";
import { findMedian, printRow } from "./report.ts";

type Opening = { sinceStart: number; sinceLoad: number };

const OPENINGS = 31;
const EMPTY_PAGE = "reports/empty.html";

/** Paints one word, then asks. Nothing can be painted and asking sooner than this. */
const EMPTY_HTML = `<!doctype html><meta charset="utf-8"><title>Empty</title>Empty<script>
new PerformanceObserver(() => setTimeout(prompt)).observe({ type: "paint" });
</script>`;

/** Milliseconds to the first dialog in a fresh profile, from the start of navigation and from `load`. */
async function timeOpening(browser: Browser, path: string): Promise<Opening> {
  const page = await browser.newPage();
  await page.addInitScript(
    "window.prompt = window.alert = () => { window.askedAt ??= performance.now(); return null; }",
  );
  await page.goto(findAddress(path));
  await page.waitForFunction("window.askedAt", null, { polling: 100 });
  const opening = await page.evaluate<Opening>(
    '({ sinceStart: askedAt, sinceLoad: askedAt - performance.getEntriesByType("navigation")[0].loadEventStart })',
  );
  await page.close();
  return opening;
}

/** BASELINE names a git revision, whose full page then takes its turn with the others. */
function listPages(game: string): string[] {
  const pages = listEditions(game).map((edition) => findPagePath(game, edition));
  const { BASELINE } = process.env;
  if (BASELINE) {
    const path = `reports/baseline/${game}.html`;
    writeOutput(
      path,
      execFileSync("git", ["show", `${BASELINE}:${game}/index.html`], { cwd: ROOT }),
    );
    pages.push(path);
  }
  return pages;
}

export function benchOpening(): Promise<void> {
  writeOutput(EMPTY_PAGE, EMPTY_HTML);
  return benchEachGame(async (browser, game) => {
    const times = new Map([EMPTY_PAGE, ...listPages(game)].map((path) => [path, [] as Opening[]]));
    for (let run = 0; run < OPENINGS; run++) {
      for (const [path, list] of times) {
        list.push(await timeOpening(browser, path));
      }
    }
    const findTime = (path: string, key: keyof Opening) =>
      Math.round(findMedian((times.get(path) ?? []).map((opening) => opening[key])));
    const empty = findTime(EMPTY_PAGE, "sinceStart");
    for (const path of [...times.keys()].slice(1)) {
      const text = readText(path);
      const size = `${text.split("\n").length - 1} lines, ${(Buffer.byteLength(text) / 1000).toFixed(0)} kB`;
      const time = findTime(path, "sinceStart");
      const detail = `${time} ms against ${empty}, and ${findTime(path, "sinceLoad")} ms after load`;
      printRow(path, `${size}; opens in ${(time / empty).toFixed(2)} times (${detail})`);
    }
  });
}
