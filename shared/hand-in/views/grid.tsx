// The grid of students by lines.

import { useMemo } from "preact/hooks";
import type { Graded, GradedLine } from "../../marking/grades.ts";
import { listCautions } from "../../marking/spreadsheet.ts";
import { gradeClass } from "../classroom.ts";
import { goTo } from "../moving.ts";
import { state } from "../state.ts";
import { describeMember, TONES } from "./parts.tsx";

const SIGNS = { pass: "✓", half: "½", fail: "✗", "can't tell": "?" };
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function openCell({ target }: Event): void {
  const button = (target as Element).closest("button");
  const student = gradeClass()[button?.closest("tr")?.sectionRowIndex ?? -1];
  if (button && student) {
    goTo(student, button.value);
  }
}

/** Tab stops at the names alone, and the arrow keys reach the cells. */
function moveFocus(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  const [row, step] = [cell?.closest("tr"), STEPS[event.key]];
  if (cell && row && step) {
    const next = row.closest("tbody")?.rows[row.sectionRowIndex + step[0]];
    next?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
    event.preventDefault();
  }
}

function drawCell({ line, result, mark }: GradedLine) {
  return (
    <button
      type="button"
      class={`${TONES[result]}${mark ? " marked" : ""}`}
      value={line}
      tabIndex={-1}
      aria-label={`${line}: ${result}${mark ? ", by hand" : ""}`}
    >
      {SIGNS[result]}
    </button>
  );
}

function Row({ student, isInHand }: { student: Graded; isInHand: boolean }) {
  const { name, member, isChecked, isSeen, lines, left, points } = student;
  return (
    <tr aria-current={isInHand}>
      <th scope="row">
        <button type="button">{name}</button>
        <small>{[describeMember(member), isSeen && "seen"].filter(Boolean).join(", ")}</small>
      </th>
      {lines.map((each) => (
        <td key={each.line} class="cell">
          {isChecked && drawCell(each)}
        </td>
      ))}
      <td class="total">{isChecked ? String(points ?? `${left} left`) : "…"}</td>
      <td class="notes">{listCautions(student).slice(0, 2).join(" ")}</td>
    </tr>
  );
}

/** Preact skips a component that is given again as it was, so a large class stays quick. */
function RememberedRow({ student }: { student: Graded }) {
  const isInHand = student.member === state.inHand;
  return useMemo(() => <Row student={student} isInHand={isInHand} />, [student, isInHand]);
}

export function Grid() {
  const students = gradeClass();
  const lines = students[0]?.lines ?? [];
  const fails = lines.map(
    (_, at) => students.filter((student) => student.lines[at]?.result === "fail").length,
  );
  return (
    <table id="grid" style={{ "--lines": lines.length }}>
      <thead>
        <tr>
          <th scope="col">Student</th>
          {lines.map(({ line, requirement }, at) => (
            <th key={line} scope="col" class="cell" title={requirement}>
              {line}
              <small class={2 * (fails[at] ?? 0) > students.length ? "most" : ""}>
                {fails[at]} ✗
              </small>
            </th>
          ))}
          <th scope="col" class="total">
            Of {students[0]?.outOf}
          </th>
          <th scope="col" class="notes">
            Notes
          </th>
        </tr>
      </thead>
      <tbody onClick={openCell} onKeyDown={moveFocus}>
        {students.map((student) => (
          <RememberedRow key={student.member} student={student} />
        ))}
      </tbody>
    </table>
  );
}
