// Notes where things happen: which statements run in each step, and which lines draw, speak or
// look for an element in vain. It knows no game.

import type { Places, Trace } from "../visit.ts";
import { listPlaces } from "./scripts.ts";

/** Finding a place takes a stack trace, which is slow, so there is a limit to how many are found. */
const MOST = { places: 600, calls: 4, sitesInRuns: 200_000, letters: 200 };

/** What each way to look puts in front of its argument, to make a selector of it. */
const LOOKUPS = {
  getElementById: "#",
  getElementsByClassName: ".",
  getElementsByTagName: "",
  querySelector: "",
  querySelectorAll: "",
};

const trace: Trace = { order: [], runs: [], steps: [], events: [], misses: [] };
const runNumbers = new Map<string, number>();
const seenEvents = new Set<string>();
/** By site: the last step in which it ran, counted from 1, and how often a loop has gone round. */
const [lastSteps, rounds]: [number[], number[]] = [[], []];
const retries: (() => boolean)[] = [];
let [site, path, stepCount, sitesInRuns] = [-1, 0, 0, 0];
let [ran, stepAim]: [number[], string] = [[], ""];
let isPlayersTurn = false;

/** Is called before each statement of the page's. */
export function reach(next: number): void {
  site = next;
  // The last few sites, so that a helper which is called from two places is seen twice.
  path = (path << 8) ^ next;
  rounds[next] = 0;
  if (lastSteps[next] !== stepCount) {
    if (lastSteps[next] === undefined) {
      trace.order.push(next);
    }
    lastSteps[next] = stepCount;
    ran.push(next);
  }
}

export function countRound(loop: number): void {
  rounds[loop] = (rounds[loop] ?? 0) + 1;
}

function closeStep(): void {
  const key = String(ran);
  if (!runNumbers.has(key) && sitesInRuns < MOST.sitesInRuns) {
    runNumbers.set(key, trace.runs.push(ran) - 1);
    sitesInRuns += ran.length;
  }
  trace.steps.push(runNumbers.get(key) ?? -1);
}

export function traceStep(aim: string): void {
  if (stepCount > 0) {
    closeStep();
  }
  [ran, stepAim, stepCount] = [[], aim, stepCount + 1];
}

/** The runner and its player look at the page too, and that is none of the page's doing. */
export function untraced<T>(work: () => T): T {
  const was = isPlayersTurn;
  isPlayersTurn = true;
  try {
    return work();
  } finally {
    isPlayersTurn = was;
  }
}

/** Gives nothing for what has happened here before. */
function findNewPlaces(what: string): Places | undefined {
  const key = `${what} ${stepAim} ${path}`;
  if (isPlayersTurn || site < 0 || seenEvents.has(key) || seenEvents.size >= MOST.places) {
    return undefined;
  }
  seenEvents.add(key);
  return listPlaces(new Error(), MOST.calls);
}

export function witness(kind: string): void {
  const places = findNewPlaces(kind);
  if (places?.length) {
    trace.events.push({ kind, step: stepCount - 1, places });
  }
}

function isEmpty(found: unknown): boolean {
  return found === null || (!(found instanceof Node) && Object(found).length === 0);
}

function watchLookup(owner: object, name: string, sign: string): void {
  const look = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
    const found = look.apply(this, values);
    const selector = isEmpty(found) && (sign + String(values[0])).slice(0, MOST.letters);
    const places = selector && findNewPlaces(selector);
    if (places && places.length > 0) {
      trace.misses.push({ selector, places, isThereLater: false });
      retries.push(() => !isEmpty(look.apply(this, values)));
    }
    return found;
  });
}

function watchText(owner: object, name: string): void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  if (own?.set) {
    Object.defineProperty(owner, name, {
      ...own,
      set(text) {
        own.set?.call(this, text);
        witness("shown");
      },
    });
  }
}

export function installTracing(): void {
  // jQuery's own calls must not crowd the student's out of a stack trace.
  Object.assign(Error, { stackTraceLimit: 20 });
  for (const [name, sign] of Object.entries(LOOKUPS)) {
    watchLookup(Document.prototype, name, sign);
  }
  watchText(Node.prototype, "textContent");
  watchText(Element.prototype, "innerHTML");
  watchText(HTMLElement.prototype, "innerText");
}

export function locateCrash() {
  return { site, ranBefore: trace.order.length };
}

/** An inner loop starts its count again at each round of an outer one that never ends. */
export function finishTrace(): Trace {
  closeStep();
  for (const [at, miss] of trace.misses.entries()) {
    miss.isThereLater = retries[at]?.() ?? false;
  }
  const loops = ran.filter((each) => rounds[each]);
  return { ...trace, loop: loops.sort((a, b) => Number(rounds[b]) - Number(rounds[a]))[0] };
}
