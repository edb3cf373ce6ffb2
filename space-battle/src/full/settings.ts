// Space Battle's own setting: which rules to play by.

import type { Readers } from "../../../shared/full-games/settings.ts";
import {
  accept,
  extractWord,
  type Parsed,
  readChoice,
  refuse,
} from "../../../shared/full-games/typed-answers.ts";
import { BONUSES, type Bonus } from "./rules/bonuses.ts";

export interface SpaceSettings {
  /** "classic", "campaign", "all", or bonuses between commas. */
  rules: string;
}

/** A bonus as the game prints it, or as people say it. `c` has always meant classic. */
function respell(word: string): string {
  const plain = extractWord(word).replace("-", "");
  const spellings = new Map([
    ["c", "classic"],
    ["shield", "shields"],
    ["missile", "missiles"],
    ["target", "targeting"],
  ]);
  return spellings.get(plain) ?? (plain === "megaship" ? plain : word);
}

/** Takes "classic", "all", "campaign", or bonuses in any order between commas, spaces or "and". */
export function readRules(typed: string): Parsed<string> {
  const text = extractWord(typed).replaceAll("mega ship", "megaship");
  const words = text.replace(/ (and|or) |[+&]/g, " ").match(/[^ ,]+/g) ?? [typed];
  const chosen = new Set<string>();
  for (const word of words) {
    const parsed = readChoice(respell(word), ["classic", "campaign", "all", ...BONUSES]);
    if (!parsed.ok) {
      return parsed;
    }
    chosen.add(parsed.value);
  }
  const bonuses = BONUSES.filter((bonus) => chosen.has(bonus));
  if (chosen.size > 1 && chosen.size > bonuses.length) {
    return refuse("Use classic, campaign or all alone, or else list bonuses.");
  }
  return accept(bonuses.join(",") || [...chosen].join());
}

export function listBonuses(rules: string): Bonus[] {
  return BONUSES.filter((bonus) => rules === "all" || rules.split(",").includes(bonus));
}

export const SPACE_READERS: Readers<SpaceSettings> = { rules: readRules };
