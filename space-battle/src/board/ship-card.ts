// One ship's card: its picture, hull bar, firepower and accuracy.

import { find, setText } from "../../../shared/browser/dom.ts";
import { formatAccuracy, nameShip } from "../messages.ts";
import type { Ship } from "../rules/ship.ts";

export function drawShip(parent: Element, ship: Ship): HTMLElement {
  const template = find<HTMLTemplateElement>("#ship-card").content;
  const card = parent.appendChild(find(".ship", template).cloneNode(true) as HTMLElement);
  card.classList.add(ship.kind, ship.isDestroyed() ? "wreck" : "alive");
  card.style.setProperty("--hull", String(Math.min(ship.hull / ship.fullHull, 1)));
  find("use", card).setAttribute("href", `#${ship.kind}-art`);
  setText(".name", nameShip(ship), card);
  setText(".hull b", ship.hull, card);
  setText(".firepower", ship.firepower, card);
  setText(".accuracy", formatAccuracy(ship), card);
  return card;
}

/** Lays a button over the card. It shows only while the player is asked for a target. */
export function makeTargetable(card: HTMLElement, ship: Ship): void {
  const button = find("button", card);
  button.dataset.answer = String(ship.number);
  button.setAttribute("aria-keyshortcuts", String(ship.number));
  button.setAttribute(
    "aria-label",
    `Target ${nameShip(ship)}${ship.isDestroyed() ? ", destroyed" : ""}`,
  );
}
