// The shapes of what a game's planning/ folder gives to the checker and the pack.

/** Text to type into a prompt, or a button to press: its label, and which of those so labelled. */
export type Act = string | { press: string; index?: number };

/** One visit to a page, with loaded dice. */
export interface Script {
  acts: Act[];
  draws: number[];
  /** What the draws stand for, in words. */
  drawn: string;
  /** Every draw after those. */
  spare?: number;
  /** What an earlier visit left in the browser. */
  storage?: Record<string, string>;
  /** Until a prompt holds this, those that are filled in are set-up, and are accepted. */
  startsAt?: string;
  /** Members to look for on the objects whose methods run. */
  members?: string[];
}

/** A dialog, or the page waiting for a button. The counts are of all that came before. */
export interface Moment {
  kind: "prompt" | "alert" | "waiting";
  text: string;
  prefill: string;
  page: string;
  acts: number;
  draws: number;
  logs: number;
  milliseconds: number;
}

export interface Transcript {
  moments: Moment[];
  logs: { text: string; isStyled: boolean }[];
  /** An error with its line, or why the page had to be stopped. */
  trouble: string;
  missingButton: string;
  config: unknown;
  isFullEdition: boolean;
  sawMembers: boolean;
  storage: Record<string, string>;
}

export type PlayPage = (script: Script) => Promise<Transcript>;

/** One line of the assignment. It passes unless `run` throws a verdict. */
export interface Check<Config> {
  line: string;
  requirement: string;
  /** Lines that must pass before this one can be judged. */
  needs?: string[];
  run(play: PlayPage, config: Config): Promise<void>;
}

/** A table whose rows come from running the real rules. */
export interface DataTable {
  title: string;
  note: string;
  headings: string[];
  rows: (string | number)[][];
}

export interface Plan<Config extends { author: string } = { author: string }> {
  /** The rules' own CONFIG. It holds a page's values while the next three functions run. */
  config: Config;
  listConfigProblems(): string[];
  makeTables(isFullEdition: boolean): DataTable[];
  /** Fills the {{slots}} of the prose and the charts, together with CONFIG's own keys. */
  describeValues?(): Record<string, string | number>;
  tablesTitle: string;
  checks: Check<Config>[];
  /** A short game that a grader can repeat by hand. */
  makePlaythrough(config: Config): Script;
}
