// Lays a student's decisions over the checker's report, which gives their lines and their grade.

import type { LineResult, Report, Row } from "../checker/report.ts";
import type { Settings } from "../checker/settings.ts";
import type { Student } from "../checker/submission/platforms.ts";
import { tidyText } from "../common/text.ts";
import type { Identity } from "./identity.ts";
import { type Decision, findStanding, type Mark, type Standing, type Topic } from "./marking.ts";

/** A student of the class that is open. */
export interface Member extends Student {
  /** The student's name, or else their file's. Namesakes with no id are numbered. */
  label: string;
  identity: Identity;
  /** A hash of all their files. */
  whole: string;
  pages: string[];
}

export interface GradedLine extends Omit<Row, "result"> {
  /** The mark, or else the checker's verdict. A mark that is disputed or out of date leaves it open. */
  result: Mark | LineResult;
  checked: LineResult;
  mark: Mark | undefined;
  marks: Standing<Mark>;
  note: string;
  worth: number;
}

export interface Graded {
  member: Member;
  /** The name to show, with the page's author. */
  name: string;
  keys: string[];
  report: Report;
  isChecked: boolean;
  /** What a decision that is made now is tied to. */
  stamp: string;
  lines: GradedLine[];
  comment: string;
  adjustments: Standing<number>;
  /** The pages that were chosen by hand, if they leave a question: several, or one that is gone. */
  doubtfulPages: string[];
  /** Each decision that was made on other files, and has not been made since. */
  outOfDate: { topic: Topic; values: Decision["value"][] }[];
  isSeen: boolean;
  /** How many lines and questions still need a person. */
  left: number;
  /** There are none while anything is left. */
  points: number | undefined;
  outOf: number;
}

export const SHARES = { pass: 1, half: 0.5, fail: 0, "can't tell": 0 };

export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

export function countLines({ lines }: Graded, due: GradedLine["result"]): number {
  return lines.filter(({ result }) => result === due).length;
}

/** Two graders' words are both kept. */
function joinTexts({ values }: Standing<string>): string {
  return values.filter(Boolean).join("\n\n");
}

/** Where they disagree, there is none. */
export function findAgreed<Value>({ values }: Standing<Value>): Value | undefined {
  return values.length === 1 ? (values[0] ?? undefined) : undefined;
}

/** A page is known by its name too, since one export has folders where another has none. */
function findPage({ pages }: Member, path: string): string | undefined {
  const named = pages.filter(
    (each) => `/${each}`.endsWith(`/${path}`) || path.endsWith(`/${each}`),
  );
  return pages.includes(path) ? path : named.length === 1 ? named[0] : undefined;
}

/** Gives nothing where the checker is to choose. */
export function findChosenPage(member: Member, decisions: Decision[]): string | undefined {
  const path = findAgreed(findStanding(decisions, "page"));
  return path && findPage(member, path);
}

function gradeLine(row: Row, decisions: Decision[], stamps: string[], worth: number): GradedLine {
  const marks = findStanding(decisions, `mark ${row.line}`, stamps);
  const mark = findAgreed(marks);
  const isOpen = marks.values.length > 1 || marks.outOfDate.length > 0;
  const note = joinTexts(findStanding(decisions, `note ${row.line}`, stamps));
  const result = isOpen ? "can't tell" : (mark ?? row.result);
  return { ...row, result, checked: row.result, mark, marks, note, worth };
}

function listOutOfDate(decisions: Decision[], stamps: string[], off: string[]) {
  const topics = [...new Set(decisions.map(({ topic }) => topic))].sort();
  return topics
    .filter((topic) => topic !== "seen" && !off.includes(topic.split(" ")[1] ?? ""))
    .map((topic) => ({ topic, values: findStanding(decisions, topic, stamps).outOfDate }))
    .filter(({ values }) => values.length > 0);
}

export interface Papers {
  member: Member;
  keys: string[];
  decisions: Decision[];
  report: Report;
  isChecked: boolean;
}

export function gradeStudent(papers: Papers, { points, off }: Settings): Graded {
  const { member, keys, report, isChecked } = papers;
  // Until the files have been checked, nobody can say which decisions hold for them.
  const decisions = isChecked ? papers.decisions : [];
  const stamp = report.stamp || member.whole;
  const stamps = [stamp, ...member.identity.files.slice(1)];
  const lines = report.rows.map((row) => gradeLine(row, decisions, stamps, points[row.line] ?? 1));
  const adjustments = findStanding(decisions, "adjustment", stamps);
  const outOfDate = listOutOfDate(decisions, stamps, off);
  const pages = findStanding(decisions, "page").values.map((path) => path ?? "");
  const isPageSettled = pages.length < 2 && pages.every((path) => !path || findPage(member, path));
  const questions = [
    adjustments.values.length > 1,
    !isPageSettled,
    outOfDate.some(({ topic }) => !topic.startsWith("mark")),
  ];
  const left = [...lines.map(({ result }) => result === "can't tell"), ...questions].filter(
    Boolean,
  );
  const sum = lines.reduce((total, { result, worth }) => total + SHARES[result] * worth, 0);
  const author = tidyText(report.config.author).slice(0, 80);
  return {
    ...{ member, keys, report, isChecked, stamp, lines, adjustments, outOfDate },
    name:
      [...new Set([member.name && member.label, author])].filter(Boolean).join(", by ") ||
      member.label,
    comment: joinTexts(findStanding(decisions, "comment", stamps)),
    doubtfulPages: isPageSettled ? [] : pages,
    isSeen: findStanding(decisions, "seen", stamps).values.length > 0,
    left: left.length,
    points:
      left.length > 0 ? undefined : roundPoints(Math.max(0, sum + (findAgreed(adjustments) ?? 0))),
    outOf: roundPoints(lines.reduce((total, { worth }) => total + worth, 0)),
  };
}
