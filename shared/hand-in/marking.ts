// A grader's marks and comments, and the file that keeps them.

import type { Report } from "../checker/report.ts";
import type { Entry } from "./state.ts";

export type Mark = "pass" | "fail";

/** What the grader said of one student's files. Marks on their earlier files are kept apart. */
export interface Marked {
  key: string;
  stamp: string;
  marks: Record<string, Mark>;
  comment: string;
}

export type Marking = Marked[];

const FORMAT = "prompt-arcade marking";
const VERSION = 1;

export function findMarked(marking: Marking, { key, stamp }: Pick<Entry, "key" | "stamp">): Marked {
  const found = marking.find((each) => each.key === key && each.stamp === stamp);
  return found ?? { key, stamp, marks: {}, comment: "" };
}

/** The latest of what was said of this student's other files. */
export function findOutOfDate(marking: Marking, { key, stamp }: Entry): Marked | undefined {
  return marking.findLast((each) => stamp && each.key === key && each.stamp !== stamp);
}

export function putMarked(marking: Marking, marked: Marked): Marking {
  const old = findMarked(marking, marked);
  const isEmpty = Object.keys(marked.marks).length === 0 && marked.comment === "";
  return [...marking.filter((each) => each !== old), ...(isEmpty ? [] : [marked])];
}

/** Where both have marked a line, or both have a comment, the second counts. */
export function mergeMarking(marking: Marking, other: Marking): Marking {
  return other.reduce((merged, marked) => {
    const { marks, comment } = findMarked(merged, marked);
    return putMarked(merged, {
      ...marked,
      marks: { ...marks, ...marked.marks },
      comment: marked.comment || comment,
    });
  }, marking);
}

/** The report as the grader has left it. */
export function applyMarks(report: Report, { marks }: Marked): Report {
  const rows = report.rows.map((row) => {
    const result = marks[row.line];
    return result ? { ...row, result, checked: row.result } : row;
  });
  return { ...report, rows };
}

export function writeMarking(game: string, students: Marking): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, students }, null, 2)}\n`;
}

function isMarked(value: unknown): value is Marked {
  const { key, stamp, marks, comment } = Object(value);
  const isMark = ([line, mark]: [string, unknown]) =>
    /^[A-Z]\d+$/.test(line) && (mark === "pass" || mark === "fail");
  const areTexts = [key, stamp, comment].every((text) => typeof text === "string");
  return areTexts && Object(marks) === marks && Object.entries(marks).every(isMark);
}

/** Throws the end of a sentence about the file, at anything that can't be used whole. */
export function readMarking(text: string, ownGame: string): Marking {
  let saved: Record<string, unknown>;
  try {
    saved = Object(JSON.parse(text));
  } catch {
    throw new Error("is damaged, or is not a marking file");
  }
  const { format, version, game, students } = saved;
  const [problem] = [
    format !== FORMAT && "is not a marking file",
    Number(version) > VERSION && "is from a later version of prompt-arcade",
    game !== ownGame && `is for ${String(game).slice(0, 40)}, and this page is for ${ownGame}`,
    !(version === VERSION && Array.isArray(students) && students.every(isMarked)) && "is damaged",
  ].filter(Boolean);
  if (problem) {
    throw new Error(problem);
  }
  return students as Marking;
}
