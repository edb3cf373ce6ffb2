// Puts a page's errors into a beginner's words, with the lines that they stand on.

import type { PageError } from "./report.ts";
import type { SyntaxSlip } from "./runner/scripts.ts";
import { nameFile } from "./submission/files.ts";
import type { Crash } from "./visit.ts";

type Sources = Map<string, string>;

function listSourceLines(sources: Sources, path: string): string[] {
  return sources.get(path)?.split("\n") ?? [];
}

function quoteLines(lines: string[], line: number): string {
  const numbers = [line - 1, line].filter((number) => lines[number - 1] !== undefined);
  return numbers.map((number) => `${number}  ${lines[number - 1]?.slice(0, 160)}`).join("\n");
}

/** A parser stops at the first thing that can't follow, which is often a line after the slip. */
function adviseOnSlip({ line, column, message }: SyntaxSlip, lines: string[]): string {
  const removeComment = (text = "") => text.replace(/(^|\s)\/\/.*/, "").trimEnd();
  const own = lines[line - 1] ?? "";
  const above = lines.slice(0, line - 1).findLastIndex((text) => removeComment(text) !== "");
  const startsLine = own.slice(0, column).trim() === "";
  if (
    /[“”‘’]/.test(own.slice(column, column + 1)) ||
    (/[“”‘’]/.test(own) && /string/.test(message))
  ) {
    return `Line ${line} has curly quotes, which a word processor puts in. Type straight ones: " or '.`;
  }
  if (/Unterminated (string|template)/.test(message)) {
    return `A quote is opened on line ${line} or above it, and never closed.`;
  }
  if (/Shorthand property/.test(message)) {
    return `Inside { }, a value follows a colon, as in goal: 100. Look for an = on line ${line}.`;
  }
  if (startsLine && /^\s*["\w]+\s*:/.test(own) && /:.*[^,{;]$/.test(removeComment(lines[above]))) {
    return `A comma is missing at the end of line ${above + 1}, after its value.`;
  }
  if (/already been declared/.test(message)) {
    return "Two things have this name. Rename one, or leave out the second let or const.";
  }
  if (/^\s*(<\/script|$)/i.test(own.slice(column)) && /Unexpected token/.test(message)) {
    return "The script ends too soon. Somewhere above, a {, ( or [ is opened and never closed.";
  }
  return `Look on line ${line} and just above it for a missing comma, bracket or quote, or one too many.`;
}

export function explainSlip(slip: SyntaxSlip, sources: Sources): PageError {
  const lines = listSourceLines(sources, slip.path);
  return {
    message: `${nameFile(slip.path)}, line ${slip.line}: the browser can't read this script, so none of it runs.`,
    excerpt: quoteLines(lines, slip.line),
    advice: `${adviseOnSlip(slip, lines)} (The parser says: ${slip.message}.)`,
  };
}

export function explainCrash({ message, places }: Crash, sources: Sources): PageError {
  // An error inside jQuery is shown at the student's line that called it.
  const place = places.find(([path]) => sources.has(path));
  const isUnknownName = /is not defined|undeclared variable|Can't find variable/.test(message);
  return {
    message: place ? `${nameFile(place[0])}, line ${place[1]}: ${message}` : message,
    excerpt: place ? quoteLines(listSourceLines(sources, place[0]), place[1]) : "",
    advice: isUnknownName
      ? "Check the name's spelling, and that it is declared with let or const."
      : "",
  };
}
