// Questions are data, so that one question can be put in a pop-up or on the page.
//   news     what just happened; a retry takes its place
//   status   what a dialog repeats from the board, for the player to decide
//   text     the question itself, with its choices
//   buttons  what each button means, by its data-answer; with none, the page shows a text field
//   read     validates a typed answer

import { accept, type Reading, readChoice, refuse } from "./validation.ts";

export interface Wording {
  news?: string;
  status?: string;
  text: string;
  prefill?: string;
}

export interface Question<T> extends Wording {
  example: string;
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
