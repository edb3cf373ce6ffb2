// The hand-in page: takes files, checks each in turn, and offers each one's pack.

import { addElement, find, setText } from "../../../shared/browser/dom.ts";
import type { Plan } from "../../../shared/planning/types.ts";
import { formatCount } from "../../../shared/scoring.ts";
import { checkPage, type Report } from "../checker/check-page.ts";
import { readPage } from "../checker/decode.ts";
import { countRows, renderResults, renderTable } from "../pack/html.ts";
import { type Kit, writePack } from "../pack/pack.ts";
import { openInFrame } from "./frame.ts";

const NO_AUTHOR =
  "This page has no name on it. Type yours after author in CONFIG, and choose it again.";

let latestChoice: File[] = [];

function download(bytes: Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/zip" }));
  link.download = "planning.zip";
  link.click();
}

function showReport(name: string, report: Report, makePack: () => Uint8Array): HTMLDetailsElement {
  const details = addElement(find("#reports"), "details") as HTMLDetailsElement;
  const { played } = report;
  const author = played?.config.author;
  addElement(details, "summary", "", author ? `${name}, by ${author}` : name);
  if (played) {
    addElement(details, "p", "", author || played.transcript.config === null ? "" : NO_AUTHOR);
    addElement(details, "button", "", "Download planning.zip").onclick = () => download(makePack());
  }
  addElement(details, "div").innerHTML = renderResults(report);
  return details;
}

function summarise(name: string, report: Report): unknown[] {
  const failed = report.rows.filter(({ result }) => result === "fail").map(({ line }) => line);
  const notes = [report.trouble, ...(report.played?.differences ?? [])].filter(Boolean);
  return [
    name,
    report.played?.config.author ?? "",
    `${countRows(report, "pass")} of ${report.rows.length}`,
    failed.join(", "),
    notes.join("\n"),
  ];
}

async function checkFiles(plan: Plan, kit: Kit, files: File[]): Promise<void> {
  const progress = find<HTMLProgressElement>("progress");
  const overview: unknown[][] = [];
  latestChoice = files;
  find("#reports").replaceChildren();
  find("#overview").replaceChildren();
  for (const [index, file] of files.entries()) {
    Object.assign(progress, { hidden: false, max: files.length, value: index });
    setText("#status", `Checking ${index + 1} of ${files.length}: ${file.name}`);
    const report = await checkPage(plan, () => readPage(file), kit.driver, openInFrame);
    if (latestChoice !== files) {
      return;
    }
    // A class hands in many files of one name, so each gets a number.
    const name = files.length > 1 ? `${index + 1}. ${file.name}` : file.name;
    showReport(name, report, () => writePack(plan, kit, report)).open = files.length === 1;
    overview.push(summarise(name, report));
    if (files.length > 1) {
      const headings = ["File", "Author", "Passed", "Failed", "Notes"];
      find("#overview").innerHTML = renderTable("Overview", headings, overview);
    }
  }
  progress.hidden = true;
  setText("#status", `Checked ${formatCount(files.length, "file", "files")}.`);
}

export function startHandIn(plan: Plan, kit: Kit): void {
  const input = find<HTMLInputElement>("#files");
  function take(chosen: FileList | null | undefined): void {
    if (chosen?.length) {
      void checkFiles(plan, kit, [...chosen]);
    }
    // Without this, choosing the same file again after an edit would do nothing.
    input.value = "";
  }
  input.onchange = () => take(input.files);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  };
}
