// A function whose result is used, and that gives none.

import type { Code } from "./code.ts";
import { listUses } from "./idle.ts";
import {
  type Finding,
  findOuter,
  isCondition,
  isFunction,
  isWorkedWith,
  nameFunction,
  readCode,
  type Spot,
} from "./nodes.ts";

function isNeeded(code: Code, call: Spot): boolean {
  const reads = code.listReadsOf(call);
  const isTheOnlyValue = code.findVariable(reads[0]?.node)?.values.length === 1;
  return isWorkedWith(call) || isCondition(call) || (isTheOnlyValue && reads.some(isWorkedWith));
}

function findResultless(code: Code): Finding[] {
  return code.list("CallExpression").flatMap((call): Finding[] => {
    const [owner, ...others] = isNeeded(code, call) ? code.listFunctions(call.node.callee) : [];
    if (!owner || others.length > 0 || code.listGivers().has(owner) || !isFunction(owner.node)) {
      return [];
    }
    const { body } = owner.node;
    const last = body.type === "BlockStatement" ? body.body.at(-1) : undefined;
    const problem = `${nameFunction(owner)} ends here with no return, so ${readCode(call)} gives undefined.`;
    const mend = "End the function with return and the value that it should give.";
    return [{ spot: last ? code.find(last) : owner, also: call, problem, mend }];
  });
}

/** A function that asks again by calling itself has to pass the new answer on. */
function findDroppedRetries(code: Code): Finding[] {
  return code.list("CallExpression").flatMap((spot): Finding[] => {
    const statement = spot.outer as Spot;
    const owner =
      statement.node.type === "ExpressionStatement" ? findOuter(spot, isFunction) : undefined;
    if (
      !owner ||
      !code.listGivers().has(owner) ||
      !code.listFunctions(spot.node.callee).includes(owner)
    ) {
      return [];
    }
    const { text } = spot.script;
    const asks = /\bprompt\(/.test(text.slice(owner.node.start, owner.node.end));
    const returned = code
      .list("ReturnStatement")
      .filter((each) => findOuter(each, isFunction) === owner);
    const isShared = returned.some(({ node }) => code.findVariable(node.argument)?.isGlobal);
    const problem = `${readCode(spot)} asks again, but the answer that it gives is thrown away.`;
    const isDropped = asks && !isShared && listUses(code, owner).length > 0;
    return isDropped ? [{ spot, problem, mend: `Write return ${readCode(spot)}.` }] : [];
  });
}

export function findLostResults(code: Code): Finding[] {
  return [...findResultless(code), ...findDroppedRetries(code)];
}
