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

/** All that a row shows. */
function describeRow(student: Graded) {
  const { name, member, isChecked, isSeen, lines, left, points } = student;
  return {
    name,
    about: [describeMember(member), isSeen && "seen"].filter(Boolean).join(", "),
    cells: lines.map(({ line, result, mark }): [string, GradedLine["result"], boolean] => [
      line,
      result,
      !!mark,
    ]),
    total: isChecked ? String(points ?? `${left} left`) : "…",
    notes: listCautions(student).slice(0, 2).join(" "),
    isChecked,
    isInHand: member === state.inHand,
  };
}

function drawRow(row: ReturnType<typeof describeRow>) {
  return (
    <tr aria-current={row.isInHand}>
      <th scope="row">
        <button type="button">{row.name}</button>
        <small>{row.about}</small>
      </th>
      {row.cells.map(([line, result, isMarked]) => (
        <td key={line} class="cell">
          {row.isChecked && (
            <button
              type="button"
              class={`${TONES[result]}${isMarked ? " marked" : ""}`}
              value={line}
              tabIndex={-1}
              aria-label={`${line}: ${result}${isMarked ? ", by hand" : ""}`}
            >
              {SIGNS[result]}
            </button>
          )}
        </td>
      ))}
      <td class="total">{row.total}</td>
      <td class="notes">{row.notes}</td>
    </tr>
  );
}

/** A row is drawn again only if it would look different, so a large class stays quick. */
function StudentRow({ student }: { student: Graded }) {
  const row = describeRow(student);
  return useMemo(() => drawRow(row), [JSON.stringify(row)]);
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
          <StudentRow key={student.member} student={student} />
        ))}
      </tbody>
    </table>
  );
}
