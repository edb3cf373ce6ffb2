// Shows one report. All of its text is written as text, since much of it came from the checked page.

import { addElement } from "../../shared/full-games/page/dom.ts";
import {
  countResults,
  listNotes,
  listUnderstood,
  type PageError,
  RESULTS,
  type Report,
  type Row,
  sortRows,
} from "../checker/report.ts";
import type { Entry } from "./spreadsheet.ts";

const CLASSES = { pass: "pass", fail: "fail", "can't tell": "untold" };

export function addButton(parent: Element, label: string, className: string, act: () => void) {
  addElement(parent, "button", className, label).addEventListener("click", act);
}

/** What tells a student from a namesake, and whether they were late. */
export function describeStudent({ student: { id, isLate } }: Entry): string {
  return [id && `id ${id}`, isLate && "LATE"].filter(Boolean).join(", ");
}

function addCounts(parent: Element, report: Report): void {
  const list = addElement(parent, "ul", "counts");
  for (const result of RESULTS) {
    const count = countResults(report, result);
    const item = addElement(list, "li", count > 0 ? CLASSES[result] : "");
    addElement(item, "b", "", String(count));
    item.append(` ${result}`);
  }
}

function addError(parent: Element, { message, excerpt, advice }: PageError): void {
  const box = addElement(parent, "div", "error");
  addElement(box, "p", "loud", message);
  if (excerpt) {
    addElement(box, "pre", "", excerpt);
  }
  addElement(box, "p", "", advice);
}

function addRow(
  body: Element,
  { line, result, requirement, reason, advice, notes, transcript }: Row,
  isExplained: boolean,
): void {
  const row = addElement(body, "tr", CLASSES[result]);
  addElement(row, "td", "loud", line);
  addElement(row, "td", "result", result);
  const cell = addElement(row, "td");
  addElement(cell, "p", result === "pass" ? "" : "loud", requirement);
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

function addHeadings(table: Element, headings: string[]): void {
  const row = addElement(addElement(table, "thead"), "tr");
  for (const heading of headings) {
    addElement(row, "th", "", heading).setAttribute("scope", "col");
  }
}

function addRows(parent: Element, report: Report): void {
  const table = addElement(parent, "table", "lines");
  addHeadings(table, ["Line", "Result", "Requirement"]);
  const body = addElement(table, "tbody");
  for (const row of sortRows(report)) {
    addRow(body, row, report.doesNotRun || report.refusal !== "");
  }
}

function addUnderstood(parent: Element, report: Report): void {
  const understood = listUnderstood(report);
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

function addOtherPages(parent: Element, { otherPages }: Report, judge: (page: string) => void) {
  if (otherPages.length > 0) {
    const box = addElement(parent, "div", "actions");
    addElement(
      box,
      "p",
      "",
      "Another page could be the game. To judge it instead, press its name.",
    );
    for (const page of otherPages) {
      addButton(box, page, "quiet", () => judge(page));
    }
  }
}

function addProblems(parent: Element, { refusal, otherGame, doesNotRun, errors }: Report): void {
  if (refusal) {
    addError(parent, { message: refusal, excerpt: "", advice: "" });
  }
  if (otherGame) {
    const { id, title } = otherGame;
    const box = addElement(
      parent,
      "p",
      "error loud",
      `This looks like ${title}, which is another game. `,
    );
    addElement(box, "a", "", `Check it on ${title}'s page`).setAttribute(
      "href",
      `../${id}/hand-in.html`,
    );
  }
  if (doesNotRun) {
    addElement(parent, "h3", "fail result", "This game does not run");
  }
  for (const error of errors) {
    addError(parent, error);
  }
}

/** Gives the place for the report's own buttons. */
export function addReport(parent: Element, entry: Entry, judge: (page: string) => void) {
  const { name, report } = entry;
  const article = addElement(parent, "article", "card");
  addElement(article, "h2", "", name).tabIndex = -1;
  const facts = [report.game, report.file && `judged on ${report.file}`, describeStudent(entry)];
  addElement(article, "p", "subject", facts.filter(Boolean).join(", "));
  addOtherPages(article, report, judge);
  addCounts(article, report);
  for (const text of [
    report.settings,
    ...report.differences.map((each) => `In this page, ${each}`),
  ]) {
    addElement(article, "p", "difference", text);
  }
  addProblems(article, report);
  const actions = addElement(article, "div", "actions");
  for (const note of listNotes(report)) {
    addElement(article, "p", "note", `Note: ${note}`);
  }
  addRows(article, report);
  addUnderstood(article, report);
  return actions;
}
