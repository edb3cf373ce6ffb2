// The form, which shows the player's choices: how they play now, and the next game's settings.

import { findAll } from "../../common/dom.ts";
import type { Saved } from "../record.ts";

type Field = HTMLInputElement | HTMLSelectElement;

function findDefault(field: Field): string {
  return "options" in field ? (field.options[0]?.value ?? "") : field.defaultValue;
}

/** A board can follow a field by its "input" event, whether the player changed it or this did. */
export function drawForm(choices: Saved["choices"]): void {
  for (const field of findAll<Field>("#settings [name]")) {
    const value = choices[field.name] ?? findDefault(field);
    if (field.value !== value) {
      field.value = value;
      field.dispatchEvent(new Event("input"));
    }
  }
}

/** Gives the fields that are not at their defaults. */
export function readForm(): Saved["choices"] {
  const fields = findAll<Field>("#settings [name]");
  const changed = fields.filter((field) => field.value !== findDefault(field));
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}
