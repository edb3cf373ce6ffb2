// The open report with its controls, and the game or the source beside it.

import type { Checker } from "../checker/assignment.ts";
import { isMostlyOpen, isSound, type Report } from "../checker/report.ts";
import { addElement, find, setText } from "../common/dom.ts";
import { canHavePack, type Planning, writePack } from "../planning/pack.ts";
import { judgeOtherPage, takeChoice } from "./checking.ts";
import { download } from "./downloads.ts";
import { addMarkControls, drawMarkControls } from "./mark-controls.ts";
import { finishEntry } from "./marks.ts";
import { addGame } from "./playing.ts";
import { addButton, addReport, drawResults } from "./report-view.ts";
import { addSources } from "./sources.ts";
import { type Choice, change, type Entry, type Pane, state } from "./state.ts";

/** What is on the page now. A game must not be drawn again, nor a report whose reader is in it. */
let drawn = { opened: state.opened, pane: state.pane, closer: new AbortController() };

function offerPack(tools: Element, report: Report, planning: Planning): void {
  const advice = [
    report.hasConfig &&
      !report.config.author &&
      "This page has no name on it. Type yours after author in CONFIG.",
    !isSound(report) &&
      "Until every fail and error is mended, the zip leaves out the results and the playthrough.",
    "The plan is yours to carry on. If you changed the game, add your changes to planning.md in the zip.",
  ];
  addButton(tools, "Download planning.zip", "", async () =>
    download("planning.zip", await writePack(planning, report)),
  );
  addElement(tools, "p", "note", advice.filter(Boolean).join(" "));
}

/** A browser lets a page read again what was dropped on it, but not what a chooser gave it. */
function checkAgain(checker: Checker, choice: Choice): void {
  if (choice.input) {
    choice.input.click();
  } else {
    takeChoice(checker, choice);
  }
}

/** These stay in sight with the student's name, whichever line the reader is at. */
function addOpeners(top: Element, entry: Entry, checker: Checker): void {
  const box = addElement(top, "div", "actions");
  if (entry.report.file) {
    addButton(box, "Play", "quiet", () => change({ pane: { entry, kind: "play" } }));
  }
  addButton(box, "Show source", "quiet", () => change({ pane: { entry, kind: "source" } }));
  const { own } = state;
  if (own?.entry === entry) {
    addButton(box, "Check again", "", () => checkAgain(checker, own.choice));
  }
}

function addTools(tools: Element, entry: Entry, checker: Checker, planning: Planning): void {
  const { report } = entry;
  const own = entry === state.own?.entry ? state.own : undefined;
  addElement(tools, "p", "loud", own?.news);
  addButton(tools, "Print", "quiet", () => window.print());
  if (own && canHavePack(report)) {
    offerPack(tools, report, planning);
  }
  const isOpen = isMostlyOpen(report) && report.file && !report.doesNotRun;
  addElement(tools, "p", "", isOpen ? "Most lines are open. Press Play to try them yourself." : "");
  addElement(
    tools,
    "p",
    "",
    report.otherPages[0] && "Another page could be the game. To judge it instead, press its name.",
  );
  for (const page of report.otherPages) {
    addButton(tools, page, "quiet", () => judgeOtherPage(checker, entry, page));
  }
}

function showLineOf(entry: Entry) {
  return (place: Pane["place"]) => change({ pane: { entry, kind: "source", place } });
}

function drawPane({ bundles }: Checker): void {
  // A grader who reads the source goes on reading it, from student to student.
  const [entry] = state.opened;
  if (state.pane && state.pane.entry !== entry) {
    state.pane = entry && state.pane.kind === "source" ? { entry, kind: "source" } : null;
  }
  const { pane } = state;
  if (pane === drawn.pane) {
    return;
  }
  drawn.closer.abort();
  drawn = { ...drawn, pane, closer: new AbortController() };
  find("#pane").hidden = !pane;
  document.body.classList.toggle("has-pane", pane !== null);
  find("#pane-body").replaceChildren();
  if (pane) {
    const body = addElement(find("#pane-body"), "div", pane.kind === "play" ? "game" : "");
    setText("#pane h2", pane.kind === "play" ? "The game" : "The source");
    const work =
      pane.kind === "play"
        ? addGame(body, pane.entry, bundles, drawn.closer.signal)
        : addSources(body, pane);
    work.catch(({ message }: Error) => addElement(body, "p", "error", message));
    find("#pane h2").focus({ preventScroll: true });
    if (getComputedStyle(find("#pane")).position !== "sticky") {
      find("#pane").scrollIntoView();
    }
  }
}

export function drawWorkbench(checker: Checker, planning: Planning): void {
  const isNew =
    state.opened.length !== drawn.opened.length ||
    state.opened.some((entry, at) => entry !== drawn.opened[at]);
  drawn.opened = state.opened;
  drawPane(checker);
  if (isNew) {
    find("#reports").replaceChildren();
  }
  for (const [at, entry] of state.opened.entries()) {
    const article =
      find("#reports").children[at] ?? addReport(find("#reports"), entry, showLineOf(entry));
    const isMarked = entry !== state.own?.entry && entry.stamp !== "";
    if (isNew) {
      addOpeners(find(".top", article), entry, checker);
      addTools(find(".tools", article), entry, checker, planning);
    }
    if (isNew && isMarked) {
      addMarkControls(article, entry);
    }
    if (isNew || isMarked) {
      const { report, comment } = finishEntry(entry);
      drawResults(article, report, comment, showLineOf(entry));
    }
    if (isMarked) {
      drawMarkControls(article, entry);
    }
  }
  if (isNew && state.opened.length > 0) {
    (
      document.querySelector<HTMLElement>(".next-step:not([hidden])") ?? find("#reports h2")
    ).focus();
  }
}
