// The game. Every `await` in it lets the page draw, or waits for the button.

import { findChoice } from "../../../shared/choices.ts";
import { show, waitForButton } from "../../../shared/coursework/page.ts";
import { waitForPaint } from "../../../shared/full-games/page/paint.ts";
import { CONFIG } from "../config.ts";
import { describeResult, describeTally, greetPlayer } from "../messages.ts";
import { playRound } from "../rules.ts";

/** Cancel gives null. The question then waits on the page until "Use pop-ups" is pressed. */
async function ask(question: string): Promise<string> {
  show("question", question);
  await waitForPaint();
  let typed = prompt(question);
  while (typed === null) {
    await waitForButton();
    typed = prompt(question);
  }
  return typed.trim();
}

async function askForChoice<T extends string>(question: string, choices: T[]): Promise<T> {
  let choice = findChoice(await ask(question), choices);
  while (choice === null) {
    choice = findChoice(await ask(`Sorry? For example, type ${choices[0]}.\n${question}`), choices);
  }
  return choice;
}

async function countToThree(): Promise<void> {
  const pause = window.matchMedia?.("(prefers-reduced-motion)").matches ? 0 : 200;
  for (let count = 1; count <= 3; count++) {
    show("throw", count);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

async function playGame(): Promise<void> {
  let name = await ask("Welcome to Odd or Even! What is your name?");
  while (name === "") {
    name = await ask("For example, type Phil. What is your name?");
  }
  alert(greetPlayer(name));

  const tally = { win: 0, loss: 0 };
  let again = "yes";
  while (again === "yes") {
    const question = `${name}, I throw on the count of three. Will the sum be even or odd?`;
    const call = await askForChoice(question, ["even", "odd"]);
    await countToThree();
    const round = playRound(call);
    tally[round.outcome] += 1;
    show("throw", `${round.left} + ${round.right} = ${round.sum}`);
    show("tally", describeTally(tally));
    again = await askForChoice(describeResult(name, round, tally), ["yes", "no"]);
  }
  show("ask", `Goodbye ${name}!`);
  alert(`Goodbye ${name}! You finished with ${describeTally(tally)}.`);
}

show("author", CONFIG.author);
show("fingers", `${CONFIG.minFingers} to ${CONFIG.maxFingers}`);
playGame().catch(window.reportError);
