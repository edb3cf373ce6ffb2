// The controls with which a grader marks one line, and gives their reason.

import { groupBy } from "../../checker/submission/files.ts";
import type { Graded, GradedLine } from "../../marking/grades.ts";
import { MARKS, type Mark } from "../../marking/marking.ts";
import { decideFor, toggleMark } from "../deciding.ts";
import { state } from "../state.ts";

const LABELS = { pass: "Pass", fail: "Fail", half: "Half" };
const MOST_OFFERS = 4;

interface Props {
  student: Graded;
  row: GradedLine;
}

/** The notes that were written on this line for other students, the most used first. */
function listOffers({ line, note }: GradedLine): string[] {
  const notes = state.marking.decisions.flatMap(({ topic, value }) =>
    topic === `note ${line}` && value && value !== note ? String(value) : [],
  );
  const groups = groupBy(notes.reverse(), (text) => text).sort((a, b) => b.length - a.length);
  return groups.slice(0, MOST_OFFERS).map(([text = ""]) => text);
}

function describeTrouble({ marks: { values, outOfDate } }: GradedLine): string {
  if (values.length > 1) {
    const all = values.map((mark) => mark ?? "no mark").join(" and ");
    return `The graders differ: ${all}. Your mark settles it.`;
  }
  const old = outOfDate.join(" and ");
  return old && `A mark of ${old} is out of date, because the files have changed.`;
}

export function MarkControls({ student, row }: Props) {
  const { line, result, note } = row;
  const writeNote = (text: string) => decideFor(student, [`note ${line}`, text || null]);
  function press(mark: Mark): void {
    toggleMark(student, line, mark);
    // So a run of open lines takes two presses each, wherever they are.
    if (result === "can't tell") {
      document.getElementById("next")?.focus({ preventScroll: true });
    }
  }
  const offers = result === "pass" && line !== state.line ? [] : listOffers(row);
  return (
    <>
      <p class="out-of-date">{describeTrouble(row)}</p>
      <div class="actions marks">
        {MARKS.map((mark) => (
          <button
            key={mark}
            type="button"
            class="quiet"
            aria-label={`Mark ${line} as ${mark}`}
            aria-pressed={row.mark === mark}
            onClick={() => press(mark)}
          >
            {LABELS[mark]}
          </button>
        ))}
        <textarea
          rows={1}
          maxLength={1000}
          aria-label={`Note for ${line}`}
          placeholder="A note for the student"
          value={note}
          // Chromium would show only the caret, which may then lie under a bar.
          onFocus={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
          onInput={({ currentTarget }) => writeNote(currentTarget.value)}
        />
      </div>
      <div class="actions offers">
        {offers.map((text, at) => (
          <button
            key={at}
            type="button"
            class="quiet"
            title="Use this note"
            onClick={() => writeNote(text)}
          >
            {text}
          </button>
        ))}
      </div>
      <p class="on-paper">{note}</p>
    </>
  );
}
