// Shortcut keys, and guards so that one press never answers twice.

import { find } from "./dom.ts";

/** The button that a key stands for, if any. */
function findButtonFor(event: KeyboardEvent): HTMLElement | undefined {
  const target = event.target as HTMLElement;
  if (target.matches("input:not([type=checkbox]), select")) {
    const owner = target.id === "field" ? "#ok" : "#start";
    return event.key === "Enter" && target.matches("input") ? find(owner) : undefined;
  }
  const buttons = document.querySelectorAll<HTMLElement>(".on-page [aria-keyshortcuts]");
  const key = event.key.toUpperCase();
  return [...buttons].find(
    (each) => !each.hidden && each.getAttribute("aria-keyshortcuts") === key,
  );
}

export function handleKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) {
    return;
  }
  const button = findButtonFor(event);
  if (button || (event.repeat && event.key === "Enter")) {
    event.preventDefault();
  }
  if (!event.repeat) {
    button?.click();
  }
}

/** The second half of a double click would answer the next question unseen. */
export function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail === 2 && (event.target as Element).closest("button")) {
    event.stopPropagation();
  }
}
