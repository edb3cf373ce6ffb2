// Uses a hand-in page in Chromium, as a student or a grader does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../project/files.ts";
import { openAddress, waitForText } from "./chromium.ts";
import { applyEdits } from "./edits.ts";
import { writeFiles } from "./temp-folder.ts";
import { copyAlone } from "./whole-games.ts";

/** A plain Odd or Even, and the same with its sum broken. */
export const LOOP = readText("odd-even/checks/samples/loop.html");
export const BROKEN = applyEdits(LOOP, [["first + second", "first * second"]]);

export async function openHandIn(game, options) {
  const page = await openAddress(copyAlone(`${game}/hand-in.html`), options);
  page.setDefaultTimeout(60_000);
  return page;
}

/** Gives the files to one of the page's choosers, and waits until it has done with them. */
export async function choose(page, contents, chooser = "#files") {
  const folder = writeFiles(contents);
  const paths = Object.keys(contents).map((path) => join(folder, path));
  await page.$eval("#status", (status) => status.replaceChildren());
  await page.setInputFiles(chooser, chooser.endsWith("folder") ? folder : paths);
  await waitForText(page, "#status", /^(Checked|The marking)/);
}

export async function download(page, name, label = name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: label }).click(),
  ]);
  expect(file.suggestedFilename()).toBe(name);
  return readFileSync(await file.path());
}

export function readRows(page, table) {
  return page.$$eval(`${table} tbody tr`, (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
}
