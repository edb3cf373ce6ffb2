// How quickly the hand-in page checks one coursework page, and a class's worth.

import { join } from "node:path";
import type { Page } from "playwright-core";
import { hasFile, ROOT } from "../project/files.ts";
import { benchEachGame, findAddress } from "./chromium.ts";
import { findMedian, printRow } from "./report.ts";

async function timeCheck(page: Page, game: string, files: number): Promise<number> {
  await page.goto(findAddress(`${game}/hand-in.html`));
  const start = performance.now();
  await page.setInputFiles("#files", Array(files).fill(join(ROOT, game, "coursework/index.html")));
  await page.getByText(/^Checked \d/).waitFor({ timeout: 300_000 });
  return (performance.now() - start) / 1000;
}

export function benchHandIn(): Promise<void> {
  return benchEachGame(async (browser, game) => {
    if (hasFile(`${game}/hand-in.html`) && hasFile(`${game}/coursework/index.html`)) {
      const page = await browser.newPage();
      const singles: number[] = [];
      while (singles.length < 5) {
        singles.push(await timeCheck(page, game, 1));
      }
      const pile = await timeCheck(page, game, 40);
      printRow(
        `Checking ${game}`,
        `${findMedian(singles).toFixed(1)} s for one page, ${pile.toFixed(0)} s for 40`,
      );
      await page.close();
    }
  });
}
