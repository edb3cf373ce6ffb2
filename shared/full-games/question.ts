// Questions are data, so that one question can be put in a pop-up or on the page.
//   topic    the kind of question: a repeated click or key counts only while this stays the same
//   news     what just happened; a retry, a hint or help takes its place
//   aside    a reminder, which a pop-up shows if it has room
//   status   what a pop-up repeats from the board, for the player to decide
//   text     the question itself, with its choices
//   words    the choices that can be typed; a name has none
//   buttons  what each button means, by its data-answer; with none, the page shows a text field
//   read     validates a typed answer
//   adviser  works out a hint, where there is one
//   leadsToField  a text field comes next, so a shortcut must wait for the rest of its word

import { accept, type Reading, readChoice } from "./validation.ts";

export interface Advice {
  text: string;
  /** The button of the best answer. */
  button?: string;
}

export interface Adviser {
  advise(): Advice;
  /** Slow work that the advice needs, in steps that each give the progress from 0 to 1. */
  work?: Iterable<number>;
  advisesUnasked?: boolean;
}

export interface Wording {
  topic: string;
  news?: string;
  aside?: string;
  status?: string;
  text: string;
  help: string;
  prefill?: string;
  adviser?: Adviser;
  leadsToField?: boolean;
}

export interface Question<T extends string = string> extends Wording {
  example: string;
  words: readonly string[];
  buttons: Map<string, Reading<T>>;
  read(typed: string): Reading<T>;
}

export function makeChoice<T extends string>(
  words: readonly [T, ...T[]],
  wording: Wording,
): Question<T> {
  return {
    ...wording,
    example: words[0],
    words,
    buttons: new Map(words.map((word) => [word, accept(word)])),
    read: (typed) => readChoice(typed, words),
  };
}

export function makeYesNo(wording: Wording): Question<"yes" | "no"> {
  return { ...makeChoice(["yes", "no"], wording), example: "y" };
}

export function makeAgainQuestion(wording: Partial<Wording>): Question<"yes" | "no"> {
  return makeYesNo({
    topic: "again",
    text: "Would you like to play again? y/n",
    help: "y starts another game and keeps the tally.\nn says goodbye.",
    ...wording,
  });
}
