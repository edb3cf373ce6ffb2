// The hand-in page: checks what is chosen, one student after another, and shows the reports.

import { addElement, find, setText } from "../../shared/full-games/page/dom.ts";
import { formatCount } from "../../shared/scoring.ts";
import { type Checker, checkSubmission } from "../checker/check.ts";
import { countResults, listLineNames, RESULTS, type Report } from "../checker/report.ts";
import { openInFrame } from "../checker/runner/frame.ts";
import { listStudents, type Student } from "../checker/submission/class.ts";
import { type GivenFile, nameFile } from "../checker/submission/files.ts";
import { canHavePack, type PackTemplates, type PlanningTables, writePack } from "../pack/pack.ts";
import { hasCleanResults } from "../pack/results.ts";
import { listenForFiles } from "./choosing.ts";
import { addReport } from "./report-view.ts";
import { type Entry, listWarnings, writeSpreadsheet } from "./spreadsheet.ts";

function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
}

function addButton(parent: Element, label: string, className: string, act: () => void): void {
  addElement(parent, "button", className, label).addEventListener("click", act);
}

function nameEntry({ name, files }: Student, { config }: Report): string {
  const names = [name, config.author].filter(Boolean);
  return [...new Set(names)].join(", by ") || nameFile(files[0]?.path ?? "");
}

class HandInPage {
  checker: Checker;
  makePack: (report: Report) => Uint8Array;
  /** Every report since the page was opened or cleared. */
  entries: Entry[] = [];
  isStopped = false;
  /** A choice that is made during a check takes its turn after it. */
  work = Promise.resolve();

  constructor(checker: Checker, makePack: HandInPage["makePack"]) {
    this.checker = checker;
    this.makePack = makePack;
  }

  offerPack(actions: Element, report: Report): void {
    const { hasConfig, config } = report;
    const advice = [
      hasConfig &&
        !config.author &&
        "This page has no name on it. Type yours after author in CONFIG, and choose it again.",
      !hasCleanResults(report) &&
        "Until every fail and error is mended, the zip leaves out the results and the playthrough.",
      "The plan is yours to carry on. If you changed the game, add your changes to planning.md in the zip.",
    ];
    addElement(actions, "p", "", advice.filter(Boolean).join(" "));
    addButton(actions, "Download planning.zip", "", () =>
      download("planning.zip", this.makePack(report).slice()),
    );
  }

  showReports(entries: Entry[]): void {
    find("#reports").replaceChildren();
    for (const entry of entries) {
      const actions = addReport(find("#reports"), entry);
      if (entry.report.programs.length > 0 && canHavePack(entry.report)) {
        this.offerPack(actions, entry.report);
      }
      addButton(actions, "Print", "quiet", () => window.print());
    }
    document.querySelector<HTMLElement>("#reports h2")?.focus();
  }

  addToOverview(entry: Entry): void {
    const { name, report } = entry;
    this.entries.push(entry);
    const row = addElement(
      find("#overview tbody"),
      "tr",
      countResults(report, "fail") > 0 ? "fail" : "",
    );
    addButton(addElement(row, "td"), name, "quiet", () => this.showReports([entry]));
    for (const result of RESULTS) {
      addElement(row, "td", "", String(countResults(report, result)));
    }
    const failed = listLineNames(report, "fail").join(", ");
    addElement(
      row,
      "td",
      "",
      [failed && `Fails ${failed}.`, ...listWarnings(report).slice(0, 2)].join(" "),
    );
    find("#overview").hidden = this.entries.length < 2;
  }

  /** Only one student's own report needs what a pack is made from, so a class's reports stay small. */
  async check(student: Student, isClass: boolean): Promise<Entry> {
    const report = await checkSubmission(
      this.checker,
      async () => student.files,
      find<HTMLInputElement>("#strict").checked,
    );
    const kept = isClass
      ? { ...report, programs: [], seen: { ...report.seen, playthrough: null } }
      : report;
    return { name: nameEntry(student, report), id: student.id, report: kept };
  }

  /** One at a time: a browser runs all the frames together, so a page that hangs would stall another's. */
  async checkAll(students: Student[]): Promise<void> {
    const done: Entry[] = [];
    this.isStopped = false;
    for (const student of students) {
      Object.assign(find("progress"), { max: students.length, value: done.length });
      setText("#status", `Checking ${done.length + 1} of ${students.length}…`);
      const entry = await this.check(student, students.length > 1);
      done.push(entry);
      this.addToOverview(entry);
      if (this.isStopped) {
        break;
      }
    }
    const left = students.length - done.length;
    const stopped = left > 0 ? `, and stopped with ${left} left` : "";
    setText(
      "#status",
      `Checked ${formatCount(done.length, "submission", "submissions")}${stopped}.`,
    );
    if (students.length === 1) {
      this.showReports(done);
    }
  }

  async take(files: Promise<GivenFile[]>): Promise<void> {
    find("#reports").replaceChildren();
    find("#busy").hidden = false;
    setText("#refusal", "");
    setText("#status", "Reading the files…");
    try {
      await this.checkAll(await listStudents(await files));
    } catch (error) {
      setText("#refusal", (error as Error).message);
      setText("#status", "Checked nothing.");
    }
    find("#busy").hidden = true;
  }

  clear(): void {
    this.entries = [];
    find("#overview tbody").replaceChildren();
    find("#reports").replaceChildren();
    find("#overview").hidden = true;
  }

  connect(): void {
    listenForFiles((files) => {
      this.work = this.work.then(() => this.take(files));
    });
    find("#stop").onclick = () => {
      this.isStopped = true;
    };
    find("#clear").onclick = () => this.clear();
    find("#spreadsheet").onclick = () => download("results.csv", writeSpreadsheet(this.entries));
    find("#print-all").onclick = () => {
      this.showReports(this.entries);
      window.print();
    };
  }
}

export function startHandIn(
  parts: Omit<Checker, "sandbox">,
  templates: PackTemplates,
  tables: PlanningTables,
): void {
  const makePack = (report: Report) => writePack(templates, tables, report);
  new HandInPage({ ...parts, sandbox: openInFrame }, makePack).connect();
}
