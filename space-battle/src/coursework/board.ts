// The page

import { describeHull, describeShot, describeWeapon } from "../messages.ts";
import type { Mission, Ship, Shot } from "../rules.ts";

export function find<T = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Copies the page's template, as a card for one ship. Its bar starts full. */
function makeCard(ship: Ship): Element {
  const card = (find<HTMLTemplateElement>("card").content.firstElementChild as Element).cloneNode(
    true,
  ) as Element;
  (card.querySelector("progress") as HTMLProgressElement).max = ship.hull;
  return card;
}

function drawCard(card: Element, ship: Ship): void {
  card.classList.toggle("wreck", ship.isDestroyed());
  (card.querySelector("b") as HTMLElement).textContent = describeHull(ship);
  (card.querySelector("progress") as HTMLProgressElement).value = ship.hull;
  (card.querySelector("small") as HTMLElement).textContent = describeWeapon(ship);
}

export function drawShips(mission: Mission): void {
  drawCard(find("player").children[0] as Element, mission.player);
  for (let place = 0; place < mission.enemies.length; place++) {
    drawCard(find("fleet").children[place] as Element, mission.enemies[place] as Ship);
  }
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
export function reportBattle(shots: Shot[], player: Ship, enemy: Ship): string {
  let damage = 0;
  for (const shot of shots) {
    report(describeShot(shot), shot.shooter === player ? "lightgreen" : "pink");
    damage += shot.target === player ? shot.damage : 0;
  }
  const wreck = enemy.isDestroyed() ? `${enemy.name} is destroyed! ` : "";
  return `${wreck}You took ${damage} damage.`;
}

/** Empties the page, and gives each ship of a new mission its card. */
export function setUpBoard(mission: Mission): void {
  find("player").replaceChildren(makeCard(mission.player));
  find("fleet").replaceChildren();
  find("log").replaceChildren();
  for (const enemy of mission.enemies) {
    find("fleet").append(makeCard(enemy));
  }
}
