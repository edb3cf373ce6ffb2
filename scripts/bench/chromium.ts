// Runs a benchmark of each game's committed pages in Chromium, from file://.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { CHROMIUM_FLAGS, explainMissing, findBrowser } from "../project/browsers.ts";
import { GAMES, ROOT } from "../project/files.ts";

export function findAddress(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}

/** What the page's own objects take up, once the rest has been collected. */
export async function weighHeap(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return `${(usedSize / 1e6).toFixed(1)} MB`;
}

export async function withChromium(bench: (browser: Browser) => Promise<void>): Promise<void> {
  const executablePath = findBrowser("chromium");
  if (executablePath === undefined) {
    throw new Error(explainMissing("chromium"));
  }
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  await bench(browser).finally(() => browser.close());
}

export function benchEachGame(
  bench: (browser: Browser, game: string) => Promise<void>,
  games = GAMES,
): Promise<void> {
  return withChromium(async (browser) => {
    for (const game of games) {
      await bench(browser, game);
    }
  });
}
