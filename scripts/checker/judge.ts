// Makes a row of the report from one line of an assignment. Here a fail has to earn its place:
// it must come again on other numbers, and nothing that the checker lacks may have caused it.

import type { AnyFacts, Assignment } from "./assignment.ts";
import { type Row, writeTranscript } from "./report.ts";
import { Doubt, Lack, type Study } from "./study.ts";
import { cantTell, fail, type Line, type Verdict } from "./verdicts.ts";
import type { Visit } from "./visit.ts";

/** Gives the reason why a fail may not be the page's fault, or else nothing. */
export type Excuse = (verdict: Verdict, visit: Visit) => string;

const CUT_SHORT: Record<Visit["cutShort"], string> = {
  "": "",
  left: "The page reloaded itself, or went to another page.",
  "endless loop": "The page was stuck in an endless loop, so it was stopped.",
  "endless pop-ups": "The page opened pop-ups without end, so it was stopped.",
  "out of time": "The checker ran out of time. The computer may be busy: try again.",
  "checker's fault": "The checker itself went wrong here. That is no fault of the page.",
};

/** An error comes first, since a form whose script has crashed goes on to reload its page. */
function explainEnd(visit: Visit | undefined): string {
  return visit?.crashes.length ? "The page met an error." : CUT_SHORT[visit?.cutShort ?? ""];
}

async function takeVerdict(line: Line<AnyFacts>, study: Study<AnyFacts>): Promise<Verdict> {
  try {
    return line.judge((await study[line.needs]?.()) as never);
  } catch (error) {
    if (error instanceof Lack && line.failsWithout?.includes(error.part)) {
      return fail(error.message, error.visit, { restsOn: "scripts" });
    }
    return error instanceof Doubt
      ? cantTell(error.message, error.visit)
      : cantTell(`${CUT_SHORT["checker's fault"]} (${error})`);
  }
}

function writeRow({ line, requirement, byHand }: Line<AnyFacts>, verdict: Verdict): Row {
  const { result, reason, visit, cause = "", notes = [] } = verdict;
  const isOpen = result === "can't tell";
  return {
    line,
    requirement,
    result,
    reason: isOpen ? `${reason} ${explainEnd(visit)}`.trim() : reason,
    advice: isOpen ? `To settle it by hand: ${byHand}` : result === "fail" ? cause : "",
    notes,
    transcript: visit && result !== "pass" ? writeTranscript(visit) : "",
  };
}

/** Where one cause stands in the way of every line, no line needs advice of its own. */
export function leaveOpen({ lines }: Assignment, reason: string): Row[] {
  return lines.map((line) => ({ ...writeRow(line, cantTell(reason)), advice: "" }));
}

export async function judgeLine(
  line: Line<AnyFacts>,
  [first, second]: [Study<AnyFacts>, Study<AnyFacts>],
  findExcuse: Excuse,
): Promise<Row> {
  const verdict = await takeVerdict(line, first);
  if (verdict.result !== "fail") {
    return writeRow(line, verdict);
  }
  let excuse = findExcuse(verdict, verdict.visit);
  if (!excuse && (await takeVerdict(line, second)).result !== "fail") {
    excuse = "But a second try, on other numbers, did not show this again.";
  }
  return writeRow(line, excuse ? cantTell(`${verdict.reason} ${excuse}`, verdict.visit) : verdict);
}
