// Puts a script that a browser can't read into a beginner's words.

import type { PageError } from "../report.ts";
import type { SyntaxFault } from "../runner/scripts.ts";
import { listSourceLines, type Sources, tellAt } from "./quoting.ts";

/** Each is tried on the parser's message, the line up to where it stopped, and the rest, with | between. */
const MIX_UPS: [sign: RegExp, mend: string][] = [
  [
    /\|=>[^|]*$|^Assigning to rvalue\|.*\|[^=]*=>/,
    'For "at least", write >=. The sign => makes a function.',
  ],
  [/=\s*\|<.*$/, 'For "at most", write <=, with the < first.'],
  [
    /^Assigning to rvalue\|.*\b(if|while)\b|^Assigning to rvalue.*(&&|\|\| |\?)/,
    "A single = sets a variable, and what stands before this one is none. To compare, write ===.",
  ],
  [
    /^Assigning to rvalue/,
    "Only a variable or a property can stand before =. To compare, write ===. To set a variable, put it first.",
  ],
  [/\b(elseif|elif|elsif)\b/i, "Write else if, as two words."],
  [/\belse\s*\(.*\|\{/, "An else takes no condition. Write else if, or leave the brackets out."],
  [
    /\b(if|while|for)\s+\|[^(]/,
    "The condition needs round brackets around it, as in if (die === 1).",
  ],
  [/\|(and|or)\b/i, "Write && for and, and || for or."],
  [
    /\|\s*(Function|Let|Const|Var|Class|If|Else|While|For|Return)\b/,
    "JavaScript's own words, such as function, let and if, start with a small letter.",
  ],
  [
    /\|else\b/,
    "This else belongs to no if. Look just above it for a ; after the if's bracket, or a } too many or too few.",
  ],
  [
    /^'return' outside/,
    "This return stands in no function. Look above it for a } that ends the function too soon.",
  ],
  [
    /^Unsyntactic (break|continue)/,
    "break and continue work only inside a loop. To leave a function, write return.",
  ],
  [
    /["'`]\s*\|\w+\s*[+)"'`]|\w\s+\|["'`]/,
    "A text and a name stand side by side here. Join them with +, or look for a quote inside the text.",
  ],
];

type Cause = [line: number, advice: string];

function removeComment(text = ""): string {
  return text.replace(/(^|\s)\/\/.*/, "").trimEnd();
}

/** A parser stops at the first thing that can't follow, which is often a line after the fault. */
function adviseOnFault({ line, column, message, openBrace }: SyntaxFault, lines: string[]): Cause {
  const own = lines[line - 1] ?? "";
  const above = lines.slice(0, line - 1).findLastIndex((text) => removeComment(text) !== "");
  const startsLine = own.slice(0, column).trim() === "";
  if (
    /[“”‘’]/.test(own.slice(column, column + 1)) ||
    (/[“”‘’]/.test(own) && /string/.test(message))
  ) {
    return [
      line,
      `Line ${line} has curly quotes, which a word processor puts in. Type straight ones: " or '.`,
    ];
  }
  if (/Unterminated (string|template)/.test(message)) {
    return [line, `A quote is opened on line ${line} or above it, and never closed.`];
  }
  if (/sourceType: module/.test(message)) {
    return [line, 'A script that uses import or export needs type="module" in its <script> tag.'];
  }
  if (/^\s*\w+:\s*\p{L}+[ '][\p{L} .'-]+,?$/u.test(removeComment(own)) && !startsLine) {
    return [line, `The text on line ${line} needs quotes around it, as in author: "Sam Lee".`];
  }
  if (/Shorthand property/.test(message)) {
    return [
      line,
      `Inside { }, a value follows a colon, as in goal: 100. Look for an = on line ${line}.`,
    ];
  }
  if (startsLine && /^\s*["\w]+\s*:/.test(own) && /:.*[^,{;]$/.test(removeComment(lines[above]))) {
    return [above + 1, `A comma is missing at the end of line ${above + 1}, after its value.`];
  }
  if (/already been declared/.test(message)) {
    return [line, "Two things have this name. Rename one, or leave out the second let or const."];
  }
  const mend = MIX_UPS.find(([sign]) =>
    sign.test(`${message}|${own.slice(0, column)}|${own.slice(column)}`),
  );
  if (mend) {
    return [line, mend[1]];
  }
  if (openBrace) {
    return [
      openBrace,
      `A } is missing. By the indentation, it would close the { on line ${openBrace}.`,
    ];
  }
  if (/^\s*(<\/script|$)/i.test(own.slice(column)) && /Unexpected token/.test(message)) {
    return [line, "The script ends too soon. Look above for a ( or a [ that is never closed."];
  }
  return [
    line,
    `Look on line ${line} and just above it for a missing comma, bracket or quote, or one too many.`,
  ];
}

/** The ; ends the if, and the parser minds that only when it comes to the else. */
function findEndedIf({ line, column }: SyntaxFault, lines: string[]): Cause | undefined {
  const above = lines[line - 1]?.slice(column).startsWith("else") ? lines.slice(0, line) : [];
  const at = above.findLastIndex((text) => /\bif\b.*\)\s*;\s*\{|^\s*; ?\{/.test(text));
  const advice = `The ; after the bracket ends this if, so the else on line ${line} belongs to none. Remove the ;.`;
  return at < 0 ? undefined : [at + 1, advice];
}

/** A line that ends on a value with a ( still open is noticed only on the next. */
function findOpenCall({ line, column }: SyntaxFault, lines: string[]): Cause | undefined {
  const at = lines.slice(0, line - 1).findLastIndex((text) => removeComment(text) !== "");
  const code = removeComment(lines[at]).replace(/(["'`]).*?\1/g, "0");
  const isOpen = code.split("(").length > code.split(")").length && /[\w)\]]$/.test(code);
  return isOpen && lines[line - 1]?.slice(0, column).trim() === ""
    ? [at + 1, "A ( on this line is never closed. Add its ), or a comma if more is to follow."]
    : undefined;
}

export function explainFault(fault: SyntaxFault, sources: Sources): PageError {
  const lines = listSourceLines(sources, fault.path);
  const [line, advice] =
    findEndedIf(fault, lines) ?? findOpenCall(fault, lines) ?? adviseOnFault(fault, lines);
  const problem = "the browser can't read this script, so none of it runs.";
  const told = `${advice} (The parser says: ${fault.message}.)`;
  return tellAt(sources, { path: fault.path, line }, problem, told);
}
