// How long the hand-in page and the command take over one page, and the page over a class.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { ROOT, readText, writeOutput } from "../project/files.ts";
import { benchEachGame, findAddress, weighHeap } from "./chromium.ts";
import { findMedian, printRow } from "./report.ts";

const ZIP_PATH = "reports/submissions.zip";

/** Runs in the page. */
const WAIT_FOR_END = `new Promise((resolve) => setInterval(() => {
  document.querySelector("#status").textContent.startsWith("Checked") && resolve();
}, 20))`;

/** Runs in the page. Gives the slowest of 20 presses, each timed until its result is painted. */
const TIME_PRESSES = `async (selector) => {
  const times = [];
  for (let press = 0; press < 20; press++) {
    const start = performance.now();
    document.querySelectorAll(selector)[press].click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return Math.round(Math.max(...times));
}`;

/** Hands in each page as Moodle would, and waits until the last is checked. */
async function timeCheck(page: Page, game: string, works: string[]) {
  const files = works.map((work, index) => [
    `Student_${index}_assignsubmission_file/index.html`,
    strToU8(work),
  ]);
  writeOutput(ZIP_PATH, zipSync(Object.fromEntries(files)));
  await page.goto(findAddress(`${game}/hand-in.html`));
  // Playwright gives up a whole page when one of its frames crashes, but a plain session does not.
  const session = await page.context().newCDPSession(page);
  const start = performance.now();
  await page.setInputFiles("#class-files", join(ROOT, ZIP_PATH));
  await session.send("Runtime.evaluate", { expression: WAIT_FOR_END, awaitPromise: true });
  return (performance.now() - start) / 1000;
}

/** From the start of the process to its end. */
function timeCommand(game: string): number {
  const start = performance.now();
  const args = ["dist/cli.js", "check", game, `${game}/coursework/index.html`];
  execFileSync(process.execPath, args, { cwd: ROOT });
  return (performance.now() - start) / 1000;
}

async function benchChecking(browser: Browser, game: string): Promise<void> {
  const page = await browser.newPage();
  page.on("dialog", (dialog) => dialog.accept());
  const coursework = readText(`${game}/coursework/index.html`);
  const [byPage, byCommand]: [number[], number[]] = [[], []];
  while (byPage.length < 5) {
    byPage.push(await timeCheck(page, game, [coursework]));
    byCommand.push(timeCommand(game));
  }
  const [one, command] = [byPage, byCommand].map((times) => findMedian(times).toFixed(1));
  printRow(`One page of ${game}`, `${one} s, and ${command} s by the command`);
  const seconds = await timeCheck(page, game, Array(400).fill(coursework));
  const change = await page.evaluate(`(${TIME_PRESSES})("#overview tbody th button")`);
  const mark = await page.evaluate(`(${TIME_PRESSES})(".marks button")`);
  const presses = `a change of student in ${change} ms, and a mark in ${mark} ms`;
  printRow(`400 of ${game}`, `${seconds.toFixed(0)} s and ${await weighHeap(page)}; ${presses}`);
  await page.close();
}

export function benchHandIn(): Promise<void> {
  return benchEachGame(benchChecking);
}
