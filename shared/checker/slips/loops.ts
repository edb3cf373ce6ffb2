// A for loop that counts the wrong way, or one step past the end of its list.

import type { Code } from "./code.ts";
import { type Finding, isInside, isSet, type NodeOf, readCode, type Spot } from "./nodes.ts";

type Loop = Spot<NodeOf<"ForStatement">>;

function findWrongCount(code: Code, loop: Loop): Finding[] {
  const { test, update, body } = loop.node;
  if (test?.type !== "BinaryExpression" || update?.type !== "UpdateExpression") {
    return [];
  }
  const [name, limit] = [readCode(loop, update.argument), readCode(loop, test.right)];
  const counter = code.findVariable(test.left);
  const isInBody = (spot: Spot) => isInside(spot, code.find(body));
  if (counter?.name !== name || counter.writes.some(isInBody)) {
    return [];
  }
  const due = { "<": "++", ">": "--" }[test.operator.charAt(0)];
  // A list that shrinks as it is gone through may need a count that looks wrong.
  if (
    due &&
    due !== update.operator &&
    !/splice|pop|shift/.test(loop.script.text.slice(body.start, body.end))
  ) {
    const problem = `${readCode(loop, update)} counts away from ${limit}, so the loop never comes to its end.`;
    return [{ spot: code.find(update), problem, mend: `Write ${name}${due}.` }];
  }
  const place = `${limit.replace(/\.length$/, "")}[${name}]`;
  const also = counter.reads
    .filter(isInBody)
    .map(({ outer }) => outer as Spot)
    .find((spot) => readCode(spot) === place && !isSet(spot));
  const problem = `a list's last place is one less than its length, so in the last round ${place} is undefined.`;
  return also && test.operator === "<=" && limit.endsWith(".length")
    ? [{ spot: code.find(test), also, problem, mend: `Write ${name} < ${limit}.` }]
    : [];
}

export function findWrongLoops(code: Code): Finding[] {
  return code.list("ForStatement").flatMap((loop) => findWrongCount(code, loop));
}
