// The page

import { findChoice } from "../../../shared/validation.ts";
import { describeShot, describeWeapon, ENDINGS } from "../messages.ts";
import type { Mission, Ship, Shot } from "../rules.ts";

export function find<T = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Copies the page's template, as a card for one ship. */
export function makeCard(ship: Ship): Element {
  const template = find<HTMLTemplateElement>("card").content.firstElementChild as Element;
  const card = template.cloneNode(true) as Element;
  card.classList.toggle("wreck", ship.isDestroyed());
  (card.querySelector("b") as HTMLElement).textContent = ship.name;
  (card.querySelector("span") as HTMLElement).textContent = `hull: ${ship.hull}`;
  (card.querySelector("progress") as HTMLProgressElement).max = ship.fullHull;
  (card.querySelector("progress") as HTMLProgressElement).value = ship.hull;
  (card.querySelector("p") as HTMLElement).textContent = describeWeapon(ship);
  return card;
}

/** Draws the battle in hand. The style sheet has a look for each ending. */
export function drawBattle(mission: Mission, foe: Ship, news: string): void {
  const ending = mission.findEnding();
  document.body.className = ending || "";
  find("player").replaceChildren(makeCard(mission.player));
  find("foe").replaceChildren(makeCard(foe));
  find("news").textContent = ending === null ? news : ENDINGS[ending];
  find("attack").disabled = ending !== null;
  find("retreat").disabled = ending !== null;
  find("pop-ups").disabled = ending !== null;
}

/** Writes to the page and to the console, where %c applies a style and %s is the text. */
export function report(line: string, colour: string): void {
  const item = find("log").appendChild(document.createElement("p"));
  item.textContent = line;
  item.className = colour;
  find("log").scrollTop = find("log").scrollHeight;
  console.log("%c%s", `color: ${colour}; background: midnightblue; padding: 2px`, line);
}

/** Reports every shot of a battle, and sums it up. */
export function reportBattle(shots: Shot[], player: Ship, foe: Ship, hullBefore: number): string {
  for (const shot of shots) {
    report(describeShot(shot), shot.shooter === player ? "lightgreen" : "pink");
  }
  const wreck = foe.isDestroyed() ? `${foe.name} is destroyed! ` : "";
  return `${wreck}You took ${hullBefore - player.hull} damage.`;
}

/** Gives "attack", "retreat" or null. The question "Ready to attack?" takes a yes too. */
export function readOrder(typed: string, mission: Mission): string | null {
  if (!mission.canRetreat() && findChoice(typed, ["yes"])) return "attack";
  return findChoice(typed, ["attack", "retreat"]);
}
