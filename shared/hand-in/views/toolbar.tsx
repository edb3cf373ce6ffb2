// The grader's controls that stay in sight: the way through the class, and saving.

import { gradeClass } from "../classroom.ts";
import { saveMarking } from "../downloads.ts";
import { findNeighbour, goTo, goToNextMark, showClass } from "../moving.ts";
import { state } from "../state.ts";

export function countLeft(): number {
  return gradeClass().reduce((sum, { isChecked, left }) => sum + (isChecked ? left : 0), 0);
}

/** A button that is off keeps the focus, so it says so by aria-disabled. */
function Step({ label, step }: { label: string; step: 1 | -1 }) {
  const student = findNeighbour(step);
  function go({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (student) {
      goTo(student);
      currentTarget.focus({ preventScroll: true });
    }
  }
  return (
    <button
      type="button"
      class="quiet"
      aria-label={`${label} student`}
      aria-disabled={!student}
      onClick={go}
    >
      {label}
      <span class="roomy"> student</span>
    </button>
  );
}

export function Toolbar() {
  const { inHand, isUnsaved, isUnkept } = state;
  const left = countLeft();
  const unsaved = isUnkept ? ". Not saved yet, and a reload would lose it." : ". Not saved yet.";
  return (
    <section id="marking" class="actions" aria-label="Marking">
      <button type="button" id="next" aria-disabled={left === 0} onClick={goToNextMark}>
        Next to mark
      </button>
      <Step label="Previous" step={-1} />
      <Step label="Next" step={1} />
      <button type="button" class="quiet" hidden={!inHand} onClick={showClass}>
        Overview
      </button>
      <button type="button" id="save" class="quiet" onClick={saveMarking}>
        Save marking
      </button>
      <span id="left" role="status">
        {left} left to mark{isUnsaved && unsaved}
      </span>
    </section>
  );
}
