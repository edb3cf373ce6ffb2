// Judges one line of an assignment, and writes its row. Here a fail has to earn its place:
// it must come again on other numbers, and nothing that the checker lacks may have caused it.

import type { AnyFacts, Assignment } from "./assignment.ts";
import type { Excerpt, Row } from "./report.ts";
import { Doubt, Lack, type Study, type Take } from "./study.ts";
import { writeTranscript } from "./transcript.ts";
import { cantTell, fail, type Line, type Verdict } from "./verdicts.ts";
import type { Visit } from "./visit.ts";

/** All that is known of one page, for its lines to be judged by. */
export interface Hearing {
  studies: [Study<AnyFacts>, Study<AnyFacts>];
  lacks: Assignment["lacks"];
  /** Gives the reason why a fail may not be the page's fault, or else nothing. */
  findExcuse(verdict: Verdict, visit: Visit): string;
  /** By its key, each value in the page's CONFIG that the page is not judged by. */
  passedOver: Record<string, string>;
}

const CUT_SHORT: Record<Visit["cutShort"], string> = {
  "": "",
  left: "The page reloaded itself, or went to another page.",
  "endless loop": "The page was stuck in an endless loop, so it was stopped.",
  "endless pop-ups": "The page opened pop-ups without end, so it was stopped.",
  "slow loop": "The page's script was still running after 5 seconds, so it was stopped.",
  "out of time": "The checker ran out of time. The computer may be busy: try again.",
  "too much": "The page showed or did more than the checker can read.",
  "checker's fault": "The checker itself went wrong here. That is no fault of the page.",
};

/** An error comes first, since a form whose script has crashed goes on to reload its page. */
function explainEnd(visit: Visit | undefined): string {
  return visit?.crashes.length ? "The page met an error." : CUT_SHORT[visit?.cutShort ?? ""];
}

async function takeVerdict(line: Line<AnyFacts>, { studies, lacks }: Hearing, take: Take) {
  try {
    return line.judge((await studies[take][line.needs]?.()) as never);
  } catch (error) {
    if (error instanceof Lack) {
      const story = lacks?.[error.part] ?? "";
      return line.failsWithout?.includes(error.part)
        ? fail(story, error.visit, { restsOn: "scripts" })
        : cantTell(story, error.visit, error.code);
    }
    return error instanceof Doubt
      ? cantTell(error.message, error.visit, error.code)
      : cantTell(`${CUT_SHORT["checker's fault"]} (${error})`);
  }
}

/** Takes the code behind a line that does not pass. */
export function writeRow(line: Line<AnyFacts>, verdict: Verdict, excerpts: Excerpt[] = []): Row {
  const { result, reason, visit, step, mend = "", unless, notes = [] } = verdict;
  const isOpen = verdict.result === "can't tell";
  const code = excerpts.flatMap(({ lines }) => lines.map(({ text }) => text)).join("\n");
  const isApt = result === "fail" && !unless?.test(code);
  return {
    line: line.line,
    requirement: line.requirement,
    result,
    reason: isOpen ? `${reason} ${explainEnd(visit)}`.trim() : reason,
    doubt: isOpen ? (verdict.doubt ?? line.line) : "",
    advice: isOpen ? `To settle it by hand: ${line.byHand}` : isApt ? mend : "",
    notes,
    excerpts,
    transcript: visit && result !== "pass" ? writeTranscript(visit, step) : "",
  };
}

/** Where one cause stands in the way of every line, no line needs advice of its own. */
export function leaveOpen({ lines }: Assignment, reason: string, rows: Row[] = []): Row[] {
  const verdict = cantTell(reason, undefined, "not played");
  return lines.map((line, at) => ({
    ...writeRow(line, verdict, rows[at]?.excerpts),
    advice: "",
    notes: rows[at]?.notes ?? [],
  }));
}

/** Gives nothing if the second witness agrees. */
async function hearAgain(line: Line<AnyFacts>, hearing: Hearing): Promise<string> {
  const { result, visit } = await takeVerdict(line, hearing, 1);
  const outcomes = {
    fail: "",
    pass: "But a second try, on other numbers, did not show this again.",
    "can't tell": `But a second try, on other numbers, gave no clear answer. ${explainEnd(visit)}`,
  };
  return outcomes[result].trim();
}

export async function judgeLine(line: Line<AnyFacts>, hearing: Hearing): Promise<Verdict> {
  const verdict = await takeVerdict(line, hearing, 0);
  if (verdict.result !== "fail") {
    return verdict;
  }
  const excuse = hearing.findExcuse(verdict, verdict.visit) || (await hearAgain(line, hearing));
  if (excuse) {
    return { ...cantTell(`${verdict.reason} ${excuse}`, verdict.visit), step: verdict.step };
  }
  const own = (line.numbers ?? []).flatMap((key) => hearing.passedOver[key] ?? []);
  const reason = [verdict.reason, ...own.map((each) => `In CONFIG, ${each}`)].join(" ");
  // Where a number was changed, the usual mend for a wrong one is beside the point.
  return { ...verdict, reason, mend: own.length > 0 ? "" : verdict.mend };
}
