// A function that is called where it should be handed over: addEventListener("click", roll()).

import type { AnyNode } from "acorn";
import { type Finding, findOuter, isFunction, readCode, readName, type Spot } from "./nodes.ts";

/** Which argument of each call is the function to run later. */
const PLACES = new Map(
  Object.entries({
    addEventListener: 1,
    on: 1,
    click: 0,
    submit: 0,
    setTimeout: 0,
    setInterval: 0,
  }),
);

function findHandedOver(node: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression") {
    const isEvent = /^on(click|submit|load|change|input|key\w+)$/.test(readName(node.left));
    return isEvent ? node.right : undefined;
  }
  const place = node.type === "CallExpression" ? PLACES.get(readName(node.callee)) : undefined;
  return node.type === "CallExpression" && place !== undefined ? node.arguments[place] : undefined;
}

function nameFunction({ node, outer }: Spot): string {
  const { id, key, left } = Object(outer?.node);
  return readName(node.type === "FunctionDeclaration" ? node.id : (id ?? key ?? left));
}

/** The page's own functions that give nothing back. Calling any other may be meant. */
function listPlainFunctions(spots: Spot[]): Set<string> {
  const mayGive = (value?: AnyNode | null) => value && value.type !== "BlockStatement";
  const makers = spots.flatMap((spot) => {
    const { node } = spot;
    if (node.type === "ReturnStatement" && mayGive(node.argument)) {
      return findOuter(spot, isFunction) ?? [];
    }
    return isFunction(node) && mayGive(node.body) ? spot : [];
  });
  const unsure = new Set(makers.map(nameFunction));
  const names = spots.filter(({ node }) => isFunction(node)).map(nameFunction);
  return new Set(names.filter((name) => name && !unsure.has(name)));
}

export function findCalledListeners(spots: Spot[]): Finding[] {
  const plain = listPlainFunctions(spots);
  return spots.flatMap((spot): Finding[] => {
    const call = findHandedOver(spot.node);
    if (call?.type !== "CallExpression" || !plain.has(readName(call.callee))) {
      return [];
    }
    const code = readCode(spot, call);
    const problem = `${code} runs at once, because of its brackets, and nothing is left to run later.`;
    return [[{ ...spot, node: call }, problem, `Hand over a function instead: () => ${code}.`]];
  });
}
