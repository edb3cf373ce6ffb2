// The browser's own prompt and alert, and whether the player is using them.

import { dropFocus, getOpenQuestion } from "./controls.ts";
import { find } from "./dom.ts";
import { findField, setField } from "./form.ts";
import { waitForPaint } from "./paint.ts";
import { sleep, waitFor } from "./waiting.ts";

/** How long after closing a prompt the browser may take to say where the focus has gone. */
const LEAVING_MS = 700;

let popupsAreOn = true;

export function usesPopups(): boolean {
  return popupsAreOn;
}

export function setPopups(on: boolean): void {
  popupsAreOn = on;
  find("#use-popups").hidden = on;
  if ((findField("ui").value === "prompts") !== on) {
    setField("ui", on ? "prompts" : "buttons");
  }
}

/** Gives null for Cancel, for a switch of tab, and where dialogs are blocked. */
export function openPrompt(message: string, prefill: string): string | null {
  // An extra Enter after a dialog would press whatever had the focus.
  dropFocus();
  try {
    return window.prompt(message, prefill) ?? null;
  } catch {
    return null;
  }
}

export async function openAlert(message: string): Promise<void> {
  dropFocus();
  await waitFor(waitForPaint());
  try {
    window.alert(message);
  } catch {
    // Nothing is lost: the message is on the page too.
  }
}

function waitForEvent(type: string): Promise<Event> {
  return new Promise((resolve) => window.addEventListener(type, resolve, { once: true }));
}

/** Chromium closes a prompt when the player leaves the tab. That was no Cancel, so it comes back. */
export async function reopenOnReturn(): Promise<void> {
  const question = getOpenQuestion();
  if (!document.hidden) {
    await Promise.race([waitForEvent("visibilitychange"), sleep(LEAVING_MS)]);
  }
  if (document.hidden || !document.hasFocus()) {
    await waitForEvent("focus");
    if (question === getOpenQuestion() && !popupsAreOn) {
      find("#use-popups").click();
    }
  }
}
