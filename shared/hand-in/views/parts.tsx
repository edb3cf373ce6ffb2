// Pieces that the report and the feedback share. They know nothing of the page's state.

import { type PageError, type Place, RESULTS } from "../../checker/report.ts";
import { countLines, type Graded, type Member } from "../../marking/grades.ts";

/** `marks` are the lines to pick out there, if they are more than that one. */
export type ShowPlace = (place: Place, marks?: number[]) => void;

export const TONES = { pass: "pass", half: "half", fail: "fail", "can't tell": "untold" };

const MOST_NAMES = 500;

/** What tells a student from a namesake, and whether they were late. */
export function describeMember({ id, isLate }: Member): string {
  return [id && `id ${id}`, isLate && "LATE"].filter(Boolean).join(", ");
}

export function Counts({ student }: { student: Graded }) {
  const results = [...RESULTS, ...(countLines(student, "half") > 0 ? (["half"] as const) : [])];
  return (
    <ul class="counts">
      {results.map((result) => (
        <li key={result} class={countLines(student, result) > 0 ? TONES[result] : ""}>
          <b>{countLines(student, result)}</b> {result}
        </li>
      ))}
    </ul>
  );
}

export function Problem({ problem, show }: { problem: PageError; show?: ShowPlace }) {
  const { message, place, excerpt, advice } = problem;
  return (
    <>
      <p class="loud">{message}</p>
      {excerpt && <pre>{excerpt}</pre>}
      {advice && <p>{advice}</p>}
      {place && show && (
        <div class="actions">
          <button type="button" class="quiet" onClick={() => show(place)}>
            Go to line {place.line}
          </button>
        </div>
      )}
    </>
  );
}

export function Problems(props: { title: string; all: PageError[]; show?: ShowPlace }) {
  return (
    <>
      {props.all.length > 0 && <h3>{props.title}</h3>}
      {props.all.map((problem) => (
        <div key={problem.message} class="error">
          <Problem problem={problem} show={props.show} />
        </div>
      ))}
    </>
  );
}

export function NameList({ id, title, names }: { id: string; title: string; names: string[] }) {
  const more = names.length > MOST_NAMES ? [`and ${names.length - MOST_NAMES} more`] : [];
  return names.length === 0 ? null : (
    <div id={id}>
      <h3>{title}</h3>
      <pre>{[...names.slice(0, MOST_NAMES), ...more].join("\n")}</pre>
    </div>
  );
}
