// The whole page, as it follows from the state.

import { useLayoutEffect } from "preact/hooks";
import { findInHand, gradeClass } from "../classroom.ts";
import { given, state } from "../state.ts";
import { Choosers } from "./choosers.tsx";
import { Overview } from "./overview.tsx";
import { SidePane } from "./pane.tsx";
import { ReportView } from "./report.tsx";
import { SettingsPanel, SettingsQuestion } from "./settings.tsx";
import { Status } from "./status.tsx";
import { Toolbar } from "./toolbar.tsx";

function Assignment() {
  return (
    <section id="assignment" class="card" aria-labelledby="assignment-title">
      <h2 id="assignment-title">The lines of the assignment</h2>
      <dl class="pairs">
        {given.checker.assignment.lines.flatMap(({ line, requirement }) => [
          <dt key={line}>{line}</dt>,
          <dd key={requirement}>{requirement}</dd>,
        ])}
      </dl>
    </section>
  );
}

export function App() {
  const { members, inHand, own, pane, isPrintingAll } = state;
  const student = findInHand();
  const isOwn = inHand === "own";
  const shown = isPrintingAll ? gradeClass() : student ? [student] : [];
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>(".own .next-step")?.focus();
  }, [own?.attempt]);
  return (
    <>
      <Choosers />
      {members.length > 0 && <Toolbar />}
      <Status />
      <SettingsQuestion />
      <div id="desk">
        <div id="reports">
          {shown.map((each) => (
            <ReportView key={each.member} student={each} isOwn={isOwn && !isPrintingAll} />
          ))}
        </div>
        {student && pane && <SidePane key={student.member} student={student} pane={pane} />}
        {members.length > 0 && <Overview />}
      </div>
      {members.length === 0 && !own && <Assignment />}
      <SettingsPanel />
    </>
  );
}
