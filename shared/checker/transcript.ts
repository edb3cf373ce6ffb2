// The game behind a verdict, move by move.

import type { Step, Visit } from "./visit.ts";

const MOST = { lines: 200, draws: 12, letters: 300 };
const MARK = "◀ The verdict rests on this step.";

function tellStep({ act, draws, messages, meddling = [] }: Step, isMarked: boolean): string[] {
  const drawn = draws.slice(0, MOST.draws).map((draw) => draw.toFixed(3));
  const more = draws.length > drawn.length ? ` and ${draws.length - drawn.length} more` : "";
  const move = drawn.length > 0 ? `${act} (draws: ${drawn.join(", ")}${more})` : act;
  return [
    isMarked ? `${move} ${MARK}` : move,
    ...meddling.map((words) => `    (${words})`),
    ...messages.map(
      ({ kind, text }) => `    ${kind}: ${text.replace(/\s+/g, " ").slice(0, MOST.letters)}`,
    ),
  ];
}

function leaveOut(lines: string[], start: number, end: number): string[] {
  const count = lines.length - start - end;
  return count > 0
    ? [...lines.slice(0, start), `(${count} lines are left out)`, ...lines.slice(start + count)]
    : lines;
}

/** A long game keeps its start and its end, and what leads up to the marked step and follows it. */
export function writeTranscript({ steps }: Visit, marked?: Step): string {
  const told = steps.map((step) => tellStep(step, step === marked));
  const at = marked ? steps.indexOf(marked) : -1;
  const parts = at < 0 ? [told] : [told.slice(0, at), told.slice(at)];
  const share = MOST.lines / 2 / parts.length;
  return parts.flatMap((part) => leaveOut(part.flat(), share, share)).join("\n");
}
