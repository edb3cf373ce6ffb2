// The controls with which a grader marks each line of a report, and comments on it.

import { addElement, find, setText } from "../common/dom.ts";
import { findMarked, findOutOfDate } from "./marking.ts";
import { editMarked, listUnmarked, toggleMark } from "./marks.ts";
import { addButton } from "./report-view.ts";
import { change, type Entry, state } from "./state.ts";

const MARKS = ["pass", "fail"] as const;

export function goToNext(): void {
  const [next] = listUnmarked();
  if (next) {
    change({ opened: [next.entry], line: next.line });
    const row = find(`#reports [data-line=${next.line}]`);
    find("button", row).focus({ preventScroll: true });
    row.scrollIntoView({ block: "center" });
  }
}

export function addMarkControls(article: Element, entry: Entry): void {
  for (const { line, result } of entry.report.rows) {
    const box = addElement(
      find(`[data-line=${line}] > :last-child`, article),
      "div",
      "actions marks",
    );
    for (const mark of MARKS) {
      const button = addButton(box, mark === "pass" ? "Pass" : "Fail", "quiet", () => {
        toggleMark(entry, line, mark);
        // So a run of open lines takes two presses each, wherever they are.
        if (result === "can't tell" && button.getAttribute("aria-pressed") === "true") {
          change({ line });
          find("#next").focus({ preventScroll: true });
        }
      });
      button.setAttribute("aria-label", `Mark ${line} as ${mark}`);
    }
    addElement(box, "span", "out-of-date");
  }
  const tools = find(".tools", article);
  const label = addElement(tools, "label", "wide", "Comment for the student");
  const field = addElement(label, "textarea") as HTMLTextAreaElement;
  field.addEventListener("input", () => editMarked(entry, () => ({ comment: field.value })));
  addElement(tools, "p", "out-of-date old-comment");
}

export function drawMarkControls(article: Element, entry: Entry): void {
  const { marks, comment } = findMarked(state.marking, entry);
  const old = findOutOfDate(state.marking, entry);
  for (const { line } of entry.report.rows) {
    const box = find(`[data-line=${line}] .marks`, article);
    for (const [at, mark] of MARKS.entries()) {
      box.children[at]?.setAttribute("aria-pressed", String(marks[line] === mark));
    }
    box.closest("tr")?.setAttribute("aria-current", String(line === state.line));
    const stale = !marks[line] && old?.marks[line];
    setText(
      "span",
      stale ? `A mark of ${stale} is out of date, because the files have changed.` : "",
      box,
    );
  }
  const stale = comment === "" && old?.comment;
  setText(
    ".old-comment",
    stale ? `This comment on the earlier files is out of date: ${stale}` : "",
    article,
  );
  const field = find<HTMLTextAreaElement>("textarea", article);
  if (field.value !== comment) {
    field.value = comment;
  }
}
