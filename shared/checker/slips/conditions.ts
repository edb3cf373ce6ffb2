// Conditions that look like comparisons, and are not.

import type { AnyNode } from "acorn";
import { type Finding, readCode, type Spot } from "./nodes.ts";

function findFirstPart(node: AnyNode): AnyNode {
  return node.type === "LogicalExpression" ? findFirstPart(node.left) : node;
}

/** if (die = 1). Setting a value that a call or a property gives is an old habit, and no slip. */
export function findSettings(spot: Spot): Finding[] {
  const { node, outer, script } = spot;
  const isCondition = outer && "test" in outer.node && outer.node.test === node;
  if (!isCondition || node.type !== "AssignmentExpression" || node.operator !== "=") {
    return [];
  }
  const { type } = findFirstPart(node.right);
  const isPlain =
    type.endsWith("Literal") || (type === "Identifier" && outer.node.type === "IfStatement");
  const isMeant = script.text.slice(outer.node.start, node.start).replace(/\s/g, "").endsWith("((");
  const [left, right] = [readCode(spot, node.left), readCode(spot, node.right)];
  const problem = `${readCode(spot, node)} sets ${left}, because a single = never compares.`;
  return isPlain && !isMeant ? [[spot, problem, `To compare, write ${left} === ${right}.`]] : [];
}

/** order === "r" || "retreat", and order === ("r" || "retreat"). */
export function findBareChoices(spot: Spot): Finding[] {
  const { node, outer } = spot;
  if (node.type !== "LogicalExpression" || node.right.type !== "Literal") {
    return [];
  }
  const last = node.left.type === "LogicalExpression" ? node.left.right : node.left;
  const test = last.type === "Literal" ? outer?.node : last;
  if (test?.type !== "BinaryExpression" || !/^[=!]==?$/.test(test.operator)) {
    return [];
  }
  const first = last.type === "Literal" ? last : test.right;
  const [kind, operator] = [typeof node.right.value, test.operator];
  const isAlike = first.type === "Literal" && typeof first.value === kind && kind !== "boolean";
  const [name, bare] = [readCode(spot, test.left), readCode(spot, node.right)];
  const whole = `${name} ${operator} ${readCode(spot, first)} ${operator[0] === "=" ? "||" : "&&"} ${name} ${operator} ${bare}`;
  const problem = `${bare} stands alone after ${node.operator}, so it is never compared with ${name}.`;
  // label = order === "r" && "retreat" is a short way to choose a value.
  const isMeant = test.left === node || (node.operator !== "||" && operator[0] === "=");
  return isAlike && !isMeant ? [[spot, problem, `Compare each one in full: ${whole}.`]] : [];
}
