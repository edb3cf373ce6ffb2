// One act, one answer. The rule: an act that repeats the one before it must mean the same.
//
// So steady clicks on Roll all roll, but the second click on Yes can't press what took its place.

import { getOpenQuestion } from "./controls.ts";

/** An act this soon after its twin is a repeat. Systems use the same time for a double click. */
export const REPEAT_MS = 500;
/** Sooner than this, a repeat is no decision at all. */
const BOUNCE_MS = 150;
const FINGER_PIXELS = 24;

let lastMeaning = "";
let lastClick = { time: -Infinity, x: 0, y: 0 };

function admitAct(button: HTMLElement, isRepeat: boolean): boolean {
  const meaning = `${getOpenQuestion()?.topic} ${button.dataset.answer ?? button.id}`;
  if (isRepeat && meaning !== lastMeaning) {
    return false;
  }
  lastMeaning = meaning;
  return true;
}

export function pressByKey(button: HTMLElement | undefined, isRepeat: boolean): void {
  if (button && admitAct(button, isRepeat)) {
    button.click();
  }
}

/** Sees each click before its button does. A click that a key or a script made has no count. */
export function screenClick(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  const { timeStamp: time, clientX: x, clientY: y, detail: count } = event;
  if (button === null || count === 0) {
    return;
  }
  const gap = time - lastClick.time;
  // A mouse counts its own repeats, but not every touch screen does.
  const isNear = Math.hypot(x - lastClick.x, y - lastClick.y) < FINGER_PIXELS;
  const isTouch = window.matchMedia?.("(pointer: coarse)").matches;
  const isRepeat = count > 1 || (isTouch && isNear && gap < REPEAT_MS);
  lastClick = { time, x, y };
  if ((isRepeat && gap < BOUNCE_MS) || !admitAct(button, isRepeat)) {
    event.stopPropagation();
  }
}
