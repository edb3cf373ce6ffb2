// The hand-in page's one state. Every act calls `change`, and the page is drawn from the result.

import type { Report } from "../checker/report.ts";
import type { Grouping } from "../checker/submission/class.ts";
import type { GivenFile } from "../checker/submission/files.ts";
import type { Student } from "../checker/submission/platforms.ts";
import type { Marking } from "./marking.ts";

/** One student's checked work. */
export interface Entry {
  /** Tells this student from the rest of their class, whatever is in their files. */
  key: string;
  /** The name to show, which tells this row from every other. */
  name: string;
  student: Student;
  report: Report;
  /** A hash of the files, which marks are tied to. It is empty if they were not checked. */
  stamp: string;
}

/** What someone chose or dropped, and where. */
export interface Choice {
  grouping: Grouping;
  list(): Promise<GivenFile[]>;
  /** The chooser that gave the files. Without one, `list` reads them anew each time. */
  input?: HTMLInputElement;
}

/** What stands beside a report. */
export type Pane = {
  entry: Entry;
  kind: "play" | "source";
  place?: { path: string; line: number };
};

export const state = {
  /** The student's own game, how it was chosen, and what changed since their last try. */
  own: null as { entry: Entry; choice: Choice; news: string } | null,
  /** The class that was chosen last. */
  entries: [] as Entry[],
  passedOver: [] as string[],
  /** The last choice, as it would be the other way. */
  otherWay: null as Choice | null,
  /** The reports on show. There are several only for printing. */
  opened: [] as Entry[],
  pane: null as Pane | null,
  /** The line that the grader was last taken to. */
  line: "",
  marking: [] as Marking,
  hasUnsavedMarks: false,
  hasUnsavedResults: false,
  status: "",
  refusal: "",
  /** How far a check has come, from 0 to 1, while one is under way. */
  progress: null as number | null,
};

/** The page listens to this, so that nothing which changes the state needs to know the page. */
export const changes = new EventTarget();

export function change(values: Partial<typeof state>): void {
  Object.assign(state, values);
  changes.dispatchEvent(new Event("change"));
}
