// The page that a student gets back. It stands alone, speaks to them, and never argues with a mark.

import { renderToString } from "preact-render-to-string";
import { isUpheld, RESULT_WORDS, tellAdjustment, tellPoints } from "../../marking/feedback-text.ts";
import { type Graded, type GradedLine, roundPoints, SHARES } from "../../marking/grades.ts";
import { Excerpts } from "./excerpts.tsx";
import { Problems, TONES } from "./parts.tsx";

const ORDER = ["fail", "half", "can't tell", "pass"];

function Line({ row }: { row: GradedLine }) {
  const { line, result, mark, requirement, reason, advice, notes, note, worth } = row;
  const agrees = isUpheld(row);
  const earned = result === "can't tell" ? "–" : roundPoints(SHARES[result] * worth);
  return (
    <li class={TONES[result]} data-line={line}>
      <p class="verdict">
        <b class="result">
          {line}: {RESULT_WORDS[result]}
        </b>
        <span>
          {earned} of {worth}
        </span>
      </p>
      <p class={result === "pass" ? "" : "loud"}>{requirement}</p>
      {note && <p class="typed">Your grader says: {note}</p>}
      {mark && !note && !agrees && <p class="note">Your grader marked this line by hand.</p>}
      {agrees && result === "fail" && <p>{`${reason} ${advice}`}</p>}
      {agrees &&
        notes.map((text) => (
          <p key={text} class="note">
            {text}
          </p>
        ))}
      {result !== "pass" && <Excerpts all={row.excerpts} />}
    </li>
  );
}

function Feedback({ student }: { student: Graded }) {
  const { name, report, lines, comment } = student;
  const adjustment = tellAdjustment(student);
  const sorted = ORDER.flatMap((due) => lines.filter(({ result }) => result === due));
  // A grader who gave points for a game that the checker could not play has seen it work.
  const isDead = report.doesNotRun || report.refusal !== "";
  const isOverruled = isDead && lines.some(({ result }) => SHARES[result] > 0);
  const { bonuses } = report.seen;
  return (
    <main>
      <h1>{report.game}: your feedback</h1>
      <p class="subject">
        For {name}
        {report.file && `, on ${report.file}`}
      </p>
      <h2>{tellPoints(student)}</h2>
      {adjustment && <p>{adjustment}</p>}
      {comment && <p class="comment typed">{comment}</p>}
      {report.settings && <p class="note">{report.settings}</p>}
      {bonuses.length > 0 && <p>These bonuses were seen at work: {bonuses.join(", ")}.</p>}
      {!isOverruled && (
        <>
          {isDead && student.isChecked && (
            <p class="error loud">
              Your game could not be played. {report.refusal.replace("This student", "You")}
            </p>
          )}
          <Problems title="Errors in your code" all={report.errors} />
          <Problems title="Slips in your code" all={report.slips} />
        </>
      )}
      <h2>Line by line</h2>
      <ul class="marked-lines">
        {sorted.map((row) => (
          <Line key={row.line} row={row} />
        ))}
      </ul>
    </main>
  );
}

export function writeFeedback(student: Graded, style: string): string {
  const title = renderToString(<title>{`${student.report.game}: ${student.name}`}</title>);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${title}
<style>${style}</style>
</head>
<body class="feedback">${renderToString(<Feedback student={student} />)}</body>
</html>
`;
}
