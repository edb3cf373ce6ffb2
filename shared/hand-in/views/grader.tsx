// What a grader decides of a student as a whole.

import { useState } from "preact/hooks";
import { MOST_POINTS } from "../../checker/settings.ts";
import { findAgreed, type Graded } from "../../marking/grades.ts";
import {
  choosePage,
  decideFor,
  dropOutOfDate,
  failOpenLines,
  keepOutOfDate,
  listUnmarked,
} from "../deciding.ts";
import { readNumber } from "../form.ts";

type Props = { student: Graded };

/** The button that was pressed is gone once its question is answered, so the focus moves on. */
function Answer({ label, act, isLoud }: { label: string; act(): void; isLoud?: boolean }) {
  function answer(): void {
    act();
    document.getElementById("next")?.focus({ preventScroll: true });
  }
  return (
    <button type="button" class={isLoud ? "" : "quiet"} onClick={answer}>
      {label}
    </button>
  );
}

function OutOfDate({ student }: Props) {
  const all = student.outOfDate.map(
    ({ topic, values }) => `${topic.replace("mark ", "")}: ${values.join(" and ")}`,
  );
  return (
    <div class="difference question">
      <p class="loud">These are out of date, because the files have changed.</p>
      <p class="typed">{all.join("\n")}</p>
      <div class="actions">
        <Answer label="Keep these marks" act={() => keepOutOfDate(student)} isLoud />
        <Answer label="Drop these marks" act={() => dropOutOfDate(student)} />
      </div>
    </div>
  );
}

function PageQuestion({ student }: Props) {
  const { doubtfulPages, member, report } = student;
  const pages = new Set([
    report.file,
    ...doubtfulPages.filter((path) => member.pages.includes(path)),
  ]);
  const chosen = doubtfulPages.map((path) => path || "the checker's choice").join(" and ");
  const problem =
    doubtfulPages.length > 1 ? "The graders chose different pages" : "The chosen page is gone";
  return (
    <div class="difference question actions">
      <p class="loud">
        {problem}: {chosen}.
      </p>
      {[...pages].map((path) => (
        <Answer
          key={path}
          label={path ? `Judge ${path}` : "Judge no page"}
          act={() => choosePage(student, path || null)}
        />
      ))}
    </div>
  );
}

/** What has to be settled, besides the lines, before the student has a grade. */
export function Questions({ student }: Props) {
  const { outOfDate, doubtfulPages, adjustments } = student;
  return (
    <>
      {doubtfulPages.length > 0 && <PageQuestion student={student} />}
      {outOfDate.length > 0 && <OutOfDate student={student} />}
      {adjustments.values.length > 1 && (
        <div class="difference question actions">
          <p class="loud">The graders' adjustments differ.</p>
          {adjustments.values.map((value) => (
            <Answer
              key={value}
              label={`Adjust by ${value ?? 0}`}
              act={() => decideFor(student, ["adjustment", value])}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function FailOpenLines({ student }: Props) {
  const { doesNotRun, refusal } = student.report;
  return listUnmarked(student).length === 0 ? null : (
    <Answer
      label="Fail the open lines"
      act={() => failOpenLines(student)}
      isLoud={doesNotRun || refusal !== ""}
    />
  );
}

/** What is half typed, such as a lone minus, stays in the field and changes nothing. */
function Adjustment({ student }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const number = readNumber(typed?.trim() || "0");
  const isValid = (value: unknown) => typeof value === "number" && Math.abs(value) <= MOST_POINTS;
  function take(text: string): void {
    const value = readNumber(text.trim() || "0");
    setTyped(text);
    if (isValid(value)) {
      decideFor(student, ["adjustment", value || null]);
    }
  }
  return (
    <label class="adjustment">
      Adjustment
      <input
        value={typed ?? findAgreed(student.adjustments) ?? ""}
        placeholder="0"
        aria-invalid={!isValid(number)}
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => isValid(number) && setTyped(null)}
      />
      {!isValid(number) && <small class="bad">Type a number.</small>}
    </label>
  );
}

export function GraderBar({ student }: Props) {
  const { comment, points, outOf, left } = student;
  return (
    <>
      <div class="grader-bar">
        <label>
          Comment for the student
          <textarea
            rows={1}
            maxLength={5000}
            value={comment}
            onInput={({ currentTarget }) =>
              decideFor(student, ["comment", currentTarget.value || null])
            }
          />
        </label>
        <Adjustment student={student} />
        <p class="points loud">
          <span class="cramped">{student.name}. </span>
          {points === undefined ? `No grade yet: ${left} left` : `${points} of ${outOf}`}
        </p>
      </div>
      <p class="on-paper">{comment && `The grader's comment: ${comment}`}</p>
    </>
  );
}
