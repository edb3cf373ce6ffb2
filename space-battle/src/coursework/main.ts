// The game. Pop-ups and buttons both end up in playMove.

import { findChoice } from "../../../shared/choices.ts";
import { CONFIG } from "../config.ts";
import { describeHull, describeWeapon, ENDINGS, STORY, TOO_EARLY } from "../messages.ts";
import { buildAliens, buildPlayer, type Ending, Mission, type Ship } from "../rules.ts";
import { drawShips, find, report, reportBattle, setUpBoard } from "./board.ts";

let mission: Mission;
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string, openPopup: () => void): void {
  const ending = mission.findEnding();
  news = text;
  drawShips(mission);
  find("news").textContent = ending === null ? news : ENDINGS[ending];
  find("attack").disabled = ending !== null;
  find("retreat").disabled = ending !== null;
  find("pop-ups").disabled = ending !== null;
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (usesPopups || ending !== null) {
    timer = setTimeout(openPopup, 100);
  }
}

/** Takes "attack", "retreat", or null for an answer that is neither. */
function playMove(order: string | null): void {
  const alien = mission.listLivingEnemies()[0] as Ship;
  let text = "Sorry? For example, type attack.";
  if (order === "attack") {
    text = reportBattle(mission.fightBattle(alien), mission.player, alien);
  } else if (order === "retreat") {
    mission.retreat();
    text = mission.canRetreat() ? "Full speed for home!" : TOO_EARLY;
  }
  showNews(text, mission.findEnding() === null ? askForOrder : announceEnding);
}

function askForOrder(): void {
  const aliens = mission.listLivingEnemies();
  const alien = aliens[0] as Ship;
  const status = `${describeHull(mission.player)}\nEnemies left: ${aliens.length}.`;
  const next = `Next: ${alien.name}, hull ${alien.hull}, ${describeWeapon(alien)}`;
  const question = mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
  const typed = prompt(`${news}\n${status}\n${next}\n${question}`, "attack");
  usesPopups = typed !== null; // After Cancel, the game goes on by its buttons.
  if (typed !== null) playMove(findChoice(typed, ["attack", "retreat"]));
}

function tellStory(): void {
  alert(`${STORY}\nTo watch in the console: press Cancel at a prompt, F12, then "Use pop-ups".`);
  askForOrder();
}

function announceEnding(): void {
  const ending = ENDINGS[mission.findEnding() as Ending];
  report(ending, "gold");
  alert(`${news}\n${describeHull(mission.player)}\n${ending}`);
}

function startGame(): void {
  mission = new Mission(buildPlayer(), buildAliens(CONFIG.alienCount));
  setUpBoard(mission);
  report(STORY, "gold");
  showNews("The first alien closes in.", tellStory);
}

find("author").textContent = CONFIG.author;
find("attack").addEventListener("click", (event) => {
  // The second click of a double click would skip the chance to retreat.
  if (event.detail < 2) playMove("attack");
});
find("retreat").addEventListener("click", () => playMove("retreat"));
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews(news, askForOrder);
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
