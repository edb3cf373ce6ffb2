// Shows one report. All of its text is written as text, since much of it came from the checked page.

import { addElement } from "../../shared/full-games/page/dom.ts";
import { countResults, type PageError, RESULTS, type Report, type Row } from "../checker/report.ts";
import type { Entry } from "./spreadsheet.ts";

const CLASSES = { pass: "pass", fail: "fail", "can't tell": "untold" };
const READING_ORDER = ["fail", "can't tell", "pass"];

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
  { line, result, requirement, reason, notes, transcript }: Row,
): void {
  const row = addElement(body, "tr", CLASSES[result]);
  addElement(row, "td", "loud", line);
  addElement(row, "td", "result", result);
  const cell = addElement(row, "td");
  addElement(cell, "p", reason ? "loud" : "", requirement);
  addElement(cell, "p", "", reason);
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

function addRows(parent: Element, { rows }: Report): void {
  const table = addElement(parent, "table", "lines");
  addHeadings(table, ["Line", "Result", "Requirement"]);
  const body = addElement(table, "tbody");
  for (const result of READING_ORDER) {
    for (const row of rows.filter((each) => each.result === result)) {
      addRow(body, row);
    }
  }
}

/** Gives the place for the report's buttons. */
export function addReport(parent: Element, { name, report }: Entry): HTMLElement {
  const { refusal, otherGame, differences, errors, notes, seen } = report;
  const article = addElement(parent, "article", "card");
  addElement(article, "h2", "", name).tabIndex = -1;
  addCounts(article, report);
  for (const difference of differences) {
    addElement(article, "p", "difference", `In this page, ${difference}`);
  }
  if (refusal) {
    addError(article, { message: refusal, excerpt: "", advice: "" });
  }
  if (otherGame) {
    const box = addElement(
      article,
      "p",
      "error loud",
      `This looks like ${otherGame.title}, which is another game. `,
    );
    addElement(box, "a", "", `Check it on ${otherGame.title}'s page`).setAttribute(
      "href",
      `../${otherGame.id}/hand-in.html`,
    );
  }
  for (const error of errors) {
    addError(article, error);
  }
  const actions = addElement(article, "div", "actions");
  const bonuses =
    seen.bonuses.length > 0 ? [`These bonuses were seen at work: ${seen.bonuses.join(", ")}.`] : [];
  for (const note of [...bonuses, ...notes]) {
    addElement(article, "p", "note", `Note: ${note}`);
  }
  addRows(article, report);
  return actions;
}
