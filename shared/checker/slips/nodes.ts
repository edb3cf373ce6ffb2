// The parts of a script, and ways to read them.

import type { AnyNode, Function as FunctionNode } from "acorn";
import type { ParsedScript } from "../runner/scripts.ts";

/** A part of a script, with the way out from it. */
export interface Spot<Node extends AnyNode = AnyNode> {
  node: Node;
  outer?: Spot;
  script: ParsedScript;
}

export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

/** A slip, at the place where it is to be mended. */
export interface Finding {
  spot: Spot;
  problem: string;
  mend: string;
  /** A second place that it is told with, and at which it does its harm. */
  also?: Spot;
  /** It may be only something left over, which no game misses. */
  isMinor?: boolean;
}

const spotsByScript = new WeakMap<ParsedScript, Spot[]>();

/** Outer parts come before those inside them. */
export function listSpots(script: ParsedScript): Spot[] {
  const spots: Spot[] = spotsByScript.get(script) ?? [];
  if (spots.length === 0) {
    spotsByScript.set(script, spots);
    spots.push({ node: script.program, script });
    for (const outer of spots) {
      for (const node of Object.values(outer.node).flat()) {
        if (typeof node?.type === "string") {
          spots.push({ node, outer, script });
        }
      }
    }
  }
  return spots;
}

export function findOuter(spot: Spot, test: (node: AnyNode) => boolean): Spot | undefined {
  let { outer } = spot;
  while (outer && !test(outer.node)) {
    outer = outer.outer;
  }
  return outer;
}

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return node ? "params" in node : false;
}

export function isInside({ node, script }: Spot, other: Spot): boolean {
  return script === other.script && node.start >= other.node.start && node.end <= other.node.end;
}

export function isCalled({ node, outer }: Spot): boolean {
  return outer !== undefined && "callee" in outer.node && outer.node.callee === node;
}

/** Whether it is the left side of a plain =. */
export function isSet({ node, outer }: Spot): boolean {
  return (
    outer?.node.type === "AssignmentExpression" &&
    outer.node.operator === "=" &&
    outer.node.left === node
  );
}

/** Whether it is what an if, a loop or a ?: decides by, alone or joined to more by &&, || or !. */
export function isCondition({ node, outer }: Spot): boolean {
  const type = outer?.node.type;
  if (
    outer &&
    (type === "LogicalExpression" ||
      (outer.node.type === "UnaryExpression" && outer.node.operator === "!"))
  ) {
    return isCondition(outer);
  }
  return (
    outer !== undefined && type !== "SwitchCase" && "test" in outer.node && outer.node.test === node
  );
}

/** Whether it is worked with as a number or a text, which no function can be. */
export function isWorkedWith({ node, outer }: Spot): boolean {
  const parent = outer?.node;
  if (parent?.type === "BinaryExpression") {
    const other = parent.left === node ? parent.right : parent.left;
    const isEquality = /^[=!]=/.test(parent.operator);
    return isEquality
      ? other.type === "Literal" && other.value !== null
      : !/^in/.test(parent.operator);
  }
  if (parent?.type === "CallExpression" && parent.callee !== node) {
    const { callee } = parent;
    return (
      readName(callee.type === "MemberExpression" ? callee.object : callee) === "Math" ||
      /^(Number|parse(Int|Float))$/.test(readName(callee))
    );
  }
  return (
    parent?.type === "TemplateLiteral" ||
    (parent?.type === "AssignmentExpression" &&
      /^[-+*/]=$/.test(parent.operator) &&
      parent.right === node)
  );
}

export function readCode({ script, node }: Spot, { start, end }: AnyNode = node): string {
  const text = script.text.slice(start, end).replace(/\s+/g, " ");
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** The last word of `roll` or `game.roll`. */
export function readName(node: AnyNode | null | undefined): string {
  const last = node?.type === "MemberExpression" && !node.computed ? node.property : node;
  return last?.type === "Identifier" ? last.name : "";
}

export function readString(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "TemplateElement") {
    return node.value.raw;
  }
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) {
    return readString(node.quasis[0]);
  }
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The name that a value is given, as in `name = value` or `name: value`. */
export function findTarget({ node, outer }: Spot): AnyNode | undefined {
  const parent = outer?.node;
  if (parent?.type === "VariableDeclarator" || parent?.type === "AssignmentExpression") {
    const [target, value] = "id" in parent ? [parent.id, parent.init] : [parent.left, parent.right];
    return value === node ? target : undefined;
  }
  return parent && "key" in parent && parent.value === node ? parent.key : undefined;
}

export function nameFunction(spot: Spot): string {
  return readName(spot.node.type === "FunctionDeclaration" ? spot.node.id : findTarget(spot));
}
