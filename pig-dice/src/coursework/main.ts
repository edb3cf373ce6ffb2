// The game. Every `await` in it lets the page draw, or waits for a button.

import { findChoice } from "../../../shared/choices.ts";
import { show, waitForButton } from "../../../shared/coursework/page.ts";
import { waitForPaint } from "../../../shared/full-games/page/paint.ts";
import { CONFIG } from "../config.ts";
import { announceWinner, describeScores, NOT_YOUR_TURN } from "../messages.ts";
import { type Move, PigGame, Player } from "../rules.ts";

const game = new PigGame([new Player("Player 1"), new Player("Player 2")]);
let news = `First to ${game.goal} wins. Cancel switches to buttons.`;

function drawBoard(): void {
  for (const [seat, player] of game.players.entries()) {
    show(`name-${seat}`, game.mayMove(seat) ? `${player.name} to move` : player.name);
    show(`score-${seat}`, player.totalScore);
  }
  show("die", game.die === 0 ? "?" : game.die);
  show("turn-total", game.turnTotal);
  show("news", news);
}

/** Puts a move to the rules, and what came of it into words. */
function playMove(seat: number, move: Move): string {
  const name = game.getMover().name;
  const result = game.makeMove(seat, move);
  if (result === "refused") {
    return NOT_YOUR_TURN;
  }
  const rolled = result === "bust" ? "rolled 1 and busted" : `rolled ${game.die}`;
  return `${name} ${move === "hold" ? "held" : rolled}.`;
}

async function playGame(): Promise<void> {
  let usesPopups = true;
  while (game.winner === null) {
    drawBoard();
    if (usesPopups) {
      await waitForPaint();
      const question = `${game.getMover().name}, roll or hold?`;
      const typed = prompt(`${news}\n${describeScores(game)}\n${question}`, "roll");
      if (typed === null) {
        usesPopups = false; // That was Cancel.
      } else {
        const move = findChoice(typed, ["roll", "hold"]);
        news = move === null ? "Sorry? For example, type roll." : playMove(game.turn, move);
      }
    } else {
      const button = await waitForButton();
      if (button.name === "pop-ups") {
        usesPopups = true;
      } else {
        news = playMove(Number(button.value), button.name as Move);
      }
    }
  }
  news = announceWinner(game.winner);
  drawBoard();
  await waitForPaint();
  alert(news);
}

show("author", CONFIG.author);
playGame().catch(window.reportError);
