// The table of the class, with a row for each student.

import { addElement, find, setText } from "../../shared/full-games/page/dom.ts";
import { countResults, listLineNames, listWarnings, RESULTS } from "../checker/report.ts";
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

/** A row is drawn again only if its text has changed, so a mark is quick in a large class. */
function drawRow(row: HTMLTableRowElement, entry: Entry): void {
  const cells = listCells(entry);
  const [name = "", about, ...rest] = cells;
  if (row.dataset.cells !== JSON.stringify(cells)) {
    row.dataset.cells = JSON.stringify(cells);
    row.className = rest[1] === "0" ? "" : "fail";
    row.replaceChildren();
    const cell = addElement(row, "td");
    const open = () => state.entries.slice(row.sectionRowIndex, row.sectionRowIndex + 1);
    addButton(cell, name, "quiet", () => change({ opened: open(), line: "" }));
    addElement(cell, "small", "", about);
    for (const text of rest) {
      addElement(row, "td", "", text);
    }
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
