// The rules. They know nothing of the page.

import { pickNumber, type Random } from "../../shared/chance.ts";
import { CONFIG } from "./config.ts";

export type Move = "roll" | "hold";
export type Result = "add" | "bust" | "hold" | "refused";

export class Player {
  declare name: string;
  totalScore = 0;

  constructor(name: string) {
    this.name = name;
  }
}

export class PigGame {
  declare players: Player[];
  goal = CONFIG.goal;
  turn = 0; // The seat of the player to move: their place in `players`, from 0.
  turnTotal = 0;
  die = 0; // The latest roll.
  winner: Player | null = null;

  constructor(players: Player[]) {
    this.players = players;
  }

  getMover(): Player {
    return this.players[this.turn] as Player;
  }

  mayMove(seat: number): boolean {
    return seat === this.turn && this.winner === null;
  }

  /** Takes "roll" or "hold". Gives "add", "bust", "hold" or, out of turn, "refused". */
  makeMove(seat: number, move: Move, random = Math.random): Result {
    if (!this.mayMove(seat)) {
      return "refused";
    }
    return move === "roll" ? this.roll(random) : this.hold();
  }

  roll(random: Random): Result {
    this.die = pickNumber(1, CONFIG.dieSides, random);
    if (this.die === 1) {
      this.endTurn();
      return "bust";
    }
    this.turnTotal += this.die;
    return "add";
  }

  hold(): Result {
    const player = this.getMover();
    player.totalScore += this.turnTotal;
    if (player.totalScore >= this.goal) {
      this.winner = player;
    }
    this.endTurn();
    return "hold";
  }

  endTurn(): void {
    this.turnTotal = 0;
    this.turn = (this.turn + 1) % this.players.length;
  }
}
