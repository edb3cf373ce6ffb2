// The page

import type { PigGame, Player } from "../rules.ts";

export function find<T = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Draws one player's panel. Their seat, 0 or 1, is the end of each of its ids. */
function drawPanel(game: PigGame, seat: number): void {
  const player = game.players[seat] as Player;
  find(`name-${seat}`).textContent = player.name;
  find(`score-${seat}`).textContent = String(player.totalScore);
  find<HTMLProgressElement>(`bar-${seat}`).value = player.totalScore / game.goal;
  find(`panel-${seat}`).classList.toggle("lit", game.mayMove(seat) || game.winner === player);
  // Both players' buttons work until the end. It is the rules that refuse a move out of turn.
  find(`roll-${seat}`).disabled = game.winner !== null;
  find(`hold-${seat}`).disabled = game.winner !== null;
}

/** There are pips for 1 to 6. Before the first roll, the die is 0. */
function writeFace(die: number): string {
  if (die === 0) return "?";
  return die > 6 ? String(die) : "";
}

export function drawBoard(game: PigGame, news: string): void {
  drawPanel(game, 0);
  drawPanel(game, 1);
  find("pips").setAttribute("href", `#pips-${game.die}`);
  find("face").textContent = writeFace(game.die);
  find("turn-total").textContent = String(game.turnTotal);
  find("news").textContent = news;
  find("mistake").textContent = "";
  find("pop-ups").disabled = game.winner !== null;
}
