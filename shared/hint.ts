// Hints: "hint" and "?" are commands, which ask the same question again with advice.

import type { Io } from "./io.ts";
import type { Question } from "./question.ts";
import { accept, extractWord, type Reading } from "./validation.ts";

/** A symbol can't be mistaken for any real answer. */
const HINT = Symbol("hint");

export function formatPercent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

export async function askWithHint<T>(
  io: Io,
  question: Question<T>,
  giveHint: () => string | Promise<string>,
): Promise<T> {
  const extended: Question<T | typeof HINT> = {
    ...question,
    text: `${question.text} (or hint)`,
    buttons: new Map<string, Reading<T | typeof HINT>>(question.buttons).set("hint", accept(HINT)),
    read: (typed) =>
      ["hint", "?"].includes(extractWord(typed)) ? accept(HINT) : question.read(typed),
  };
  let answer = await io.ask(extended);
  while (answer === HINT) {
    answer = await io.ask({ ...extended, news: await giveHint() });
  }
  return answer;
}
