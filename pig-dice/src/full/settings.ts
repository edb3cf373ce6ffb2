// Pig's own settings, and which of them go together.

import { quoteText } from "../../../shared/common/text.ts";
import { readName } from "../../../shared/full-games/names.ts";
import { type Readers, readSwitch } from "../../../shared/full-games/settings.ts";
import {
  foldText,
  type Parsed,
  readChoice,
  readWholeNumber,
  refuse,
} from "../../../shared/full-games/typed-answers.ts";
import { CONFIG } from "../config.ts";
import { countSeats, MOST_SEATS, nameComputers, OPPONENTS, type Opponent } from "./rules/seats.ts";
import { VARIANT_NAMES, type VariantName } from "./rules/variants.ts";
import { explainNoOdds } from "./strategy/solver.ts";

export const NAME_KEYS = ["player1", "player2", "player3", "player4"] as const;

export interface PigSettings extends Record<(typeof NAME_KEYS)[number], string> {
  opponent: Opponent;
  people: number;
  computers: number;
  variant: VariantName;
  goal: number;
  coach: "on" | "off";
  first: number;
}

export const PIG_READERS: Readers<PigSettings> = {
  opponent: (text) => readChoice(text, OPPONENTS),
  people: (text) => readWholeNumber(text, 1, MOST_SEATS),
  computers: (text) => readWholeNumber(text, 0, MOST_SEATS - 1),
  player1: readName,
  player2: readName,
  player3: readName,
  player4: readName,
  variant: (text) => readChoice(text, VARIANT_NAMES),
  goal: (text) => readWholeNumber(text, 10, 200),
  coach: readSwitch,
  first: (text) => readWholeNumber(text, 1, MOST_SEATS),
};

export function readFreeName(typed: string, taken: string[]): Parsed<string> {
  const parsed = readName(typed);
  if (parsed.ok && taken.some((name) => foldText(name) === foldText(parsed.value))) {
    return refuse(`${quoteText(typed)} is taken. The names must differ.`);
  }
  return parsed;
}

/** While the opponent is still to be asked for, this judges the table that `friend` gives. */
export function findPigConflict(
  settings: Partial<PigSettings>,
): [keyof PigSettings, string] | undefined {
  const { people, computers } = countSeats(settings.opponent ?? "friend", settings);
  const seats = people + computers;
  if (seats < 2 || seats > MOST_SEATS) {
    return ["computers", `A table seats 2 to ${MOST_SEATS} players, not ${seats}.`];
  }
  const noOdds = explainNoOdds(seats, settings.goal ?? CONFIG.goal);
  if (noOdds && settings.opponent === "optimal" && computers > 0) {
    return ["opponent", `optimal can't play. ${noOdds}`];
  }
  if (noOdds && settings.coach === "on") {
    return ["coach", noOdds];
  }
  const taken = nameComputers(computers);
  for (const key of NAME_KEYS.slice(0, people)) {
    const name = settings[key];
    const parsed = name === undefined ? undefined : readFreeName(name, taken);
    if (parsed?.ok) {
      taken.push(parsed.value);
    } else if (parsed) {
      return [key, parsed.problem];
    }
  }
  return undefined;
}
