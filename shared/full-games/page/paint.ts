// Letting the page draw

/** A pop-up freezes the page, so we `await` this first, to let the page draw. */
export async function waitForPaint(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // A browser that is still starting up takes a moment more to show its first frame.
  while (performance.getEntriesByType?.("paint").length === 0 && performance.now() < 3000) {
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
