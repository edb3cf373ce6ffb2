// What a grader does with marks: makes them, finds the next one, and keeps them from being lost.

import type { GivenFile } from "../checker/submission/files.ts";
import * as markings from "./marking.ts";
import { change, type Entry, state } from "./state.ts";

/** The entry with the grader's marks in its report, and their comment. */
export function finishEntry(entry: Entry) {
  const marked = markings.findMarked(state.marking, entry);
  return { ...entry, report: markings.applyMarks(entry.report, marked), comment: marked.comment };
}

export function editMarked(
  entry: Entry,
  edit: (marked: markings.Marked) => Partial<markings.Marked>,
) {
  const marked = markings.findMarked(state.marking, entry);
  const marking = markings.putMarked(state.marking, { ...marked, ...edit(marked) });
  change({ marking, hasUnsavedMarks: true });
}

/** The same mark again takes it back. */
export function toggleMark(entry: Entry, line: string, mark: markings.Mark): void {
  editMarked(entry, ({ marks: { [line]: old, ...others } }) => ({
    marks: old === mark ? others : { ...others, [line]: mark },
  }));
}

/** Each open line that has no mark, from the one after the grader's place round to it again. */
export function listUnmarked(): { entry: Entry; line: string }[] {
  const all = state.entries.flatMap((entry) =>
    finishEntry(entry).report.rows.map(({ line, result }) => ({ entry, line, result })),
  );
  const first = all.findIndex(({ entry }) => entry === state.opened[0]);
  const last = all.findIndex(({ entry, line }) => entry === state.opened[0] && line === state.line);
  const start = Math.max(0, first, last + 1);
  const ordered = [...all.slice(start), ...all.slice(0, start)];
  return ordered.filter(({ entry, result }) => entry.stamp && result === "can't tell");
}

/** The tab's history outlasts a reload, and unlike storage no other page can read it. */
export function storeMarking(game: string): void {
  const stored = {
    text: markings.writeMarking(game, state.marking),
    isUnsaved: state.hasUnsavedMarks,
  };
  try {
    history.replaceState(stored, "");
  } catch {
    // A browser allows only so many of these a second. The next change stores everything.
  }
}

export function restoreMarking(game: string): void {
  const { text, isUnsaved } = Object(history.state);
  const marking = text ? markings.readMarking(text, game) : [];
  const status = "Your marks are kept in this tab. Choose the same class to see them.";
  change({
    marking,
    hasUnsavedMarks: isUnsaved === true,
    status: marking.length > 0 ? status : "",
  });
}

/** A student could name a file so too, so none counts that lies in anyone's folder or zip. */
export function isMarkingFile({ path }: GivenFile, all: GivenFile[]): boolean {
  const depth = all.some((file) => !file.path.includes("/")) ? 1 : 2;
  const isNamed = all.length === 1 ? /\.json$/i : /(^|\/)marking[^/_]*\.json$/i;
  const isInWrapper = all.every(
    (file) => depth === 1 || file.path.startsWith(`${path.split("/")[0]}/`),
  );
  return isNamed.test(path) && path.split("/").length === depth && isInWrapper;
}

export async function openMarking(file: GivenFile, game: string): Promise<void> {
  try {
    const saved = markings.readMarking(await (await file.read()).text(), game);
    // Marks that were made here since the last save are newer than any file.
    const [older, newer] = state.hasUnsavedMarks ? [saved, state.marking] : [state.marking, saved];
    change({ marking: markings.mergeMarking(older, newer) });
  } catch (error) {
    change({ refusal: `${file.path} ${(error as Error).message}. No mark was changed.` });
  }
}
