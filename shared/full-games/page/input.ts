// Passes the page's keys and clicks to the rules in acts.ts, and does what they say.

import { find, findAll } from "../../common/dom.ts";
import { type Memory, type Offer, type Outcome, readClick, readKey } from "../acts.ts";
import { resetField, submitText } from "./answering.ts";
import { state } from "./state.ts";

/** Safari gives only this key code while a word is composed, as in Japanese. */
const COMPOSING_CODE = 229;

let memory: Memory = {};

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
  const shown = new Map([["?", "help"], ...listKeys("aria-keyshortcuts")]);
  return {
    topic: state.asking?.question.topic ?? "",
    keys: new Map([...listKeys("data-letter"), ...shown]),
    shownKeys: [...shown.keys()],
  };
}

function carryOut(outcome: Outcome): Outcome {
  memory = outcome.memory;
  const button = findAll("button").find((each) => nameButton(each) === outcome.press);
  button?.click();
  if (outcome.endsWord) {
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
  if (event.key === "Tab") {
    memory = {};
  }
  if (!key || event.ctrlKey || event.metaKey || event.altKey || isComposing) {
    return;
  }
  const act = { key, time: performance.now(), isInField, focus: findFocusedButton(focus) };
  // A key that is held down is one act.
  if (event.repeat ? isPress : !carryOut(readKey(memory, act, readOffer())).isFree) {
    event.preventDefault();
  }
}

/** Sees each click before its button does. A click that a key or a script made has no count. */
function handleClick(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  const { timeStamp: time, clientX: x, clientY: y, detail: count } = event;
  const isTouch = window.matchMedia?.("(pointer: coarse)").matches;
  if (button === null) {
    memory = {};
  } else if (count > 0) {
    const click = { button: nameButton(button), time, x, y, count, isTouch };
    const outcome = readClick(memory, click, readOffer());
    memory = outcome.memory;
    if (outcome.press === undefined) {
      event.stopPropagation();
    }
  }
}

export function connectInput(): void {
  document.addEventListener("keydown", handleKey);
  document.addEventListener("click", handleClick, { capture: true });
  // After a paste, Enter is neither a repeat nor the end of a word.
  find("#field").oninput = () => {
    memory = memory.tail?.isBegun ? memory : {};
  };
  find("#ok").onclick = () => submitText(find<HTMLInputElement>("#field").value);
}
