// A marking is one value that holds all that people decided about one class. It knows no page.
//
// Nothing in it is ever overwritten. A decision names those that it replaces, so two markings merge
// by their union, in any order. Two live decisions on one subject are a disagreement to show.

import type { Settings } from "../checker/settings.ts";

export const MARKS = ["pass", "fail", "half"] as const;

export type Mark = (typeof MARKS)[number];

/** What can be decided, and the kind of value that each takes. */
export type Topics = {
  settings: Settings;
  page: string;
  seen: true;
  comment: string;
  adjustment: number;
} & Record<`mark ${string}`, Mark> &
  Record<`note ${string}`, string>;

export type Topic = keyof Topics;

/** How a student looked at one time. A student who is renamed, or hands in again, gets another. */
export interface Sighting {
  /** Stands for this student in each decision, and never changes. */
  key: string;
  name: string;
  id: string;
  /** A hash of their work, or empty where that would not tell them from a classmate. */
  files: string;
}

export interface Decision {
  /** Starts with the sitting in which it was made. Typing on keeps the id, and counts as an edit. */
  id: string;
  edit: number;
  /** By its id, the last edit of each decision that this one was made over, however long ago. */
  replaces: Record<string, number>;
  /** A student's key, or empty for the settings. */
  student: string;
  topic: Topic;
  /** A hash of the files that it was made on, or empty if it holds for any. */
  stamp: string;
  /** Null takes a decision back. */
  value: Topics[Topic] | null;
}

export interface Marking {
  game: string;
  students: Sighting[];
  /** Only the live ones. One that was replaced survives as an id in `replaces`. */
  decisions: Decision[];
}

export function startMarking(game: string): Marking {
  return { game, students: [], decisions: [] };
}

/** Each item once, in an order that depends on nothing but the items. */
export function unite<T>(items: T[]): T[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...byText.keys()].sort().map((text) => byText.get(text) as T);
}

function findLastEdits(edits: Record<string, number>[]): Map<string, number> {
  const last = new Map<string, number>();
  for (const [id, edit] of edits.flatMap(Object.entries)) {
    last.set(id, Math.max(edit, last.get(id) ?? 0));
  }
  return last;
}

export function mergeMarkings(first: Marking, second: Marking): Marking {
  const all = [...first.decisions, ...second.decisions];
  const replaced = findLastEdits(all.map(({ replaces }) => replaces));
  return {
    game: first.game,
    students: unite([...first.students, ...second.students]),
    decisions: unite(all.filter(({ id, edit }) => edit > (replaced.get(id) ?? 0))),
  };
}

/**
 * `keys` are all that stand for the one student. `freshId` is "<sitting>-<count>". A sitting that
 * has decided on this subject before uses its old id, so a comment's ids don't grow with its letters.
 */
export function decide(
  marking: Marking,
  keys: string[],
  { topic, stamp, value }: Pick<Decision, "topic" | "stamp" | "value">,
  freshId: string,
): Marking {
  const isOld = (each: Decision) => each.topic === topic && keys.includes(each.student);
  const old = marking.decisions.filter(isOld);
  const last = findLastEdits(old.map(({ id, edit, replaces }) => ({ ...replaces, [id]: edit })));
  const sitting = freshId.slice(0, freshId.indexOf("-") + 1);
  const id = [...last.keys()].find((each) => each.startsWith(sitting)) ?? freshId;
  const [edit, replaces, student = ""] = [
    (last.get(id) ?? 0) + 1,
    Object.fromEntries(last),
    keys[0],
  ];
  const decision = { id, edit, replaces, student, topic, stamp, value };
  return { ...marking, decisions: [...marking.decisions.filter((each) => !isOld(each)), decision] };
}

/** Where a subject stands, for the files that a student has now. */
export interface Standing<Value> {
  /** More than one is a disagreement. */
  values: (Value | null)[];
  /** What was decided on other files, and has not been decided since. */
  outOfDate: Value[];
}

export function findStanding<T extends Topic>(
  decisions: Decision[],
  topic: T,
  stamps: string[] = [],
): Standing<Topics[T]> {
  const all = decisions.filter((each) => each.topic === topic);
  const fresh = all.filter(({ stamp }) => stamp === "" || stamps.includes(stamp));
  const list = (some: Decision[]) => unite(some.map(({ value }) => value as Topics[T] | null));
  const outOfDate = fresh.length > 0 ? [] : list(all).filter((value) => value !== null);
  return { values: list(fresh), outOfDate };
}

/** Having looked at a student is no work to lose, and nor are the settings with no class. */
export function isWork({ topic, value }: Decision): boolean {
  return topic !== "seen" && topic !== "settings" && value !== null;
}
