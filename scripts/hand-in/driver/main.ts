// Runs inside the checked page, before its own scripts. It plays one Script, and reports as text.

import type { Moment, Script, Transcript } from "../../../shared/planning/types.ts";
import { clock, installClock, runNextTimer, runSoon } from "./clock.ts";
import { installSurroundings, readShownText } from "./surroundings.ts";

declare const SCRIPT: Script;
declare const CONFIG: unknown;

/** What a page may use between two acts before it counts as endless, or as waiting. */
const LIMITS = { steps: 1_000_000, busyMs: 2000, dialogs: 30, waitMs: 10_000 };
const STOP = new Error("The check is over.");

const transcript: Transcript = {
  moments: [],
  logs: [],
  trouble: "",
  missingButton: "",
  config: null,
  isFullEdition: false,
  sawMembers: false,
  storage: { ...SCRIPT.storage },
};
const realNow = Date.now;
const post = parent.postMessage.bind(parent);
let acts = 0;
let draws = 0;
let hasStarted = SCRIPT.startsAt === undefined;
let isOver = false;
let used = { steps: 0, dialogs: 0, since: 0, clockSince: 0 };

function readConfig(): unknown {
  try {
    return JSON.parse(JSON.stringify(CONFIG));
  } catch {
    return null;
  }
}

function finish(trouble = ""): void {
  if (!isOver) {
    isOver = true;
    transcript.trouble ||= trouble;
    transcript.config = readConfig();
    transcript.isFullEdition = document.querySelector("#settings #deal-again") !== null;
    post(JSON.stringify(transcript), "*");
  }
}

function guard(self?: object): void {
  used.since ||= realNow();
  const isStuck = ++used.steps % 1000 === 0 && realNow() - used.since > LIMITS.busyMs;
  if (isStuck || used.steps > LIMITS.steps) {
    finish("The page is stuck in an endless loop.");
    // Every later step throws too, so catching this does not help the loop.
    used.steps = LIMITS.steps;
    throw STOP;
  }
  if (typeof self === "object" && self !== null && SCRIPT.members?.every((name) => name in self)) {
    transcript.sawMembers = true;
  }
}

function noteMoment(kind: Moment["kind"], text: unknown = "", prefill: unknown = ""): void {
  if (++used.dialogs > LIMITS.dialogs) {
    finish("The page opens pop-ups without end.");
  }
  if (isOver) {
    return;
  }
  transcript.moments.push({
    kind,
    text: String(text),
    prefill: String(prefill ?? ""),
    page: document.body ? readShownText(document.body) : "",
    acts,
    draws,
    logs: transcript.logs.length,
    milliseconds: clock.now,
  });
}

function countAct(): void {
  acts++;
  used = { steps: 0, dialogs: 0, since: 0, clockSince: clock.now };
}

function answerPrompt(text?: string, prefill?: string): string | null {
  noteMoment("prompt", text, prefill);
  hasStarted ||= !prefill || String(text).includes(SCRIPT.startsAt ?? "") || used.dialogs > 5;
  if (!hasStarted) {
    transcript.moments.pop();
    return String(prefill);
  }
  const act = SCRIPT.acts[acts];
  if (act === undefined) {
    finish();
  }
  if (isOver || typeof act !== "string") {
    // Cancel leads to the buttons.
    return null;
  }
  countAct();
  return act;
}

function listButtons(): HTMLElement[] {
  const buttons = document.querySelectorAll<HTMLElement>("button, input[type=button]");
  return [...buttons].filter((button) => !button.closest("[hidden], :disabled"));
}

/** The page is waiting, so the next act must be a button. */
function pressButton(): void {
  const act = SCRIPT.acts[acts];
  const isFirstWait = transcript.moments.length === 0;
  noteMoment("waiting");
  if (typeof act === "object") {
    const matches = listButtons().filter((button) => readShownText(button).includes(act.press));
    const button = matches[act.index ?? 0];
    transcript.missingButton = button ? "" : act.press;
    if (button) {
      countAct();
      button.click();
      return;
    }
  } else if (isFirstWait && listButtons()[0]) {
    // Some pages begin with a Play button.
    listButtons()[0]?.click();
    return;
  }
  finish();
}

function drive(): void {
  if (!isOver) {
    runSoon(drive);
    used.since = 0;
    if (!runNextTimer(used.clockSince + LIMITS.waitMs)) {
      pressButton();
    }
  }
}

function noteError(error: unknown, line: unknown, message: string): void {
  if (error !== STOP && !isOver) {
    transcript.trouble ||= `Error on line ${line}: ${message}`;
  }
}

installClock();
installSurroundings(transcript);
Math.random = () => SCRIPT.draws[draws++] ?? SCRIPT.spare ?? 0.5;
Object.assign(window, {
  __guard: guard,
  prompt: answerPrompt,
  confirm: (text: string) => answerPrompt(text)?.startsWith("y") ?? false,
  alert: (text: string) => noteMoment("alert", text),
});
// jsdom has none of its own.
window.reportError ??= (error) =>
  noteError(error, /:(\d+):\d+/.exec(error?.stack)?.[1], String(error));
window.addEventListener("error", (event) => {
  event.preventDefault();
  noteError(event.error, event.lineno, event.message);
});
window.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  window.reportError(event.reason);
});
window.addEventListener("load", () => runSoon(drive));
