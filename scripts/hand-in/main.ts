// The hand-in page: checks what is chosen, one student after another, and shows the reports.

import { addElement, find, setText } from "../../shared/full-games/page/dom.ts";
import { formatCount } from "../../shared/scoring.ts";
import type { Checker } from "../checker/assignment.ts";
import { checkSubmission } from "../checker/check.ts";
import type { Report } from "../checker/report.ts";
import { openInFrame } from "../checker/runner/frame.ts";
import { type Grouping, type Sorting, sortFiles } from "../checker/submission/class.ts";
import { addSizes, type GivenFile } from "../checker/submission/files.ts";
import type { Student } from "../checker/submission/platforms.ts";
import { canHavePack, type PackTemplates, type PlanningTables, writePack } from "../pack/pack.ts";
import { hasCleanResults } from "../pack/results.ts";
import { listenForFiles } from "./choosing.ts";
import { Overview } from "./overview.ts";
import { addButton, addReport } from "./report-view.ts";
import { readForm, startForm, writeCopy } from "./settings-form.ts";
import { writeSpreadsheet } from "./spreadsheet.ts";

const MOST_SECONDS = 22;
const STOPPED = "Not checked, because the check was stopped. Choose the files again.";
const TOO_SLOW = `Reading these files took over ${MOST_SECONDS} seconds, which is the limit.`;

function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
}

/** Only one student's own report needs what a pack is made from, so a class's reports stay small. */
function lighten(report: Report): Report {
  return { ...report, programs: [], seen: { ...report.seen, playthrough: null } };
}

class HandInPage {
  checker: Checker;
  makePack: (report: Report) => Promise<Uint8Array>;
  overview = new Overview((key) => this.showReports([key]));
  stopper = new AbortController();
  choiceCount = 0;
  /** What is asked for during a check takes its turn after it. */
  queue = Promise.resolve();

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
    addButton(actions, "Download planning.zip", "", async () =>
      download("planning.zip", (await this.makePack(report)).slice()),
    );
  }

  showReports(keys: string[]): void {
    find("#reports").replaceChildren();
    for (const [key, { entry }] of [...this.overview.rows].filter(([each]) =>
      keys.includes(each),
    )) {
      const isAlone = key.startsWith("try");
      const actions = addReport(find("#reports"), entry, (page) =>
        this.enqueue(async () => {
          const report = await this.check(entry.student, page);
          this.overview.put(key, entry.student, isAlone ? report : lighten(report));
          this.showReports([key]);
          return `Checked ${page}.`;
        }),
      );
      if (isAlone && canHavePack(entry.report)) {
        this.offerPack(actions, entry.report);
      }
      addButton(actions, "Print", "quiet", () => window.print());
    }
    document.querySelector<HTMLElement>("#reports h2")?.focus();
  }

  /** A student's check ends at Stop, or when their time is up. One that was stopped shows no verdict. */
  async check({ files }: Student, page?: string): Promise<Report> {
    const [settings, stop, own] = [
      readForm(this.checker),
      this.stopper.signal,
      new AbortController(),
    ];
    const timer = setTimeout(() => own.abort(new Error(TOO_SLOW)), 1000 * MOST_SECONDS);
    stop.onabort = () => own.abort();
    const run = (signal: AbortSignal) =>
      checkSubmission(this.checker, files, { settings, page, signal });
    const report = await run(stop.aborted ? stop : own.signal);
    clearTimeout(timer);
    return stop.aborted ? run(stop) : report;
  }

  /** One at a time: a browser runs all the frames together, so a page that hangs would stall another's. */
  async checkAll({ students }: Sorting, keys: string[]): Promise<string> {
    let done = 0;
    for (const [index, student] of students.entries()) {
      Object.assign(find("progress"), { max: students.length, value: index });
      setText("#status", `Checking ${index + 1} of ${students.length}…`);
      const report = await this.check(student);
      done += Number(!this.stopper.signal.aborted);
      this.overview.put(
        keys[index] as string,
        student,
        students.length === 1 ? report : lighten(report),
      );
    }
    this.showReports(students.length === 1 ? keys : []);
    const left = students.length - done;
    const stopped = left > 0 ? `, and stopped with ${left} left` : "";
    return `Checked ${formatCount(done, "submission", "submissions")}${stopped}.`;
  }

  offerOtherGrouping(files: GivenFile[], sorting: Sorting, keys: string[]): void {
    const isOne = sorting.grouping === "one";
    const [taken, other] = isOne ? ["one student's", "a class's"] : ["a class's", "one student's"];
    addElement(find("#sorting"), "span", "", `These files were taken for ${taken}.`);
    addButton(find("#sorting"), `Take them for ${other}`, "quiet", () =>
      this.enqueue(() => {
        this.overview.remove(keys, sorting.passedOver);
        return this.take(files, isOne ? "class" : "one");
      }),
    );
  }

  /** A class that is chosen again keeps its rows. One student's every try gets a row of its own. */
  async take(files: GivenFile[], grouping?: Grouping): Promise<string> {
    find("#reports").replaceChildren();
    find("#sorting").replaceChildren();
    const sorting = await sortFiles(files, grouping, this.stopper.signal);
    const keys = sorting.students.map(({ name, id, files: own }) =>
      sorting.students.length === 1
        ? `try ${++this.choiceCount}`
        : JSON.stringify([sorting.source, name, id, own[0]?.path, addSizes(own)]),
    );
    this.overview.listPassedOver([...this.overview.passedOver, ...sorting.passedOver]);
    if (sorting.isAmbiguous) {
      this.offerOtherGrouping(files, sorting, keys);
    }
    return this.checkAll(sorting, keys);
  }

  /** The work gives the status to end on. */
  enqueue(work: () => Promise<string>): void {
    this.queue = this.queue.then(async () => {
      this.stopper = new AbortController();
      find("#busy").hidden = false;
      setText("#refusal", "");
      setText("#status", "Reading the files…");
      const status = await work().catch(({ message }: Error) => {
        setText("#refusal", message);
        return "Checked nothing.";
      });
      setText("#status", status);
      find("#busy").hidden = true;
    });
  }

  print(keys: string[]): void {
    this.showReports(keys);
    window.print();
  }

  connect(): void {
    const { overview, checker } = this;
    const lines = checker.assignment.lines.map(({ line }) => line);
    listenForFiles((files) => this.enqueue(async () => this.take(await files)));
    find("#stop").onclick = () => this.stopper.abort(new Error(STOPPED));
    find("#clear").onclick = () => {
      overview.remove([...overview.rows.keys()], [...overview.passedOver]);
      find("#sorting").replaceChildren();
      this.showReports([]);
    };
    find("#spreadsheet").onclick = () =>
      download("results.csv", writeSpreadsheet(overview.listEntries(), lines));
    find("#print-overview").onclick = () => this.print([]);
    find("#print-all").onclick = () => this.print([...overview.rows.keys()]);
    find("#copy").onclick = () => download("hand-in.html", writeCopy(readForm(checker)));
  }
}

export function startHandIn(
  parts: Omit<Checker, "sandbox">,
  templates: PackTemplates,
  tables: PlanningTables,
): void {
  const checker = { ...parts, sandbox: openInFrame };
  startForm(checker);
  new HandInPage(checker, (report) => writePack(templates, tables, report)).connect();
}
