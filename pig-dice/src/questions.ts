// What the game asks.

import { readName } from "../../shared/names.ts";
import { makeChoice, makeYesNo, PLAY_AGAIN, type Question } from "../../shared/question.ts";
import { quoteText } from "../../shared/text.ts";
import { accept, foldText, type Reading, readChoice, refuse } from "../../shared/validation.ts";
import { DEFAULT_NAMES, describeScores } from "./messages.ts";
import { MOVES, type Move, type PigGame, type Seat } from "./rules/game.ts";
import { OPPONENTS } from "./strategy/opponents.ts";

/** A move and who tried it. Whether it is their turn is for the rules to say. */
export interface Attempt {
  seat: Seat;
  move: Move;
}

export const OPPONENT_QUESTION = makeChoice(OPPONENTS, {
  news: "Welcome to Pig Dice! Play a friend, or a computer from easy up to optimal.",
  text: "Opponent: friend, easy, steady, sharp or optimal?",
  prefill: "friend",
});

export function readFreeName(typed: string, taken: string | undefined): Reading<string> {
  const reading = readName(typed);
  if (reading.ok && taken !== undefined && foldText(reading.value) === foldText(taken)) {
    return refuse(`${quoteText(typed)} is taken. The two names must differ.`);
  }
  return reading;
}

export function makeNameQuestion(seat: Seat, taken: string | undefined): Question<string> {
  return {
    text: `${DEFAULT_NAMES[seat]}, what is your name?`,
    prefill: DEFAULT_NAMES[seat],
    example: readFreeName("Ada", taken).ok ? "Ada" : "Grace",
    buttons: new Map(),
    read: (typed) => readFreeName(typed, taken),
  };
}

/** Every person's Roll and Hold stay live, whoever is to move. */
function listMoveButtons(seats: Seat[]): [string, Reading<Attempt>][] {
  const buttons: [string, Reading<Attempt>][] = [];
  for (const seat of seats) {
    for (const move of MOVES) {
      buttons.push([`${move}-${seat}`, accept({ seat, move })]);
    }
  }
  return buttons;
}

export function makeTurnQuestion(game: PigGame, people: Seat[], news: string): Question<Attempt> {
  const seat = game.turn;
  return {
    news,
    status: describeScores(game),
    text: `${game.players[seat].name}, roll or hold?`,
    prefill: "roll",
    example: "roll",
    // The mover's buttons go first, because the first one gets the focus.
    buttons: new Map(listMoveButtons([seat, ...people])),
    read(typed) {
      const reading = readChoice(typed, MOVES);
      return reading.ok ? accept({ seat, move: reading.value }) : reading;
    },
  };
}

/** Stands on the page between the computer's moves. */
export function makeWatchQuestion(
  people: Seat[],
  news: string,
): Question<Attempt | "skip" | "next"> {
  const question = makeChoice(["skip", "next"], { news, text: "The computer is playing." });
  const buttons: Question<Attempt | "skip" | "next">["buttons"] = new Map(question.buttons);
  for (const [name, reading] of listMoveButtons(people)) {
    buttons.set(name, reading);
  }
  return { ...question, buttons };
}

export function makeRematchQuestion(news: string, tally: string) {
  return makeYesNo({ news, status: tally, text: PLAY_AGAIN });
}
