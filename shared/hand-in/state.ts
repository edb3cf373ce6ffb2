// The hand-in page's one state. Every act calls `change`, and the page is drawn from the result.

import type { Checker } from "../checker/assignment.ts";
import type { Place, Report } from "../checker/report.ts";
import type { Settings } from "../checker/settings.ts";
import type { Grouping } from "../checker/submission/class.ts";
import type { GivenFile } from "../checker/submission/files.ts";
import type { Member } from "../marking/grades.ts";
import { startMarking } from "../marking/marking.ts";
import type { Planning } from "../planning/pack.ts";

/** What the build gave the page. */
export const given = {} as {
  checker: Checker;
  planning: Planning;
  /** The paths of the coursework pages. */
  models: string[];
  /** The assignment's, or those of a teacher's copy. */
  settings: Settings;
};

/** What someone chose or dropped, and where. */
export interface Choice {
  grouping: Grouping;
  list(): Promise<GivenFile[]>;
  /** The chooser that gave the files. Without one, `list` reads them anew each time. */
  input?: HTMLInputElement;
}

/** A report, and the settings and choice of page that it was made by. */
export interface Result {
  terms: string;
  report: Report;
}

/** One try of a student's at their own game. */
export interface Attempt {
  member: Member;
  choice: Choice;
  page?: string;
}

/** What stands beside a report. */
export interface Pane {
  kind: "play" | "source";
  /** Where the source is opened, and the lines to pick out there. */
  place?: Place & { marks: number[] };
  isFull?: boolean;
  /** Counts the games started for this student, so that a new number is a new game. */
  game: number;
}

/** What the grader is told of a file that is to go back to a platform. */
export interface Receipt {
  title: string;
  /** Students, under what is to be said of them. */
  lists: Record<string, string[]>;
  choices?: { label: string; choose(): void }[];
}

export const state = {
  /** All that people have decided. Everything below is either read from files, or only on show. */
  marking: startMarking(""),
  isUnsaved: false,
  /** Whether the browser has refused to keep the marking in the tab. */
  isUnkept: false,

  members: [] as Member[],
  passedOver: [] as string[],
  results: new Map<Member, Result>(),
  hasUnsavedResults: false,

  /** The student's latest try, and the last that was checked, with what changed by it. */
  attempt: null as Attempt | null,
  own: null as (Result & { attempt: Attempt; news: string }) | null,

  /** The student whose report is on show, and the line of it that the grader is at. */
  inHand: null as Member | "own" | null,
  line: "",
  pane: null as Pane | null,
  isPrintingAll: false,
  /** What is typed in the settings' form, by each field's name, until it is valid and done with. */
  draft: null as Record<string, string | boolean> | null,

  /** The last choice, as it would be the other way. */
  otherWay: null as Choice | null,
  /** What the status line counts. */
  subject: "" as "" | "own" | "class" | "nothing",
  receipt: null as Receipt | null,
  notice: "",
  refusal: "",
  isReading: false,
  isStopped: false,
};

/** The page listens to this, so that nothing which changes the state needs to know the page. */
export const changes = new EventTarget();

export function change(values: Partial<typeof state>): void {
  Object.assign(state, values);
  changes.dispatchEvent(new Event("change"));
}
