// The page's one state. Every act changes it through `change`, which saves it and draws the page.

import type { Saved } from "../record.ts";
import { drawPage, type Showing } from "./drawing.ts";
import { storeSaved } from "./storage.ts";

/** The part of the state that is only shown and never saved, as it is when a game starts. */
export const NOTHING_SHOWN: Showing = {
  asking: null,
  message: "",
  notice: "",
  problems: [],
  progress: null,
  dealQuery: "",
  finished: null,
};

export const state: Saved & Showing = {
  game: null,
  previous: null,
  choices: {},
  cancelledAt: 0,
  ...NOTHING_SHOWN,
};

export function change(changes: Partial<typeof state>): void {
  Object.assign(state, changes);
  storeSaved(state);
  drawPage(state);
}

export function choose(choices: Saved["choices"]): void {
  change({ choices: { ...state.choices, ...choices } });
}

export function usesPopups(): boolean {
  return state.choices.ui !== "buttons";
}

/** Shows text where the question stands, with nothing to press. */
export function showMessage(message: string): void {
  change({ asking: null, message });
}
