// The game. Pop-ups and buttons both end up in playMove.

import { findChoice } from "../../../shared/choices.ts";
import { drawBattle, find, makeCard, report, reportBattle } from "../coursework/board.ts";
import { describeHull, describeWeapon, ENDINGS, STORY, TOO_EARLY } from "../messages.ts";
import type { Ending, Ship } from "../rules.ts";
import {
  BonusMission,
  fightWithMissile,
  listTargets,
  MegaShip,
  MISSILES,
  Pod,
  raiseShields,
} from "./bonuses.ts";
import { CONFIG } from "./config.ts";

let mission: BonusMission;
let topic = "order"; // What the player has to choose next: "order", "target" or "missile".
let target: Ship; // The ship to fight next.
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

/** A target also goes by the number in its name: "Pod 2" is 2. */
function findNumber(ship: Ship): string {
  return ship.name.split(" ")[1] as string;
}

/** The style sheet picks a ship's picture by this word. */
function findKind(ship: Ship): string {
  if (ship instanceof Pod) return "pod";
  return ship instanceof MegaShip ? "mega" : "alien";
}

function drawFleet(): void {
  find("fleet").replaceChildren();
  for (const enemy of mission.enemies) {
    const button = find("fleet").appendChild(document.createElement("button"));
    button.append(makeCard(enemy));
    button.className = findKind(enemy);
    button.disabled = topic !== "target" || !listTargets(mission).includes(enemy);
    button.addEventListener("click", () => showNews(aimAt(enemy)));
  }
}

function drawBoard(): void {
  drawBattle(mission, target, `${news} ${writeQuestion()}`);
  drawFleet();
  find("foe").className = findKind(target);
  if (topic !== "order") {
    find("attack").disabled = true;
    find("retreat").disabled = true;
  }
  find("laser").disabled = topic !== "missile";
  find("missile").disabled = topic !== "missile";
  // The button that was pressed may be off now, so the keyboard moves to one that is on.
  const next = document.querySelector<HTMLElement>("#orders :enabled, #fleet :enabled");
  if (!usesPopups && next !== null) next.focus();
}

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string): void {
  news = text;
  if (topic === "order") target = listTargets(mission)[0] || target;
  drawBoard();
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (mission.findEnding() !== null) {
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
  if (mission.missiles === 0) return fight(false);
  return `Missiles left: ${mission.missiles}, each for ${MISSILES.damage} damage.`;
}

function fight(usesMissile: boolean): string {
  const hullBefore = mission.player.hull;
  topic = "order";
  if (usesMissile) report("Missile away!", "gold");
  const shots = usesMissile ? fightWithMissile(mission, target) : mission.fightBattle(target);
  const text = reportBattle(shots, hullBefore);
  const hasArrived = mission.aliens.includes(target) && mission.listFront()[0] instanceof Pod;
  return hasArrived ? `${text} The mega-ship arrives with its pods!` : text;
}

/** Takes "attack" or "retreat", or for a missile "yes" or "no". */
function playMove(choice: string): void {
  if (choice === "attack") {
    showNews(startBattle());
  } else if (choice === "retreat") {
    mission.retreat();
    showNews(mission.canRetreat() ? "Full speed for home!" : TOO_EARLY);
  } else {
    showNews(fight(choice === "yes"));
  }
}

function writeQuestion(): string {
  const numbers = listTargets(mission).map(findNumber);
  if (topic === "target") return `Which target: ${numbers.join(", ")}?`;
  if (topic === "missile") return `Open with a missile at ${target.name}? y/n`;
  return mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
}

function describeEnemies(): string {
  if (topic === "target") return listTargets(mission).map(describeHull).join(", ");
  const left = `Enemies left: ${mission.listLivingEnemies().length}.`;
  if (topic === "order" && listTargets(mission).length > 1) return left;
  return `${left}\nNext: ${target.name}, hull ${target.hull}, ${describeWeapon(target)}`;
}

function takeTarget(answer: string): void {
  const targets = listTargets(mission);
  const ship = targets.find((each) => [findNumber(each), each.name.toLowerCase()].includes(answer));
  showNews(ship ? aimAt(ship) : `Sorry? For example, type ${findNumber(targets[0] as Ship)}.`);
}

function askQuestion(): void {
  const status = `${describeHull(mission.player)}\n${describeEnemies()}`;
  const prefill = topic === "order" ? "attack" : "";
  const typed = prompt(`${news}\n${status}\n${writeQuestion()}`, prefill);
  const choices = topic === "order" ? ["attack", "retreat"] : ["yes", "no"];
  if (typed === null) {
    usesPopups = false; // That was Cancel, so the game goes on by its buttons.
  } else if (topic === "target") {
    takeTarget(typed.trim().toLowerCase());
  } else if (findChoice(typed, choices) === null) {
    showNews(`Sorry? For example, type ${choices[0]}.`);
  } else {
    playMove(findChoice(typed, choices) as string);
  }
}

function announceEnding(): void {
  const ending = ENDINGS[mission.findEnding() as Ending];
  report(ending, "gold");
  alert(`${news}\n${describeHull(mission.player)}\n${ending}`);
}

function startGame(): void {
  mission = new BonusMission();
  topic = "order";
  find("log").replaceChildren();
  report(STORY, "gold");
  showNews(STORY);
}

find("author").textContent = CONFIG.author;
for (const bonus in CONFIG.bonuses) {
  find(`about-${bonus}`).hidden = !CONFIG.bonuses[bonus as keyof typeof CONFIG.bonuses];
}
find("laser").hidden = !CONFIG.bonuses.missiles;
find("missile").hidden = !CONFIG.bonuses.missiles;
find("attack").addEventListener("click", () => playMove("attack"));
find("retreat").addEventListener("click", () => playMove("retreat"));
find("laser").addEventListener("click", () => playMove("no"));
find("missile").addEventListener("click", () => playMove("yes"));
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews(news);
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
