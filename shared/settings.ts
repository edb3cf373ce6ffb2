// Settings, as in index.html?ui=buttons&seed=abc.

import { tidyText } from "./text.ts";
import {
  accept,
  isHuge,
  MAX_TYPED_LENGTH,
  type Reading,
  readChoice,
  refuse,
} from "./validation.ts";

/** For each setting, the function that validates its text. */
export type Readers<S> = { [Key in keyof S]: (text: string) => Reading<S[Key]> };

export interface CommonSettings {
  ui: "prompts" | "buttons";
  seed: string;
}

function readSeed(text: string): Reading<string> {
  const seed = isHuge(text) ? "" : tidyText(text);
  return seed === "" ? refuse(`Use 1 to ${MAX_TYPED_LENGTH} characters.`) : accept(seed);
}

export const COMMON_SETTINGS: Readers<CommonSettings> = {
  ui: (text) => readChoice(text, ["prompts", "buttons"]),
  seed: readSeed,
};

/** Keeps the good values and describes the bad ones. An empty value counts as not given. */
export function readSettings<S>(readers: Readers<S>, query: URLSearchParams) {
  const settings: Partial<S> = {};
  const problems: string[] = [];
  for (const key in readers) {
    const text = query.get(key)?.trim();
    const reading = text ? readers[key](text) : null;
    if (reading?.ok) {
      settings[key] = reading.value;
    } else if (reading) {
      problems.push(`Bad setting for ${key}: ${reading.problem}`);
    }
  }
  return { settings, problems };
}
