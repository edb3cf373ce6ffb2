// Space Battle's own setting: which rules to play by.

import type { Readers } from "../../shared/settings.ts";
import { accept, extractWord, type Reading, readChoice, refuse } from "../../shared/validation.ts";
import { BONUSES, type Rules } from "./rules/bonuses.ts";

export interface SpaceSettings {
  rules: Rules;
}

const RULE_WORDS = ["classic", "all", ...BONUSES] as const;

/** Takes "classic", "all", or bonus names in any order between commas or spaces. */
export function readRules(typed: string): Reading<Rules> {
  const words = extractWord(typed).match(/[^ ,]+/g) ?? [typed];
  const chosen = new Set<string>();
  for (const word of words) {
    const reading = readChoice(word, RULE_WORDS);
    if (!reading.ok) {
      return reading;
    }
    chosen.add(reading.value);
  }
  if (chosen.size > 1 && (chosen.has("classic") || chosen.has("all"))) {
    return refuse("Use classic or all alone, or else list bonuses.");
  }
  const bonuses = BONUSES.filter((bonus) => chosen.has(bonus) || chosen.has("all"));
  return accept<Rules>(bonuses.length > 0 ? bonuses : ["classic"]);
}

export const SPACE_SETTINGS: Readers<SpaceSettings> = { rules: readRules };
