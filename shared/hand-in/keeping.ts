// Keeps the marking in the tab's history, which outlasts a reload. Unlike storage, no other page
// can read it there: in Chromium, a student's game that is opened from disk shares the storage.

import { readSettings, type Settings } from "../checker/settings.ts";
import { readMarking, writeMarking } from "../marking/file.ts";
import { isWork, type Marking } from "../marking/marking.ts";
import { change, changes, given, state } from "./state.ts";

/** A browser takes only so many changes to its history, and drops the rest: Safari, 100 in 30 s. */
const PAUSE_MS = 350;

export function readOwnMarking(text: string): Marking {
  const { game, assignment } = given.checker;
  const read = (settings: unknown): Settings => readSettings(settings, game.id, assignment);
  return readMarking(text, game.id, read);
}

function restoreMarking(): void {
  const { text, isUnsaved } = Object(history.state);
  try {
    const marking = text ? readOwnMarking(text) : state.marking;
    const kept = "Your marks are kept in this tab. Choose the same class to see them.";
    const notice = marking.decisions.some(isWork) ? kept : "";
    change({ marking, isUnsaved: isUnsaved === true, notice });
  } catch (error) {
    change({ refusal: `The marking that this tab holds ${(error as Error).message}.` });
  }
}

export function keepMarking(): void {
  restoreMarking();
  let stored = { ...state };
  let isDue = false;
  function store(): void {
    const { marking, isUnsaved } = state;
    isDue = false;
    if (marking !== stored.marking || isUnsaved !== stored.isUnsaved) {
      stored = { ...state };
      let isUnkept = false;
      try {
        history.replaceState({ text: writeMarking(marking), isUnsaved }, "");
      } catch {
        isUnkept = true;
      }
      if (isUnkept !== state.isUnkept) {
        change({ isUnkept });
      }
    }
  }
  changes.addEventListener("change", () => {
    if (!isDue) {
      isDue = true;
      setTimeout(store, PAUSE_MS);
    }
  });
  // An iPad gives no warning before it closes a page, but it hides the page first.
  document.addEventListener("visibilitychange", store);
  window.addEventListener("pagehide", store);
  window.addEventListener("beforeunload", (event) => {
    store();
    if (state.isUnsaved || (state.hasUnsavedResults && state.members.length > 0)) {
      event.preventDefault();
      // Older browsers ask only for this.
      event.returnValue = true;
    }
  });
}
