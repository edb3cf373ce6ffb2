// The game. Its loop of prompts is askForMove, then playMove, and round again.

import { findChoice } from "../../../shared/validation.ts";
import { CONFIG } from "../config.ts";
import { announceWinner, describeScores, NOT_YOUR_TURN } from "../messages.ts";
import { type Move, PigGame, Player } from "../rules.ts";
import { drawBoard, find } from "./board.ts";

const OPENING = `First to ${CONFIG.goal} wins.`;
let game: PigGame;
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string): void {
  news = text;
  drawBoard(game, news);
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (game.winner !== null) {
    timer = setTimeout(() => alert(news), 100);
  } else if (usesPopups) {
    timer = setTimeout(askForMove, 100);
  }
}

/** The buttons call this too. */
function playMove(seat: number, move: Move): void {
  const name = game.getMover().name;
  const points = game.turnTotal;
  const result = game.makeMove(seat, move);
  if (result === "refused") {
    find("mistake").textContent = NOT_YOUR_TURN;
  } else if (game.winner !== null) {
    showNews(announceWinner(game.winner));
  } else if (result === "hold") {
    showNews(`${name} held and banked ${points}.`);
  } else if (result === "bust") {
    showNews(`${name} rolled 1 and busted.`);
  } else {
    showNews(`${name} rolled ${game.die}.`);
  }
}

function askForMove(): void {
  const question = `${describeScores(game)}\n${game.getMover().name}, roll or hold?`;
  const tip = news === OPENING ? " Cancel switches to buttons." : "";
  let typed = prompt(`${news}${tip}\n${question}`, "roll");
  while (typed !== null && findChoice(typed, ["roll", "hold"]) === null) {
    typed = prompt(`Sorry? For example, type roll or hold.\n${question}`, "roll");
  }
  if (typed === null) {
    usesPopups = false; // That was Cancel, so the game goes on by its buttons.
  } else {
    playMove(game.turn, findChoice(typed, ["roll", "hold"]) as Move);
  }
}

function usePopups(): void {
  usesPopups = true;
  showNews(news);
}

function startGame(): void {
  game = new PigGame([new Player(CONFIG.player1), new Player(CONFIG.player2)]);
  showNews(OPENING);
}

find("author").textContent = CONFIG.author;
find("goal").textContent = String(CONFIG.goal);
find("roll-0").addEventListener("click", () => playMove(0, "roll"));
find("hold-0").addEventListener("click", () => playMove(0, "hold"));
find("roll-1").addEventListener("click", () => playMove(1, "roll"));
find("hold-1").addEventListener("click", () => playMove(1, "hold"));
find("pop-ups").addEventListener("click", usePopups);
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
