// The game. Its loop of prompts is askForOrder, then playMove, and round again.

import { CONFIG } from "../config.ts";
import { describeHull, describeWeapon, ENDINGS, STORY, TOO_EARLY } from "../messages.ts";
import { buildAliens, buildPlayer, type Ending, Mission, type Ship } from "../rules.ts";
import { drawBattle, find, makeCard, readOrder, report, reportBattle } from "./board.ts";

let mission: Mission;
let foe: Ship; // The alien to fight next, or else the last one.
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string, openPopup: () => void): void {
  news = text;
  foe = mission.listLivingEnemies()[0] || foe;
  drawBattle(mission, foe, news);
  find("fleet").replaceChildren();
  for (const alien of mission.enemies) {
    find("fleet").append(makeCard(alien));
  }
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (usesPopups || mission.findEnding() !== null) {
    timer = setTimeout(openPopup, 100);
  }
}

/** Takes "attack" or "retreat". The buttons call it too. */
function playMove(order: string): void {
  let text = TOO_EARLY;
  if (order === "attack") {
    const hullBefore = mission.player.hull;
    text = reportBattle(mission.tryBattle(foe), mission.player, foe, hullBefore);
  } else if (mission.canRetreat()) {
    mission.retreat();
    text = "Full speed for home!";
  }
  showNews(text, mission.findEnding() === null ? askForOrder : announceEnding);
}

function askForOrder(): void {
  const left = mission.listLivingEnemies().length;
  const status = `${describeHull(mission.player)}\nEnemies left: ${left}.`;
  const next = `Next: ${foe.name}, hull ${foe.hull}, ${describeWeapon(foe)}`;
  const question = mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
  let typed = prompt(`${news}\n${status}\n${next}\n${question}`, "attack");
  while (typed !== null && readOrder(typed, mission) === null) {
    typed = prompt(`Sorry? For example, type attack.\n${status}\n${next}\n${question}`, "attack");
  }
  // After Cancel, the game goes on by its buttons.
  if (typed === null) usesPopups = false;
  else playMove(readOrder(typed, mission) as string);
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
  find("log").replaceChildren();
  report(STORY, "gold");
  showNews("The first alien closes in.", tellStory);
}

find("author").textContent = CONFIG.author;
find("attack").addEventListener("click", () => playMove("attack"));
find("retreat").addEventListener("click", () => playMove("retreat"));
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews(news, askForOrder);
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
