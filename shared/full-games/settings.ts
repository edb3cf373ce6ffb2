// Settings, as in index.html?ui=buttons&seed=abc.

import { tidyText } from "../common/text.ts";
import {
  accept,
  isHuge,
  MAX_TYPED_LENGTH,
  type Parsed,
  readChoice,
  readWholeNumber,
  refuse,
} from "./typed-answers.ts";

/** For each setting, the function that validates its text. */
export type Readers<S> = { [Key in keyof S]: (text: string) => Parsed<S[Key]> };

export interface SettingRules<S> {
  readers: Readers<S>;
  /** Finds a setting that is good alone, but does not go with the others. */
  findConflict?(settings: Partial<S>): [key: keyof S, problem: string] | undefined;
}

export interface CommonSettings {
  ui: "prompts" | "buttons";
  seed: string;
  skip: number;
  sound: "on" | "off";
  keys: "on" | "off";
}

function readSeed(text: string): Parsed<string> {
  const seed = isHuge(text) ? "" : tidyText(text);
  return seed === "" ? refuse(`Use 1 to ${MAX_TYPED_LENGTH} characters.`) : accept(seed);
}

export function readSwitch(text: string): Parsed<"on" | "off"> {
  return readChoice(text, ["on", "off"]);
}

const COMMON_SETTINGS: Readers<CommonSettings> = {
  ui: (text) => readChoice(text, ["prompts", "buttons"]),
  seed: readSeed,
  skip: (text) => readWholeNumber(text, 0, 999_999_999),
  sound: readSwitch,
  keys: readSwitch,
};

function readEach<S>(readers: Readers<S>, query: URLSearchParams) {
  const settings: Partial<S> = {};
  const problems: string[] = [];
  for (const key in readers) {
    const text = query.get(key)?.trim();
    const parsed = text ? readers[key](text) : null;
    if (parsed?.ok) {
      settings[key] = parsed.value;
    } else if (parsed) {
      problems.push(`Bad setting for ${key}: ${parsed.problem}`);
    }
  }
  return { settings, problems };
}

/** Keeps the good values and describes the bad ones. An empty value counts as not given. */
export function readSettings<S>(rules: SettingRules<S>, query: string) {
  const readers = { ...rules.readers, ...COMMON_SETTINGS } as Readers<S & CommonSettings>;
  const { settings, problems } = readEach(readers, new URLSearchParams(query));
  let conflict = rules.findConflict?.(settings);
  while (conflict) {
    const [key, problem] = conflict;
    delete settings[key];
    problems.push(`Bad setting for ${String(key)}: ${problem}`);
    conflict = rules.findConflict?.(settings);
  }
  return { settings, problems };
}
