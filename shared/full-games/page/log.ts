// The page's log.

import { addElement, find } from "../../common/dom.ts";
import type { LogLine } from "../game.ts";
import { MOST_LOG_LINES } from "../session.ts";

/** The oldest lines are dropped, so that a long visit never slows the page. */
export function addToLog(lines: LogLine[]): void {
  const list = find("#log ol");
  for (const [text, tone] of lines.slice(-MOST_LOG_LINES)) {
    addElement(list, "li", tone, text);
  }
  while (list.childElementCount > MOST_LOG_LINES) {
    list.firstElementChild?.remove();
  }
}

export function replaceLog(lines: LogLine[]): void {
  find("#log ol").replaceChildren();
  addToLog(lines);
}
