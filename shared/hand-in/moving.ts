// The grader's ways from student to student, and from line to line.

import type { Place } from "../checker/report.ts";
import type { Graded } from "../marking/grades.ts";
import { findInHand, gradeClass } from "./classroom.ts";
import { noteSeen } from "./deciding.ts";
import { change, type Pane, state } from "./state.ts";

export function focusOn(selector: string, block: ScrollLogicalPosition = "nearest"): void {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus({ preventScroll: true });
  (element?.closest("tr, #pane") ?? element)?.scrollIntoView({ block });
}

/** With no line, the grader starts at the top of the report. */
export function goTo(student: Graded, line = ""): void {
  const { member } = student;
  const isNew = member !== state.inHand;
  // A grader who reads the source goes on reading it, from student to student.
  const source = state.pane?.kind === "source" ? { kind: "source" as const, game: 0 } : null;
  const pane = isNew ? source : state.pane;
  change({ inHand: member, line, receipt: null, pane, marking: noteSeen(student) });
  if (line) {
    focusOn(`#reports [data-line=${line}] .marks button`, "start");
  } else {
    window.scrollTo(0, 0);
    document.querySelector<HTMLElement>("#reports h2")?.focus({ preventScroll: true });
  }
}

export function showClass(): void {
  const at = gradeClass().findIndex(({ member }) => member === state.inHand);
  change({ inHand: null, line: "", pane: null });
  focusOn(`#overview tbody tr:nth-child(${Math.max(at, 0) + 1}) button`, "center");
}

export function findNeighbour(step: 1 | -1): Graded | undefined {
  const all = gradeClass();
  return all[all.findIndex(({ member }) => member === state.inHand) + step];
}

/** The top of a report is a stop too, if there is news there that the lines can't be marked without. */
function listStops(student: Graded): string[] {
  const { report, lines, left, outOfDate } = student;
  const open = lines.filter(({ result }) => result === "can't tell").map(({ line }) => line);
  const isDead = report.doesNotRun || report.refusal !== "" || report.otherGame !== null;
  const hasNews = left > open.length || outOfDate.length > 0 || (isDead && left > 0);
  return student.isChecked ? [...(hasNews ? [""] : []), ...open] : [];
}

export function goToNextMark(): void {
  const [all, here] = [gradeClass(), findInHand()];
  const at = all.findIndex(({ member }) => member === state.inHand);
  const order = ["", ...(here?.lines.map(({ line }) => line) ?? [])];
  const ahead = (at < 0 ? [] : listStops(here as Graded)).find(
    (line) => order.indexOf(line) > order.indexOf(state.line),
  );
  const others = [...all.slice(at + 1), ...all.slice(0, at + 1)];
  const next = ahead ? here : others.find((student) => listStops(student).length > 0);
  if (next) {
    goTo(next, ahead ?? listStops(next)[0]);
  }
}

function openPane(kind: "play" | "source", game: number, place?: Pane["place"]): void {
  change({ pane: { kind, game, place, isFull: state.pane?.isFull } });
  // The report has grown narrower and longer, so the line in hand has moved.
  document.querySelector("#reports [aria-current=true]")?.scrollIntoView({ block: "start" });
  focusOn("#pane h2");
}

/** A game that waits behind the source carries on. One that is on show starts again. */
export function play(): void {
  const { kind, game = 0 } = state.pane ?? {};
  openPane("play", kind === "source" && game > 0 ? game : game + 1);
}

export function showSource(place?: Place, marks = place ? [place.line] : []): void {
  openPane("source", state.pane?.game ?? 0, place && { ...place, marks });
}

export function closePane(): void {
  change({ pane: null });
  focusOn(state.line ? `#reports [data-line=${state.line}] .marks button` : "article .top button");
}
