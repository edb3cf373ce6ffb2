// The New game form.

import { find } from "./dom.ts";

function findFields(): NodeListOf<HTMLInputElement> {
  return document.querySelectorAll("#settings [name]");
}

export function fillForm(settings: object): void {
  for (const [key, value] of Object.entries(settings)) {
    find<HTMLInputElement>(`[name=${key}]`).value = String(value);
  }
}

export function readForm(): URLSearchParams {
  const filled = [...findFields()].filter((field) => field.value !== "");
  return new URLSearchParams(filled.map((field) => [field.name, field.value]));
}

/** Uses crypto, so that it takes no draw from the game. */
export function pickSeed(): void {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  fillForm({ seed: number.toString(36) });
}
