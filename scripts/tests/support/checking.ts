// Puts pages to the checker, in jsdom.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadChecker } from "../../build/checkers.ts";
import { checkSubmission } from "../../checker/check.ts";
import { listLineNames } from "../../checker/report.ts";
import { readSettings } from "../../checker/settings.ts";
import { ROOT, readText } from "../../project/files.ts";
import { wrapFiles } from "../../testing/files.ts";
import { applyEdits } from "./edits.ts";

const checkers = new Map();

export async function checkFiles(game, contents, { settings: given, page } = {}) {
  checkers.set(game, checkers.get(game) ?? loadChecker(game));
  const checker = await checkers.get(game);
  const settings = readSettings(given, game, checker.assignment);
  const report = await checkSubmission(checker, wrapFiles(contents), { settings, page });
  expect(report.rows.map(({ reason }) => reason).join()).not.toMatch(/checker itself|out of time/);
  return {
    ...report,
    fails: listLineNames(report, "fail").join(" "),
    untold: listLineNames(report, "can't tell").join(" "),
  };
}

export function checkPage(game, page, settings) {
  return checkFiles(game, { "index.html": page }, { settings });
}

/** A sample is one page, which may be edited first, or a folder. */
export function checkSample(game, name, ...edits) {
  const path = `${game}/checks/samples/${name}`;
  if (name.endsWith(".html")) {
    return checkPage(game, applyEdits(readText(path), edits));
  }
  const names = readdirSync(join(ROOT, path), { recursive: true }).filter((each) =>
    statSync(join(ROOT, path, each)).isFile(),
  );
  return checkFiles(
    game,
    Object.fromEntries(
      names.map((each) => [each.replaceAll("\\", "/"), readText(`${path}/${each}`)]),
    ),
  );
}

/** Each break is [the lines that must fail, the sample, what is broken, and the edits]. */
export function testBreaks(game, breaks) {
  test.each(breaks)("%s, and no other line, fails when %s has %s", async (...row) => {
    const [due, name, , ...edits] = row;
    const { fails, rows } = await checkSample(game, name, ...edits);
    // Showing the reasons of the lines that differ makes a failure of this test readable.
    const wrong = rows.filter(
      ({ line, result }) => (result === "fail") !== due.split(" ").includes(line),
    );
    expect([fails, ...wrong.map(({ line, reason }) => `${line}: ${reason}`)]).toEqual([due]);
  });
}
