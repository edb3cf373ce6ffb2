// How long the hand-in page takes over one page, and over a class.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { ROOT, readText, writeOutput } from "../project/files.ts";
import { benchEachGame, findAddress, weighHeap } from "./chromium.ts";
import { findMedian, printRow } from "./report.ts";

const ZIP_PATH = "reports/submissions.zip";

/** Runs in the page. When the check is over, it gives any refusal, or else each row's passes. */
const WAIT_FOR_PASSES = `new Promise((resolve) => setInterval(() => {
  const read = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  if (read("#status")[0].startsWith("Checked")) {
    resolve(read("#refusal")[0] || "passes of " + read("#overview td:nth-child(2)").join(", "));
  }
}, 20))`;

/** Hands in each page, or set of files, as Moodle would. Waits until the last is checked. */
export async function timeCheck(
  page: Page,
  game: string,
  works: (string | Record<string, Uint8Array>)[],
) {
  const files = works.flatMap((work, index) =>
    Object.entries(typeof work === "string" ? { "index.html": strToU8(work) } : work).map(
      ([path, bytes]) => [`Student_${index}_assignsubmission_file/${path}`, bytes],
    ),
  );
  writeOutput(ZIP_PATH, zipSync(Object.fromEntries(files)));
  await page.goto(findAddress(`${game}/hand-in.html`));
  // Playwright gives up a whole page when one of its frames crashes, but a plain session does not.
  const session = await page.context().newCDPSession(page);
  const start = performance.now();
  await page.setInputFiles("#files", join(ROOT, ZIP_PATH));
  const { result } = await session.send("Runtime.evaluate", {
    expression: WAIT_FOR_PASSES,
    awaitPromise: true,
  });
  return { seconds: (performance.now() - start) / 1000, outcome: result.value };
}

/** The sample games, and the coursework page as it is, with a slip, and with a rule broken. */
function mixClass(game: string, coursework: string): string[] {
  const folder = `${game}/checks/samples`;
  const kinds = [
    ...readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith(".html"))
      .map((name) => readText(`${folder}/${name}`)),
    coursework,
    coursework.replace('author: "",', 'author: ""'),
    coursework.replace("max - min + 1", "max - min"),
  ];
  return Array.from({ length: 30 }, (_, index) => kinds[index % kinds.length] ?? "");
}

async function benchChecking(browser: Browser, game: string): Promise<void> {
  const page = await browser.newPage();
  const coursework = readText(`${game}/coursework/index.html`);
  const singles: number[] = [];
  while (singles.length < 5) {
    singles.push((await timeCheck(page, game, [coursework])).seconds);
  }
  const mixed = await timeCheck(page, game, mixClass(game, coursework));
  const results = [
    `1 in ${findMedian(singles).toFixed(1)} s`,
    `30 mixed in ${mixed.seconds.toFixed(0)} s`,
  ];
  for (const size of [40, 400]) {
    const { seconds } = await timeCheck(page, game, Array(size).fill(coursework));
    results.push(`${size} in ${seconds.toFixed(0)} s and ${await weighHeap(page)}`);
  }
  printRow(`Checking ${game}`, results.join("; "));
  await page.close();
}

export function benchHandIn(): Promise<void> {
  return benchEachGame(benchChecking);
}
