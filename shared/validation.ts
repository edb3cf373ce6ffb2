// Validation: turns typed text into a value, or says what is wrong with it.

import { listChoices, quoteText, tidyText } from "./text.ts";

export type Reading<T> = { ok: true; value: T } | { ok: false; problem: string };

const MAX_NAME_LENGTH = 40;
export const MAX_TYPED_LENGTH = 2000;

export function accept<T>(value: T): Reading<T> {
  return { ok: true, value };
}

export function refuse(problem: string): Reading<never> {
  return { ok: false, problem };
}

/** Spots a huge paste, so that no time is spent on it. */
export function isHuge(typed: string): boolean {
  return typed.trim().length > MAX_TYPED_LENGTH;
}

/** Evens out letter case and full-width letters (NFKC), and drops zero-width characters (DI). */
export function foldText(typed: string): string {
  return tidyText(typed.normalize("NFKC").replace(/\p{DI}/gu, "")).toLowerCase();
}

/** Finds the word in an answer: ' "EVEN"! ' gives "even". */
export function extractWord(typed: string): string {
  return isHuge(typed) ? "" : foldText(typed).replace(/^[ "'‘’“”„]+|[ "'‘’“”.!]+$/g, "");
}

export function refuseChoice(typed: string, words: readonly string[]): Reading<never> {
  const what = typed.trim() === "" ? "An empty answer" : quoteText(typed);
  return refuse(`${what} is not ${listChoices(words)}.`);
}

/** Accepts one of the words, or a first letter that only one of them has. */
export function readChoice<T extends string>(typed: string, words: readonly T[]): Reading<T> {
  const answer = extractWord(typed);
  const [match, rival] = words.filter((word) => word === answer || word[0] === answer);
  return match && !rival ? accept(match) : refuseChoice(typed, words);
}

/** Counts as a reader does: an emoji is one character, however it is stored. */
function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

export function readName(typed: string): Reading<string> {
  const rule = `Use 1 to ${MAX_NAME_LENGTH} characters.`;
  if (isHuge(typed) || countCharacters(tidyText(typed)) > MAX_NAME_LENGTH) {
    return refuse(`That name is too long. ${rule}`);
  }
  // Spaces, invisible characters and stray accents alone would show nothing.
  if (/^[\s\p{Cc}\p{Cf}\p{DI}\p{M}\u2800]*$/u.test(typed)) {
    return refuse(`That name is blank. ${rule}`);
  }
  return accept(tidyText(typed));
}
