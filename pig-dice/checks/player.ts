// Plays anyone's Pig Dice, from inside the page.

import type { Act, Acts, Page, Question } from "../../scripts/checker/in-page/page.ts";
import { type Control, isCovered, isWired } from "../../scripts/checker/in-page/screen.ts";
import {
  asksForName,
  asksToPlayAgain,
  findAsking,
  listAnswers,
} from "../../scripts/checker/playing/answers.ts";
import { loadDraws } from "../../scripts/checker/playing/chance.ts";
import { findControls, SetUp } from "../../scripts/checker/playing/set-up.ts";

export interface Move {
  kind: "roll" | "hold";
  /** Every draw during the move is this one. */
  draw: number;
  /** The face that the draw should give. A hold has none. */
  face: number;
  isOutOfTurn?: boolean;
}

export interface Scenario {
  moves: Move[];
  goal: number;
  /** Cancels the pop-ups, to get at the page's buttons. */
  byButtons?: boolean;
}

export interface Findings {
  /** For each move that was made: its step, whose own button made it, and the page's classes. */
  made: { step: number; seat: number | null; classes: Record<string, string> }[];
}

const WORDS = {
  roll: /\b(roll|throw|toss|hit|shake)\b/i,
  hold: /\b(hold|bank|pass|stay|stand|stick|keep|stop|save|cash|end (my |your )?turn)\b/i,
};
const NO_MOVE = /comput|\b(cpu|ai|auto|rules?|how|new|reset|name|start|first)\b/i;
const MOST_DETOURS = 12;

function isMoveQuestion(question: Question | null): boolean {
  const asking = findAsking(question?.text ?? "");
  const offersMove = WORDS.roll.test(asking) || WORDS.hold.test(asking);
  return question !== null && offersMove && !asksForName(question) && !asksToPlayAgain(question);
}

/** A page may roll at a click on the die: a control named for one, or its only clickable picture. */
function findDice(buttons: Control[], notRoll: RegExp): Control[] {
  const named = findControls(buttons, /\b(die|dice)\b/i, notRoll);
  const pictures = buttons.filter(
    ({ element, hints }) => element.localName === "img" && !notRoll.test(hints),
  );
  return named.length === 0 && pictures.length === 1 ? pictures : named;
}

/** Gives one button that both players share, or each player's own. */
function findButtons({ screen }: Page<Findings>, kind: Move["kind"]): Control[] {
  const notRoll = new RegExp(`${NO_MOVE.source}|${WORDS.hold.source}`, "i");
  const named = findControls(screen.buttons, WORDS[kind], kind === "roll" ? notRoll : NO_MOVE);
  const found = named.length === 0 && kind === "roll" ? findDice(screen.buttons, notRoll) : named;
  return found.filter(({ element }) => element.localName === found[0]?.element.localName);
}

class PigPlayer {
  page: Page<Findings>;
  scenario: Scenario;
  setUp: SetUp;
  /** Whose own button to try first. */
  seat = 0;

  constructor(page: Page<Findings>, scenario: Scenario) {
    this.page = page;
    this.scenario = scenario;
    this.setUp = new SetUp(page, 2, scenario.goal);
    page.findings.made = [];
  }

  /** Gives the act that leads on to a move, or nothing once a move can be made or never will. */
  findDetour(kind: Move["kind"]): Act | undefined {
    const { question, screen, findings } = this.page;
    if (isMoveQuestion(question)) {
      return this.scenario.byButtons ? { aim: "cancel", answer: null } : undefined;
    }
    const hasBegun = findings.made.length > 0;
    if (question) {
      return hasBegun && asksToPlayAgain(question) ? undefined : this.setUp.answer(question);
    }
    const canMove = findButtons(this.page, kind).some(isWired);
    if (!hasBegun && this.page.steps.at(-1)?.by !== "cancel") {
      return this.setUp.findAct(canMove);
    }
    const [next] = canMove
      ? []
      : findControls(screen.buttons, /\b(next|continue|switch|ok|got it)\b/i);
    return next && { aim: "go on", press: next };
  }

  *getReady(kind: Move["kind"]): Acts {
    for (let detours = 0; detours < MOST_DETOURS; detours++) {
      const act = this.findDetour(kind);
      if (act === undefined) {
        return;
      }
      yield act;
    }
  }

  /** The move is noted first, since the page may end the visit with it. */
  *makeAct(act: Act, move: Move, seat: number | null): Acts {
    const made = { step: this.page.steps.length, seat, classes: {} };
    this.page.findings.made.push(made);
    this.page.draw = loadDraws([move.draw]);
    yield act;
    made.classes = this.page.screen.classes;
  }

  /** A refused roll draws nothing. Then it was the other player's turn, and their button is tried. */
  *pressOwnButton(move: Move, buttons: Control[]): Acts {
    const press = (seat: number) =>
      this.makeAct({ aim: move.kind, press: buttons[seat] as Control }, move, seat);
    const hasDrawn = () => this.page.steps.at(-1)?.draws.length !== 0;
    yield* press(move.isOutOfTurn ? 1 - this.seat : this.seat);
    if (move.kind === "roll" && !move.isOutOfTurn && !hasDrawn() && !this.page.question) {
      yield* press(1 - this.seat);
      this.seat = hasDrawn() ? 1 - this.seat : this.seat;
      this.page.findings.made.splice(hasDrawn() ? -2 : -1, 1);
    }
  }

  *makeMove(move: Move): Acts {
    const { question } = this.page;
    const { kind } = move;
    const buttons = question ? [] : findButtons(this.page, kind);
    const usable = move.isOutOfTurn ? buttons.filter((button) => !isCovered(button)) : buttons;
    if (question && isMoveQuestion(question) && !this.scenario.byButtons) {
      const other = WORDS[kind === "roll" ? "hold" : "roll"];
      const [answer = null] = listAnswers(question, WORDS[kind], other, kind);
      yield* this.makeAct({ aim: kind, answer }, move, null);
    } else if (usable.length > 1) {
      yield* this.pressOwnButton(move, usable);
    } else if (usable[0] && !move.isOutOfTurn) {
      yield* this.makeAct({ aim: kind, press: usable[0] }, move, null);
    }
  }

  *play(): Acts {
    for (const [index, move] of this.scenario.moves.entries()) {
      yield* this.getReady(move.kind);
      yield* this.makeMove(move);
      if (this.page.findings.made.length === index) {
        return;
      }
      if (!move.isOutOfTurn && (move.kind === "hold" || move.face === 1)) {
        this.seat = 1 - this.seat;
      }
    }
  }
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  return new PigPlayer(page, scenario).play();
}
