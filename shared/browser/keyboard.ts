// Shortcut keys, and guards so that one press never answers twice.

import { find } from "./dom.ts";

/** The button that a key stands for, if any. */
function findButtonFor(event: KeyboardEvent): HTMLElement | undefined {
  const target = event.target instanceof Element ? event.target : document.body;
  // In a field, letters are for typing, and Enter stands for the field's own button.
  if (target.matches("input, select")) {
    const owner = target.closest("#settings") ? "#start" : "#ok";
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
  // A held key repeats, and only its first press may count.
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
