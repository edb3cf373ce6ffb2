// Keeps the games in the tab's history entry. That outlives a reload, and no other tab sees it.

import { packSaved, type Saved } from "../record.ts";

export const ARRIVAL = Object(performance.getEntriesByType?.("navigation")[0]).type as string;

export function storeSaved(saved: Saved): void {
  const packed = packSaved(saved);
  try {
    // Browsers allow only so many changes in a row, so none is spent on the same text.
    if (packed.json !== history.state?.json) {
      history.replaceState(packed, "");
    }
  } catch {
    // The browser refuses, and play goes on unsaved.
  }
}

/** Chromium keeps the entry when the same address is opened afresh, which means a new game. */
export function loadStored(): unknown {
  try {
    return ARRIVAL === "navigate" && !Object(document).wasDiscarded ? null : history.state;
  } catch {
    return null;
  }
}

export function showAddress(query: string): void {
  const address = new URL(location.href);
  address.search = query;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed preview may not change its address.
  }
}
