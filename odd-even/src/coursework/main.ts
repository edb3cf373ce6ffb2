// The game

import { findChoice } from "../../../shared/choices.ts";
import { addToTally } from "../../../shared/scoring.ts";
import { CONFIG } from "../config.ts";
import { describeResult, describeTally, greetPlayer } from "../messages.ts";
import { playRound, type Round } from "../rules.ts";

type Hands = Record<"left" | "right", number | "?">;

const tally = { win: 0, loss: 0 };
let playerName = "";
let round: Hands = { left: "?", right: "?" }; // The latest round, once there is one.
let again: string | null = "yes"; // The latest answer to "play again?".

/** Asks until the answer is one of the choices. Gives null if the player presses Cancel. */
function ask<T extends string>(question: string, choices: T[], example: string): T | null {
  let typed = prompt(question);
  while (typed !== null && findChoice(typed, choices) === null) {
    typed = prompt(`Sorry? For example, type ${example}.\n${question}`);
  }
  return typed === null ? null : findChoice(typed, choices);
}

/** The whole game. Cancel leaves it, and the next call carries on at the same question. */
function playGame(): void {
  if (playerName === "") {
    let typed = prompt("Welcome to Odd or Even! What is your name?");
    while (typed !== null && typed.trim() === "") {
      typed = prompt("For example, type Phil. What is your name?");
    }
    if (typed === null) return;
    playerName = typed.trim();
    alert(greetPlayer(playerName));
  }
  while (again !== "no") {
    if (again === "yes") {
      const question = "I throw on the count of three. Will the sum be even or odd?";
      const call = ask(`${playerName}, ${question}`, ["even", "odd"], "even");
      if (call === null) return;
      round = playRound(call);
      addToTally(tally, (round as Round).outcome);
    }
    again = ask(describeResult(playerName, round as Round, tally), ["yes", "no"], "y");
    if (again === null) return;
  }
  alert(`Goodbye ${playerName}! You finished with ${describeTally(tally)}.`);
}

function find(id: string): HTMLButtonElement {
  return document.getElementById(id) as HTMLButtonElement;
}

function drawBoard(hands: Hands, score: string, canPlay: boolean): void {
  find("left-fingers").setAttribute("href", `#fingers-${hands.left}`);
  find("right-fingers").setAttribute("href", `#fingers-${hands.right}`);
  find("left-count").textContent = hands.left as string;
  find("right-count").textContent = hands.right as string;
  find("score").textContent = score;
  find("pop-ups").disabled = !canPlay;
}

/** A page can't redraw under pop-ups. So it drops its figures, and gets 100 ms to draw. */
function usePopups(): void {
  drawBoard({ left: "?", right: "?" }, "Press Cancel to see the score here.", false);
  setTimeout(() => {
    playGame();
    drawBoard(round, describeTally(tally), again !== "no");
  }, 100);
}

find("author").textContent = CONFIG.author;
find("range").textContent = `${CONFIG.minFingers} to ${CONFIG.maxFingers}`;
find("pop-ups").addEventListener("click", usePopups);
find("new-game").addEventListener("click", () => location.reload());
window.addEventListener("load", usePopups);
