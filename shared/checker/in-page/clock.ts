// A clock that never waits. Timers and animations run in order, as soon as the runner asks.

import { withGlobal } from "@sinonjs/fake-timers";
import { muteTrusted } from "./pictures.ts";

export const readRealTime = Date.now;

/** The clock stands at the same moment in every visit, so that each is the same as the last. */
export const clock = withGlobal(window).install({
  now: Date.UTC(2020, 0, 1, 12),
  toNotFake: ["queueMicrotask", "Intl", "performance"],
  // Otherwise, clearing what is no timer puts the clock's own warning in the page's console.
  shouldClearNativeTimers: true,
});

const startedAt = clock.now;
const timedAnimations = new WeakSet<Animation>();
const { port1, port2 } = new MessageChannel();
let hash = "";

/** Runs after the page's promises. Browsers slow a hidden frame's timers, but not its messages. */
export function runSoon(work: () => void): void {
  port1.onmessage = work;
  port2.postMessage(null);
}

/** Puts the news of a changed # in the address on this clock. */
export function timeHashChange(): void {
  if (location.hash !== hash) {
    hash = location.hash;
    setTimeout(() => window.dispatchEvent(new HashChangeEvent("hashchange")));
  }
}

export function findNextTimer(): number {
  return clock.timerHeap?.peek()?.callAt ?? Infinity;
}

function endAnimation(animation: Animation, target: Element): void {
  // A script may play it again.
  timedAnimations.delete(animation);
  // On a busy computer, a short one may have finished by itself.
  if (animation.playState === "running" || animation.playState === "finished") {
    const { animationName, transitionProperty: propertyName } = Object(animation);
    animation.finish();
    animation.dispatchEvent(new Event("finish"));
    if (animationName ?? propertyName) {
      const event = new Event(propertyName ? "transitionend" : "animationend", { bubbles: true });
      target.dispatchEvent(Object.assign(event, { animationName, propertyName }));
    }
  }
}

function timeAnimation(animation: Animation): Animation {
  const effect = animation.effect as KeyframeEffect | null;
  const length = Number(effect?.getComputedTiming().endTime);
  const target = effect?.target;
  const isNew = animation.playState === "running" && !timedAnimations.has(animation);
  if (target && Number.isFinite(length) && isNew) {
    timedAnimations.add(animation);
    animation.addEventListener("finish", muteTrusted, true);
    clock.setTimeout(() => endAnimation(animation, target), length);
  }
  return animation;
}

/** Puts the style sheet's new animations and transitions on this clock. */
export function timeAnimations(): void {
  for (const animation of document.getAnimations?.() ?? []) {
    timeAnimation(animation);
  }
}

/** A browser also takes code as text, and never repeats a timer without letting time pass. */
function wrapTimer(name: "setTimeout" | "setInterval", leastMs: number): void {
  const start: (...values: unknown[]) => unknown = Object(window)[name];
  Object(window)[name] = (work: unknown, ms: unknown, ...values: unknown[]) =>
    start(
      typeof work === "function" ? work.bind(window) : () => new Function(String(work))(),
      Math.max(leastMs, Number(ms) || 0),
      ...values,
    );
}

/** Given the id of another kind of timer, a browser does nothing, and this clock would throw. */
function wrapClearer(name: string): void {
  const clear = Object(window)[name];
  Object(window)[name] = (id: unknown) => {
    try {
      clear(id);
    } catch {}
  };
}

export function installClock(): void {
  ["clearTimeout", "clearInterval", "cancelAnimationFrame"].forEach(wrapClearer);
  wrapTimer("setTimeout", 1);
  wrapTimer("setInterval", 16);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    return timeAnimation(animate.apply(this, values));
  };
  // The page has painted, and was opened afresh.
  const getEntriesByType = () => [{ type: "navigate" }];
  Object.assign(performance, { now: () => clock.now - startedAt, getEntriesByType });
  for (const type of ["animationend", "transitionend", "hashchange"]) {
    window.addEventListener(type, muteTrusted, true);
  }
}
