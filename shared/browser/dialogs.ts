// The browser's own prompt and alert.

/** A browser that is still starting up runs frames before it shows any. */
let startupFramesLeft = 60;

function isStillBlank(): boolean {
  return performance.getEntriesByType?.("paint").length === 0 && startupFramesLeft-- > 0;
}

/** A dialog freezes the page, so let it draw first. That takes a frame and then a timeout. */
export async function waitForPaint(): Promise<void> {
  do {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  } while (isStillBlank());
}

/** Gives null for Cancel, and also where dialogs are blocked. */
export function openPrompt(message: string, prefill = ""): string | null {
  try {
    return window.prompt(message, prefill) ?? null;
  } catch {
    return null;
  }
}

export function openAlert(message: string): void {
  try {
    window.alert(message);
  } catch {
    // Nothing is lost: the message is on the page too.
  }
}
