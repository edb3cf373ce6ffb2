// A function that is not called, where its result was meant: Math.random * 6.

import type { Code } from "./code.ts";
import { isJquery } from "./lookups.ts";
import {
  type Finding,
  findTarget,
  isCalled,
  isCondition,
  isInside,
  isSet,
  isWorkedWith,
  type NodeOf,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";

function tell(spot: Spot): Finding {
  const code = readCode(spot);
  const isShort = code.length < 30;
  const name = isShort ? code : readName(spot.node);
  const problem = `${name} has no brackets after it, so it is never run. It stands for the function itself.`;
  return { spot, problem, mend: `Write ${name}() to run it.` };
}

/** Directly, or through a variable that is never called. */
function isUsedAsValue(code: Code, spot: Spot): boolean {
  const reads = code.listReadsOf(spot);
  return isWorkedWith(spot) || (reads.some(isWorkedWith) && !reads.some(isCalled));
}

/** Nobody hands on a text's own method, so any use of one that is not a call is a slip. */
function isTextMethod(code: Code, spot: Spot<NodeOf<"MemberExpression">>): boolean {
  const [name, type] = [readName(spot.node), spot.outer?.node.type];
  const isMethod = /^(to(Lower|Upper)Case|trim)$/.test(name) && !code.settings.has(name);
  const isLookedAt =
    type === "UnaryExpression" || isCondition(spot) || readName(spot.node.object) === "prototype";
  return isMethod && !isLookedAt;
}

function isBrowsersFunction(code: Code, spot: Spot<NodeOf<"MemberExpression">>): boolean {
  const { node } = spot;
  const name = readName(node);
  const isMath =
    code.isBrowsers(node.object, "Math") && typeof Reflect.get(Math, name) === "function";
  const isJquerys = isJquery(code, node.object) && /^(val|text|html)$/.test(name) && !isSet(spot);
  // Math.random is often handed to a function that will call it. Stored in a property, it is not.
  const isStored =
    findTarget(spot)?.type === "MemberExpression" && !/rand|rng/i.test(readName(findTarget(spot)));
  return (
    isTextMethod(code, spot) || isJquerys || (isMath && (isStored || isUsedAsValue(code, spot)))
  );
}

/** if (roll) roll() only asks whether there is such a function. Inside it, a call would never end. */
function isAlwaysTrue(code: Code, spot: Spot): boolean {
  let whole = spot;
  while (whole.outer && !("test" in whole.node)) {
    whole = whole.outer;
  }
  const text = spot.script.text.slice(whole.node.start, whole.node.end);
  const isOptional =
    spot.node.type === "MemberExpression" &&
    spot.node.object.type !== "ThisExpression" &&
    !code.listFunctions(spot.node).every((each) => code.listGivers().has(each));
  const isOwnName = code.listFunctions(spot.node).some((owner) => isInside(spot, owner));
  return (
    isCondition(spot) && !isOwnName && !isOptional && !text.includes(`${readName(spot.node)}(`)
  );
}

export function findUncalled(code: Code): Finding[] {
  const members = code.list("MemberExpression").filter((spot) => !isCalled(spot) && !isSet(spot));
  const names = code.variables.all.flatMap(({ reads }) => reads).filter((spot) => !isCalled(spot));
  // One that stands alone is a statement that does nothing.
  const isUsed = ({ outer }: Spot) => outer?.node.type !== "ExpressionStatement";
  const own = [...members, ...names].filter(
    (spot) =>
      isUsed(spot) &&
      (isUsedAsValue(code, spot) || isCondition(spot)) &&
      code.listFunctions(spot.node).length > 0,
  );
  return [
    ...members.filter((spot) => isUsed(spot) && isBrowsersFunction(code, spot)),
    ...own.filter((spot) => !isCondition(spot) || isAlwaysTrue(code, spot)),
  ].map(tell);
}
