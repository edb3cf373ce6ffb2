// The table of every submission that was checked since the page was opened or cleared.

import { addElement, find, setText } from "../../shared/full-games/page/dom.ts";
import {
  countResults,
  listLineNames,
  listWarnings,
  RESULTS,
  type Report,
} from "../checker/report.ts";
import { nameFile } from "../checker/submission/files.ts";
import type { Student } from "../checker/submission/platforms.ts";
import { addButton, describeStudent } from "./report-view.ts";
import type { Entry } from "./spreadsheet.ts";

export class Overview {
  /** Each row by a key of its submission's, so that checking one again replaces its row. */
  rows = new Map<string, { entry: Entry; element: HTMLElement }>();
  passedOver = new Set<string>();
  open: (key: string) => void;

  constructor(open: Overview["open"]) {
    this.open = open;
  }

  listEntries(): Entry[] {
    return [...this.rows.values()].map(({ entry }) => entry);
  }

  /** Namesakes are told apart by their ids, or else by a number. */
  nameRow(key: string, { name, id, files }: Student, { config }: Report): string {
    const names = new Set([name, config.author].filter(Boolean));
    const plain = [...names].join(", by ") || nameFile(files[0]?.path ?? "") || "No files";
    const others = [...this.rows].filter(
      ([each, { entry }]) => each !== key && entry.student.id === id,
    );
    const taken = new Set(others.map(([, { entry }]) => entry.name));
    let unique = plain;
    for (let count = 2; taken.has(unique); count++) {
      unique = `${plain} (${count})`;
    }
    return unique;
  }

  put(key: string, student: Student, report: Report): void {
    const entry = { name: this.nameRow(key, student, report), student, report };
    const element = this.rows.get(key)?.element ?? addElement(find("#overview tbody"), "tr");
    const failed = listLineNames(report, "fail").join(", ");
    this.rows.set(key, { entry, element });
    element.replaceChildren();
    element.className = failed ? "fail" : "";
    const cell = addElement(element, "td");
    addButton(cell, entry.name, "quiet", () => this.open(key));
    addElement(cell, "small", "", describeStudent(entry));
    for (const result of RESULTS) {
      addElement(element, "td", "", String(countResults(report, result)));
    }
    const notes = [failed && `Fails ${failed}.`, ...listWarnings(report).slice(0, 2)];
    addElement(element, "td", "", notes.filter(Boolean).join(" "));
    this.draw();
  }

  remove(keys: string[], passedOver: string[]): void {
    for (const key of keys) {
      this.rows.get(key)?.element.remove();
      this.rows.delete(key);
    }
    this.listPassedOver([...this.passedOver].filter((path) => !passedOver.includes(path)));
    this.draw();
  }

  listPassedOver(paths: string[]): void {
    this.passedOver = new Set(paths);
    find("#passed-over").replaceChildren();
    if (paths.length > 0) {
      addElement(find("#passed-over"), "h3", "", "Passed over, as no student's latest work");
      addElement(find("#passed-over"), "pre", "", [...this.passedOver].join("\n"));
    }
  }

  draw(): void {
    const entries = this.listEntries();
    setText(
      "#overview-settings",
      [...new Set(entries.map(({ report }) => report.settings))].join(" ").trim(),
    );
    find("#overview").hidden = entries.length < 2 && this.passedOver.size === 0;
  }
}
