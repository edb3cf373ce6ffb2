// The table of a report's lines.

import { sortRows } from "../../checker/report.ts";
import type { Graded, GradedLine } from "../../marking/grades.ts";
import { showSource } from "../moving.ts";
import { state } from "../state.ts";
import { Excerpts } from "./excerpts.tsx";
import { MarkControls } from "./marks.tsx";
import { TONES } from "./parts.tsx";

interface Props {
  student: Graded;
  isMarked: boolean;
}

function LineRow({ student, isMarked, row }: Props & { row: GradedLine }) {
  const { line, result, checked, mark, requirement, reason, advice, notes, transcript } = row;
  const isExplained = student.report.doesNotRun || student.report.refusal !== "";
  return (
    <tr data-line={line} class={TONES[result]} aria-current={isMarked && line === state.line}>
      <td class="loud">{line}</td>
      <td class="result">{result}</td>
      <td>
        <div class="findings">
          <div class="story">
            <p class={checked === "pass" ? "" : "loud"}>{requirement}</p>
            {mark && <p class="by-hand">Marked by hand. The checker said {checked}.</p>}
            {!isExplained && <p class={checked === "pass" ? "note" : ""}>{reason}</p>}
            {/* Once a person has settled a line, how to settle it is no longer advice. */}
            {!mark && <p class="advice">{advice}</p>}
            {notes.map((note) => (
              <p key={note} class="note">
                Note: {note}
              </p>
            ))}
            {isMarked && <MarkControls student={student} row={row} />}
            {transcript && (
              <details>
                <summary>The whole game</summary>
                <pre>{transcript}</pre>
              </details>
            )}
          </div>
          <Excerpts all={row.excerpts} show={showSource} />
        </div>
      </td>
    </tr>
  );
}

/** The rows stay where the checker put them, so that none moves under a grader's hand. */
export function Lines({ student, isMarked }: Props) {
  const rows = sortRows(student.report).flatMap(({ line }) =>
    student.lines.filter((each) => each.line === line),
  );
  return (
    <table class="lines">
      <thead>
        <tr>
          <th scope="col">Line</th>
          <th scope="col">Result</th>
          <th scope="col">Requirement</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <LineRow key={row.line} student={student} isMarked={isMarked} row={row} />
        ))}
      </tbody>
    </table>
  );
}
