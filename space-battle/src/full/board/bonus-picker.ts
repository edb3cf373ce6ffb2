// Tick boxes for the rules. Both sets, and the answer field, follow the form's Rules field.

import { addElement, find, findAll } from "../../../../shared/common/dom.ts";
import { choose } from "../../../../shared/full-games/page/state.ts";
import { explainBonus } from "../messages.ts";
import { BONUSES } from "../rules/bonuses.ts";
import { listBonuses, readRules } from "../settings.ts";

function addTickBox(parent: Element, name: string, summary: string): void {
  const label = addElement(parent, "label", name === "campaign" ? "whole" : "");
  const box = addElement(label, "input") as HTMLInputElement;
  box.type = "checkbox";
  box.value = name;
  addElement(label, "b", "", `${name} `);
  addElement(label, "small", "", summary);
  // The campaign stands alone, so it and the bonuses untick each other.
  box.onchange = () => {
    const ticked = [...parent.querySelectorAll<HTMLInputElement>(":checked")];
    const kept = ticked.filter(({ value }) => (value === "campaign") === (name === "campaign"));
    choose({ rules: kept.map(({ value }) => value).join(",") || "classic" });
  };
}

function followRulesField(): void {
  const { value } = find<HTMLInputElement>("[name=rules]");
  const parsed = readRules(value);
  const chosen: string[] = parsed.ok ? [parsed.value, ...listBonuses(parsed.value)] : [];
  for (const box of findAll<HTMLInputElement>(".bonuses input")) {
    box.checked = chosen.includes(box.value);
  }
  const answerField = find<HTMLInputElement>("#field");
  if (answerField.value !== value) {
    answerField.value = value || "classic";
  }
}

export function connectBonusPickers(): void {
  for (const parent of findAll(".bonuses")) {
    for (const bonus of BONUSES) {
      addTickBox(parent, bonus, explainBonus(bonus));
    }
    addTickBox(parent, "campaign", "five waves, with points and medals");
  }
  find("[name=rules]").addEventListener("input", followRulesField);
  find("#field").oninput = () => {
    const { value } = find<HTMLInputElement>("#field");
    if (readRules(value).ok) {
      choose({ rules: value });
    }
  };
}
