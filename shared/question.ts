// Questions are data, so that one question can be put in a pop-up or on the page.

import { accept, type Reading, readChoice, refuse } from "./validation.ts";

export interface Wording {
  /** What just happened. A retry or a hint takes its place. */
  news?: string;
  /** What a dialog must repeat from the board for the player to decide. */
  status?: string;
  /** The question itself, with its choices. */
  text: string;
  prefill?: string;
}

export interface Question<T> extends Wording {
  example: string;
  /** What each button means, by its `data-answer`. With none, the page shows a text field. */
  buttons: Map<string, Reading<T>>;
  read(typed: string): Reading<T>;
}

export const PLAY_AGAIN = "Would you like to play again? y/n";

export function makeChoice<T extends string>(
  words: readonly [T, ...T[]],
  wording: Wording,
): Question<T> {
  return {
    ...wording,
    example: words[0],
    buttons: new Map(words.map((word) => [word, accept(word)])),
    read: (typed) => readChoice(typed, words),
  };
}

export function makeYesNo(wording: Wording): Question<"yes" | "no"> {
  return { ...makeChoice(["yes", "no"], wording), example: "y" };
}

/** Reads a typed answer. A refusal comes with an example of a good one. */
export function readAnswer<T>(question: Question<T>, typed: string): Reading<T> {
  const reading = question.read(typed);
  return reading.ok ? reading : refuse(`${reading.problem}\nFor example, type ${question.example}`);
}
