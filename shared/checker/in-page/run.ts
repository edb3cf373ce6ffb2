// The runner's half inside the sandbox. It starts before the page's first line, hands each
// pop-up and each pause to the player, and sends back the whole visit as text.

import { seedRandom } from "../../common/seeds.ts";
import {
  type Given,
  type Message,
  makeEmptyVisit,
  type Orders,
  type Step,
  type Visit,
} from "../visit.ts";
import {
  clock,
  findNextTimer,
  installClock,
  readRealTime,
  runSoon,
  timeAnimations,
  timeHashChange,
} from "./clock.ts";
import { type Act, type Acts, type Page, type Player, type PopUp, readQuestion } from "./page.ts";
import { timePictures } from "./pictures.ts";
import { MOST_LETTERS, writeVisit } from "./reply.ts";
import { describePress, press, readScreen, watchListeners } from "./screen.ts";
import { placeError } from "./scripts.ts";
import { catchConsole, installSurroundings, openLine } from "./surroundings.ts";
import * as tracing from "./tracing.ts";

/** Is given apart from this script, so that a browser compiles the script once for all visits. */
declare const __given: Orders<never> & Given;
/** The page calls these all the time, and a variable is far quicker to reach than part of `window`. */
declare let __at: typeof tracing.reach;
declare let __guard: typeof guard;
declare let __see: typeof see;

/** What a page may use after one act, before it counts as endless. */
const MOST = { guards: 2_000_000, alerts: 2000, messages: 20_000, realMs: 5000 };
/** A page is at rest once its timers have run this long, by its own clock, with nothing to say. */
const PATIENCE_MS = 12_000;
/** A page whose timers never end, such as one with a twinkling sky, gets less after its first act. */
const SHORT_PATIENCE_MS = 3000;
/** Text that shows for this long is seen, even if it has gone again when the page rests. */
const GLANCE_MS = 300;
const STOP = new Error("The visit is over.");

const post = openLine();
const visit: Visit = { ...makeEmptyVisit(""), stored: { ...__given.stored } };
const page: Page = {
  question: null,
  screen: { lines: [], buttons: [], fields: [], looks: {} },
  steps: visit.steps,
  findings: visit.findings,
  draw: seedRandom("visit"),
  onObject() {},
  lastThis: undefined,
  calls: 0,
  look,
  witness: tracing.witness,
  meddle(words) {
    step.meddling = [...new Set([...(step.meddling ?? []), words])];
  },
  keepWaiting() {
    quietSince = clock.now;
  },
  stop() {
    finish();
    throw STOP;
  },
};
const changes = new MutationObserver(noteChange);

let acts: Acts;
let step: Step;
let used = { guards: 0, alerts: 0, since: 0 };
let patience = PATIENCE_MS;
let quietSince = 0;
let lookedAt = 0;
let hasChanged = true;
let isLeaving = false;
let isOver = false;

function noteChange(): void {
  hasChanged = true;
}

function startStep(aim: string, act: string, by: Step["by"]): void {
  step = { aim, act, by, draws: [], messages: [], screen: [], looks: {} };
  visit.steps.push(step);
  tracing.traceStep(aim);
  used = { guards: 0, alerts: 0, since: 0 };
  page.keepWaiting();
}

/** Reads the page, and counts each line that was not there before as something that it said. */
function look(): void {
  if (changes.takeRecords().length > 0 || hasChanged) {
    const before = new Map<string, number>();
    for (const { text } of page.screen.lines) {
      before.set(text, (before.get(text) ?? 0) + 1);
    }
    timeAnimations();
    page.screen = tracing.untraced(readScreen);
    for (const { text } of page.screen.lines) {
      const left = before.get(text) ?? 0;
      before.set(text, left - 1);
      if (left <= 0) {
        step.messages.push({ kind: "page", text });
      }
    }
  }
  step.screen = page.screen.lines;
  step.looks = page.screen.looks;
  hasChanged = false;
  lookedAt = clock.now;
}

function finish(cutShort: Visit["cutShort"] = ""): void {
  if (!isOver) {
    look();
    isOver = true;
    post(writeVisit({ ...visit, cutShort, trace: tracing.finishTrace() }));
  }
}

function cutOff(reason: Visit["cutShort"]): never {
  finish(reason);
  throw STOP;
}

/** Once the visit is over every guard throws, so a loop that catches errors ends too. */
function guard(self?: unknown, loop = -1): void {
  page.lastThis = self;
  page.calls++;
  if (loop >= 0) {
    tracing.countRound(loop);
  }
  if (isOver || ++used.guards > MOST.guards) {
    cutOff("endless loop");
  }
  if (used.guards % 1000 === 0) {
    // Work takes time, so a loop that waits for the clock does end.
    clock.setSystemTime(clock.now + 10);
  }
  if (used.guards % 16 === 0) {
    used.since ||= readRealTime();
    if (readRealTime() - used.since > MOST.realMs) {
      cutOff("slow loop");
    }
  }
}

function see(object: unknown, name = ""): unknown {
  if (name === "CONFIG") {
    visit.config ??= object;
  } else if (typeof object === "object" && object !== null) {
    page.onObject(object, name);
  }
  return object;
}

function say(kind: Message["kind"], text: string): void {
  page.keepWaiting();
  tracing.witness(kind);
  if (step.messages.push({ kind, text: text.slice(0, MOST_LETTERS) }) > MOST.messages) {
    cutOff("endless loop");
  }
}

/** Gives the player's next act, and ends the visit when there is none. */
function takeAct(question: PopUp | null): Act {
  page.question = question;
  let act: Act | undefined;
  try {
    act = (isOver ? undefined : tracing.untraced(() => acts.next().value)) ?? undefined;
  } catch (error) {
    cutOff(error === STOP ? "" : "checker's fault");
  }
  return act ?? page.stop();
}

function ask(kind: PopUp["kind"], text: unknown = "", prefill: unknown = ""): string | null {
  look();
  say(kind, String(text));
  const act = takeAct(readQuestion(kind, String(text).slice(-MOST_LETTERS), String(prefill ?? "")));
  const answer = "answer" in act ? act.answer : null;
  const typed = kind === "prompt" ? `Type "${answer}"` : "Press OK";
  // At a confirm, Cancel is an answer like any other.
  startStep(
    act.aim,
    answer === null ? "Press Cancel" : typed,
    act.aim === "cancel" ? "cancel" : "pop-up",
  );
  return answer;
}

function showAlert(text: unknown = ""): void {
  look();
  say("alert", String(text));
  if (isOver || ++used.alerts > MOST.alerts) {
    cutOff("endless pop-ups");
  }
}

function noteCrash(error: unknown): void {
  if (error !== STOP && !isOver && visit.crashes.length < 20) {
    visit.crashes.push({
      message: String(error).replace("Failed to execute 'append' on 'Element': ", ""),
      places: placeError(error),
      step: visit.steps.length - 1,
      ...tracing.locateCrash(),
    });
  }
}

function actAtRest(): void {
  const act = takeAct(null);
  if ("press" in act) {
    startStep(
      act.aim,
      tracing.untraced(() => describePress(act.press)),
      "control",
    );
    noteChange();
    press(act.press);
  } else {
    cutOff("checker's fault");
  }
}

/** Runs the page's next timer, or else lets the player act. */
function drive(): void {
  used.since = 0;
  timeHashChange();
  if (findNextTimer() - lookedAt >= GLANCE_MS) {
    look();
  }
  const wait = findNextTimer() - quietSince;
  if (isLeaving) {
    finish("left");
  } else if (wait <= patience) {
    // A timer may add a listener or end an animation, which changes the screen and yet no element.
    noteChange();
    clock.next();
  } else {
    patience =
      findNextTimer() - clock.now < GLANCE_MS && visit.steps.length > 1
        ? SHORT_PATIENCE_MS
        : patience;
    look();
    actAtRest();
  }
}

function keepDriving(): void {
  if (!isOver) {
    runSoon(keepDriving);
    try {
      drive();
    } catch (error) {
      noteCrash(error);
    }
  }
}

export function runVisit<Scenario, Findings>(start: Player<Scenario, Findings>): void {
  installClock();
  installSurroundings(__given, visit.stored, {
    leave() {
      isLeaving = true;
    },
    noteError: noteCrash,
    noteMissing: (link) => visit.missing.push(link),
  });
  watchListeners();
  tracing.installTracing();
  timePictures(__given);
  // An object is not words.
  catchConsole(
    (text) => say("console", text),
    (value) => (Object(value) === value ? "…" : String(value)),
  );
  // The focus and the speakers stay with the person at the hand-in page, but the game must not pause.
  Object.assign(HTMLElement.prototype, { focus() {} });
  Object.assign(window.speechSynthesis ?? {}, { speak() {} });
  document.hasFocus = () => true;
  Math.random = () => {
    const draw = page.draw();
    step.draws.push(draw);
    tracing.witness("draw");
    return draw;
  };
  [__at, __guard, __see] = [tracing.reach, guard, see];
  Object.assign(window, {
    prompt: (text: unknown, prefill: unknown) => ask("prompt", text, prefill),
    confirm: (text: unknown) => ask("confirm", text) !== null,
    alert: showAlert,
  });
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  window.addEventListener("load", () => runSoon(keepDriving));
  window.addEventListener("pagehide", () => finish("left"));
  startStep("open", "Open the page", "opening");
  acts = start(page as Page<Findings>, __given.scenario);
}
