// What a grader takes away: the spreadsheet, each student's feedback, and the marking.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { addElement } from "../common/dom.ts";
import { ZIP_OPTIONS } from "../planning/pack.ts";
import { writeMarking } from "./marking.ts";
import { finishEntry } from "./marks.ts";
import { addReport, drawResults } from "./report-view.ts";
import { writeSpreadsheet } from "./spreadsheet.ts";
import { change, type Entry, state } from "./state.ts";

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content.slice()]));
  link.download = name;
  link.click();
}

/** A page that stands alone, and is made from this one entry and the style. */
function writeFeedback(entry: Entry): string {
  const page = document.implementation.createHTMLDocument(`${entry.report.game}: ${entry.name}`);
  const { report, comment } = finishEntry(entry);
  page.documentElement.lang = "en";
  page.head.prepend(
    ...[...document.querySelectorAll("head > :is(meta, style)")].map((each) =>
      each.cloneNode(true),
    ),
  );
  page.body.className = "feedback";
  const main = addElement(page.body, "main");
  addElement(main, "h1", "", `${report.game}: your feedback`);
  drawResults(addReport(main, entry), report, comment);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

export async function downloadFeedback(): Promise<void> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...ZIP_OPTIONS, lastModDate: new Date() });
  const taken = new Set<string>();
  for (const entry of state.entries) {
    // Windows refuses some signs in a name, and takes no notice of letter case.
    let name = entry.key.replace(/[\\/:*?"<>|\p{C}]|^\./gu, "_").slice(0, 100);
    while (taken.has(name.toLowerCase())) {
      name += "_";
    }
    taken.add(name.toLowerCase());
    await zip.add(`${name}.html`, new TextReader(writeFeedback(entry)));
  }
  download("feedback.zip", await zip.close());
  change({ hasUnsavedResults: false });
}

export function downloadSpreadsheet(lines: string[]): void {
  download("results.csv", writeSpreadsheet(state.entries.map(finishEntry), lines));
  change({ hasUnsavedResults: false });
}

export function saveMarking(game: string): void {
  download("marking.json", writeMarking(game, state.marking));
  change({ hasUnsavedMarks: false, hasUnsavedResults: false });
}
