// What the game asks.

import { readName } from "../../shared/names.ts";
import { makeChoice, makeYesNo, PLAY_AGAIN, type Question } from "../../shared/question.ts";
import { CALLS, FINGERS, type Parity } from "./rules.ts";

export const NAME_QUESTION: Question<string> = {
  news: "Welcome to Odd or Even!",
  text: "What is your name?",
  example: "Phil",
  buttons: new Map(),
  read: readName,
};

export function makeCallQuestion(name: string): Question<Parity> {
  return makeChoice(CALLS, {
    status: `Each of my hands will show ${FINGERS.min} to ${FINGERS.max} fingers.`,
    text: `${name}, I throw on the count of three. Will the sum be even or odd?`,
  });
}

export function makeResultQuestion(result: string) {
  return makeYesNo({ text: `${result} ${PLAY_AGAIN}` });
}
