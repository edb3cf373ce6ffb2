// Validation: turns typed text into a value, or says what is wrong with it.

import { listChoices, quoteText, tidyText } from "../common/text.ts";
import { findChoice } from "../validation.ts";

export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: string };

export const MAX_TYPED_LENGTH = 2000;

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function refuse(problem: string): Parsed<never> {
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

export function refuseChoice(typed: string, words: readonly string[]): Parsed<never> {
  const what = typed.trim() === "" ? "An empty answer" : quoteText(typed);
  return refuse(`${what} is not ${listChoices(words)}.`);
}

/** Accepts one of the words, or a first letter that only one of them has. */
export function readChoice<T extends string>(typed: string, words: readonly T[]): Parsed<T> {
  const answer = extractWord(typed);
  const [match, rival] = words.filter((word) => findChoice(answer, [word]));
  return match && !rival ? accept(match) : refuseChoice(typed, words);
}

export function readWholeNumber(typed: string, min: number, max: number): Parsed<number> {
  const digits = extractWord(typed);
  const number = Number(digits);
  if (/^\d+$/.test(digits) && number >= min && number <= max) {
    return accept(number);
  }
  return refuse(`${quoteText(typed)} is not a whole number from ${min} to ${max}.`);
}
