// Pig's own settings.

import { readName } from "../../shared/names.ts";
import type { Readers } from "../../shared/settings.ts";
import { quoteText } from "../../shared/text.ts";
import { accept, extractWord, type Reading, readChoice, refuse } from "../../shared/validation.ts";
import { VARIANT_NAMES, type VariantName } from "./rules/variants.ts";
import { OPPONENTS, type Opponent } from "./strategy/opponents.ts";

export interface PigSettings {
  opponent: Opponent;
  player1: string;
  player2: string;
  variant: VariantName;
  goal: number;
  coach: "on" | "off";
}

const GOALS = { min: 10, max: 200 };

function readGoal(text: string): Reading<number> {
  const digits = extractWord(text);
  const goal = Number(digits);
  if (/^\d+$/.test(digits) && goal >= GOALS.min && goal <= GOALS.max) {
    return accept(goal);
  }
  return refuse(`${quoteText(text)} is not a whole number from ${GOALS.min} to ${GOALS.max}.`);
}

export const PIG_SETTINGS: Readers<PigSettings> = {
  opponent: (text) => readChoice(text, OPPONENTS),
  player1: readName,
  player2: readName,
  variant: (text) => readChoice(text, VARIANT_NAMES),
  goal: readGoal,
  coach: (text) => readChoice(text, ["on", "off"]),
};
