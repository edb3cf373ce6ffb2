// Passes the page's keys and clicks to readAct, and does what that says.

import { type Act, type Memory, type Offer, type Outcome, PAUSE_MS, readAct } from "../acts.ts";
import { listCommands } from "../asking.ts";
import { resetField, submitText } from "./answering.ts";
import { find, findAll } from "./dom.ts";
import { state } from "./state.ts";

/** Safari gives only this key code while a word is composed, as in Japanese. */
const COMPOSING_CODE = 229;

let memory: Memory = {};
let pauseTimer = 0;

function nameButton(button: HTMLElement): string {
  return button.dataset.answer ?? button.id;
}

/** A button may have two keys: the one that it shows, and the first letter of its word. */
function listKeys(attribute: string): [key: string, button: string][] {
  const buttons = findAll(`[aria-keyshortcuts][${attribute}]:not([hidden])`);
  return buttons.map((each) => [
    String(each.getAttribute(attribute)).toLowerCase(),
    nameButton(each),
  ]);
}

function readOffer(): Offer {
  const question = state.asking?.question;
  const shown = new Map([["?", "help"], ...listKeys("aria-keyshortcuts")]);
  return {
    topic: question?.topic ?? "",
    text: question?.text ?? "",
    words: question ? [...question.words, ...listCommands(question)] : [],
    keys: new Map([...listKeys("data-letter"), ...shown]),
    shownKeys: [...shown.keys()],
  };
}

function decide(act: Act): Outcome {
  const outcome = readAct(memory, act, readOffer());
  memory = outcome.memory;
  window.clearTimeout(pauseTimer);
  if (memory.word) {
    pauseTimer = window.setTimeout(perform, PAUSE_MS, { type: "pause", time: act.time + PAUSE_MS });
  }
  return outcome;
}

function perform(act: Act): Outcome {
  const outcome = decide(act);
  const button = findAll("button").find((each) => nameButton(each) === outcome.press);
  button?.click();
  if (outcome.submit) {
    submitText(outcome.submit);
  }
  if (outcome.wasTail) {
    resetField(state.asking?.question);
  }
  return outcome;
}

/** On a keyboard with no Latin letters, a key stands for the letter in its place. */
function readLetter({ key, code }: KeyboardEvent): string {
  const inPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isForeign = !/^[a-z\d?]$/i.test(key) && inPlace !== undefined;
  return key.length === 1 ? (isForeign ? inPlace : key).toLowerCase() : "";
}

/** The button that Enter would press. In a text field, that is the field's own. */
function findFocusedButton(focus: HTMLElement): string | undefined {
  if (focus.matches("input[name], #game input")) {
    return focus.matches("[name]") ? "start" : "ok";
  }
  return focus.matches("button") ? nameButton(focus) : undefined;
}

function handleKey(event: KeyboardEvent): void {
  const focus = event.target instanceof HTMLElement ? event.target : document.body;
  const isComposing = event.isComposing || event.keyCode === COMPOSING_CODE;
  // Letters count only while the focus is on the game, and can be turned off.
  const takesLetters = focus.matches("body, h2, #game *") && state.choices.keys !== "off";
  const isPress = event.key === "Enter" || (event.key === " " && focus.matches("button"));
  const key = isPress ? event.key : takesLetters && readLetter(event);
  const isInField = focus.matches("input");
  const time = performance.now();
  if (event.key === "Tab") {
    decide({ type: "other", time });
  }
  if (!key || event.ctrlKey || event.metaKey || event.altKey || isComposing) {
    return;
  }
  const act = { type: "key", key, time, isInField, focus: findFocusedButton(focus) } as const;
  // A key that is held down is one act.
  if (event.repeat ? isPress : !perform(act).isFree) {
    event.preventDefault();
  }
}

/** Sees each click before its button does. A click that a key or a script made has no count. */
function handleClick(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  const { timeStamp: time, clientX: x, clientY: y, detail: count } = event;
  const isTouch = window.matchMedia?.("(pointer: coarse)").matches;
  if (button === null) {
    decide({ type: "other", time });
  } else if (count > 0) {
    const act = { type: "click", button: nameButton(button), time, x, y, count, isTouch } as const;
    if (decide(act).press === undefined) {
      event.stopPropagation();
    }
  }
}

export function connectInput(): void {
  document.addEventListener("keydown", handleKey);
  document.addEventListener("click", handleClick, { capture: true });
  // After new text, Enter is no repeat.
  find("#field").oninput = () => delete memory.lastPress;
  find("#ok").onclick = () => submitText(find<HTMLInputElement>("#field").value);
}
