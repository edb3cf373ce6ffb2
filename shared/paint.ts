// Letting the page draw

let startupFrames = 60; // A browser that is starting up runs some frames before it shows any.

/** A pop-up freezes the page, so we `await` this first, to let the page draw. */
export async function waitForPaint(): Promise<void> {
  do {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  } while (performance.getEntriesByType?.("paint").length === 0 && startupFrames-- > 0);
}
