// What a student is told of their marks, on their feedback page and in Moodle's comment.

import { findAgreed, type Graded, type GradedLine } from "./grades.ts";

export const RESULT_WORDS = {
  pass: "met",
  half: "half met",
  fail: "not met",
  "can't tell": "not marked yet",
};

/** The checker has its say only where the grader agrees with it. */
export function isUpheld({ result, checked }: GradedLine): boolean {
  return result === checked && result !== "can't tell";
}

export function tellPoints({ points, outOf }: Graded): string {
  return points === undefined ? "You have no grade yet" : `You have ${points} of ${outOf} points`;
}

export function tellAdjustment({ adjustments, points }: Graded): string {
  const change = points !== undefined && findAgreed(adjustments);
  return change
    ? `That includes your grader's adjustment of ${change > 0 ? "+" : ""}${change}.`
    : "";
}

function tellLine(row: GradedLine): string[] {
  const { line, result, requirement, reason, note } = row;
  const story = isUpheld(row) && result === "fail" && reason;
  const parts = [`${line}, ${RESULT_WORDS[result]}: ${requirement}`, story, note];
  return result === "pass" && !note ? [] : [parts.filter(Boolean).join(" ")];
}

export function writeFeedbackText(student: Graded): string {
  const top = `${tellPoints(student)}. ${tellAdjustment(student)}`.trim();
  return [top, student.comment, ...student.lines.flatMap(tellLine)].filter(Boolean).join("\n");
}
