// A listener that will never run: addEventListener("click", roll()), or one for "onclick".

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import { type Finding, readCode, readName, readString } from "./nodes.ts";
import { findNearest } from "./spelling.ts";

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

/** Calling a function that gives something back may be meant, since that may be the listener. */
function findCalledListeners(code: Code): Finding[] {
  return code.list("CallExpression", "AssignmentExpression").flatMap(({ node }): Finding[] => {
    const call = findHandedOver(node);
    const functions = call?.type === "CallExpression" ? code.listFunctions(call.callee) : [];
    if (!call || functions.length === 0 || functions.some((each) => code.listGivers().has(each))) {
      return [];
    }
    const spot = code.find(call);
    const problem = `${readCode(spot)} runs at once, because of its brackets, and nothing is left to run later.`;
    return [{ spot, problem, mend: `Hand over a function instead: () => ${readCode(spot)}.` }];
  });
}

/** An event of the student's own is named twice: where it is listened for, and where it is sent. */
function findWrongEvents(code: Code): Finding[] {
  const handlers = [...code.browser.listEveryday()].filter((name) => /^on[a-z]+$/.test(name));
  const events = handlers.map((name) => name.slice(2));
  const listening = code
    .list("CallExpression")
    .filter(({ node }) => /^(addEventListener|on)$/.test(readName(node.callee)));
  const named = listening.flatMap(({ node }) => node.arguments[0] ?? []);
  return named.flatMap((node): Finding[] => {
    const name = readString(node) ?? "";
    const isKnown =
      !/^[a-z]+$/i.test(name) || events.includes(name) || code.browser.hasGlobal(`on${name}`);
    const isOwn = code
      .listStrings()
      .some(({ spot, text }) => text === name && !named.some((each) => each === spot.node));
    const bare = name.replace(/^on/i, "").toLowerCase();
    const meant = events.includes(bare) ? bare : findNearest(name, events, 1);
    const problem = `no event is called "${name}", so this listener never runs.`;
    return isKnown || isOwn || !meant
      ? []
      : [{ spot: code.find(node), problem, mend: `Write "${meant}".` }];
  });
}

export function findDeadListeners(code: Code): Finding[] {
  return [...findCalledListeners(code), ...findWrongEvents(code)];
}
