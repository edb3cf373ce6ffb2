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
    button.addEventListener("click", () => playMove(findNumber(enemy)));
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
  const next = document.querySelector<HTMLElement>("#orders :enabled");
  if (!usesPopups && next !== null) next.focus();
}

/** A pop-up freezes the page, so the page first gets 100 ms to draw. */
function showNews(text: string): void {
  const isOver = mission.findEnding() !== null;
  news = text;
  if (topic === "order" && !isOver) target = listTargets(mission)[0] as Ship;
  drawBoard();
  clearTimeout(timer); // Only one pop-up is ever on its way.
  if (isOver || usesPopups) timer = setTimeout(isOver ? announceEnding : askQuestion, 100);
}

/** A battle goes: shields, target, missile, shots. Each step asks, or goes on to the next. */
function startBattle(): string {
  let text = "";
  if (CONFIG.bonuses.shields) {
    text = `Shields added ${raiseShields(mission.player)} to your hull.`;
    report(text, "gold");
  }
  topic = "target";
  return listTargets(mission).length > 1 ? text : `${text} ${aimAt(target)}`.trim();
}

function aimAt(ship: Ship): string {
  target = ship;
  topic = "missile";
  if (mission.missiles === 0) return fight(false);
  return `Missiles left: ${mission.missiles}, each for ${CONFIG.missiles.damage} damage.`;
}

function fight(usesMissile: boolean): string {
  const hullBefore = mission.player.hull;
  topic = "order";
  if (usesMissile) report("Missile away!", "gold");
  const shots = usesMissile ? fightWithMissile(mission, target) : mission.tryBattle(target);
  const text = reportBattle(shots, mission.player, target, hullBefore);
  const shooters = mission.enemies.filter((enemy) => shots.some((shot) => shot.shooter === enemy));
  if (shooters.length > 1) return `${text} ${shooters.map((ship) => ship.name).join(", ")} fired.`;
  const hasArrived = mission.aliens.includes(target) && mission.listFront()[0] instanceof Pod;
  return hasArrived ? `${text} The mega-ship arrives with its pods!` : text;
}

/** Takes "attack", "retreat", a target's number, "missile" or "laser". Buttons call it too. */
function playMove(choice: string): void {
  if (topic === "target") {
    showNews(aimAt(listTargets(mission).find((ship) => findNumber(ship) === choice) as Ship));
  } else if (topic === "missile") {
    showNews(fight(choice === "missile"));
  } else if (choice === "attack") {
    showNews(startBattle());
  } else {
    mission.retreat();
    showNews(mission.canRetreat() ? "Full speed for home!" : TOO_EARLY);
  }
}

function writeQuestion(): string {
  const numbers = listTargets(mission).map(findNumber);
  if (topic === "target") return `Which target: ${numbers.join(", ")}?`;
  if (topic === "missile") return `Open with a missile at ${target.name}?`;
  return mission.canRetreat() ? "Do you attack or retreat?" : "Ready to attack?";
}

/** A pop-up has room for few lines, so the targets stand four to a line. */
function describeEnemies(): string {
  const targets = listTargets(mission);
  if (topic === "target") {
    let table = "Number) hull/firepower/accuracy";
    targets.forEach((ship, place) => {
      const values = `${ship.hull}/${ship.firepower}/${Math.round(ship.accuracy * 100)}%`;
      table += `${place % 4 === 0 ? "\n" : "  "}${findNumber(ship)}) ${values}`;
    });
    return table;
  }
  const left = `Enemies left: ${mission.listLivingEnemies().length}.`;
  if (topic === "order" && targets.length > 1) return left;
  return `${left}\nNext: ${target.name}, hull ${target.hull}, ${describeWeapon(target)}`;
}

/** Gives a choice for playMove, or null for an answer that is none. */
function readAnswer(typed: string): string | null {
  if (topic === "order") return readOrder(typed, mission);
  if (topic === "missile") {
    if (findChoice(typed, ["yes", "missile"])) return "missile";
    return findChoice(typed, ["no", "laser"]) ? "laser" : null;
  }
  const answer = typed.trim().toLowerCase();
  const isNamed = (ship: Ship) => answer === findNumber(ship) || answer === ship.name.toLowerCase();
  const ship = listTargets(mission).find(isNamed);
  return ship ? findNumber(ship) : null;
}

function askQuestion(): void {
  const tip = news === STORY ? "\nCancel switches to buttons. F12 shows the console." : "";
  const facts = `${news}${tip}\n${describeHull(mission.player)}\n${describeEnemies()}`.trim();
  const question = `${facts}\n${writeQuestion()}${topic === "missile" ? " y/n" : ""}`;
  const prefill = topic === "order" ? "attack" : "";
  const example = topic === "target" ? findNumber(target) : prefill || "y or n";
  let typed = prompt(question, prefill);
  while (typed !== null && readAnswer(typed) === null) {
    typed = prompt(`Sorry? For example, type ${example}.\n${question}`, prefill);
  }
  usesPopups = typed !== null; // After Cancel, the game goes on by its buttons.
  if (typed !== null) playMove(readAnswer(typed) as string);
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
find("laser").addEventListener("click", () => playMove("laser"));
find("missile").addEventListener("click", () => playMove("missile"));
find("pop-ups").addEventListener("click", () => {
  usesPopups = true;
  showNews(news);
});
find("new-game").addEventListener("click", startGame);
window.addEventListener("load", startGame);
