// Puts pages to the checker, in jsdom.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { checkSubmission } from "../../shared/checker/check.ts";
import { listLineNames } from "../../shared/checker/report.ts";
import { readSettings } from "../../shared/checker/settings.ts";
import { loadChecker } from "../build/checkers.ts";
import { ROOT, readText } from "../project/files.ts";
import { applyEdits } from "./edits.ts";
import { wrapFiles } from "./files.ts";
import { VISITS } from "./set-up.ts";

const JSDOM_CODE = readText("scripts/build/jsdom-worker.ts");
const checkers = new Map();

/** A document holds the runner, the page and the moves, so the same one is opened only once. */
function keepVisits(checker) {
  const folder = join(ROOT, VISITS);
  mkdirSync(folder, { recursive: true });
  async function sandbox(html) {
    const path = join(
      folder,
      createHash("sha1")
        .update(JSDOM_CODE + html)
        .digest("hex"),
    );
    const text = existsSync(path) ? readFileSync(path, "utf8") : await checker.sandbox(html);
    if (text !== null) {
      // Another test may be reading it, so it is put in place whole.
      writeFileSync(path + process.pid, text);
      renameSync(path + process.pid, path);
    }
    return text;
  }
  return { ...checker, sandbox };
}

/** Whatever a page does, each row has to be whole sentences that a person can act on. */
function expectWholeRows({ rows, refusal, doesNotRun }) {
  for (const { line, requirement, result, reason, advice, notes } of rows) {
    expect(`${line} ${requirement}`).toMatch(/^[A-Z]\d+ [A-Z].*\.$/);
    for (const text of [reason, ...notes]) {
      expect(text.replace(/".*"/, '""')).toMatch(/^(?!.*(undefined| {2}| [.,]))[A-Z\d].*[."]$/);
      expect(text).not.toMatch(/checker itself|out of time/);
    }
    if (result === "can't tell" && !refusal && !doesNotRun && advice) {
      expect(advice).toMatch(/^To settle it by hand: \w.*\.$/);
    }
  }
}

export async function checkFiles(game, contents, { settings: given, page } = {}) {
  checkers.set(game, checkers.get(game) ?? loadChecker(game).then(keepVisits));
  const checker = await checkers.get(game);
  const settings = readSettings(given, game, checker.assignment);
  const report = await checkSubmission(checker, wrapFiles(contents), { settings, page });
  expectWholeRows(report);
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

/**
 * Each row is [what the page has, the sample, the due verdicts as P, F and ?, what some lines must
 * say, and the edits]. A - leaves a line's verdict free.
 */
export function testClaims(game, claims) {
  test.each(claims)("with %s, %s gets %s", async (...row) => {
    const [, name, due, says, ...edits] = row;
    const { rows } = await checkSample(game, name, ...edits);
    const sign = ({ result }, at) =>
      due[at] === "-" ? "-" : ({ pass: "P", fail: "F" }[result] ?? "?");
    expect(rows.map(sign).join("")).toBe(due);
    for (const [line, text] of Object.entries(says)) {
      expect(tellRow(rows.find((row) => row.line === line))).toMatch(text);
    }
  });
}

/** All that a verdict or a row says, on one line. */
export function tellRow({ result, reason, mend, advice = mend, restsOn, notes = [] }) {
  const parts = [`${result}: ${reason}`, advice, restsOn && `(${restsOn})`, ...notes];
  return parts.filter(Boolean).join(" | ");
}
