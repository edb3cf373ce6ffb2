// Plays anyone's Pig Dice, from inside the page.

import type { Act, Acts, Page } from "../../../shared/checker/in-page/page.ts";
import {
  type Control,
  isCovered,
  isWired,
  takesOtherInput,
} from "../../../shared/checker/in-page/screen.ts";
import { asksToPlayAgain, listAnswers } from "../../../shared/checker/playing/answers.ts";
import { loadDraws } from "../../../shared/checker/playing/chance.ts";
import { findControls, SetUp } from "../../../shared/checker/playing/set-up.ts";
import { endsTurn, type PlannedMove, type Scenario } from "../scenarios.ts";
import {
  findButtons,
  hasOtherWays,
  isMoveQuestion,
  mayRollElsewhere,
  NO_MOVE,
  WORDS,
} from "./controls.ts";

export interface Made {
  step: number;
  /** The place of the control that made the move, or empty for a pop-up. */
  place: string;
  /** Whose button it was, where both players' buttons could be pressed. */
  seat: number | null;
  /** Whether the control was taken only because no other was left. */
  isGuess: boolean;
}

export interface Findings {
  made: Made[];
  /** The move for which the page offered no way at all. */
  lacks?: PlannedMove["kind"];
  /** Whether anything but a Roll and a Hold was there to use, and might have woken the game. */
  hasOtherWays: boolean;
}

const MOST_DETOURS = 12;

class PigPlayer {
  page: Page<Findings>;
  scenario: Scenario;
  setUp: SetUp;
  seat: number;
  /** Which of the moves is being made. */
  index = 0;

  constructor(page: Page<Findings>, scenario: Scenario) {
    this.page = page;
    this.scenario = scenario;
    this.setUp = new SetUp(page, 2, scenario.goal);
    this.seat = scenario.firstSeat ?? 0;
    page.findings.made = [];
  }

  /** Gives the act that leads on to a move, or nothing once a move can be made or never will. */
  findDetour(kind: PlannedMove["kind"]): Act | undefined {
    const { question, screen, findings, steps } = this.page;
    if (isMoveQuestion(question)) {
      return this.scenario.byButtons ? { aim: "cancel", answer: null } : undefined;
    }
    const hasBegun = findings.made.length > 0;
    if (question) {
      return hasBegun && asksToPlayAgain(question) ? undefined : this.setUp.answer(question);
    }
    const buttons = findButtons(screen.buttons, kind);
    if (!hasBegun && steps.at(-1)?.by !== "cancel") {
      return this.setUp.findAct(buttons);
    }
    const onward = /\b(next|continue|switch|ok|got it|close)\b/i;
    const [next] =
      buttons.length > 0 || kind === "hold" ? [] : findControls(screen.buttons, onward);
    return next && { aim: "go on", press: next };
  }

  /** The working controls that no word marks, and that have made no other move. */
  listSpares(kind: PlannedMove["kind"]): Control[] {
    const { screen, findings, steps } = this.page;
    const other = kind === "roll" ? "hold" : "roll";
    const used = findings.made.filter(({ step }) => steps[step]?.aim === other);
    const taken = [...used, ...findButtons(screen.buttons, other)].map(({ place }) => place);
    return screen.buttons.filter(
      (button) => isWired(button) && !taken.includes(button.place) && !NO_MOVE.test(button.hints),
    );
  }

  /** The move is noted first, since the page may end the visit with it. Says whether it drew. */
  *makeAct(act: Act, move: PlannedMove, seat: Made["seat"], isGuess: boolean): Acts<boolean> {
    const { findings, steps } = this.page;
    const place = "press" in act ? act.press.place : "";
    findings.made[this.index] = { step: steps.length, place, seat, isGuess };
    this.page.draw = loadDraws(move.draws);
    yield act;
    return steps.at(-1)?.draws.length !== 0;
  }

  /** A refused roll draws nothing. Then it was the other player's turn, and their button is tried. */
  *pressInTurn(move: PlannedMove, buttons: Control[], isGuess: boolean): Acts {
    for (let tries = 0; tries < buttons.length && !this.page.question; tries++) {
      const seat = (this.seat + tries) % buttons.length;
      const act = { aim: move.kind, press: buttons[seat] as Control };
      const ownSeat = buttons.length > 1 ? seat : null;
      if ((yield* this.makeAct(act, move, ownSeat, isGuess)) || move.kind === "hold") {
        this.seat = ownSeat ?? this.seat;
        return;
      }
    }
  }

  *makeMove(move: PlannedMove): Acts {
    const { question, screen, findings, steps } = this.page;
    const { kind } = move;
    const named = findButtons(screen.buttons, kind);
    const buttons = named.length > 0 ? named : this.listSpares(kind);
    findings.hasOtherWays ||= question !== null || hasOtherWays(screen.buttons);
    if (question) {
      const other = WORDS[kind === "roll" ? "hold" : "roll"];
      const [answer = null] = listAnswers(question, WORDS[kind], other, kind);
      if (isMoveQuestion(question) && !move.isOutOfTurn && !this.scenario.byButtons) {
        yield* this.makeAct({ aim: kind, answer }, move, null, false);
      }
    } else if (move.isOutOfTurn) {
      const press = buttons[1 - this.seat];
      if (press && buttons.length === 2 && !isCovered(press)) {
        yield* this.makeAct({ aim: "try", press }, move, 1 - this.seat, named.length === 0);
      }
    } else if (buttons.length > 0) {
      yield* this.pressInTurn(move, buttons, named.length === 0);
    } else if (!takesOtherInput() && steps.every(({ by }) => by !== "pop-up" || kind === "hold")) {
      const canRoll = findButtons(screen.buttons, "roll").length > 0;
      const isInert = !screen.buttons.some(isWired) && !mayRollElsewhere();
      findings.lacks = (kind === "hold" ? canRoll : isInert) ? kind : undefined;
    }
  }

  *getReady(kind: PlannedMove["kind"]): Acts {
    for (let detours = 0; detours < MOST_DETOURS; detours++) {
      const act = this.findDetour(kind);
      if (act === undefined) {
        return;
      }
      yield act;
    }
  }

  /** A button such as "Let's roll" may only start the game. It is known by going away. */
  *makeFirstMove(move: PlannedMove): Acts {
    const { made } = this.page.findings;
    for (let tries = 0; tries < 3 && made.length === 0; tries++) {
      yield* this.getReady(move.kind);
      yield* this.makeMove(move);
      const { buttons } = this.page.screen;
      const place = made[0]?.place;
      const hasGone = place && !endsTurn(move) && buttons.every((each) => each.place !== place);
      if (hasGone && (this.page.question || buttons.some(isWired))) {
        made.pop();
      }
    }
  }

  *play(): Acts {
    for (const [index, move] of this.scenario.moves.entries()) {
      this.index = index;
      if (index === 0) {
        yield* this.makeFirstMove(move);
      } else {
        yield* this.getReady(move.kind);
        yield* this.makeMove(move);
      }
      if (this.page.findings.made.length === index) {
        return;
      }
      this.seat = endsTurn(move) ? 1 - this.seat : this.seat;
    }
  }
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  return new PigPlayer(page, scenario).play();
}
