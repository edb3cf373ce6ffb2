// The file that keeps a marking, and the way up from its version 1.

import { MOST_POINTS, type Settings } from "../checker/settings.ts";
import { groupBy } from "../checker/submission/files.ts";
import { hashText } from "../common/seeds.ts";
import { VERSION_1 } from "./identity.ts";
import {
  type Decision,
  MARKS,
  type Marking,
  mergeMarkings,
  type Sighting,
  startMarking,
} from "./marking.ts";

export const FORMAT = "prompt-arcade marking";
const VERSION = 2;
export const MOST_MARKING = { bytes: 10_000_000, students: 5000, decisions: 40_000 };

interface MarkedInVersion1 {
  key: string;
  stamp: string;
  marks: Record<string, unknown>;
  comment: string;
}

/** One student or decision stands on each line, so that two saves are easy to compare. */
export function writeMarking({ game, students, decisions }: Marking): string {
  const list = (items: object[]) => items.map((item) => `\n${JSON.stringify(item)}`).join(",");
  const top = JSON.stringify({ format: FORMAT, version: VERSION, game }).slice(0, -1);
  return `${top},\n"students":[${list(students)}],\n"decisions":[${list(decisions)}]}\n`;
}

function check(isSound: unknown, problem = "is damaged"): asserts isSound {
  if (!isSound) {
    throw new Error(problem);
  }
}

function checkList(list: unknown, most: number, things: string): asserts list is unknown[] {
  check(Array.isArray(list));
  check(list.length <= most, `has over ${most.toLocaleString("en")} ${things}, which is the limit`);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) > 0;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return Object(value) === value && !Array.isArray(value);
}

function fitsTopic(topic: string, value: unknown): boolean {
  const fits: Record<string, boolean> = {
    page: isText(value),
    seen: value === true,
    comment: isText(value),
    adjustment: typeof value === "number" && Math.abs(value) <= MOST_POINTS,
    "mark #": MARKS.some((mark) => mark === value),
    "note #": isText(value),
  };
  const kind = topic.replace(/ [A-Z]\d+$/, " #");
  return Object.hasOwn(fits, kind) && (value === null || fits[kind] === true);
}

function readSighting(saved: unknown): Sighting {
  const { key, name, id, files } = Object(saved);
  check([key, name, id, files].every(isText) && key !== "");
  return { key, name, id, files };
}

function readDecision(saved: unknown, readSettings: (given: unknown) => Settings): Decision {
  const { id, edit, replaces, student, topic, stamp, value } = Object(saved);
  check([id, student, topic, stamp].every(isText) && isCount(edit));
  check(isRecord(replaces) && Object.values(replaces).every(isCount));
  check(Number(replaces[id] ?? 0) < edit);
  const isSettings = topic === "settings";
  check(isSettings ? isRecord(value) && student + stamp === "" : fitsTopic(topic, value));
  const own = isSettings ? readSettings(value) : value;
  return {
    id,
    edit,
    replaces: replaces as Decision["replaces"],
    student,
    topic,
    stamp,
    value: own,
  };
}

function readOldEntry(saved: unknown): MarkedInVersion1 {
  const { key, stamp, marks, comment } = Object(saved);
  check([key, stamp, comment].every(isText) && isRecord(marks));
  return { key, stamp, marks, comment };
}

/** An id is made from what was decided, so an old file that is opened twice counts once. */
function upgrade(saved: unknown[]): { students: unknown[]; decisions: unknown[] } {
  const entries = saved.map(readOldEntry);
  const students = groupBy(entries, ({ stamp }) => stamp).flatMap((same) =>
    same.map(({ key, stamp }) => {
      const files = same.length === 1 ? VERSION_1 + stamp : "";
      return { key: VERSION_1 + key, name: key, id: "", files };
    }),
  );
  const decisions = entries.flatMap(({ key, stamp, marks, comment }) => {
    const marked = Object.entries(marks).map(([line, mark]) => [`mark ${line}`, mark]);
    return [...marked, ...(comment ? [["comment", comment]] : [])].map(([topic, value]) => {
      const id = `${VERSION_1}${key} ${stamp} ${topic} ${hashText(String(value))}`;
      const student = VERSION_1 + key;
      return { id, edit: 1, replaces: {}, student, topic, stamp: VERSION_1 + stamp, value };
    });
  });
  return { students, decisions };
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Error("is damaged, or is not a marking file");
  }
}

/** Throws the end of a sentence about the file, at anything that can't be used whole. */
export function readMarking(
  text: string,
  ownGame: string,
  readSettings: (given: unknown) => Settings,
): Marking {
  const { format, version, game, ...saved } = parse(text);
  check(format === FORMAT, "is not a marking file");
  check(!(Number(version) > VERSION), "is from a later version of prompt-arcade");
  check(game === ownGame, `is for ${String(game).slice(0, 40)}, and this page is for ${ownGame}`);
  check(version === 1 || version === VERSION);
  checkList(saved.students, MOST_MARKING.students, "students");
  const lists = version === 1 ? upgrade(saved.students) : saved;
  checkList(lists.decisions, MOST_MARKING.decisions, "decisions");
  function readOwnSettings(given: unknown): Settings {
    try {
      return readSettings(given);
    } catch {
      throw new Error("holds settings that can't be used");
    }
  }
  const students = (lists.students as unknown[]).map(readSighting);
  const decisions = lists.decisions.map((each) => readDecision(each, readOwnSettings));
  const keys = new Set(students.map(({ key }) => key));
  check(decisions.every(({ student, topic }) => topic === "settings" || keys.has(student)));
  return mergeMarkings(startMarking(ownGame), { game: ownGame, students, decisions });
}
