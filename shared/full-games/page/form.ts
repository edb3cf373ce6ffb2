// The New game form. It also holds how the player is playing now: pop-ups, sound and keys.

import { find, findAll } from "./dom.ts";

type Field = HTMLInputElement | HTMLSelectElement;

export function findField(name: string): Field {
  return find<Field>(`#settings [name=${name}]`);
}

function findDefault(field: Field): string | undefined {
  return "options" in field ? field.options[0]?.value : field.defaultValue;
}

/** Whatever follows a field listens for its "input" event, so code sets a field through this. */
export function setField(name: string, value: string): void {
  findField(name).value = value;
  findField(name).dispatchEvent(new Event("input"));
}

export function fillForm(settings: Record<string, unknown>): void {
  for (const field of findAll<Field>("#settings [name]")) {
    setField(field.name, String(settings[field.name] ?? findDefault(field)));
  }
}

/** Gives the form as a query, without the defaults. */
export function readForm(): string {
  const query = new URLSearchParams();
  for (const field of findAll<Field>("#settings [name]")) {
    if (field.value !== "" && field.value !== findDefault(field)) {
      query.set(field.name, field.value);
    }
  }
  return String(query);
}

/** Uses crypto, so that it takes no draw from the game. */
export function pickSeed(): void {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  setField("seed", number.toString(36));
}
