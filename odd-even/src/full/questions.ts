// What the game asks.

import { readName } from "../../../shared/full-games/names.ts";
import {
  makeAgainQuestion,
  makeChoice,
  type Question,
} from "../../../shared/full-games/question.ts";
import type { Tally } from "../../../shared/scoring.ts";
import { CONFIG } from "../config.ts";
import { describeResult } from "../messages.ts";
import type { Outcome, Parity, Round } from "../rules.ts";

export const NAME_QUESTION: Question = {
  topic: "name",
  news: "Welcome to Odd or Even!",
  text: "What is your name?",
  help: "Type any name, and press OK.",
  example: "Phil",
  words: [],
  buttons: new Map(),
  read: readName,
};

export function makeCallQuestion(name: string): Question<Parity> {
  return makeChoice(["even", "odd"], {
    topic: "call",
    status: `Each of my hands will show ${CONFIG.minFingers} to ${CONFIG.maxFingers} fingers.`,
    text: `${name}, I throw on the count of three. Will the sum be even or odd?`,
    help: "I add up the fingers of both hands. You win if the sum is what you called.",
  });
}

export function makeResultQuestion(name: string, round: Round, tally: Tally<Outcome>) {
  return makeAgainQuestion({ text: describeResult(name, round, tally) });
}
