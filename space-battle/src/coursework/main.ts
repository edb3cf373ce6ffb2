// The game. Every `await` in it lets the page draw, or waits for a button.

import { findChoice } from "../../../shared/choices.ts";
import { show, waitForButton } from "../../../shared/coursework/page.ts";
import { waitForPaint } from "../../../shared/full-games/page/paint.ts";
import { CONFIG } from "../config.ts";
import { describeHull, describeShot, describeWeapon, ENDINGS, TOO_EARLY } from "../messages.ts";
import { buildAliens, buildPlayer, type Ending, Mission, type Ship } from "../rules.ts";

const mission = new Mission(buildPlayer(), buildAliens(CONFIG.alienCount));
let usesPopups = true;

/** Writes to the page and to the console, where %c applies a style and %s is the text. */
function report(line: string, colour: string): void {
  (document.getElementById("log") as HTMLElement).prepend(`${line}\n`);
  console.log("%c%s", `color: ${colour}; background: midnightblue; padding: 2px`, line);
}

function drawShip(id: string, ship: Ship): void {
  show(`${id}-hull`, describeHull(ship));
  show(`${id}-weapon`, describeWeapon(ship));
}

/** Gives what was typed, or the name of the button that was pressed. */
async function ask(question: string): Promise<string> {
  while (true) {
    if (usesPopups) {
      await waitForPaint();
      const typed = prompt(question, "attack");
      if (typed !== null) {
        return typed;
      }
    }
    // Cancel gives null, and play goes on by the buttons.
    const button = await waitForButton();
    usesPopups = button.name === "pop-ups";
    if (!usesPopups) {
      return button.name;
    }
  }
}

/** Fights to the end, reports every shot, and sums up. */
function playBattle(alien: Ship): string {
  const hullBefore = mission.player.hull;
  for (const shot of mission.fightBattle(alien)) {
    report(describeShot(shot), shot.shooter === alien ? "pink" : "lightgreen");
  }
  drawShip("player", mission.player);
  drawShip("alien", alien);
  const damage = `You took ${hullBefore - mission.player.hull} damage.`;
  return alien.isDestroyed() ? `${alien.name} is destroyed! ${damage}` : damage;
}

/** Asks for one order and carries it out. Gives the news for the next question. */
async function playOrder(news: string): Promise<string> {
  const aliens = mission.listLivingEnemies();
  const alien = aliens[0] as Ship;
  const choice = mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
  drawShip("alien", alien);
  show("news", `${news} Enemies left: ${aliens.length}. ${choice}`);
  const typed = await ask(
    `${news}\n${describeHull(mission.player)}\nEnemies left: ${aliens.length}.\n` +
      `Next: ${alien.name}, hull ${alien.hull}, ${describeWeapon(alien)}\n${choice}`,
  );
  const order = findChoice(typed, ["attack", "retreat"]);
  if (order === null) {
    return "Sorry? For example, type attack.";
  }
  if (order === "attack") {
    return playBattle(alien);
  }
  if (!mission.canRetreat()) {
    return TOO_EARLY;
  }
  mission.retreat();
  return "Full speed for home!";
}

async function playGame(): Promise<void> {
  const story = `Aliens attack Earth! You captain the ${CONFIG.shipName}, our last defence.`;
  report(story, "gold");
  drawShip("player", mission.player);
  await waitForPaint();
  alert(`${story}\nTo watch in the console: press Cancel at a prompt, F12, then "Use pop-ups".`);

  let news = "The first alien closes in.";
  while (mission.findEnding() === null) {
    news = await playOrder(news);
  }
  const ending = ENDINGS[mission.findEnding() as Ending];
  report(ending, "gold");
  show("news", ending);
  await waitForPaint();
  alert(`${news}\n${describeHull(mission.player)}\n${ending}`);
}

show("author", CONFIG.author);
playGame().catch(window.reportError);
