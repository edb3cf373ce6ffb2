// The rules of Pig: two players, whose turn it is, and who wins. Nothing here knows the page.

import type { Random } from "../../../shared/random.ts";
import { judgeRoll, type Outcome, rollDice, type VariantName } from "./variants.ts";

export const SEATS = [0, 1] as const;
export const MOVES = ["roll", "hold"] as const;
export const CLASSIC_RULES: Rules = { variant: "classic", goal: 100 };

export type Seat = (typeof SEATS)[number];
export type Move = (typeof MOVES)[number];
export type Names = [string, string];

export interface Rules {
  variant: VariantName;
  goal: number;
}

export interface Position {
  own: number;
  other: number;
  turnTotal: number;
}

export interface MoveEvent {
  kind: Outcome["kind"] | "hold" | "refused";
  seat: Seat;
  before: Position;
  dice: number[];
}

export function findOtherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export class Player {
  name: string;
  totalScore = 0;
  turnTotal = 0;
  /** The rolls of this player's current turn, or else of their last. */
  rolls: number[][] = [];

  constructor(name: string) {
    this.name = name;
  }
}

export class PigGame {
  rules: Rules;
  players: [Player, Player];
  turn: Seat;
  winner: Seat | null = null;
  history: MoveEvent[] = [];

  constructor(names: Names, rules: Rules, firstSeat: Seat) {
    this.players = [new Player(names[0]), new Player(names[1])];
    this.rules = rules;
    this.turn = firstSeat;
  }

  /** The scores as the mover sees them. */
  getPosition(): Position {
    const { totalScore, turnTotal } = this.players[this.turn];
    return { own: totalScore, other: this.players[findOtherSeat(this.turn)].totalScore, turnTotal };
  }

  /** Makes a move and reports what came of it. A move out of turn changes and draws nothing. */
  makeMove(seat: Seat, move: Move, random: Random): MoveEvent {
    const before = this.getPosition();
    if (seat !== this.turn || this.winner !== null) {
      return { kind: "refused", seat, before, dice: [] };
    }
    const dice = move === "roll" ? rollDice(this.rules.variant, random) : [];
    const kind = move === "roll" ? this.scoreRoll(dice) : this.hold();
    const event = { kind, seat, before, dice };
    this.history.push(event);
    return event;
  }

  private scoreRoll(dice: number[]): MoveEvent["kind"] {
    const player = this.players[this.turn];
    const { kind, points } = judgeRoll(this.rules.variant, dice);
    player.rolls.push(dice);
    player.turnTotal += points;
    if (kind === "wipe") {
      player.totalScore = 0;
    }
    if (kind !== "add") {
      this.endTurn();
    }
    return kind;
  }

  private hold(): MoveEvent["kind"] {
    const player = this.players[this.turn];
    player.totalScore += player.turnTotal;
    if (player.totalScore >= this.rules.goal) {
      this.winner = this.turn;
    }
    this.endTurn();
    return "hold";
  }

  private endTurn(): void {
    this.players[this.turn].turnTotal = 0;
    this.turn = findOtherSeat(this.turn);
    this.players[this.turn].rolls = [];
  }
}
