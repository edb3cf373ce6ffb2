// An object that is not built as it was meant to be.

import type { Code } from "./code.ts";
import {
  type Finding,
  findOuter,
  findTarget,
  isFunction,
  isSet,
  readCode,
  readName,
} from "./nodes.ts";

/** const player = Player(), where Player sets this.name and returns nothing. */
function findMissingNews(code: Code): Finding[] {
  const fields = code
    .list("MemberExpression")
    .filter((spot) => spot.node.object.type === "ThisExpression" && isSet(spot));
  const builders = new Set(fields.map((spot) => findOuter(spot, isFunction)));
  return code.list("CallExpression").flatMap((spot): Finding[] => {
    const { callee } = spot.node;
    const isUsed = spot.outer?.node.type !== "ExpressionStatement";
    const [owner] =
      isUsed && /^[A-Z]/.test(readCode(spot, callee)) && callee.type === "Identifier"
        ? code.listFunctions(callee)
        : [];
    const problem = `without new, ${readCode(spot)} makes no object, and gives undefined.`;
    return owner && builders.has(owner) && !code.listGivers().has(owner)
      ? [{ spot, problem, mend: `Write new ${readCode(spot)}.` }]
      : [];
  });
}

/** hull = this.hull, where hull is a parameter that nothing reads. */
function findBackwardFields(code: Code): Finding[] {
  return code.list("MemberExpression").flatMap((spot): Finding[] => {
    const variable = code.findVariable(findTarget(spot));
    const isLost = variable?.kind === "given" && variable.reads.length === 0;
    if (!isLost || spot.node.object.type !== "ThisExpression") {
      return [];
    }
    const field = `this.${readName(spot.node)}`;
    const problem = `= sets what stands on its left, so this sets ${variable.name}, and not ${field}.`;
    return [{ spot, problem, mend: `Write ${field} = ${variable.name}.` }];
  });
}

export function findBadlyBuilt(code: Code): Finding[] {
  return [...findMissingNews(code), ...findBackwardFields(code)];
}
