// Tick boxes that write the chosen bonuses into a text field, and follow what is typed there.

import { addElement } from "../../../shared/browser/dom.ts";
import { BONUSES, type Bonus } from "../rules/bonuses.ts";
import { readRules } from "../settings.ts";

const BONUS_SUMMARIES: Record<Bonus, string> = {
  fleet: "4 to 8 aliens",
  targeting: "pick your target",
  shields: "0 to 2 hull a battle",
  missiles: "2 sure hits of 10",
  swarm: "up to 3 fire back",
  megaship: "a boss with 3 pods",
};

function addTickBox(parent: Element, bonus: Bonus): HTMLInputElement {
  const label = addElement(parent, "label");
  const box = addElement(label, "input") as HTMLInputElement;
  box.type = "checkbox";
  box.value = bonus;
  addElement(label, "b", "", `${bonus} `);
  addElement(label, "small", "", BONUS_SUMMARIES[bonus]);
  return box;
}

export function drawBonusPicker(parent: HTMLElement, field: HTMLInputElement): void {
  parent.replaceChildren();
  const boxes = BONUSES.map((bonus) => addTickBox(parent, bonus));

  function tickFromField(): void {
    const reading = readRules(field.value);
    for (const box of boxes) {
      box.checked = reading.ok && reading.value.includes(box.value as Bonus);
    }
  }

  parent.onchange = () => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    field.value = ticked.join(",") || "classic";
  };
  field.oninput = tickFromField;
  tickFromField();
}
