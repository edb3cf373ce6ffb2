// One student's report. A student gets their own tools with it, and a grader gets theirs.

import { isMostlyOpen, listNotes, listUnderstood, type Report } from "../../checker/report.ts";
import type { Graded } from "../../marking/grades.ts";
import { checkMemberAgain } from "../checking.ts";
import { choosePage } from "../deciding.ts";
import { play, showSource } from "../moving.ts";
import { change, state } from "../state.ts";
import { takeChoice } from "../taking.ts";
import { Code } from "./excerpts.tsx";
import { FailOpenLines, GraderBar, Questions } from "./grader.tsx";
import { Lines } from "./lines.tsx";
import { PackOffer } from "./pack-offer.tsx";
import { Counts, describeMember, Problem, Problems } from "./parts.tsx";

interface Props {
  student: Graded;
  isOwn: boolean;
}

/** A browser lets a page read again what was dropped on it, but not what a chooser gave it. */
function checkOwnAgain(): void {
  const choice = state.attempt?.choice;
  if (choice?.input) {
    choice.input.click();
  } else if (choice) {
    takeChoice(choice);
  }
}

/** This stays in sight, whichever line the reader is at. */
function Top({ student, isOwn }: Props) {
  return (
    <div class="top">
      <h2 tabIndex={-1}>{student.name}</h2>
      <div class="actions">
        {student.report.file && (
          <button type="button" class="quiet" onClick={play}>
            Play
          </button>
        )}
        <button type="button" class="quiet" onClick={() => showSource()}>
          Show source
        </button>
        {isOwn && (
          <button type="button" onClick={checkOwnAgain}>
            Check again
          </button>
        )}
      </div>
    </div>
  );
}

/** A grader has the lines just below, and the last word on them. */
function findStep({ student: { report, isChecked }, isOwn }: Props) {
  const isOfLines = ["fail", "open", "done"].includes(report.nextStep.kind);
  return report.nextStep.message && (isOwn || !isChecked || !isOfLines)
    ? report.nextStep
    : undefined;
}

function NextStep({ student, isOwn }: Props) {
  const [{ report }, step] = [student, findStep({ student, isOwn })];
  if (!step) {
    return null;
  }
  const tone = { done: "pass", open: "untold" }[step.kind as string] ?? "fail";
  return (
    <div class={`next-step ${tone}`} tabIndex={-1}>
      <h3>Next step</h3>
      <Problem problem={step} show={step.code ? undefined : showSource} />
      {step.code && <Code excerpt={step.code} show={showSource} />}
      {report.otherGame && (
        <a href={`../${report.otherGame.id}/hand-in.html`}>
          Check it on {report.otherGame.title}'s page
        </a>
      )}
    </div>
  );
}

function Tools({ student, isOwn }: Props) {
  const { report } = student;
  function judge(page: string): void {
    if (isOwn && state.attempt) {
      change({ attempt: { ...state.attempt, page }, isStopped: false });
    } else {
      choosePage(student, page);
    }
  }
  return (
    <div class="tools actions">
      {isOwn && <p class="loud">{state.own?.news}</p>}
      {!isOwn && <FailOpenLines student={student} />}
      <button type="button" class="quiet" onClick={() => window.print()}>
        Print
      </button>
      {isOwn ? (
        <PackOffer report={report} />
      ) : (
        <button type="button" class="quiet" onClick={() => checkMemberAgain(student)}>
          Check again
        </button>
      )}
      {isMostlyOpen(report) && report.file && !report.doesNotRun && student.left > 0 && (
        <p>Most lines are open. Press Play to try them yourself.</p>
      )}
      {report.otherPages[0] && (
        <p>Another page could be the game. To judge it instead, press its name.</p>
      )}
      {report.otherPages.map((page) => (
        <button key={page} type="button" class="quiet" onClick={() => judge(page)}>
          {page}
        </button>
      ))}
    </div>
  );
}

function Understood({ report }: { report: Report }) {
  const understood = listUnderstood(report);
  return understood.length === 0 ? null : (
    <>
      <h3>What the checker understood</h3>
      <dl class="pairs understood">
        {understood.flatMap(([what, takenFor]) => [
          <dt key={what}>{what}</dt>,
          <dd key={`${what} is`}>{takenFor}</dd>,
        ])}
      </dl>
      <p class="note">If any of these is wrong, don't trust the lines that rest on it.</p>
    </>
  );
}

export function ReportView({ student, isOwn }: Props) {
  const { report, member, isChecked } = student;
  const facts = [report.game, report.file && `judged on ${report.file}`, describeMember(member)];
  const differences = [
    report.settings,
    ...report.differences.map((each) => `In this page, ${each}`),
  ];
  const step = findStep({ student, isOwn });
  const isOther = ({ message }: { message: string }) => message !== step?.message;
  const isMarked = !isOwn && isChecked;
  return (
    <article class={isOwn ? "card own" : "card"}>
      <Top student={student} isOwn={isOwn} />
      <p class="subject">{facts.filter(Boolean).join(", ")}</p>
      {isMarked && <Questions student={student} />}
      {report.doesNotRun && <h3 class="fail result">This game does not run</h3>}
      <NextStep student={student} isOwn={isOwn} />
      {isChecked && (
        <>
          <Counts student={student} />
          {differences.map((text) => (
            <p key={text} class="difference">
              {text}
            </p>
          ))}
          <Tools student={student} isOwn={isOwn} />
          <Problems title="Errors" all={report.errors.filter(isOther)} show={showSource} />
          <Problems title="Slips" all={report.slips.filter(isOther)} show={showSource} />
          {listNotes(report).map((note) => (
            <p key={note} class="note">
              Note: {note}
            </p>
          ))}
          <Lines student={student} isMarked={isMarked} />
          <Understood report={report} />
        </>
      )}
      {isMarked && <GraderBar student={student} />}
    </article>
  );
}
