// One ship's card: its picture, hull bar, firepower and accuracy.

import { find, setText } from "../../../../shared/common/dom.ts";
import type { Ship } from "../../rules.ts";

const shipCards = new WeakMap<Ship, HTMLElement>();

export function findCard(ship: Ship): HTMLElement {
  return shipCards.get(ship) as HTMLElement;
}

export function drawShip(parent: Element, ship: Ship, kind: string, fullHull = ship.fullHull) {
  const template = find<HTMLTemplateElement>("#ship-card").content;
  const card = parent.appendChild(find(".ship", template).cloneNode(true) as HTMLElement);
  card.classList.add(kind, ship.isDestroyed() ? "wreck" : "alive");
  card.style.setProperty("--hull", String(Math.min(ship.hull / fullHull, 1)));
  find("use", card).setAttribute("href", `#${kind}-art`);
  setText(".name", ship.name, card);
  setText(".hull b", ship.hull, card);
  setText(".firepower", ship.firepower, card);
  setText(".accuracy", `${Math.round(ship.accuracy * 100)}%`, card);
  shipCards.set(ship, card);
  return card;
}

/** Lays a button over the card. It shows only while the player is asked for a target. */
export function makeTargetable(card: HTMLElement, ship: Ship, number: number): void {
  const button = find("button", card);
  button.dataset.answer = String(number);
  if (number < 10) {
    button.setAttribute("aria-keyshortcuts", String(number));
  }
  button.setAttribute(
    "aria-label",
    `Target ${ship.name}${ship.isDestroyed() ? ", destroyed" : ""}`,
  );
}
