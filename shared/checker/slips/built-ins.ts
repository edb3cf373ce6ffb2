// One of the browser's own functions, used in a way that it doesn't work.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: This is about that very slip.

import type { Code } from "./code.ts";
import { type Finding, isSet, type NodeOf, readCode, type Spot } from "./nodes.ts";

function explainCall(
  code: Code,
  spot: Spot<NodeOf<"CallExpression">>,
): [problem: string, mend: string] | undefined {
  const {
    callee,
    arguments: [first, second],
  } = spot.node;
  const name = readCode(spot, callee);
  if (name === "Math.random" && first) {
    return [
      "Math.random takes no notice of what stands in its brackets, and gives a number from 0 to 1.",
      "Leave the brackets empty, and multiply its result.",
    ];
  }
  if (/^Math\.(floor|trunc)$/.test(name) && first && readCode(spot, first) === "Math.random()") {
    return [
      `${readCode(spot)} is always 0, because it rounds down before anything is multiplied.`,
      "Multiply inside the brackets, as in Math.floor(Math.random() * 6).",
    ];
  }
  const isLost = second && !/Assignment|Call|Update/.test(second.type);
  return isLost && (code.isBrowsers(callee, "alert") || code.isBrowsers(callee, "confirm"))
    ? [
        `${name} shows only what stands before the comma.`,
        "Join the parts with + in place of the comma.",
      ]
    : undefined;
}

function findOverwritten(code: Code): Finding[] {
  const names = code.variables.all.filter(
    ({ kind, name }) => kind === "stray" && /^(alert|prompt|confirm)$/.test(name),
  );
  const logs = code.list("MemberExpression").filter((spot) => readCode(spot) === "console.log");
  return [...names.flatMap(({ writes }) => writes), ...logs]
    .filter(isSet)
    .flatMap((spot): Finding[] => {
      const value =
        spot.outer?.node.type === "AssignmentExpression" ? spot.outer.node.right.type : "";
      const problem = `the = replaces ${readCode(spot)} with a text, so it shows nothing now or later.`;
      return /Literal|Binary/.test(value)
        ? [{ spot, problem, mend: `Call it instead: ${readCode(spot)}(…).` }]
        : [];
    });
}

function findPlainTemplates(code: Code): Finding[] {
  const names = new Set(["this", ...code.variables.all.map(({ name }) => name)]);
  return code.listStrings().flatMap(({ spot, text }): Finding[] => {
    const [whole, name = ""] = /\$\{(\w+)[^}]*\}/.exec(text) ?? [];
    const isPattern =
      spot.outer?.node.type === "CallExpression" &&
      /replace/.test(readCode(spot, spot.outer.node.callee));
    const problem = `${whole} is shown just as it is written, because it stands between plain quotes.`;
    const mend = "Put the text between backticks, ` and `, which fill in each ${…}.";
    return spot.node.type === "Literal" && names.has(name) && !isPattern
      ? [{ spot, problem, mend }]
      : [];
  });
}

export function findMisusedBuiltIns(code: Code): Finding[] {
  const calls = code.list("CallExpression").flatMap((spot): Finding[] => {
    const [problem, mend = ""] = explainCall(code, spot) ?? [];
    return problem ? [{ spot, problem, mend }] : [];
  });
  return [...calls, ...findOverwritten(code), ...findPlainTemplates(code)];
}
