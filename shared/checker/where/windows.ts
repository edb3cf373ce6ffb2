// Cuts a few short excerpts around the statements that bear on a line.

import type { Excerpt } from "../report.ts";
import type { Coverage } from "./coverage.ts";
import type { Span, Statement } from "./statements.ts";

/** A line that is longer than `columns` wraps, and so takes up more of the 30. */
const MOST = { excerpts: 3, lines: 30, columns: 72, letters: 240, marks: 4, span: 200 };
const FIRST_SHARE = 7;

interface Window {
  seed: Statement;
  span: Span;
  /** Every line of the file. One that would not be shown is empty. */
  texts: string[];
}

/** Blank lines and comments take room and tell a grader nothing. */
function listShownLines(source: string): string[] {
  const code = source.replace(/^[ \t]*\/\*(?:(?!\*\/).)*\*\/[ \t]*$/gms, (comment) =>
    comment.replace(/.+/g, ""),
  );
  return code
    .split("\n")
    .map((line) =>
      /^\s*(\/\/|$)/.test(line) ? "" : line.replaceAll("\t", "  ").trimEnd().slice(0, MOST.letters),
    );
}

/** An excerpt is shown without the indent that all of its lines share. */
function findIndent(texts: string[]): number {
  return Math.min(...texts.map((text) => text.search(/\S/)));
}

function measure({ texts }: Window, [first, last]: Span): number {
  const shown = texts.slice(first - 1, last).filter(Boolean);
  const indent = findIndent(shown);
  return shown.reduce((sum, text) => sum + Math.ceil((text.length - indent) / MOST.columns), 0);
}

function holds(
  { seed, span: [first, last] }: Window,
  { path, lines: [line = 0] }: Statement,
): boolean {
  return path === seed.path && first <= line && line <= last;
}

/** Grows by whole statements while they fit, and then line by line, but never out of its function. */
function grow(window: Window, room: number, others: Window[]): void {
  const { seed } = window;
  const isFree = ([first, last]: Span) =>
    others.every(
      (each) => each.seed.path !== seed.path || each.span[1] < first || each.span[0] > last,
    );
  function stretch([first, last]: Span): boolean {
    const wider: Span = [Math.min(first, window.span[0]), Math.max(last, window.span[1])];
    const fits = wider[1] - wider[0] < MOST.span && measure(window, wider) <= room && isFree(wider);
    const isNew = fits && String(wider) !== String(window.span);
    window.span = fits ? wider : window.span;
    return isNew;
  }
  for (const [top, bottom] of seed.spans) {
    stretch([top, bottom]);
    // What follows a test matters more than what comes before it.
    for (let hasGrown = true; hasGrown; ) {
      const down = [1, 2].map(() =>
        stretch([window.span[0], Math.min(bottom, window.span[1] + 1)]),
      );
      hasGrown =
        stretch([Math.max(top, window.span[0] - 1), window.span[1]]) || down.includes(true);
    }
  }
}

function writeExcerpt(window: Window, marked: Statement[], coverage: Coverage): Excerpt {
  const { seed, span, texts } = window;
  const marks = new Set(marked.filter((each) => holds(window, each)).map(({ lines }) => lines[0]));
  const all = texts.slice(span[0] - 1, span[1]).map((text, at) => ({ number: span[0] + at, text }));
  // The ends of the blocks above say nothing.
  const start = all.findIndex(({ text }) => /\w/.test(text));
  const shown = all.slice(start).filter(({ text }) => text !== "");
  const indent = findIndent(shown.map(({ text }) => text));
  const lines = shown.map(({ number, text }) => ({
    number,
    text: text.slice(indent),
    isMarked: marks.has(number),
  }));
  const hasRun = seed.site === undefined || coverage.hasRun(seed.site);
  return { path: seed.path, line: seed.lines[0] ?? 1, lines, hasRun };
}

/** Each ranking gives its best statement in turn, and then its next best, while there is room. */
export function cutExcerpts(rankings: Statement[][], coverage: Coverage): Excerpt[] {
  const turns = Array.from({ length: MOST.marks }, (_, at) =>
    rankings.flatMap((each) => each[at] ?? []),
  );
  const windows: Window[] = [];
  for (const seed of turns.flat()) {
    if (windows.length < MOST.excerpts && !windows.some((window) => holds(window, seed))) {
      const line = seed.lines[0] ?? 1;
      const window: Window = {
        seed,
        span: [line, line],
        texts: listShownLines(coverage.list.sources.get(seed.path) ?? ""),
      };
      grow(window, FIRST_SHARE, windows);
      windows.push(window);
    }
  }
  for (const share of [MOST.lines / MOST.excerpts, MOST.lines / 2, MOST.lines]) {
    for (const window of windows) {
      const others = windows.filter((each) => each !== window);
      const used = others.reduce((sum, each) => sum + measure(each, each.span), 0);
      grow(window, Math.min(share, MOST.lines - used), others);
    }
  }
  const marked = [...windows.map(({ seed }) => seed), ...turns.slice(0, 2).flat()];
  return windows
    .map((window) => writeExcerpt(window, marked, coverage))
    .filter(({ lines }) => lines[0]);
}
