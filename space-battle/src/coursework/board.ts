// The page

import { describeHull, describeShot, describeWeapon, ENDINGS } from "../messages.ts";
import type { Mission, Ship, Shot } from "../rules.ts";

export function find<T = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Copies the page's template, as a card for one ship. */
export function makeCard(ship: Ship): Element {
  const template = find<HTMLTemplateElement>("card").content.firstElementChild as Element;
  const card = template.cloneNode(true) as Element;
  card.classList.toggle("wreck", ship.isDestroyed());
  (card.querySelector("span") as HTMLElement).textContent = describeHull(ship);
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

/** Reports every shot of a battle, and sums it up. The first shot is always the player's. */
export function reportBattle(shots: Shot[], hullBefore: number): string {
  const first = shots[0] as Shot;
  for (const shot of shots) {
    report(describeShot(shot), shot.shooter === first.shooter ? "lightgreen" : "pink");
  }
  const wreck = first.target.isDestroyed() ? `${first.target.name} is destroyed! ` : "";
  return `${wreck}You took ${hullBefore - first.shooter.hull} damage.`;
}
