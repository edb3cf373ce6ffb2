// What the game asks.

import {
  type Adviser,
  makeAgainQuestion,
  makeChoice,
  type Question,
} from "../../../shared/full-games/question.ts";
import {
  accept,
  extractWord,
  type Parsed,
  refuse,
} from "../../../shared/full-games/typed-answers.ts";
import { CONFIG } from "../config.ts";
import { describeScores, NOT_YOUR_TURN } from "../messages.ts";
import type { Move } from "../rules.ts";
import {
  describeHint,
  describeHouseRules,
  describeMove,
  describeOpening,
  describeWins,
  nameSeat,
} from "./messages.ts";
import type { Table } from "./play/table.ts";
import type { PigMatch } from "./rules/match.ts";
import { countSeats, OPPONENTS, type Opponent, type Seating } from "./rules/seats.ts";
import { readFreeName } from "./settings.ts";
import { chooseBestMove, explainNoOdds, type Solver } from "./strategy/solver.ts";

export type OpponentAnswer = Opponent | "3" | "4";

const COMPUTER_BEAT_MS = 800;

export function makeOpponentQuestion(given: Partial<Seating>, goal: number) {
  const isOpenTable = given.people === undefined && given.computers === undefined;
  const sizes = isOpenTable ? (["3", "4"] as const) : [];
  const question = makeChoice<OpponentAnswer>([...OPPONENTS, ...sizes], {
    topic: "opponent",
    news: "Welcome to Pig Dice! Play a friend, or a computer from easy up to optimal.",
    aside: isOpenTable ? "Type 3 or 4 to seat that many friends." : "",
    text: "Opponent: friend, easy, steady, sharp or optimal?",
    help:
      "friend is a person beside you. easy holds after two rolls, steady at 20, " +
      "sharp watches the score, and optimal never errs.",
    prefill: "friend",
  });
  const { people, computers } = countSeats("optimal", given);
  const noOdds = explainNoOdds(people + computers, goal);
  const optimal = noOdds ? refuse(noOdds) : accept<OpponentAnswer>("optimal");
  return {
    ...question,
    buttons: question.buttons.set("optimal", optimal),
    read(typed: string) {
      const parsed = question.read(typed);
      return parsed.ok && parsed.value === "optimal" ? optimal : parsed;
    },
  };
}

export function makeNameQuestion(seat: number, taken: string[], news: string): Question {
  const examples = ["Ada", "Grace", "Alan", "Mary"];
  return {
    topic: `name ${seat}`,
    news: news || "Every player needs a name of their own.",
    text: `Player ${seat + 1}, what is your name?`,
    help: "Type any name, and press OK.",
    prefill: [CONFIG.player1, CONFIG.player2][seat] ?? `Player ${seat + 1}`,
    example: examples.find((name) => readFreeName(name, taken).ok) ?? "",
    words: [],
    buttons: new Map(),
    read: (typed) => readFreeName(typed, taken),
  };
}

/** Everyone's Roll and Hold can be pressed. It is the rules that refuse a move out of turn. */
function listMoveButtons(match: PigMatch, people: number): Map<string, Parsed<Move>> {
  const buttons = new Map<string, Parsed<Move>>();
  // The mover's buttons go first, because the first one gets the focus.
  for (let step = 0; step < people; step++) {
    const seat = (match.turn + step) % people;
    const refusal = refuse(`${NOT_YOUR_TURN} ${nameSeat(match, seat)} must wait.`);
    for (const move of ["roll", "hold"] as const) {
      buttons.set(`${move}-${seat}`, match.mayMove(seat) ? accept(move) : refusal);
    }
  }
  return buttons;
}

function makeAdviser({ match, isCoached }: Table, solver: Solver): Adviser {
  return {
    work: solver.work,
    advisesUnasked: isCoached,
    advise() {
      const chances = solver.rateMoves(match.getPosition());
      return { text: describeHint(chances), button: `${chooseBestMove(chances)}-${match.turn}` };
    },
  };
}

export function makeTurnQuestion(table: Table, news: string): Question<Move> {
  const { match, series, solver } = table;
  const question = makeChoice(["roll", "hold"], {
    topic: "turn",
    news,
    aside: describeHouseRules(match),
    status: describeScores(match),
    text: `${match.getMover().name}, roll or hold?`,
    help: `roll adds to the turn total, but a 1 loses it.\nhold banks it. A hold at ${match.goal} or more wins.`,
    prefill: "roll",
    adviser: solver ? makeAdviser(table, solver) : undefined,
  });
  // Where there is no hint, none is offered, but a player who asks should hear why.
  const noHint = refuse(`No hint. ${explainNoOdds(match.players.length, match.goal)}`);
  return {
    ...question,
    buttons: listMoveButtons(match, series.people),
    read: (typed) => (extractWord(typed) === "hint" ? noHint : question.read(typed)),
  };
}

/** Stands on the page before each of the computer's moves. No answer to it changes the game. */
export function makeWatchQuestion({ match, series, isHurried }: Table): Question {
  const latest = match.history.at(-1);
  const question = makeChoice<string>(["skip", "next"], {
    topic: "turn",
    news: latest ? describeMove(match, latest) : describeOpening(match),
    text: `${match.getMover().name} is playing.`,
    help: "Next makes one move, Skip makes them all, and Pause stops the clock.",
    prefill: "next",
    beat: isHurried ? 0 : COMPUTER_BEAT_MS,
  });
  const refusals = listMoveButtons(match, series.people);
  return { ...question, buttons: new Map([...question.buttons, ...refusals]) };
}

export function makeRematchQuestion({ series, solver }: Table, news: string) {
  const aside = solver ? "Cancel, then Review, shows your luck and skill." : "";
  return makeAgainQuestion({ news, aside, status: describeWins(series.names, series.wins) });
}
