// A statement that does nothing: total == 0; or if (…); or one that stands after a return.

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import {
  type Finding,
  isFunction,
  isInside,
  type NodeOf,
  nameFunction,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";

/** These only work something out, and change nothing. */
function isPureCall(code: Code, { callee }: NodeOf<"CallExpression">): boolean {
  const name = readName(callee);
  if (callee.type !== "MemberExpression") {
    return /^(Number|String|parse(Int|Float))$/.test(name) && code.isBrowsers(callee, name);
  }
  const isTexts = /^(to(Lower|Upper)Case|trim|toFixed)$/.test(name) && !code.settings.has(name);
  return isTexts || (code.isBrowsers(callee.object, "Math") && name in Math);
}

function hasEffect(code: Code, node: AnyNode): boolean {
  return code
    .list("CallExpression", "AssignmentExpression", "UpdateExpression")
    .some(
      (each) =>
        isInside(each, code.find(node)) &&
        (each.node.type !== "CallExpression" || !isPureCall(code, each.node)),
    );
}

/** Whether the outermost thing that it does is thrown away. */
function isWasted(code: Code, node: AnyNode): boolean {
  switch (node.type) {
    case "CallExpression":
      return isPureCall(code, node) && !node.arguments.some((each) => hasEffect(code, each));
    case "LogicalExpression":
      return isWasted(code, node.right);
    case "ConditionalExpression":
      return isWasted(code, node.consequent) && isWasted(code, node.alternate);
    case "UnaryExpression":
      return !/delete|void/.test(node.operator) && isWasted(code, node.argument);
    case "MemberExpression":
      // Reading an element's size restarts its animation, and a getter may do anything.
      return (
        !/^(offset|client|scroll)[A-Z]/.test(readName(node)) &&
        !code.settings.get(readName(node))?.some(({ value }) => !value)
      );
    default:
      return /^(Binary|ArrowFunction)Expression$|^(Identifier|Literal|TemplateLiteral)$/.test(
        node.type,
      );
  }
}

function findOwner({ node, outer }: Spot): Spot | undefined {
  const isLast = outer?.node.type === "BlockStatement" && outer.node.body.at(-1) === node;
  return isLast && isFunction(outer.outer?.node) ? outer.outer : undefined;
}

function isBuiltInMethod(code: Code, node: AnyNode): boolean {
  const name = readName(node);
  const { Element, HTMLElement, Event, Location } = code.browser.realm;
  const owners = [Element, HTMLElement, Event, Array, String, Location].map(
    ({ prototype }) => prototype,
  );
  const isMethod = (owner: object) =>
    typeof Object.getOwnPropertyDescriptor(owner, name)?.value === "function";
  return (
    node.type === "MemberExpression" &&
    !code.settings.has(name) &&
    (owners.some(isMethod) ||
      name === "reload" ||
      (node.object.type === "CallExpression" && code.isLibraryWord(name)))
  );
}

function explainWaste(
  code: Code,
  spot: Spot<NodeOf<"ExpressionStatement">>,
): Omit<Finding, "spot"> {
  const { expression: node } = spot.node;
  const text = readCode(spot, node);
  const owner = findOwner(spot);
  const isUsed = owner && listUses(code, owner).length > 0;
  if (code.listFunctions(node).length > 0 || isBuiltInMethod(code, node)) {
    return {
      problem: `${text} has no brackets after it, so it is never run.`,
      mend: `Write ${text}() to run it.`,
    };
  }
  if (node.type === "MemberExpression" && node.computed && isBuiltInMethod(code, node.object)) {
    const [method, value] = [node.object, node.property].map((each) => readCode(spot, each));
    const problem = `square brackets run no function, so ${text} does nothing.`;
    return { problem, mend: `Write ${method}(${value}), with round ones.` };
  }
  if (isUsed) {
    const problem = `${nameFunction(owner) || "This function"} works out ${text}, but never gives it back, so its result is undefined.`;
    return { problem, mend: "Put return at the start of this line." };
  }
  const problem = `${text} is worked out, and then the result is thrown away.`;
  const isName = (side: AnyNode) => /^(Identifier|MemberExpression)$/.test(side.type);
  if (
    node.type === "BinaryExpression" &&
    isName(node.left) &&
    /^(===?|[-+*/])$/.test(node.operator)
  ) {
    const [left, right] = [readCode(spot, node.left), readCode(spot, node.right)];
    const sign = node.operator.startsWith("=") ? "=" : `${node.operator}=`;
    const why = sign === "=" ? `${text} only compares, so this line changes nothing.` : problem;
    return { problem: why, mend: `To change ${left}, write ${left} ${sign} ${right}.` };
  }
  const holder =
    node.type === "CallExpression" && node.callee.type === "MemberExpression"
      ? node.callee.object
      : undefined;
  const isKept = holder && isName(holder) && readName(holder) !== "Math";
  return isName(node) || node.type === "Literal"
    ? {
        problem: `${text} stands alone, so this line does nothing.`,
        mend: "Finish the line, or remove it.",
        isMinor: true,
      }
    : {
        problem,
        mend: isKept
          ? `Keep the result: ${readCode(spot, holder)} = ${text}.`
          : "Put it into a variable, or return it.",
      };
}

/** The calls of a function whose result is wanted. */
export function listUses(code: Code, owner: Spot): Spot[] {
  const name = nameFunction(owner);
  const calls = code
    .list("CallExpression")
    .filter(({ node }) => name && readName(node.callee) === name);
  return calls.filter(
    ({ outer }) => !/^(ExpressionStatement|ArrowFunctionExpression)$/.test(outer?.node.type ?? ""),
  );
}

/** this.name; in a constructor is some people's way to list a field that has no value yet. */
function isListing(code: Code, spot: Spot<NodeOf<"ExpressionStatement">>): boolean {
  const { expression: node } = spot.node;
  const owner = spot.outer?.outer;
  const isOwn = node.type === "MemberExpression" && node.object.type === "ThisExpression";
  const isBuilding = isFunction(owner?.node) && /^([A-Z]|constructor$)/.test(nameFunction(owner));
  return isOwn && isBuilding && code.listFunctions(node).length === 0;
}

function findWasted(code: Code): Finding[] {
  return code
    .list("ExpressionStatement")
    .filter((spot) => !spot.node.directive && !isListing(code, spot))
    .filter(({ node }) => isWasted(code, node.expression))
    .map((spot) => ({ spot, ...explainWaste(code, spot) }));
}

function findNext({ node, outer }: Spot): AnyNode | undefined {
  const list: unknown =
    outer && ("consequent" in outer.node ? outer.node.consequent : Object(outer.node).body);
  return Array.isArray(list) ? list[list.indexOf(node) + 1] : undefined;
}

/** A loop may do all its work in its head, but then no block follows it. */
function findStraySemicolons(code: Code): Finding[] {
  return code.list("EmptyStatement").flatMap((spot): Finding[] => {
    const owner = spot.outer as Spot;
    const [word] = /^(If|While|For)/.exec(owner.node.type) ?? [];
    const isIf =
      owner.node.type === "IfStatement" &&
      owner.node.consequent === spot.node &&
      !owner.node.alternate;
    if (!word || !(isIf || findNext(owner)?.type === "BlockStatement")) {
      return [];
    }
    const problem = `the ; ends this ${word.toLowerCase()}, so what follows is no part of it, and always runs once.`;
    return [{ spot, problem, mend: "Remove the ; after the closing bracket." }];
  });
}

function findUnreached(code: Code): Finding[] {
  return code.list("ReturnStatement").flatMap((spot): Finding[] => {
    const next = findNext(spot);
    if (next?.type !== "ExpressionStatement") {
      return [];
    }
    const problem = `return ends the function here, so ${readCode(spot, next.expression)} after it never runs.`;
    return [{ spot, problem, mend: "Move that above the return.", isMinor: true }];
  });
}

function findSelfSet(code: Code): Finding[] {
  return code.list("AssignmentExpression").flatMap((spot): Finding[] => {
    const { left, right, operator } = spot.node;
    const value = right.type === "UpdateExpression" && !right.prefix ? right.argument : right;
    const name = readCode(spot, left);
    if (operator !== "=" || left.type !== "Identifier" || readCode(spot, value) !== name) {
      return [];
    }
    const mend =
      value === right
        ? `To set the object's own, write this.${name} = ${name}.`
        : `Write ${readCode(spot, right)} alone.`;
    const isField = code.findVariable(left)?.kind === "given";
    const problem = `${readCode(spot)} gives ${name} the value that it had, so it changes nothing.`;
    return [
      {
        spot,
        problem,
        mend: value === right && !isField ? "Finish the line, or remove it." : mend,
        isMinor: value === right && !isField,
      },
    ];
  });
}

export function findIdle(code: Code): Finding[] {
  return [
    ...findWasted(code),
    ...findStraySemicolons(code),
    ...findUnreached(code),
    ...findSelfSet(code),
  ];
}
