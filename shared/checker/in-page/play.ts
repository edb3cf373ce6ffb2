// The runner for Play: real time and real pop-ups, in the same sandbox as a check.
// It sends the console's lines to the hand-in page, and takes its orders.

import inspect from "object-inspect";
import {
  CHANCES,
  type Chance,
  type ConsoleLine,
  MOST_CONSOLE_LINES,
  type PlayNews,
  type PlayOrder,
} from "../play-line.ts";
import { HIGHEST_DRAW, LOWEST_DRAW, MOST_LOADED_DRAWS } from "../playing/chance.ts";
import type { Given } from "../visit.ts";
import { showPictures } from "./pictures.ts";
import { placeError } from "./scripts.ts";
import { catchConsole, installSurroundings, openLine } from "./surroundings.ts";

declare const __given: Given & { chance: Chance };
declare let __at: () => void;
declare let __guard: () => void;
declare let __see: (object: unknown) => unknown;

/** What a game may use without a pause. A battle in which nobody can hit gets real numbers in the end. */
const MOST = { guards: 5_000_000, ms: 2000, alertsInRow: 10, letters: 2000 };
const BATCH_MS = 50;
const STOP = new Error("The game is over.");
const { alert: openAlert, confirm: openConfirm, prompt: openPrompt, setTimeout: wait } = window;
const [drawFairly, readTime] = [Math.random, Date.now];
const post = openLine((text) => obey(JSON.parse(text)));
/** A message to itself comes at the game's next pause, even in a tab whose timers are slowed. */
const pauses = new MessageChannel();
const lines: ConsoleLine[] = [];
const popUps = { alerts: 0, cancels: 0 };
let used = { guards: 0, draws: 0, since: 0 };
let { chance } = __given;
let isOver = false;

function flush(more: Omit<PlayNews, "lines"> = {}): void {
  if (!isOver) {
    post(JSON.stringify({ ...more, lines: lines.splice(0).slice(-MOST_CONSOLE_LINES) }));
  }
}

/** Lines go in batches, so that a noisy game can't hold up the hand-in page. */
function tell(kind: ConsoleLine[0], text: string): void {
  const count = lines.push([kind, text.slice(0, MOST.letters)]);
  if (count === 1) {
    wait(() => flush(), BATCH_MS);
  } else if (count > 2 * MOST_CONSOLE_LINES) {
    lines.splice(0, MOST_CONSOLE_LINES);
  }
}

function end(why: string): void {
  flush({ end: why });
  isOver = true;
}

function notePause(): void {
  used = { guards: 0, draws: 0, since: 0 };
}

/** Once the game is over every guard throws, so a loop that catches errors ends too. */
function guard(): void {
  if (used.guards++ === 0) {
    used.since = readTime();
    pauses.port2.postMessage("");
  }
  if (used.guards > MOST.guards || (used.guards % 16 === 0 && readTime() - used.since > MOST.ms)) {
    end("The game was stuck in an endless loop, so it was stopped.");
  }
  if (isOver) {
    throw STOP;
  }
}

function draw(): number {
  const loaded = { Real: undefined, Low: LOWEST_DRAW, High: HIGHEST_DRAW }[chance];
  return loaded === undefined || ++used.draws > MOST_LOADED_DRAWS ? drawFairly() : loaded;
}

function spell(value: unknown): string {
  try {
    const isPlain = typeof value === "string" || value instanceof Error;
    return isPlain ? String(value) : inspect(value, { depth: 3, maxStringLength: MOST.letters });
  } catch {
    return "…";
  }
}

function obey(order: PlayOrder): void {
  if ("chance" in order) {
    chance = order.chance;
    return;
  }
  tell("typed", order.typed);
  try {
    // biome-ignore lint/security/noGlobalEval: This is the console, inside the sandbox.
    const result: unknown = window.eval(order.code ?? order.typed);
    tell("result", typeof result === "string" ? inspect(result) : spell(result));
  } catch (error) {
    tell("error", spell(error));
  }
}

function openPopUp<T>(open: () => T): T {
  guard();
  flush();
  const answer = open();
  notePause();
  return answer;
}

/** While pop-ups follow one another, no button of the hand-in page can be pressed. */
function offerToLeave(text: string): void {
  Object.assign(popUps, { alerts: 0, cancels: 0 });
  if (!openPopUp(() => openConfirm(`${text}\n\nOK plays on. Cancel leaves the game.`))) {
    end("You left the game.");
  }
  guard();
}

function ask<T>(open: () => T): T {
  const answer = openPopUp(open);
  const cancels = answer === null || answer === false ? popUps.cancels + 1 : 0;
  Object.assign(popUps, { alerts: 0, cancels });
  if (cancels > 1) {
    offerToLeave("You have pressed Cancel twice.");
  }
  return answer;
}

/** For the same reason, the console and the random numbers can be reached from a prompt. */
function showPrompt(text = "", prefill = ""): string | null {
  let answer = ask(() => openPrompt(text, prefill));
  while (answer?.startsWith(">")) {
    const typed = answer.slice(1).trim();
    const chosen = CHANCES.find((each) => each.toLowerCase() === typed.toLowerCase());
    obey(chosen ? { chance: chosen } : { typed });
    flush({ chance: chosen });
    answer = ask(() => openPrompt(text, prefill));
  }
  return answer;
}

function showAlert(text: unknown = ""): void {
  if (++popUps.alerts < MOST.alertsInRow) {
    openPopUp(() => openAlert(String(text)));
  } else {
    offerToLeave(String(text));
  }
}

export function runPlay(): void {
  installSurroundings(
    __given,
    {},
    {
      leave: () => end("The game reloaded itself, or went to another page."),
      noteMissing: (link) => tell("error", `${link} could not be loaded.`),
      noteError(error) {
        const [place] = placeError(error);
        tell("error", `${place ? `${place[0]}, line ${place[1]}: ` : ""}${error}`);
      },
    },
  );
  catchConsole((text) => tell("log", text), spell);
  [__at, __guard, __see] = [() => {}, guard, (object) => object];
  Math.random = draw;
  Object.assign(window, {
    alert: showAlert,
    confirm: (text = "") => ask(() => openConfirm(text)),
    prompt: showPrompt,
  });
  pauses.port1.onmessage = notePause;
  // Someone who can reach the page is not held by its pop-ups.
  window.addEventListener(
    "pointerdown",
    () => Object.assign(popUps, { alerts: 0, cancels: 0 }),
    true,
  );
  showPictures(__given);
}
