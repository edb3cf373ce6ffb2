// Benchmarks the committed pages in Chromium, from file://.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { CHROMIUM_FLAGS, explainMissing, findBrowser } from "../browsers.ts";
import { GAMES, type Game, ROOT, readText, writeOutput } from "../project.ts";
import { findMedian, printRow } from "./report.ts";

const SIZE_LIMITS_KB: Record<Game, number> = { "odd-even": 35, "pig-dice": 74, "space-battle": 85 };
const OPENINGS = 21;
const EMPTY_PAGE = "reports/empty.html";

/** Paints one word, then asks. Nothing can be painted and asking sooner than this. */
const EMPTY_HTML = `<!doctype html><meta charset="utf-8"><title>Empty</title>Empty<script>
new PerformanceObserver(() => setTimeout(prompt)).observe({ type: "paint" });
</script>`;

function findAddress(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}

/** Milliseconds from the start of navigation to the first prompt, in a fresh profile. */
async function timeOpening(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(
    "window.prompt = () => { window.askedAt ??= performance.now(); return null; }",
  );
  await page.goto(findAddress(path));
  const time = await (
    await page.waitForFunction("window.askedAt", null, { polling: 100 })
  ).jsonValue();
  await page.close();
  return Number(time);
}

async function benchOpening(browser: Browser, game: Game): Promise<void> {
  const empty: number[] = [];
  const real: number[] = [];
  for (let run = 0; run < OPENINGS; run++) {
    empty.push(await timeOpening(browser, EMPTY_PAGE));
    real.push(await timeOpening(browser, `${game}/index.html`));
  }
  const ratio = findMedian(real) / findMedian(empty);
  const result = `${ratio.toFixed(2)} times (${findMedian(real).toFixed(0)} ms against ${findMedian(empty).toFixed(0)})`;
  printRow(`Opening, ${game}`, result, "1.5 times", ratio <= 1.5);
}

/** Reduced motion leaves out Odd or Even's count of three. */
async function openWithBot(browser: Browser, game: Game, query: string): Promise<Page> {
  const page = await browser.newPage({
    reducedMotion: game === "odd-even" ? "reduce" : "no-preference",
  });
  await page.addInitScript(readText("scripts/bench/bot.js"));
  await page.goto(`${findAddress(`${game}/index.html`)}?seed=bench&${query}`);
  return page;
}

async function benchAnswers(browser: Browser, game: Game): Promise<void> {
  const page = await openWithBot(browser, game, "");
  const median = findMedian(await page.evaluate<number[]>("bot.gaps"));
  await page.close();
  printRow(`Answer to next dialog, ${game}`, `${median.toFixed(0)} ms`, "35 ms", median <= 35);
}

async function timeMovesUntil(page: Page, move: number): Promise<number> {
  const times = await page.evaluate<number[]>(`bot.clickUntil(${move})`);
  return times.reduce((sum, time) => sum + time, 0) / times.length;
}

async function weighPage(page: Page, times: number[]) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const nodes = await page.evaluate<number>('document.querySelectorAll("*").length');
  await page.close();
  return { ms: findMedian(times), nodes, mb: usedSize / 1e6 };
}

/** A young page and an old one take turns at their last 500 moves, so that both meet one load. */
async function benchEndurance(browser: Browser, game: Game): Promise<void> {
  const young = await openWithBot(browser, game, "ui=buttons");
  const old = await openWithBot(browser, game, "ui=buttons");
  await timeMovesUntil(young, 500);
  await timeMovesUntil(old, 9500);
  const youngTimes: number[] = [];
  const oldTimes: number[] = [];
  for (let move = 520; move <= 1000; move += 20) {
    youngTimes.push(await timeMovesUntil(young, move));
    oldTimes.push(await timeMovesUntil(old, 9000 + move));
  }
  const early = await weighPage(young, youngTimes);
  const late = await weighPage(old, oldTimes);
  const result =
    `${early.ms.toFixed(1)} → ${late.ms.toFixed(1)} ms, ${early.nodes} → ${late.nodes} nodes, ` +
    `${early.mb.toFixed(1)} → ${late.mb.toFixed(1)} MB`;
  const isFlat = (["ms", "nodes", "mb"] as const).every((key) => late[key] <= early[key] * 1.25);
  printRow(`Move 1,000 → 10,000, ${game}`, result, "flat", isFlat);
}

export async function benchPages(): Promise<void> {
  for (const game of GAMES) {
    const size = statSync(join(ROOT, game, "index.html")).size / 1000;
    const limit = SIZE_LIMITS_KB[game];
    printRow(`Committed page, ${game}`, `${size.toFixed(1)} kB`, `${limit} kB`, size <= limit);
  }
  const executablePath = findBrowser("chromium");
  if (executablePath === undefined) {
    throw new Error(explainMissing("chromium"));
  }
  writeOutput(EMPTY_PAGE, EMPTY_HTML);
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    for (const bench of [benchOpening, benchAnswers, benchEndurance]) {
      for (const game of GAMES) {
        await bench(browser, game);
      }
    }
  } finally {
    await browser.close();
  }
}
