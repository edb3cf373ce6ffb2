// A condition that comes out the same whatever the game does.

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import { type Finding, type NodeOf, readCode, readName, readString, type Spot } from "./nodes.ts";

type Logical = Spot<NodeOf<"LogicalExpression">>;
type Binary = NodeOf<"BinaryExpression">;

function isEquality(node: AnyNode | undefined): node is Binary {
  return node?.type === "BinaryExpression" && /^[=!]==?$/.test(node.operator);
}

function listParts(node: AnyNode, operator: string): AnyNode[] {
  const isJoined = node.type === "LogicalExpression" && node.operator === operator;
  return isJoined ? [node.left, node.right].flatMap((each) => listParts(each, operator)) : [node];
}

function readKind(node: AnyNode | undefined): string {
  return node?.type === "Literal" && /string|number/.test(typeof node.value)
    ? typeof node.value
    : "";
}

/** order === "r" || "retreat", and order === ("r" || "retreat"). */
function findBareChoices(spot: Logical): Finding[] {
  const { node, outer } = spot;
  const parts = listParts(node, node.operator);
  const isBracketed = isEquality(outer?.node) && outer.node.right === node;
  const at = parts.findIndex((part, index) => index > 0 && readKind(part));
  const test = isBracketed ? outer.node : parts[at - 1];
  const [first, bare] = [
    isBracketed ? parts[0] : isEquality(test) ? test.right : undefined,
    parts[at],
  ];
  // label = order === "r" && "retreat" is a short way to choose a value.
  if (
    !isEquality(test) ||
    !bare ||
    readKind(first) !== readKind(bare) ||
    (node.operator !== "||" && test.operator[0] === "=")
  ) {
    return [];
  }
  const name = readCode(spot, test.left);
  const whole = parts.map(
    (part) => (readKind(part) ? `${name} ${test.operator} ` : "") + readCode(spot, part),
  );
  const problem = `${readCode(spot, bare)} stands alone after ${node.operator}, so it is never compared with ${name}.`;
  const mend = `Compare each one in full: ${whole.join(test.operator[0] === "=" ? " || " : " && ")}.`;
  return [{ spot, problem, mend }];
}

/** call != "even" || call != "odd", and die === 1 && die === 2. */
function findWrongJoin(spot: Logical): Finding[] {
  const { operator } = spot.node;
  const sign = operator === "||" ? "!" : "=";
  const tests = listParts(spot.node, operator).filter(
    (part): part is Binary =>
      isEquality(part) &&
      part.operator[0] === sign &&
      readKind(part.right) !== "" &&
      !/prompt|random/.test(readCode(spot, part.left)),
  );
  const describe = (side: AnyNode) => readCode(spot, side).replace(/["']/g, "");
  const first = tests.find((one) =>
    tests.some(
      (other) =>
        describe(one.left) === describe(other.left) &&
        describe(one.right) !== describe(other.right),
    ),
  );
  if (!first || operator === "??") {
    return [];
  }
  const name = readCode(spot, first.left);
  const problem = `${name} can't be two things at once, so with ${operator} this is ${sign === "!" ? "always" : "never"} true.`;
  return [{ spot, problem, mend: `Write ${sign === "!" ? "&&" : "||"} in place of ${operator}.` }];
}

/** What the browser's own functions can give, by the name of the last one that was called. */
function explainNever(
  code: Code,
  { left, right, operator }: Binary,
): [problem: string, mend: string] | undefined {
  const value = code.follow(left);
  const name =
    value.type === "CallExpression" && !code.settings.has(readName(value.callee))
      ? readName(value.callee)
      : "";
  const isOwn = value.type === "CallExpression" && code.findVariable(value.callee)?.declared;
  const text = readString(right);
  if (/^to(Lower|Upper)Case$/.test(name) && text !== undefined) {
    const due = name === "toLowerCase" ? text.toLowerCase() : text.toUpperCase();
    return due === text
      ? undefined
      : [`after ${name}() it can never be "${text}"`, `Compare it with "${due}".`];
  }
  if (name === "confirm" && !isOwn && text) {
    return [
      `confirm gives true or false, and never "${text}"`,
      "Compare it with true for OK, or false for Cancel.",
    ];
  }
  const isStrictNumber =
    operator.length === 3 && right.type === "Literal" && typeof right.value === "number";
  return name === "prompt" && !isOwn && isStrictNumber
    ? [
        `prompt gives text, which is never the number ${right.value}`,
        `Compare it with "${right.value}", in quotes.`,
      ]
    : undefined;
}

function findNeverEqual(code: Code, spot: Spot<Binary>): Finding[] {
  const [why, mend = ""] = (isEquality(spot.node) && explainNever(code, spot.node)) || [];
  return why
    ? [{ spot, problem: `${readCode(spot)} always comes out the same: ${why}.`, mend }]
    : [];
}

/** 1 < die < 6. */
function findChain(spot: Spot<Binary>): Finding[] {
  const { left, right, operator } = spot.node;
  if (
    left.type !== "BinaryExpression" ||
    ![operator, left.operator].every((each) => /^[<>]=?$/.test(each))
  ) {
    return [];
  }
  const problem = `${readCode(spot)} compares the true or false of its first half with ${readCode(spot, right)}.`;
  const second = `${readCode(spot, left.right)} ${operator} ${readCode(spot, right)}`;
  return [{ spot, problem, mend: `Write ${readCode(spot, left)} && ${second}.` }];
}

export function findFixedConditions(code: Code): Finding[] {
  const wholes = code
    .list("LogicalExpression")
    .filter(
      ({ node, outer }) =>
        outer?.node.type !== "LogicalExpression" || outer.node.operator !== node.operator,
    );
  return [
    ...wholes.flatMap((spot) => [...findBareChoices(spot), ...findWrongJoin(spot)]),
    ...code
      .list("BinaryExpression")
      .flatMap((spot) => [...findNeverEqual(code, spot), ...findChain(spot)]),
  ];
}
