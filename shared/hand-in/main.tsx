// The hand-in page: starts it, and draws it at each change of the state.

import { render } from "preact";
import type { Checker } from "../checker/assignment.ts";
import { openInFrame } from "../checker/runner/frame.ts";
import { readSettings } from "../checker/settings.ts";
import { Browser } from "../checker/slips/browser.ts";
import { startMarking } from "../marking/marking.ts";
import type { Planning } from "../planning/pack.ts";
import { keepChecking } from "./checking.ts";
import { listenForDrops } from "./choosing.ts";
import { answerCommand } from "./command.ts";
import { keepMarking } from "./keeping.ts";
import { changes, given, state } from "./state.ts";
import { takeChoice } from "./taking.ts";
import { App } from "./views/app.tsx";

function drawPage(): void {
  const { members, inHand, pane, isPrintingAll } = state;
  const { classList } = document.body;
  classList.toggle("has-class", members.length > 0 && inHand !== "own");
  classList.toggle("has-report", inHand !== null || isPrintingAll);
  classList.toggle("has-pane", pane !== null);
  classList.toggle("has-full-pane", pane?.isFull === true);
  render(<App />, document.getElementById("app") as HTMLElement);
}

export function startHandIn(
  parts: Omit<Checker, "sandbox" | "browser">,
  planning: Planning,
  models: string[],
): void {
  const saved = JSON.parse(document.getElementById("settings")?.textContent ?? "{}");
  const settings = readSettings(saved, parts.game.id, parts.assignment);
  Object.assign(given, {
    checker: { ...parts, sandbox: openInFrame, browser: new Browser(window) },
    planning,
    models,
    settings,
  });
  state.marking = startMarking(parts.game.id);
  changes.addEventListener("change", drawPage);
  changes.addEventListener("change", keepChecking);
  keepMarking();
  listenForDrops(takeChoice);
  Object.assign(window, { answerCommand });
}
