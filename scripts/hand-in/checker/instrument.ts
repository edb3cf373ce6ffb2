// Readies a page for checking: every loop and function calls a guard. No line number changes.

import { type AnyNode, type Node, parse } from "acorn";
import { full } from "acorn-walk";

const SCRIPTS = /<!--[\s\S]*?-->|(<script\b[^>]*>)([\s\S]*?)(?=<\/script)/gi;
const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

type Insertion = [position: number, text: string];

function listInsertions(node: AnyNode, constructors: Set<Node>): Insertion[] {
  if (LOOPS.test(node.type) && "body" in node) {
    const { start, end } = node.body as Node;
    return [
      [start, "{__guard();"],
      [end, "}"],
    ];
  }
  if (!("params" in node)) {
    return [];
  }
  if (node.body.type !== "BlockStatement") {
    return [
      [node.body.start, "(__guard(),"],
      [node.body.end, ")"],
    ];
  }
  // The guard sees the objects that methods run on, but a constructor may not have one yet.
  const hasThis = node.type !== "ArrowFunctionExpression" && !constructors.has(node);
  return [[node.body.start + 1, hasThis ? "__guard(this);" : "__guard();"]];
}

function guardScript(code: string, isModule: boolean, firstLine: number): string {
  let program: Node;
  try {
    program = parse(code, { ecmaVersion: "latest", sourceType: isModule ? "module" : "script" });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    throw new Error(`Syntax error on line ${firstLine + loc.line - 1}: ${message.split(" (")[0]}.`);
  }
  const constructors = new Set<Node>();
  full(program, (node) => {
    if (node.type === "MethodDefinition" && node.kind === "constructor") {
      constructors.add(node.value);
    }
  });
  const insertions: Insertion[] = [];
  // The walk meets inner nodes first, so their closing marks come first too.
  full(program, (node) => insertions.push(...listInsertions(node, constructors)));
  let result = "";
  let done = 0;
  for (const [position, text] of insertions.sort(([first], [second]) => first - second)) {
    result += code.slice(done, position) + text;
    done = position;
  }
  return result + code.slice(done);
}

/** Throws where the page can't be run at all. */
export function guardPage(page: string): string {
  return page.replace(SCRIPTS, (whole, tag: string | undefined, code: string, position: number) => {
    const source = /\ssrc\s*=\s*["']?([^"'\s>]+)/i.exec(tag ?? "")?.[1];
    if (source) {
      throw new Error(`This page needs the script file ${source}. Put its code into the page.`);
    }
    const type = /\stype\s*=\s*["']?([^"'\s>]+)/i.exec(tag ?? "")?.[1] ?? "javascript";
    if (tag === undefined || !/javascript|module/i.test(type)) {
      return whole;
    }
    const firstLine = page.slice(0, position + tag.length).split(/\r\n?|\n/).length;
    return tag + guardScript(code, /module/i.test(type), firstLine);
  });
}

/** Puts a policy that allows no network, and then the driver, before the page's first line. */
export function addDriver(page: string, driver: string, script: object): string {
  const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
  const data = JSON.stringify(script).replaceAll("<", "\\u003c");
  return (
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">` +
    `<script>{const SCRIPT=${data};${driver}}</script>${page}`
  );
}
