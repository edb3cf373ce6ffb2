// How quickly a full game answers and resumes, early in a visit and late.

import type { Browser, Page } from "playwright-core";
import { readText } from "../project/files.ts";
import { benchEachGame, findAddress, weighHeap } from "./chromium.ts";
import { findMedian, printRow } from "./report.ts";

const RELOADS = 9;

/** Reduced motion leaves out Odd or Even's count of three. */
async function openAtMove(browser: Browser, game: string, move: number): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.addInitScript(readText("scripts/bench/bot.js"));
  await page.goto(`${findAddress(`${game}/index.html`)}?seed=bench&ui=buttons`);
  await page.evaluate(`bot.clickUntil(${move})`);
  await page.emulateMedia({ reducedMotion: game === "odd-even" ? "reduce" : "no-preference" });
  return page;
}

async function weighPage(page: Page): Promise<string> {
  const nodes = await page.evaluate<number>('document.querySelectorAll("*").length');
  return `${nodes} nodes, ${await weighHeap(page)}`;
}

async function timeResume(page: Page): Promise<number[]> {
  await page.reload();
  return [await page.evaluate<number>("bot.resume")];
}

/** The pages take turns, so that both meet one load. */
async function timeInTurn(
  pages: Page[],
  measure: (page: Page) => Promise<number[]>,
): Promise<string> {
  const times = pages.map((): number[] => []);
  for (let turn = 0; turn < RELOADS; turn++) {
    for (const [index, page] of pages.entries()) {
      times[index]?.push(...(await measure(page)));
    }
  }
  return `${times.map((list) => findMedian(list).toFixed(0)).join(" → ")} ms`;
}

export function benchPlay(): Promise<void> {
  return benchEachGame(async (browser, game) => {
    const pages = [await openAtMove(browser, game, 1000), await openAtMove(browser, game, 10_000)];
    const weights = await Promise.all(pages.map(weighPage));
    const answer = await timeInTurn(pages, (page) => page.evaluate("bot.timePrompts(25)"));
    const resume = await timeInTurn(pages, timeResume);
    printRow(
      `${game}, move 1,000 → 10,000`,
      `next dialog ${answer}; resume ${resume}; ${weights.join(" → ")}`,
    );
    await Promise.all(pages.map((page) => page.close()));
  });
}
