// Shows one report. All of its text is written as text, since much of it came from the checked page.

import * as reports from "../checker/report.ts";
import { addElement, find } from "../common/dom.ts";
import type { Entry } from "./state.ts";

type ShowLine = (place: NonNullable<reports.PageError["place"]>) => void;

const CLASSES = { pass: "pass", fail: "fail", "can't tell": "untold" };

export function addButton(parent: Element, label: string, className: string, act: () => void) {
  const button = addElement(parent, "button", className, label);
  button.addEventListener("click", act);
  return button;
}

/** A box that scrolls has to be within reach of the keyboard, and so needs a name. */
export function addScroller(parent: Element, className: string, name: string): HTMLElement {
  const box = addElement(parent, "div", className);
  box.tabIndex = 0;
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", name);
  return box;
}

/** What tells a student from a namesake, and whether they were late. */
export function describeStudent({ student: { id, isLate } }: Entry): string {
  return [id && `id ${id}`, isLate && "LATE"].filter(Boolean).join(", ");
}

function addError(box: Element, error: reports.PageError, showLine?: ShowLine): void {
  const { message, place, excerpt, advice } = error;
  addElement(box, "p", "loud", message);
  addElement(box, "pre", "", excerpt);
  addElement(box, "p", "", advice);
  if (place && showLine) {
    addButton(addElement(box, "div", "actions"), `Go to line ${place.line}`, "quiet", () =>
      showLine(place),
    );
  }
}

function addRow(body: Element, row: reports.Row, isExplained: boolean): void {
  const { line, result, requirement, reason, advice, notes, transcript } = row;
  const element = addElement(body, "tr");
  element.dataset.line = line;
  addElement(element, "td", "loud", line);
  addElement(element, "td", "result");
  const cell = addElement(element, "td");
  addElement(cell, "p", result === "pass" ? "" : "loud", requirement);
  addElement(cell, "p", "by-hand");
  addElement(cell, "p", result === "pass" ? "note" : "", isExplained ? "" : reason);
  addElement(cell, "p", "advice", advice);
  for (const note of notes) {
    addElement(cell, "p", "note", `Note: ${note}`);
  }
  if (transcript) {
    const details = addElement(cell, "details");
    addElement(details, "summary", "", "The whole game");
    addElement(details, "pre", "", transcript);
  }
}

function addRows(parent: Element, report: reports.Report): void {
  const table = addElement(parent, "table", "lines");
  const headings = addElement(addElement(table, "thead"), "tr");
  for (const heading of ["Line", "Result", "Requirement"]) {
    addElement(headings, "th", "", heading).setAttribute("scope", "col");
  }
  const body = addElement(table, "tbody");
  for (const row of reports.sortRows(report)) {
    addRow(body, row, report.doesNotRun || report.refusal !== "");
  }
}

function addUnderstood(parent: Element, report: reports.Report): void {
  const understood = reports.listUnderstood(report);
  if (understood.length > 0) {
    addElement(parent, "h3", "", "What the checker understood");
    const list = addElement(parent, "dl", "understood");
    for (const [what, takenFor] of understood) {
      addElement(list, "dt", "", what);
      addElement(list, "dd", "", takenFor);
    }
    addElement(
      parent,
      "p",
      "note",
      "If any of these is wrong, don't trust the lines that rest on it.",
    );
  }
}

/** The first of these is the next step, and stands there. */
function addProblems(
  parent: Element,
  { errors, slips }: reports.Report,
  showLine?: ShowLine,
): void {
  for (const [title, all] of [
    ["More errors", errors.slice(1)],
    ["Slips", slips.slice(errors[0] ? 0 : 1)],
  ] as const) {
    if (all.length > 0) {
      addElement(parent, "h3", "", title);
    }
    for (const error of all) {
      addError(addElement(parent, "div", "error"), error, showLine);
    }
  }
}

function drawNextStep(box: HTMLElement, report: reports.Report, showLine?: ShowLine): void {
  const step = reports.findNextStep(report);
  box.replaceChildren();
  box.hidden = !step;
  if (step) {
    addElement(box, "h3", "", "Next step");
    addError(box, step, showLine);
  }
  if (report.otherGame && showLine) {
    const { id, title } = report.otherGame;
    addElement(box, "a", "", `Check it on ${title}'s page`).setAttribute(
      "href",
      `../${id}/hand-in.html`,
    );
  }
}

/** Draws all that a mark or a comment can change. The rows stay where the checker put them. */
export function drawResults(
  article: Element,
  report: reports.Report,
  comment: string,
  showLine?: ShowLine,
): void {
  drawNextStep(find(".next-step", article), report, showLine);
  find(".counts", article).replaceChildren();
  for (const result of reports.RESULTS) {
    const count = reports.countResults(report, result);
    const item = addElement(find(".counts", article), "li", count > 0 ? CLASSES[result] : "");
    addElement(item, "b", "", String(count));
    item.append(` ${result}`);
  }
  for (const { line, result, checked } of report.rows) {
    const row = find(`[data-line=${line}]`, article);
    row.className = `${CLASSES[result]}${checked ? " marked" : ""}`;
    find(".result", row).textContent = result;
    find(".by-hand", row).textContent = checked
      ? `Marked by hand. The checker said ${checked}.`
      : "";
  }
  find(".comment", article).textContent = comment && `The grader's comment: ${comment}`;
}

/** Leaves its results to drawResults, and gives its own buttons a place, `.tools`. */
export function addReport(parent: Element, entry: Entry, showLine?: ShowLine): HTMLElement {
  const { name, report } = entry;
  const article = addElement(parent, "article", "card");
  const top = addElement(article, "div", "top");
  addElement(top, "h2", "", name).tabIndex = -1;
  const facts = [report.game, report.file && `judged on ${report.file}`, describeStudent(entry)];
  addElement(article, "p", "subject", facts.filter(Boolean).join(", "));
  if (report.doesNotRun) {
    addElement(article, "h3", "fail result", "This game does not run");
  }
  addElement(article, "div", "next-step").tabIndex = -1;
  addElement(article, "ul", "counts");
  for (const text of [
    report.settings,
    ...report.differences.map((each) => `In this page, ${each}`),
  ]) {
    addElement(article, "p", "difference", text);
  }
  addElement(article, "div", "tools actions");
  addElement(article, "p", "comment");
  addProblems(article, report, showLine);
  for (const note of reports.listNotes(report)) {
    addElement(article, "p", "note", `Note: ${note}`);
  }
  addRows(article, report);
  addUnderstood(article, report);
  return article;
}
