// The wrong sign: = for ===, => for >=, and =+ for +=.

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import {
  type Finding,
  findOuter,
  isCondition,
  isInside,
  type NodeOf,
  readCode,
  type Spot,
} from "./nodes.ts";

type Assignment = Spot<NodeOf<"AssignmentExpression">>;

function findFirstPart(node: AnyNode): AnyNode {
  return node.type === "LogicalExpression" ? findFirstPart(node.left) : node;
}

/** Keeping what a call gives, or walking down a list, inside a condition is an old habit. */
function mayBeMeant(code: Code, spot: Assignment): boolean {
  const { node, script } = spot;
  const owner = findOuter(spot, (each) => "test" in each) as Spot;
  const value = findFirstPart(node.right);
  const isBracketed = /[(!]\s*\(\s*$/.test(script.text.slice(owner.node.start, node.start));
  if (value.type.endsWith("Literal") || value.type === "UnaryExpression") {
    return isBracketed && spot.outer === owner;
  }
  const isUsed = code.findVariable(node.left)?.reads.some((read) => isInside(read, owner));
  const isLoop = /While|For/.test(owner.node.type);
  return (
    isLoop ||
    isBracketed ||
    value.type === "CallExpression" ||
    (value.type !== "Identifier" && isUsed === true)
  );
}

export function isSetInCondition(code: Code, spot: Spot): boolean {
  return (
    spot.node.type === "AssignmentExpression" &&
    spot.node.operator === "=" &&
    isCondition(spot) &&
    !mayBeMeant(code, spot as Assignment)
  );
}

function tellSetting(spot: Assignment): Finding {
  const { left, right } = spot.node;
  const value = findFirstPart(right);
  const isNot = spot.script.text.slice(right.start - 1, right.start + 2) === "=! ";
  const [name, text] = [readCode(spot, left), readCode(spot, value)];
  const problem = `${name} ${isNot ? "=" : "= "}${text} sets ${name}, because a single = never compares.`;
  return {
    spot,
    problem,
    mend: `To compare, write ${name} ${isNot ? `!== ${text.slice(2)}` : `=== ${text}`}.`,
  };
}

/** x =-1 sets x to minus one. With a space after the sign, or with a plus, nobody means that. */
function findTurnedSign(spot: Assignment): Finding[] {
  const { left, right, operator } = spot.node;
  const written = spot.script.text.slice(right.start - 1, right.start + 2);
  const isTurned = operator === "=" && (/^=[-+] /.test(written) || /^=\+\d/.test(written));
  const [name, sign, value] = [
    readCode(spot, left),
    written[1],
    readCode(spot, right).slice(1).trim(),
  ];
  const problem = `=${sign} is not ${sign}=. This sets ${name} to ${sign}${value}, and forgets what it was.`;
  return isTurned ? [{ spot, problem, mend: `Write ${name} ${sign}= ${value}.` }] : [];
}

function findArrow(spot: Spot<NodeOf<"ArrowFunctionExpression">>): Finding[] {
  const { params, body } = spot.node;
  const [left, right] = [
    params[0] && readCode(spot, params[0]),
    readCode(spot, findFirstPart(body)),
  ];
  const problem = `=> makes a function and compares nothing, so this is always true.`;
  return isCondition(spot) ? [{ spot, problem, mend: `Write ${left} >= ${right}.` }] : [];
}

export function findWrongSigns(code: Code): Finding[] {
  const assignments = code.list("AssignmentExpression");
  return [
    ...assignments.filter((spot) => isSetInCondition(code, spot)).map(tellSetting),
    ...assignments.flatMap(findTurnedSign),
    ...code.list("ArrowFunctionExpression").flatMap(findArrow),
  ];
}
