// A clock that never waits: the page's timers run in order, as soon as the driver asks.

interface Timer {
  due: number;
  run(): void;
  every?: number;
}

const FRAME_MS = 16;
const timers = new Map<number, Timer>();
const realTimeout = window.setTimeout.bind(window);
let lastId = 0;

export const clock = { now: 0 };

function addTimer(run: unknown, delay: number, args: unknown[], every?: number): number {
  const call = () => typeof run === "function" && run(...args);
  timers.set(++lastId, { due: clock.now + (Number(delay) || 0), run: call, every });
  return lastId;
}

export function installClock(): void {
  const cancel = (id: number) => timers.delete(id);
  Object.assign(window, {
    setTimeout: (run: unknown, delay = 0, ...args: unknown[]) => addTimer(run, delay, args),
    setInterval: (run: unknown, delay = 0, ...args: unknown[]) =>
      addTimer(run, delay, args, Math.max(FRAME_MS, delay)),
    // A hidden frame gets no frames of its own.
    requestAnimationFrame: (run: unknown) => addTimer(run, FRAME_MS, [clock.now]),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
  });
}

/** Runs the next timer that is due by `limit`, and says whether there was one. */
export function runNextTimer(limit: number): boolean {
  const [id, timer] = [...timers].sort(([, first], [, second]) => first.due - second.due)[0] ?? [];
  if (id === undefined || timer === undefined || timer.due > limit) {
    return false;
  }
  clock.now = timer.due;
  if (timer.every) {
    timer.due += timer.every;
  } else {
    timers.delete(id);
  }
  timer.run();
  return true;
}

/** Runs after the page's promises. Browsers slow a hidden frame's timers, but not its messages. */
export function runSoon(work: () => void): void {
  if (typeof MessageChannel === "undefined") {
    realTimeout(work);
  } else {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = work;
    port2.postMessage(null);
  }
}
