// Runs a benchmark of each game's committed pages in Chromium, from file://.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { CHROMIUM_FLAGS, explainMissing, findBrowser } from "../project/browsers.ts";
import { GAMES, ROOT } from "../project/files.ts";

export function findAddress(path: string): string {
  return pathToFileURL(join(ROOT, path)).href;
}

export async function benchEachGame(bench: (browser: Browser, game: string) => Promise<void>) {
  const executablePath = findBrowser("chromium");
  if (executablePath === undefined) {
    throw new Error(explainMissing("chromium"));
  }
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    for (const game of GAMES) {
      await bench(browser, game);
    }
  } finally {
    await browser.close();
  }
}
