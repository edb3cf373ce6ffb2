// What people take away: the marking, the results, a plan, and a teacher's copy.

import { writeMarking } from "../marking/file.ts";
import { writeSpreadsheet } from "../marking/spreadsheet.ts";
import { findSettings, gradeClass } from "./classroom.ts";
import { fixSettings } from "./deciding.ts";
import { change, given, state } from "./state.ts";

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

export function downloadCopy(): void {
  // With no < in it, no title can end the tag that holds the settings.
  const settings = JSON.stringify(findSettings()).replaceAll("<", "\\u003c");
  (BLANK_PAGE.querySelector("#settings") as Element).textContent = settings;
  download("hand-in.html", `<!doctype html>\n${BLANK_PAGE.outerHTML}\n`);
}
