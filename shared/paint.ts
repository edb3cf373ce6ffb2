// Letting the page draw

/** A pop-up freezes the page, so we `await` this first. A browser that is starting takes longer. */
export async function waitForPaint(): Promise<void> {
  do {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  } while (performance.getEntriesByType?.("paint").length === 0 && performance.now() < 3000);
}
