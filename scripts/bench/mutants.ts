// Makes each small change that it can to a coursework page's rules, and sees what the checker says.

import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import { loadChecker } from "../build/checkers.ts";
import { checkSubmission } from "../checker/check.ts";
import { countResults, type Report } from "../checker/report.ts";
import { wrapBlob } from "../checker/submission/files.ts";
import { GAMES, readText } from "../project/files.ts";
import { printRow } from "./report.ts";

type Change = [start: number, end: number, text: string];

const SWAPS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "+=": ["=", "-="],
  "<": ["<=", ">"],
  "<=": ["<", ">"],
  ">": [">=", "<"],
  ">=": [">", "==="],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
};

function listChanges(node: AnyNode): Change[] {
  const replace = ({ start, end }: AnyNode, ...texts: string[]) =>
    texts.map((text): Change => [start, end, text]);
  if ("operator" in node && "left" in node) {
    return (SWAPS[node.operator] ?? []).map((swap) => [
      node.left.end,
      node.right.start,
      ` ${swap} `,
    ]);
  }
  if (node.type === "Literal" && typeof node.value === "number") {
    return replace(node, String(node.value + 1), `(${node.value - 1})`);
  }
  if (node.type === "IfStatement" || node.type === "ConditionalExpression") {
    return replace(node.test, "true", "false");
  }
  return node.type === "ExpressionStatement" ? replace(node, ";") : [];
}

/** Gives each changed page, and the line that was changed. */
function listMutants(page: string): [page: string, line: string][] {
  const [, before = "", rules = "", after = ""] =
    /^(.*===== The rules[^\n]*)(.*?)(\/\/ =====.*)$/s.exec(page) ?? [];
  const changes: Change[] = [];
  full(parse(rules, { ecmaVersion: "latest" }), (node) => changes.push(...listChanges(node)));
  return changes.map(([start, end, text]) => {
    const changed = rules.slice(0, start) + text + rules.slice(end);
    const line = rules.slice(0, start).split("\n").length - 1;
    const [old, now] = [rules, changed].map((code) => code.split("\n")[line]?.trim());
    return [before + changed + after, `${old} → ${now}`];
  });
}

function findOutcome(report: Report): "reported" | "unjudged" | "passed" {
  if (countResults(report, "fail") + report.errors.length > 0) {
    return "reported";
  }
  return countResults(report, "can't tell") > 0 ? "unjudged" : "passed";
}

export async function benchMutants(): Promise<void> {
  for (const game of GAMES) {
    const checker = await loadChecker(game);
    const lines = { reported: [] as string[], unjudged: [] as string[], passed: [] as string[] };
    for (const [page, line] of listMutants(readText(`${game}/coursework/index.html`))) {
      const files = [wrapBlob("index.html", new Blob([page]))];
      lines[findOutcome(await checkSubmission(checker, files))].push(line);
    }
    printRow(
      `Changes to ${game}'s rules`,
      `${lines.reported.length} fail a line or give an error, ${lines.unjudged.length} get a can't tell, and ${lines.passed.length} pass`,
    );
    for (const outcome of ["unjudged", "passed"] as const) {
      console.error(lines[outcome].map((line) => `${outcome}: ${line}`).join("\n"));
    }
  }
}
