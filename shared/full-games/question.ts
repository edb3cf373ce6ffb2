// Questions are data, so that one question can be put in a pop-up or on the page.

import { accept, type Parsed, readChoice } from "./typed-answers.ts";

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
  /** The kind of question. A quick second press counts only while this stays the same. */
  topic: string;
  /** What just happened. A retry, a hint or help takes its place. */
  news?: string;
  /** A reminder, which a pop-up shows if it has room. */
  aside?: string;
  /** What a pop-up repeats from the board, for the player to decide. */
  status?: string;
  /** The question itself, with its choices. */
  text: string;
  help: string;
  prefill?: string;
  /** Works out a hint, where there is one. */
  adviser?: Adviser;
  /** While the computer plays: the milliseconds after which the prefill is taken as the answer. */
  beat?: number;
}

export interface Question<T extends string = string> extends Wording {
  example: string;
  /** The choices that can be typed. A name has none. */
  words: readonly string[];
  /** What each button means, by its data-answer. With none, the page shows a text field. */
  buttons: Map<string, Parsed<T>>;
  read(typed: string): Parsed<T>;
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
