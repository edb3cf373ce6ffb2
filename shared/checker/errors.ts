// Puts a page's errors into a beginner's words, with the lines that they stand on.

import { findMissingScript, isExcusedCrash } from "./excuses.ts";
import type { PageError } from "./report.ts";
import type { ScriptList, SyntaxFault } from "./runner/scripts.ts";
import { findFolder, isOwnScript, nameFile } from "./submission/files.ts";
import { quote } from "./verdicts.ts";
import type { Crash, Visit } from "./visit.ts";

/** Only a bundler can import a package by its name, or a style sheet. */
const BUNDLED_IMPORT =
  /^[ \t]*import\b[^"'\n]*["']((?![^"'\n]*\.js["'])[\w@][^"':\n]*|[^"'\n]*\.s?css)["']/m;
const MOST_SCRIPTS_READ = 20;
const MOST_COLUMNS = 300;
const MOST_ERRORS = 20;

type Sources = Map<string, string>;

export function listSourceLines(sources: Sources, path: string): string[] {
  const lines = sources.get(path)?.split("\n") ?? [];
  return lines.map((line) => line.slice(0, MOST_COLUMNS));
}

export function quoteLines(lines: string[], line: number): string {
  const numbers = [line - 1, line].filter((number) => lines[number - 1] !== undefined);
  const pad = (number: number) => String(number).padStart(String(line).length);
  return numbers.map((number) => `${pad(number)}  ${lines[number - 1]?.slice(0, 160)}`).join("\n");
}

/** A parser stops at the first thing that can't follow, which is often a line after the fault. */
function adviseOnFault({ line, column, message, openBrace }: SyntaxFault, lines: string[]): string {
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
  if (/sourceType: module/.test(message)) {
    return 'A script that uses import or export needs type="module" in its <script> tag.';
  }
  if (/^\s*\w+:\s*\p{L}+[ '][\p{L} .'-]+,?$/u.test(removeComment(own)) && !startsLine) {
    return `The text on line ${line} needs quotes around it, as in author: "Sam Lee".`;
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
  if (openBrace) {
    return `A } is missing. By the indentation, it would close the { on line ${openBrace}.`;
  }
  if (/^\s*(<\/script|$)/i.test(own.slice(column)) && /Unexpected token/.test(message)) {
    return "The script ends too soon. Look above for a ( or a [ that is never closed.";
  }
  return `Look on line ${line} and just above it for a missing comma, bracket or quote, or one too many.`;
}

export function explainFault(fault: SyntaxFault, sources: Sources): PageError {
  const lines = listSourceLines(sources, fault.path);
  return {
    place: { path: fault.path, line: fault.openBrace ?? fault.line },
    message: `${nameFile(fault.path)}, line ${fault.openBrace ?? fault.line}: the browser can't read this script, so none of it runs.`,
    excerpt: quoteLines(lines, fault.openBrace ?? fault.line),
    advice: `${adviseOnFault(fault, lines)} (The parser says: ${fault.message}.)`,
  };
}

function adviseOnCrash(message: string, line: string): string {
  const found = /(\S+) is not defined|(?:undeclared variable|find variable:) (\S+)/.exec(message);
  const name = found?.[1] ?? found?.[2];
  if (name && line.split(/:\s*/)[1]?.split(/[\s,]/)[0] === name) {
    return `If ${name} is meant as text, it needs quotes around it: "${name}".`;
  }
  return name ? "Check the name's spelling, and that it is declared with let or const." : "";
}

export function explainCrash({ message, places }: Crash, sources: Sources): PageError {
  // An error inside jQuery is shown at the student's line that called it.
  const [path = "", line = 0] = places.find(([each]) => sources.has(each)) ?? [];
  const lines = listSourceLines(sources, path);
  return {
    ...(path && { place: { path, line } }),
    message: path ? `${nameFile(path)}, line ${line}: ${message}` : message,
    excerpt: quoteLines(lines, line),
    advice: adviseOnCrash(message, lines[line - 1] ?? ""),
  };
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
export function sortErrors(visits: Visit[], list: ScriptList) {
  const errors = list.faults
    .slice(0, MOST_ERRORS)
    .map((fault) => explainFault(fault, list.sources));
  const notes = new Set(noteBadText(visits));
  for (const { crashes, steps } of visits) {
    for (const crash of crashes) {
      const error = explainCrash(crash, list.sources);
      // A script that was cut short leaves its names undefined, and that is the same fault.
      const isEcho = list.faults.length > 0 && error.advice !== "";
      if (isExcusedCrash(crash, list)) {
        notes.add(`Something that could not be loaded may have caused this: ${error.message}`);
      } else if (steps[crash.step]?.by === "cancel") {
        notes.add(`Pressing Cancel crashes the page. ${error.message}`);
      } else if (!isEcho && !errors.some(({ message }) => message === error.message)) {
        errors.push(error);
      }
    }
  }
  return { errors, notes: [...notes] };
}

/** Why a page that could not be played never ran its game at all, if that is what happened. */
export async function explainIdle(list: ScriptList): Promise<PageError | undefined> {
  const { files, page, read } = list.submission;
  const folder = findFolder(page.path);
  // The game's script is likelier to lie with its page than a test or a tool's set-up is.
  const paths = files
    .map(({ path }) => path)
    .filter((path) => isOwnScript(path) && !path.startsWith("../"))
    .sort((first, second) => Number(second.startsWith(folder)) - Number(first.startsWith(folder)))
    .slice(0, MOST_SCRIPTS_READ);
  const scripts = await Promise.all(paths.map((path) => read(path).catch(() => null)));
  const hasCode =
    list.faults.length > 0 || list.parsed.some(({ program }) => program.body.length > 0);
  const ranNoFile = list.sources.size === 1 && !hasCode;
  const source = scripts.find(
    (script) =>
      script && (BUNDLED_IMPORT.test(script.text) || (ranNoFile && !script.path.endsWith(".js"))),
  );
  const name = nameFile(page.path);
  if (source) {
    const message = `${nameFile(source.path)} is source code that a browser can't run until it is built.`;
    const advice =
      "Run the project's build, such as npm run build, and hand in its dist folder too.";
    return { message, excerpt: "", advice };
  }
  if (list.lost[0]) {
    const advice =
      "Make the src of its <script> tag lead to the file, and hand in the two together.";
    return { message: `${name} can't load its script: ${list.lost[0]}`, excerpt: "", advice };
  }
  if (ranNoFile && !findMissingScript(list)) {
    const link = paths[0]?.replace(folder, "") ?? "app.js";
    const message = `${name} has no <script> tag for ${paths[0] ? link : "its game"}, so no game runs.`;
    return { message, excerpt: "", advice: `Before </body>, add <script src="${link}"></script>.` };
  }
  return undefined;
}
