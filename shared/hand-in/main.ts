// The hand-in page: joins its controls to the state, and draws the page at each change.

import type { Checker } from "../checker/assignment.ts";
import { openInFrame } from "../checker/runner/frame.ts";
import { find, setText } from "../common/dom.ts";
import type { Planning } from "../planning/pack.ts";
import { stopChecking, takeChoice } from "./checking.ts";
import { listenForFiles } from "./choosing.ts";
import { answerCommand, type Request } from "./command.ts";
import { download, downloadFeedback, downloadSpreadsheet, saveMarking } from "./downloads.ts";
import { goToNext } from "./mark-controls.ts";
import { restoreMarking, storeMarking } from "./marks.ts";
import { drawOverview } from "./overview.ts";
import { readForm, startForm, writeCopy } from "./settings-form.ts";
import { change, changes, type Entry, state } from "./state.ts";
import { drawWorkbench } from "./workbench.ts";

function drawPage(checker: Checker, planning: Planning): void {
  const { status, refusal, progress, otherWay } = state;
  setText("#status", status);
  setText("#refusal", refusal);
  find("#busy").hidden = progress === null;
  find<HTMLProgressElement>("progress").value = progress ?? 0;
  find("#other-way").hidden = !otherWay || progress !== null;
  setText(
    "#other-way",
    `Take them for ${otherWay?.grouping === "one" ? "one student's" : "a class's"}`,
  );
  document.body.classList.toggle("has-report", state.opened.length > 0);
  drawOverview();
  drawWorkbench(checker, planning);
}

function printReports(entries: Entry[]): void {
  change({ opened: entries, pane: null });
  window.print();
  change({ opened: [] });
}

function clearClass(): void {
  if (
    state.marking.length === 0 ||
    confirm("Clear this class, with all of its marks and comments?")
  ) {
    const saved = { hasUnsavedMarks: false, hasUnsavedResults: false };
    change({
      entries: [],
      passedOver: [],
      opened: [],
      otherWay: null,
      marking: [],
      status: "",
      ...saved,
    });
  }
}

function takeOtherWay(checker: Checker): void {
  const choice = state.otherWay;
  if (choice) {
    change(choice.grouping === "one" ? { entries: [], passedOver: [] } : { own: null });
    takeChoice(checker, choice);
  }
}

function closePane(): void {
  change({ pane: null });
  find("article .top button").focus();
}

function connectButtons(checker: Checker): void {
  const acts = {
    stop: stopChecking,
    next: goToNext,
    clear: clearClass,
    close: closePane,
    feedback: downloadFeedback,
    save: () => saveMarking(checker.game.id),
    spreadsheet: () => downloadSpreadsheet(checker.assignment.lines.map(({ line }) => line)),
    copy: () => download("hand-in.html", writeCopy(readForm(checker))),
    "other-way": () => takeOtherWay(checker),
    "print-overview": () => printReports([]),
    "print-all": () => printReports(state.entries),
  };
  for (const [id, act] of Object.entries(acts)) {
    find(`#${id}`).onclick = act;
  }
}

function guardMarks(game: string): void {
  let stored = { ...state };
  changes.addEventListener("change", () => {
    if (stored.marking !== state.marking || stored.hasUnsavedMarks !== state.hasUnsavedMarks) {
      stored = { ...state };
      storeMarking(game);
    }
  });
  window.addEventListener("beforeunload", (event) => {
    storeMarking(game);
    if (state.hasUnsavedMarks || (state.hasUnsavedResults && state.entries.length > 0)) {
      event.preventDefault();
      // Older browsers ask only for this.
      event.returnValue = true;
    }
  });
}

export function startHandIn(parts: Omit<Checker, "sandbox">, planning: Planning): void {
  const checker = { ...parts, sandbox: openInFrame };
  startForm(checker);
  connectButtons(checker);
  listenForFiles((choice) => takeChoice(checker, choice));
  changes.addEventListener("change", () => drawPage(checker, planning));
  restoreMarking(checker.game.id);
  guardMarks(checker.game.id);
  Object.assign(window, {
    answerCommand: (request: Request) => answerCommand(checker, planning, request),
  });
}
