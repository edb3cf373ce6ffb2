// The game. Its steps follow one another, from top to bottom.

import { addToTally } from "../../../shared/scoring.ts";
import { findChoice } from "../../../shared/validation.ts";
import { CONFIG } from "../config.ts";
import { describeResult, describeTally } from "../messages.ts";
import { playRound, type Round } from "../rules.ts";
import { drawHand, find, showNews } from "./board.ts";

const tally = { win: 0, loss: 0 };
let playerName = "";
let nextStep = askForName; // After Cancel, "Use pop-ups" carries on from here.

/** A pop-up freezes the page, so the page gets a moment to draw before each step. */
function goTo(step: () => void, milliseconds: number): void {
  nextStep = step;
  find("pop-ups").disabled = true;
  setTimeout(step, milliseconds);
}

/** Cancel gives null, and pauses the game until "Use pop-ups" is pressed. */
function promptOrPause(question: string): string | null {
  const typed = prompt(question);
  if (typed === null) find("pop-ups").disabled = false;
  return typed;
}

/** Asks until the answer is one of the choices. Gives null if the player presses Cancel. */
function ask<T extends string>(question: string, choices: T[], example: string): T | null {
  let typed = promptOrPause(question);
  while (typed !== null && findChoice(typed, choices) === null) {
    typed = promptOrPause(`Sorry? For example, type ${example}.\n${question}`);
  }
  return typed === null ? null : findChoice(typed, choices);
}

function askForName(): void {
  let typed = promptOrPause("Welcome to Odd or Even! What is your name?");
  while (typed !== null && typed.trim() === "") {
    typed = promptOrPause("For example, type Phil. What is your name?");
  }
  if (typed === null) return;
  playerName = typed.trim();
  alert(`Hi ${playerName}, let's play!`);
  goTo(askForCall, 100);
}

function askForCall(): void {
  const question = "I throw on the count of three. Will the sum be even or odd?";
  const call = ask(`${playerName}, ${question}`, ["even", "odd"], "even or odd");
  if (call === null) return;
  showNews("One,", `You called ${call}.`, "");
  setTimeout(() => find("count").append(" two,"), 350);
  goTo(() => showHands(playRound(call)), 700);
}

function showHands(round: Round): void {
  addToTally(tally, round.outcome);
  drawHand("left", round.left);
  drawHand("right", round.right);
  showNews("One, two, three!", `You called ${round.call}: a ${round.outcome}!`, round.outcome);
  find("score").textContent = describeTally(tally);
  goTo(() => askToPlayAgain(round), 300);
}

function askToPlayAgain(round: Round): void {
  const again = ask(describeResult(playerName, round, tally), ["yes", "no"], "y or n");
  if (again === "yes") {
    drawHand("left", "?");
    drawHand("right", "?");
    showNews("Ready?", "Even or odd?", "");
    goTo(askForCall, 100);
  } else if (again === "no") {
    alert(`Goodbye ${playerName}! You finished with ${describeTally(tally)}.`);
  }
}

find("author").textContent = CONFIG.author;
find("range").textContent = `${CONFIG.minFingers} to ${CONFIG.maxFingers}`;
find("pop-ups").addEventListener("click", () => goTo(nextStep, 400));
find("new-game").addEventListener("click", () => location.reload());
window.addEventListener("load", () => goTo(askForName, 100));
