// The game. Pop-ups and buttons both end up in playMove.

import { findChoice } from "../../../shared/choices.ts";
import { drawShips, find, report, reportBattle, setUpBoard } from "../coursework/board.ts";
import { describeHull, describeWeapon, ENDINGS, STORY, TOO_EARLY } from "../messages.ts";
import type { Ending, Ship } from "../rules.ts";
import { BonusMission, fightWithMissile, listTargets, raiseShields } from "./bonuses.ts";
import { CONFIG } from "./config.ts";

let mission: BonusMission;
let topic = "order"; // What the player has to choose next: "order", "target" or "missile".
let target: Ship;
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

/** A target goes by the number in its name: "Pod 2" is 2. */
function findNumber(ship: Ship): string {
  return ship.name.split(" ")[1] as string;
}

function drawButtons(isOver: boolean): void {
  find("attack").disabled = isOver || topic !== "order";
  find("retreat").disabled = isOver || topic !== "order";
  find("missile").disabled = topic !== "missile";
  find("laser").disabled = topic !== "missile";
  find("missile").textContent = `Missile (${mission.missiles})`;
  find("pop-ups").disabled = isOver;
  for (let place = 0; place < mission.enemies.length; place++) {
    const canPick = listTargets(mission).includes(mission.enemies[place] as Ship);
    const button = (find("fleet").children[place] as Element).querySelector(
      "button",
    ) as HTMLButtonElement;
    button.disabled = topic !== "target" || !canPick;
  }
}

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string): void {
  const ending = mission.findEnding();
  news = text;
  drawShips(mission);
  drawButtons(ending !== null);
  find("news").textContent = ending === null ? `${news} ${writeQuestion()}` : ENDINGS[ending];
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (ending !== null) {
    timer = setTimeout(announceEnding, 100);
  } else if (usesPopups) {
    timer = setTimeout(askQuestion, 100);
  }
}

/** A battle goes: shields, target, missile, shots. Each step asks, or goes on to the next. */
function startBattle(): string {
  let text = "";
  if (CONFIG.bonuses.shields) {
    text = `Shields added ${raiseShields(mission.player)} to your hull.`;
    report(text, "gold");
  }
  topic = "target";
  const targets = listTargets(mission);
  return targets.length > 1 ? text : `${text} ${aimAt(targets[0] as Ship)}`.trim();
}

function aimAt(ship: Ship): string {
  target = ship;
  topic = "missile";
  return mission.missiles > 0 ? `Locked on ${target.name}.` : fight(false);
}

function fight(usesMissile: boolean): string {
  topic = "order";
  if (usesMissile) {
    report("Missile away!", "gold");
  }
  const shots = usesMissile ? fightWithMissile(mission, target) : mission.fightBattle(target);
  return reportBattle(shots, mission.player, target);
}

/** Takes one of the choices that listChoices gives. */
function playMove(choice: string): void {
  if (choice === "attack") {
    showNews(startBattle());
  } else if (choice === "retreat") {
    mission.retreat();
    showNews(mission.canRetreat() ? "Full speed for home!" : TOO_EARLY);
  } else if (topic === "missile") {
    showNews(fight(choice === "yes"));
  } else {
    showNews(aimAt(listTargets(mission).find((ship) => findNumber(ship) === choice) as Ship));
  }
}

function listChoices(): string[] {
  if (topic === "target") return listTargets(mission).map(findNumber);
  return topic === "missile" ? ["yes", "no"] : ["attack", "retreat"];
}

function writeQuestion(): string {
  if (topic === "target") return `Which target: ${listChoices().join(", ")}?`;
  if (topic === "missile") return `Open with a missile at ${target.name}? y/n`;
  return mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
}

function askQuestion(): void {
  const left = mission.listLivingEnemies().length;
  let status = `${describeHull(mission.player)}\nEnemies left: ${left}.`;
  if (topic === "missile" || listTargets(mission).length === 1) {
    const next = topic === "missile" ? target : (listTargets(mission)[0] as Ship);
    status += `\nNext: ${next.name}, hull ${next.hull}, ${describeWeapon(next)}`;
  }
  const prefill = topic === "order" ? "attack" : "";
  const typed = prompt(`${news}\n${status}\n${writeQuestion()}`, prefill);
  if (typed === null) {
    usesPopups = false; // That was Cancel, so the game goes on by its buttons.
    return;
  }
  // The 1 that starts 10 is another ship, so a number has to be typed whole.
  const choice = topic === "target" ? typed.trim() : findChoice(typed, listChoices());
  if (listChoices().includes(choice as string)) {
    playMove(choice as string);
  } else {
    showNews(`That is not on offer. For example, type ${listChoices()[0]}.`);
  }
}

function announceEnding(): void {
  const ending = ENDINGS[mission.findEnding() as Ending];
  report(ending, "gold");
  alert(`${news}\n${describeHull(mission.player)}\n${ending}`);
}

/** The second click of a double click would make the next choice too, so it is left out. */
function listenTo(button: HTMLElement, choice: string): void {
  button.addEventListener("click", (event) => {
    if (event.detail < 2) playMove(choice);
  });
}

function startGame(): void {
  mission = new BonusMission();
  topic = "order";
  setUpBoard(mission);
  for (let place = 0; place < mission.enemies.length; place++) {
    const enemy = mission.enemies[place] as Ship;
    const card = find("fleet").children[place] as Element;
    card.classList.add(enemy.constructor.name); // The style sheet colours each class of ship.
    listenTo(card.querySelector("button") as HTMLElement, findNumber(enemy));
  }
  report(STORY, "gold");
  showNews(STORY);
}

find("author").textContent = CONFIG.author;
listenTo(find("attack"), "attack");
listenTo(find("retreat"), "retreat");
listenTo(find("missile"), "yes");
listenTo(find("laser"), "no");
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews(news);
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
