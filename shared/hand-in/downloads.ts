// What people take away: the marking, the results, the feedback, a plan, and a teacher's copy.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { nameFeedback } from "../marking/feedback-names.ts";
import { writeMarking } from "../marking/file.ts";
import { writeSpreadsheet } from "../marking/spreadsheet.ts";
import { ZIP_OPTIONS } from "../planning/pack.ts";
import { findSettings, gradeClass } from "./classroom.ts";
import { fixSettings } from "./deciding.ts";
import { change, given, state } from "./state.ts";
import { writeFeedback } from "./views/feedback.tsx";

/** The page as it was before any script changed it. */
const BLANK_PAGE = document.documentElement.cloneNode(true) as HTMLElement;

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content.slice()]));
  link.download = name;
  link.click();
}

export function saveMarking(): void {
  const marking = fixSettings(state.marking);
  download("marking.json", writeMarking(marking));
  change({ marking, isUnsaved: false, hasUnsavedResults: false });
}

export function downloadSpreadsheet(): void {
  const lines = given.checker.assignment.lines.map(({ line }) => line);
  download("results.csv", writeSpreadsheet(gradeClass(), lines));
  change({ hasUnsavedResults: false });
}

export async function downloadFeedback(): Promise<void> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...ZIP_OPTIONS, lastModDate: new Date() });
  const style = BLANK_PAGE.querySelector("style")?.textContent ?? "";
  for (const { student, path } of nameFeedback(gradeClass())) {
    await zip.add(path, new TextReader(writeFeedback(student, style)));
  }
  download("feedback.zip", await zip.close());
  change({ hasUnsavedResults: false });
}

export function downloadCopy(): void {
  // With no < in it, no title can end the tag that holds the settings.
  const settings = JSON.stringify(findSettings()).replaceAll("<", "\\u003c");
  (BLANK_PAGE.querySelector("#settings") as Element).textContent = settings;
  download("hand-in.html", `<!doctype html>\n${BLANK_PAGE.outerHTML}\n`);
}
