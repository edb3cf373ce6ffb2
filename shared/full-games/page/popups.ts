// The browser's own prompt and alert.

import { dropFocus } from "../../common/dom.ts";
import { sleep, waitFor, waitForPaint } from "./waiting.ts";

/** How long after closing a prompt the browser may take to say where the focus has gone. */
const LEAVING_MS = 700;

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

/** Chromium closes a prompt when the player leaves the tab. If they left, this waits for them. */
export async function hasComeBack(): Promise<boolean> {
  if (!document.hidden) {
    await Promise.race([waitForEvent("visibilitychange"), sleep(LEAVING_MS)]);
  }
  return (
    (document.hidden || !document.hasFocus()) &&
    Boolean(await Promise.race(["focus", "pageshow"].map(waitForEvent)))
  );
}
