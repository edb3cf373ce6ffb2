// Sorts key presses: Enter and Space press a button, and letters are typing.

import { pressByKey, REPEAT_MS } from "./acts.ts";
import { find } from "./dom.ts";
import { findField } from "./form.ts";
import { enterWord, forgetWord, isTypingWord, typeLetter } from "./typing.ts";

/** Safari gives only this key code while a word is composed, as in Japanese. */
const COMPOSING_CODE = 229;

let lastKey = { key: "", time: -Infinity };

/** On a keyboard with no Latin letters, a key stands for the letter in its place. */
function readLetter({ key, code }: KeyboardEvent): string {
  const inPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isForeign = !/^[a-z\d?]$/i.test(key) && inPlace !== undefined;
  return key.length === 1 ? (isForeign ? inPlace : key).toLowerCase() : "";
}

/** In a text field, Enter stands for the field's own button. */
function findPressedButton(key: string, focus: HTMLElement): HTMLElement | undefined {
  if (focus.matches("button")) {
    return key === "Enter" || key === " " ? focus : undefined;
  }
  if (key === "Enter" && focus.matches("#game input")) {
    return find("#ok");
  }
  return key === "Enter" && focus.matches("input[name]") ? find("#start") : undefined;
}

/** Shortcuts work only while the focus is on the game, and can be turned off. */
function takesShortcuts(focus: HTMLElement): boolean {
  return focus.matches("body, #game :not(input)") && findField("keys").value === "on";
}

function chooseAction(event: KeyboardEvent, isRepeat: boolean): (() => void) | undefined {
  const focus = event.target instanceof HTMLElement ? event.target : document.body;
  const letter = readLetter(event);
  if (event.key === "Enter" && isTypingWord()) {
    return enterWord;
  }
  if (takesShortcuts(focus) && letter !== "" && (letter !== " " || isTypingWord())) {
    return () => typeLetter(letter, isRepeat);
  }
  const button = findPressedButton(event.key, focus);
  return button && (() => pressByKey(button, isRepeat));
}

/** After any other act, the next key is neither a repeat nor the tail of a word. */
export function forgetKeys(): void {
  lastKey = { key: "", time: -Infinity };
  forgetWord();
}

export function handleKey(event: KeyboardEvent): void {
  const { key } = event;
  const time = performance.now();
  const isComposing = event.isComposing || event.keyCode === COMPOSING_CODE;
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing) {
    return;
  }
  if (key === "Tab") {
    forgetKeys();
  }
  const act = chooseAction(event, key === lastKey.key && time - lastKey.time < REPEAT_MS);
  lastKey = { key, time };
  if (act) {
    event.preventDefault();
    // A key that is held down is one act.
    if (!event.repeat) {
      act();
    }
  }
}
