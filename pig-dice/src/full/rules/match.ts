// A game of Pig with the extras: any goal, the variants, and a history of its moves.

import { pickNumber, type Random } from "../../../../shared/chance.ts";
import { CONFIG } from "../../config.ts";
import { type Move, PigGame, Player, type Result } from "../../rules.ts";
import { judgePair, type VariantName } from "./variants.ts";

export interface HouseRules {
  variant: VariantName;
  goal: number;
}

export interface Position {
  own: number;
  other: number;
  turnTotal: number;
}

export interface PlayedMove {
  kind: Result | "wipe";
  seat: number;
  before: Position;
  dice: number[];
}

export class PigMatch extends PigGame {
  variant: VariantName;
  history: PlayedMove[] = [];

  constructor(names: string[], { variant, goal }: HouseRules, firstSeat: number) {
    super(names.map((name) => new Player(name)));
    this.variant = variant;
    this.goal = goal;
    this.turn = firstSeat;
  }

  /** The scores as the mover sees them. `other` is the leading rival's. */
  getPosition(): Position {
    const mover = this.getMover();
    const rivals = this.players.filter((player) => player !== mover);
    const other = Math.max(...rivals.map((player) => player.totalScore));
    return { own: mover.totalScore, other, turnTotal: this.turnTotal };
  }

  /** Makes the mover's move, and adds it to the history. */
  play(move: Move, random: Random): PlayedMove {
    const played: PlayedMove = {
      kind: "add",
      seat: this.turn,
      before: this.getPosition(),
      dice: [],
    };
    if (move === "roll" && this.variant !== "classic") {
      const first = pickNumber(1, CONFIG.dieSides, random);
      const second = pickNumber(1, CONFIG.dieSides, random);
      played.kind = this.scorePair(first, second);
      played.dice = [first, second];
    } else {
      played.kind = this.makeMove(this.turn, move, random);
      played.dice = move === "roll" ? [this.die] : [];
    }
    this.history.push(played);
    return played;
  }

  private scorePair(first: number, second: number): PlayedMove["kind"] {
    const { kind, points } = judgePair(this.variant, first, second);
    this.turnTotal += points;
    if (kind === "wipe") {
      this.getMover().totalScore = 0;
    }
    if (kind !== "add") {
      this.endTurn();
    }
    return kind;
  }

  /** The moves of a seat's current turn, or else of its last. */
  listTurn(seat: number): PlayedMove[] {
    const { history } = this;
    const last = history.findLastIndex((move) => move.seat === seat);
    const first = history.findLastIndex((move, index) => index < last && move.seat !== seat) + 1;
    const isYetToRoll = this.mayMove(seat) && last < history.length - 1;
    return isYetToRoll ? [] : history.slice(first, last + 1);
  }
}
