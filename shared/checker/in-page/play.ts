// The runner for Play: real time, real dice and real pop-ups, in the same sandbox as a check.
// It sends each line of the console to the hand-in page, and a last one if the game ends early.

import type { Given } from "../visit.ts";
import { showPictures } from "./pictures.ts";
import { listPlaces } from "./scripts.ts";
import { catchConsole, installSurroundings, openLine } from "./surroundings.ts";

declare const __given: Given;
declare let __guard: () => void;
declare let __see: (object: unknown) => unknown;

const MOST = { guards: 5_000_000, alertsInRow: 10, lines: 5000, letters: 2000 };
const STOP = new Error("The game is over.");
const { alert: openAlert, confirm: openConfirm, prompt: openPrompt } = window;
const post = openLine();
const used = { guards: 0, alerts: 0, cancels: 0, lines: 0 };
let isOver = false;

function tell(kind: "log" | "error" | "end", text: string): void {
  if (!isOver && (++used.lines <= MOST.lines || kind === "end")) {
    post(`${kind} ${text.slice(0, MOST.letters)}`);
  }
  isOver ||= kind === "end";
}

/** Once the game is over every guard throws, so a loop that catches errors ends too. */
function guard(): void {
  if (++used.guards > MOST.guards) {
    tell("end", "The game was stuck in an endless loop, so it was stopped.");
  }
  if (isOver) {
    throw STOP;
  }
}

/** While pop-ups follow one another, no button of the hand-in page can be pressed. */
function offerToLeave(text: string): void {
  Object.assign(used, { alerts: 0, cancels: 0 });
  if (!openConfirm(`${text}\n\nOK plays on. Cancel leaves the game.`)) {
    tell("end", "You left the game.");
  }
  guard();
}

function ask<T>(open: () => T): T {
  guard();
  const answer = open();
  const cancels = answer === null || answer === false ? used.cancels + 1 : 0;
  Object.assign(used, { guards: 0, alerts: 0, cancels });
  if (cancels > 1) {
    offerToLeave("You have pressed Cancel twice.");
  }
  return answer;
}

function showAlert(text: unknown = ""): void {
  guard();
  used.guards = 0;
  (++used.alerts < MOST.alertsInRow ? openAlert : offerToLeave)(String(text));
}

function spell(value: unknown): string {
  try {
    return Object(value) === value ? (JSON.stringify(value) ?? String(value)) : String(value);
  } catch {
    return "…";
  }
}

export function runPlay(): void {
  installSurroundings(
    __given,
    {},
    {
      leave: () => tell("end", "The game reloaded itself, or went to another page."),
      noteMissing: (link) => tell("error", `${link} could not be loaded.`),
      noteError(error) {
        const [place] = listPlaces(error);
        tell("error", `${place ? `${place[0]}, line ${place[1]}: ` : ""}${error}`);
      },
    },
  );
  catchConsole((text) => tell("log", text), spell);
  [__guard, __see] = [guard, (object) => object];
  Object.assign(window, {
    alert: showAlert,
    confirm: (text = "") => ask(() => openConfirm(text)),
    prompt: (text = "", prefill = "") => ask(() => openPrompt(text, prefill)),
  });
  setInterval(() => Object.assign(used, { guards: 0 }), 100);
  // Someone who can reach the page is not held by its pop-ups.
  window.addEventListener(
    "pointerdown",
    () => Object.assign(used, { alerts: 0, cancels: 0 }),
    true,
  );
  showPictures(__given);
}
