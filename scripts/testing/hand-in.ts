// Uses a hand-in page in Chromium, as a student or a grader does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { readText } from "../project/files.ts";
import { openAddress } from "./chromium.ts";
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
  await page.setInputFiles(chooser, chooser.endsWith("folder") ? folder : paths);
  await settle(page);
}

/** Waits until the page has nothing more to read or to check. */
export function settle(page) {
  return page.waitForFunction(() => !document.querySelector("#stop"), null, { polling: 20 });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Gives each student's name, how many of their lines pass, fail and are open, and their notes. */
export async function readGrid(page) {
  const count = (cells, sign) => String(cells.filter((cell) => cell === sign).length);
  const names = await page.locator("#overview tbody th button").allTextContents();
  return (await readRows(page, "#overview")).map((cells, at) => [
    names[at],
    ...["✓", "✗", "?"].map((sign) => count(cells, sign)),
    cells.at(-1),
  ]);
}

/** Gives each row of results.csv as an object, by its headings. */
export async function readSpreadsheet(page) {
  const text = String(await download(page, "results.csv")).slice(1);
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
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
