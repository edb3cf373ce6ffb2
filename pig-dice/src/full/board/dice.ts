// Drawing dice.

import { addElement } from "../../../../shared/common/dom.ts";

/** Which cells of a 3 × 3 grid have a pip, for the faces 1 to 6. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Face 0 is a die that has not been rolled yet. A face with no pips shows its number. */
export function drawDie(parent: Element, face: number): void {
  const pips = PIPS[face - 1];
  const die = addElement(parent, "span", pips ? `die face-${face}` : "die numbered");
  die.setAttribute("role", "img");
  die.setAttribute("aria-label", face === 0 ? "Not rolled yet" : String(face));
  if (!pips) {
    addElement(die, "b", "", String(face || "?"));
  }
  for (const cell of pips ?? []) {
    addElement(die, "i").style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
  }
}
