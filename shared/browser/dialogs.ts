// The browser's own prompt and alert.

/** A dialog freezes the page, so let it draw first. That takes a frame and then a timeout. */
export function waitForPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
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
