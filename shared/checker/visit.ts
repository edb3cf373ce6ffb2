// A visit is one opening of a page, from its first line until the player has done.
// These are the shapes of what goes into the sandbox for one, and of what comes back.

/** One of the page's scripts, with guards added. */
export interface PageScript {
  /** For a script inside the page, this is the page's path. */
  path: string;
  code: string;
  /** The line of that file on which the code starts. */
  firstLine: number;
  /** Whether it waits until the whole page has been read, as a module or `defer` does. */
  isDeferred: boolean;
  isLibrary?: boolean;
}

/** What the sandbox is given of a page, besides its HTML. */
export interface Given {
  /** What the page's script tags run, in the order of the tags. */
  scripts: PageScript[];
  /** Each module, which only defines itself until it is imported. */
  modules: PageScript[];
  /** The scripts that the page may add as it runs, by their links. */
  spares: Record<string, PageScript>;
  /** Each picture by its path in small letters. Only Play gets their contents, as data addresses. */
  pictures: Record<string, string>;
}

/** What the player is to do, and what an earlier visit left in the browser. */
export interface Orders<Scenario> {
  scenario: Scenario;
  stored?: Record<string, string>;
}

/** A line of text that shows on the page. Its place is the same whenever it is redrawn. */
export interface ScreenLine {
  place: string;
  text: string;
}

/** Something that the page said. The kind "page" is a line that has just appeared on it. */
export interface Message {
  kind: "alert" | "prompt" | "confirm" | "console" | "page";
  text: string;
}

/** One act of the player's, and all that followed until the page waited again. */
export interface Step {
  /** What the player meant by it, in a word of the player's own. Opening the page is "open". */
  aim: string;
  /** What a person would do: `Type "roll"` or `Press "Hold"`. */
  act: string;
  by: "opening" | "pop-up" | "cancel" | "control";
  draws: number[];
  messages: Message[];
  screen: ScreenLine[];
  /** The classes and inline style at each place, by which a page may mark a turn or a winner. */
  looks: Record<string, string>;
  /** What the player changed in the game's own values, in words. */
  meddling?: string[];
}

/** Where something happened, innermost call first. */
export type Places = [path: string, line: number][];

/** A search of the page that found no element. */
export interface Miss {
  /** As querySelector would take it. */
  selector: string;
  places: Places;
  /** Whether it would have found one when the visit ended. */
  isThereLater: boolean;
}

/** Which of the page's code ran. Statements go by their sites, which are numbers. */
export interface Trace {
  /** Each that ran at all, in the order of their first runs. */
  order: number[];
  /** Each different set of them that a step ran, and for each step, which set that was. */
  runs: number[][];
  steps: number[];
  /** The first time that each place drew, spoke or changed a value that the player watches. */
  events: { kind: string; step: number; places: Places }[];
  misses: Miss[];
  /** The loop that had gone round the most when the page was stopped. */
  loop?: number;
}

export interface Crash {
  message: string;
  places: Places;
  /** The step in which it happened. */
  step: number;
  /** The statement that had last begun, and how many of the trace's `order` had. */
  site: number;
  ranBefore: number;
}

/** After any of these, a visit has found nothing. */
export const BROKEN_OFF = ["out of time", "slow loop", "too much", "checker's fault"] as const;

type BrokenOff = (typeof BROKEN_OFF)[number];

export interface Visit<Findings = unknown> {
  steps: Step[];
  /** What the game's own player noted down. */
  findings: Findings;
  crashes: Crash[];
  /** Why the visit ended before the player had done, or else empty. */
  cutShort: "" | "left" | "endless loop" | "endless pop-ups" | BrokenOff;
  /** The page's own CONFIG, if it has one. */
  config: unknown;
  stored: Record<string, string>;
  /** The links of the scripts that the page added, and that could not be loaded. */
  missing: string[];
  trace: Trace;
}

export function makeEmptyVisit(cutShort: Visit["cutShort"]): Visit {
  const trace = { order: [], runs: [], steps: [], events: [], misses: [] };
  const lists = { steps: [], crashes: [], missing: [] };
  return { ...lists, findings: {}, cutShort, config: null, stored: {}, trace };
}

export type VisitPage<Scenario, Findings> = (orders: Orders<Scenario>) => Promise<Visit<Findings>>;

export function isDialog({ kind }: Message): boolean {
  return kind !== "page" && kind !== "console";
}

export function isQuestion({ kind }: Message): boolean {
  return kind === "prompt" || kind === "confirm";
}

/** All that the player could read in a step. The console is not among it. */
export function readShown({ messages }: Step): string {
  const shown = messages.filter(({ kind }) => kind !== "console");
  return shown.map(({ text }) => text).join("\n");
}
