// Turns one TypeScript module into plain script, keeping its comments and blank lines.

import { type Comment, type ModuleDeclaration, type Program, parse, type Statement } from "acorn";
import blankTypes from "ts-blank-space";

export interface StrippedModule {
  /** The comment on the module's first line. */
  summary: string;
  code: string;
  /** The names it declares at the top level. */
  names: string[];
}

/** Overwrites with spaces, so that every other position stays where it was. */
function blankRange(code: string, start: number, end: number): string {
  return code.slice(0, start) + code.slice(start, end).replace(/[^\n]/g, " ") + code.slice(end);
}

/** Removes `import` and `export`. Joined modules share one scope, so only plain names can work. */
function blankModuleSyntax(code: string, program: Program): string {
  let result = code;
  for (const node of program.body) {
    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        if (each.type !== "ImportSpecifier" || each.imported.start !== each.local.start) {
          throw new Error(`"${each.local.name}" is an aliased, default or namespace import.`);
        }
      }
      result = blankRange(result, node.start, node.end);
    } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
      result = blankRange(result, node.start, node.declaration.start);
    } else if (node.type.startsWith("Export")) {
      throw new Error('"export" must stand directly before a named declaration.');
    }
  }
  return result;
}

/** Removes each comment whose next line was erased: it described a type. */
function blankTypeComments(code: string, source: string, comments: Comment[]): string {
  let result = code;
  // Backwards, so that a run of line comments goes together.
  for (const { start, end } of comments.toReversed()) {
    const nextLine = /^\n.+/.exec(source.slice(end))?.[0];
    if (nextLine && result.slice(end, end + nextLine.length).trim() === "") {
      result = blankRange(result, start, end);
    }
  }
  return result;
}

function listDeclaredNames(node: Statement | ModuleDeclaration): string[] {
  switch (node.type) {
    case "ExportNamedDeclaration":
      return node.declaration ? listDeclaredNames(node.declaration) : [];
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return [node.id.name];
    case "VariableDeclaration":
      return node.declarations.map(({ id }) => {
        if (id.type !== "Identifier") {
          throw new Error("A top-level declaration can't be destructured.");
        }
        return id.name;
      });
    default:
      return [];
  }
}

export function stripModule(source: string): StrippedModule {
  const summary = /^\/\/ (.+)\n/.exec(source)?.[1];
  if (summary === undefined) {
    throw new Error("The first line must be a // comment that says what the module is for.");
  }
  const script = blankTypes(source, (node) => {
    const syntax = source.slice(node.pos, node.end).replace(/^\/\/.*/gm, "");
    throw new Error(`This syntax can't be erased: ${syntax.trim()}`);
  });
  const comments: Comment[] = [];
  const program = parse(script, { ecmaVersion: 2022, sourceType: "module", onComment: comments });
  const blanked = blankTypeComments(blankModuleSyntax(script, program), source, comments);

  // A line that was erased goes altogether; one that was blank to begin with stays.
  const sourceLines = source.split("\n");
  const lines = blanked
    .split("\n")
    .filter((line, index) => index > 0 && (line.trim() !== "" || sourceLines[index] === ""));
  return { summary, code: lines.join("\n"), names: program.body.flatMap(listDeclaredNames) };
}
