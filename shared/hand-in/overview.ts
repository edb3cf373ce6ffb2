// The table of the class, with a row for each student.

import { countResults, listLineNames, listWarnings, RESULTS } from "../checker/report.ts";
import { addElement, find, setText } from "../common/dom.ts";
import { findOutOfDate } from "./marking.ts";
import { finishEntry, listUnmarked } from "./marks.ts";
import { addButton, describeStudent } from "./report-view.ts";
import { change, type Entry, state } from "./state.ts";

function listCells(entry: Entry): string[] {
  const { report } = finishEntry(entry);
  const failed = listLineNames(report, "fail").join(", ");
  const notes = [
    failed && `Fails ${failed}.`,
    ...listWarnings(report).slice(0, 2),
    findOutOfDate(state.marking, entry) && "Some marks were made on other files.",
  ];
  const counts = RESULTS.map((result) => String(countResults(report, result)));
  return [entry.name, describeStudent(entry), ...counts, notes.filter(Boolean).join(" ")];
}

/** What each row was drawn from: its entry, and what the grader has said of that student. */
const drawn = new WeakMap<Element, object[]>();

/** A row is drawn again only if that has changed, so a large class stays quick. */
function drawRow(row: HTMLTableRowElement, entry: Entry): void {
  const sources: object[] = [entry, ...state.marking.filter(({ key }) => key === entry.key)];
  const old = drawn.get(row) ?? [];
  if (old.length === sources.length && old.every((each) => sources.includes(each))) {
    return;
  }
  const [name = "", about, ...rest] = listCells(entry);
  drawn.set(row, sources);
  row.className = rest[1] === "0" ? "" : "fail";
  row.replaceChildren();
  const cell = addElement(row, "td");
  addButton(cell, name, "quiet", () => change({ opened: [entry], line: "" }));
  addElement(cell, "small", "", about);
  for (const text of rest) {
    addElement(row, "td", "", text);
  }
}

export function drawOverview(): void {
  const { entries, passedOver, hasUnsavedMarks } = state;
  const body = find<HTMLTableSectionElement>("#overview tbody");
  const left = listUnmarked().length;
  for (const row of [...body.rows].slice(entries.length)) {
    row.remove();
  }
  for (const [at, entry] of entries.entries()) {
    drawRow(body.rows[at] ?? body.insertRow(), entry);
  }
  const settings = new Set(entries.map(({ report }) => report.settings));
  setText("#overview-settings", [...settings].join(" ").trim());
  setText("#left", `${left} left to mark${hasUnsavedMarks ? ". Not saved yet." : ""}`);
  setText("#overview-left", `${left} open ${left === 1 ? "line is" : "lines are"} left to mark.`);
  setText("#passed-over pre", passedOver.join("\n"));
  find("#next").setAttribute("aria-disabled", String(left === 0));
  find("#passed-over").hidden = passedOver.length === 0;
  find("#overview").hidden = entries.length === 0;
  find("#marking").hidden = entries.length === 0;
}
