// The game. Its loop of prompts is askQuestion, then playMove, and round again.

import { findChoice } from "../../../shared/validation.ts";
import {
  drawBattle,
  find,
  makeCard,
  readOrder,
  report,
  reportBattle,
} from "../coursework/board.ts";
import { describeHull, describeWeapon, ENDINGS, STORY, TOO_EARLY } from "../messages.ts";
import type { Ending, Ship } from "../rules.ts";
import {
  BonusMission,
  fightWithMissile,
  listTargets,
  MegaShip,
  Pod,
  raiseShields,
} from "./bonuses.ts";
import { CONFIG } from "./config.ts";

type Topic = "order" | "target" | "missile";

let mission: BonusMission;
let topic: Topic = "order"; // What the player has to choose next: "order", "target" or "missile".
let target: Ship; // The ship to fight next.
let news = ""; // What has just happened. The page and the next pop-up both say it.
let usesPopups = true;
let timer: ReturnType<typeof setTimeout>;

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
    button.addEventListener("click", () => playMove(enemy));
  }
}

function drawBoard(): void {
  const question = topic === "target" ? "Press a ship with a gold frame." : writeQuestion();
  drawBattle(mission, target, `${news} ${question}`);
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
function showNews(): void {
  const isOver = mission.findEnding() !== null;
  if (topic === "order" && !isOver) target = listTargets(mission)[0] as Ship;
  drawBoard();
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (isOver) timer = setTimeout(announceEnding, 100);
  else if (usesPopups) timer = setTimeout(askQuestion, 100);
}

function addNews(text: string): void {
  news = `${news} ${text}`.trim();
}

/** A battle goes: shields, target, missile, shots. Each step asks, or goes on to the next. */
function startBattle(): void {
  if (CONFIG.bonuses.shields) {
    const boost = raiseShields(mission.player);
    addNews(`Shields added ${boost} to your hull.`);
    report(news, "gold");
  }
  if (listTargets(mission).length > 1) topic = "target";
  else aimAt(target);
}

function aimAt(ship: Ship): void {
  target = ship;
  if (mission.missiles > 0) {
    topic = "missile";
    const damage = CONFIG.missiles.damage;
    addNews(`Missiles left: ${mission.missiles}. Each does ${damage} damage and never misses.`);
  } else {
    fight(false);
  }
}

function fight(usesMissile: boolean): void {
  const hullBefore = mission.player.hull;
  topic = "order";
  if (usesMissile) report("Missile away!", "gold");
  const shots = usesMissile ? fightWithMissile(mission, target) : mission.tryBattle(target);
  addNews(reportBattle(shots, mission.player, target, hullBefore));
  const hasFired = (enemy: Ship) => shots.some((shot) => shot.shooter === enemy);
  const names = mission.enemies.filter(hasFired).map((enemy) => enemy.name);
  if (names.length > 1) addNews(`${names.join(", ")} fired.`);
  const wasLastAlien = mission.aliens.includes(target) && mission.listFront()[0] instanceof Pod;
  if (wasLastAlien) addNews("The mega-ship arrives! Destroy its pods to reach it.");
}

/** Takes "attack", "retreat", a ship to aim at, "missile" or "laser". Buttons call it too. */
function playMove(choice: string | Ship): void {
  news = "";
  if (topic === "target") {
    aimAt(choice as Ship);
  } else if (topic === "missile") {
    fight(choice === "missile");
  } else if (choice === "attack") {
    startBattle();
  } else if (mission.canRetreat()) {
    mission.retreat();
    addNews("Full speed for home!");
  } else {
    addNews(TOO_EARLY);
  }
  showNews();
}

function writeQuestion(): string {
  const numbers = listTargets(mission).map((ship) => mission.findNumber(ship));
  if (topic === "target") return `Which target: ${numbers.join(", ")}?`;
  if (topic === "missile") return `Open with a missile at ${target.name}?`;
  return mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
}

/** A pop-up has room for few lines, so the targets stand four to a line. */
function describeTargets(): string {
  let table = "Target) hull/firepower/accuracy";
  listTargets(mission).forEach((ship, place) => {
    const values = `${ship.hull}/${ship.firepower}/${Math.round(ship.accuracy * 100)}%`;
    table += place % 4 === 0 ? "\n" : "  ";
    table += `${ship instanceof Pod ? "Pod " : ""}${mission.findNumber(ship)}) ${values}`;
  });
  return table;
}

function describeEnemies(): string {
  if (topic === "target") return describeTargets();
  const left = `Enemies left: ${mission.listLivingEnemies().length}.`;
  if (topic === "order" && listTargets(mission).length > 1) return left;
  return `${left}\nNext: ${target.name}, hull ${target.hull}, ${describeWeapon(target)}`;
}

/** Gives a choice for playMove, or null for an answer that is none. */
function readAnswer(typed: string): string | Ship | null {
  if (topic === "order") return readOrder(typed, mission);
  if (topic === "missile") {
    if (findChoice(typed, ["yes", "missile"])) return "missile";
    return findChoice(typed, ["no", "laser"]) ? "laser" : null;
  }
  const answer = typed.trim().toLowerCase();
  for (const ship of listTargets(mission)) {
    const number = String(mission.findNumber(ship));
    if (answer === number || answer === ship.name.toLowerCase()) return ship;
  }
  return null;
}

function askQuestion(): void {
  const tip = news === STORY ? "\nCancel switches to buttons. F12 shows the console." : "";
  const facts = `${news}${tip}\n${describeHull(mission.player)}\n${describeEnemies()}`.trim();
  const question = `${facts}\n${writeQuestion()}${topic === "missile" ? " y/n" : ""}`;
  const prefill = topic === "order" ? "attack" : "";
  const examples = { order: "attack", target: mission.findNumber(target), missile: "y or n" };
  let typed = prompt(question, prefill);
  while (typed !== null && readAnswer(typed) === null) {
    typed = prompt(`Sorry? For example, type ${examples[topic]}.\n${question}`, prefill);
  }
  // After Cancel, the game goes on by its buttons.
  if (typed === null) usesPopups = false;
  else playMove(readAnswer(typed) as string | Ship);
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
  news = STORY;
  showNews();
}

find("author").textContent = CONFIG.author;
for (const bonus in CONFIG.bonuses) {
  find(`about-${bonus}`).hidden = !CONFIG.bonuses[bonus as keyof typeof CONFIG.bonuses];
}
find("laser").hidden = !CONFIG.bonuses.missiles;
find("missile").hidden = !CONFIG.bonuses.missiles;
find("attack").addEventListener("click", () => playMove("attack"));
find("retreat").addEventListener("click", () => playMove("retreat"));
find("laser").addEventListener("click", () => playMove("laser"));
find("missile").addEventListener("click", () => playMove("missile"));
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews();
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
