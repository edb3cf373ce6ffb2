// Sorts what went wrong in a page's visits into errors and notes.

import { isExcusedCrash } from "../excuses.ts";
import type { PageError } from "../report.ts";
import { findLines, type ScriptList } from "../runner/scripts.ts";
import type { Code } from "../slips/code.ts";
import { quote } from "../verdicts.ts";
import type { Visit } from "../visit.ts";
import { explainCrash } from "./crashes.ts";
import { explainFault } from "./faults.ts";
import { tellAt } from "./quoting.ts";

/** An error as it is told, with what it takes to know whether a slip caused it. */
export interface Failure {
  told: PageError;
  /** The names of the values that it concerns. */
  names: string[];
  /** The statements that had run by then, the last to begin for the first time at the end. */
  ranBefore: number[];
}

const MOST_ERRORS = 20;

export function listFaults({ faults, sources }: ScriptList): PageError[] {
  return faults.slice(0, MOST_ERRORS).map((fault) => explainFault(fault, sources));
}

/** A figure that went wrong shows as one of these. */
function noteBadText(visits: Visit[]): string[] {
  const shown = visits.flatMap(({ steps }) => steps.flatMap(({ messages }) => messages));
  const bad = shown.find(
    ({ kind, text }) => kind !== "console" && /\b(undefined|NaN)\b|\[object \w+\]/.test(text),
  );
  return bad ? [`The page shows ${quote(bad.text)}, where a value seems to be missing.`] : [];
}

/** Gives each error once. One that is not surely the student's, or that comes at Cancel, is a note. */
export function sortErrors(visits: Visit[], list: ScriptList, code: Code) {
  const failures = listFaults(list).map((told): Failure => ({ told, names: [], ranBefore: [] }));
  const notes = new Set(noteBadText(visits));
  const explained = new Map<string, ReturnType<typeof explainCrash>>();
  for (const { crashes, steps, trace } of visits) {
    for (const crash of crashes) {
      const key = `${crash.message} ${crash.places[0]} ${crash.site}`;
      explained.set(key, explained.get(key) ?? explainCrash(crash, list, code, trace.misses));
      const { told, kind, names } = explained.get(key) as ReturnType<typeof explainCrash>;
      // A script that could not be read leaves its names undefined, and that is the same fault.
      const isEcho = list.faults.length > 0 && (kind === "undeclared" || kind === "no function");
      if (isExcusedCrash(crash, list)) {
        notes.add(`Something that could not be loaded may have caused this: ${told.message}`);
      } else if (steps[crash.step]?.by === "cancel") {
        notes.add(`Pressing Cancel crashes the page. ${told.message}`);
      } else if (!isEcho && !failures.some((each) => each.told.message === told.message)) {
        failures.push({ told, names, ranBefore: trace.order.slice(0, crash.ranBefore) });
      }
    }
  }
  return { failures: failures.slice(0, MOST_ERRORS), notes: [...notes] };
}

/** Tells of the loop that a visit was stopped in, if it was. */
export function explainStuck({ cutShort, trace }: Visit, list: ScriptList): PageError | undefined {
  const loop = list.sites[trace.loop ?? -1];
  const problems: Partial<Record<Visit["cutShort"], string>> = {
    "endless loop": "this loop went round and round until the checker stopped it.",
    "slow loop": "this loop was still going round after 5 seconds, so the checker stopped it.",
    "endless pop-ups": "this loop opened one pop-up after another, and never asked a question.",
  };
  const problem = problems[cutShort];
  const advice =
    "A loop ends only when its test turns false. Make something inside it change what that test looks at.";
  return loop && problem
    ? tellAt(list.sources, { path: loop.script.path, line: findLines(loop)[0] }, problem, advice)
    : undefined;
}
