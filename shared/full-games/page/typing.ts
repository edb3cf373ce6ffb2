// Typing on the page. Letters make a word, as in a pop-up, and one word is one act.
//
// A shortcut acts at its first letter, and the rest of its word and the Enter are passed over.
// A letter that starts several words, as h does, waits a moment for the next.

import { listCommands } from "../asking.ts";
import type { Question } from "../question.ts";
import { pressByKey, REPEAT_MS } from "./acts.ts";
import { getOpenQuestion, submitText } from "./controls.ts";
import { findAll } from "./dom.ts";

interface Word {
  text: string;
  /** The question that was open at its first letter, and the words that this one could become. */
  question: Question | undefined;
  candidates: string[];
  isRepeat: boolean;
  hasActed: boolean;
  time: number;
}

/** How long a slow typist may take to go on with a word, or to press Enter. */
const SPELLING_MS = 1500;

let word: Word | null = null;
let pauseTimer = 0;

function findShortcut(letter: string): HTMLElement | undefined {
  return findAll("[aria-keyshortcuts]:not([hidden])").find(
    (button) => button.getAttribute("aria-keyshortcuts") === letter.toUpperCase(),
  );
}

/** Acts on a word that has ended without Enter. */
function actOnWord(ended: Word): void {
  const { text, hasActed } = ended;
  if (hasActed && text.length === 2) {
    // A lone second letter was a key of its own: y and then e, not the start of "yes".
    ended.text = text.charAt(1);
    pressByKey(findShortcut(ended.text), false);
  } else if (!hasActed && ended.question === getOpenQuestion()) {
    const shortcut = findShortcut(text);
    ended.hasActed = shortcut !== undefined || ended.candidates.includes(text);
    if (shortcut) {
      pressByKey(shortcut, ended.isRepeat);
    } else if (ended.hasActed) {
      submitText(text);
    }
  }
}

function continuesWord({ text, candidates, time }: Word, letter: string): boolean {
  const age = performance.now() - time;
  const spellsOn = candidates.some((each) => each.startsWith(text + letter));
  const isTypo = text.length > 1 || findShortcut(letter) === undefined;
  return (spellsOn && age < SPELLING_MS) || (isTypo && age < REPEAT_MS);
}

function startWord(letter: string, isRepeat: boolean): Word {
  const question = getOpenQuestion();
  const words = question ? [...question.words, ...listCommands(question)] : [];
  const candidates = words.filter((each) => each.startsWith(letter));
  const started = { text: letter, question, candidates, isRepeat, hasActed: false, time: 0 };
  if (candidates.length <= 1 && !question?.leadsToField) {
    actOnWord(started);
  }
  return started;
}

export function typeLetter(letter: string, isRepeat: boolean): void {
  window.clearTimeout(pauseTimer);
  if (word && continuesWord(word, letter)) {
    word.text += letter;
  } else if (word && !word.hasActed && findShortcut(word.text)) {
    // The waiting letter acts first, and this one meets the question that follows it.
    actOnWord(word);
    word = null;
    setTimeout(() => typeLetter(letter, isRepeat));
    return;
  } else {
    word = startWord(letter, isRepeat);
  }
  const typed = word;
  typed.time = performance.now();
  pauseTimer = window.setTimeout(() => actOnWord(typed), REPEAT_MS);
}

export function isTypingWord(): boolean {
  return word !== null && performance.now() - word.time < SPELLING_MS;
}

/** Enter submits the word, unless it has acted already. */
export function enterWord(): void {
  window.clearTimeout(pauseTimer);
  if (word && !word.hasActed && word.question === getOpenQuestion()) {
    const shortcut = findShortcut(word.text);
    if (shortcut) {
      pressByKey(shortcut, word.isRepeat);
    } else {
      submitText(word.text);
    }
  }
  word = null;
}

/** A player who moves the focus, or fills in a field, has finished typing. */
export function forgetWord(): void {
  word = null;
}
