// A clock that never waits. Timers and animations run in order, as soon as the runner asks.

import { withGlobal } from "@sinonjs/fake-timers";

export const readRealTime = Date.now;

/** The clock stands at the same moment in every visit, so that each is the same as the last. */
export const clock = withGlobal(window).install({
  now: Date.UTC(2020, 0, 1, 12),
  toNotFake: ["queueMicrotask", "Intl", "performance"],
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
  if (animation.playState === "running") {
    animation.finish();
    const type = "transitionProperty" in animation ? "transitionend" : "animationend";
    const { animationName, transitionProperty: propertyName } = Object(animation);
    target.dispatchEvent(
      Object.assign(new Event(type, { bubbles: true }), { animationName, propertyName }),
    );
  }
}

/** Puts the style sheet's new animations and transitions on this clock. */
export function timeAnimations(onEnd: () => void): void {
  for (const animation of document.getAnimations?.() ?? []) {
    const effect = animation.effect as KeyframeEffect | null;
    const length = Number(effect?.getComputedTiming().endTime);
    const target = effect?.target;
    if (target && Number.isFinite(length) && !timedAnimations.has(animation)) {
      timedAnimations.add(animation);
      clock.setTimeout(() => {
        onEnd();
        endAnimation(animation, target);
      }, length);
    }
  }
}

/** Stands in for element.animate. */
function animate(_frames: unknown, timing: number | EffectTiming = 0): object {
  const {
    duration = 0,
    delay = 0,
    iterations = 1,
  } = typeof timing === "number" ? { duration: timing } : timing;
  const nothing = () => {};
  const animation = Object.assign(new EventTarget(), {
    onfinish: nothing,
    cancel: nothing,
    finish: nothing,
    pause: nothing,
    play: nothing,
  });
  const finished = new Promise((resolve) => {
    function finish(): void {
      resolve(animation);
      animation.onfinish?.();
      animation.dispatchEvent(new Event("finish"));
    }
    if (Number.isFinite(iterations)) {
      clock.setTimeout(finish, delay + iterations * (Number(duration) || 0));
    }
  });
  return Object.assign(animation, { finished, ready: Promise.resolve(animation) });
}

/** A browser also takes code as text, and never repeats a timer without letting time pass. */
function wrapTimer(name: "setTimeout" | "setInterval", leastMs: number): void {
  const start: (...values: unknown[]) => unknown = Object(window)[name];
  Object(window)[name] = (work: unknown, ms: unknown, ...values: unknown[]) =>
    start(
      typeof work === "function" ? work : () => new Function(String(work))(),
      Math.max(leastMs, Number(ms) || 0),
      ...values,
    );
}

export function installClock(): void {
  wrapTimer("setTimeout", 1);
  wrapTimer("setInterval", 16);
  Object.assign(Element.prototype, { animate });
  // The page has painted, and was opened afresh.
  const getEntriesByType = () => [{ type: "navigate" }];
  Object.assign(performance, { now: () => clock.now - startedAt, getEntriesByType });
  for (const type of ["animationend", "transitionend", "hashchange"]) {
    // The browser's own event would come a second time, and late.
    window.addEventListener(
      type,
      (event) => event.isTrusted && event.stopImmediatePropagation(),
      true,
    );
  }
}
