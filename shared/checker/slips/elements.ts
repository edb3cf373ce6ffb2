// Using an element as something that it is not: .value on a <span>, or .onclick on a list.

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import { findElement, findLookup, type Lookup, listParts } from "./lookups.ts";
import {
  type Finding,
  isCalled,
  isSet,
  type NodeOf,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";

type Member = Spot<NodeOf<"MemberExpression">>;

const LISTS = /^(getElementsBy|querySelectorAll)/;
const FOR_JQUERY: Record<string, string> = {
  innerHTML: "html(…)",
  textContent: "text(…)",
  innerText: "text(…)",
  value: "val(…)",
};

function findTag(code: Code, lookup: Lookup | undefined): string | undefined {
  return lookup && findElement(code, listParts(lookup.sign, lookup.text))?.tagName;
}

function findOnWrongThing(code: Code, spot: Member, { method }: Lookup): Finding[] {
  const { HTMLInputElement, NodeList, HTMLCollection } = code.browser.realm;
  const name = readName(spot.node);
  const holder = readCode(spot, spot.node.object);
  const isElements = name in HTMLInputElement.prototype;
  if (
    LISTS.test(method) &&
    isElements &&
    !(name in NodeList.prototype || name in HTMLCollection.prototype)
  ) {
    const problem = `${holder} is a list of elements, and a list has no ${name}.`;
    return [
      { spot, problem, mend: "Pick one, with [0] after the list, or go through them in a loop." },
    ];
  }
  const isJquerys =
    method === "$" &&
    isElements &&
    !isCalled(spot) &&
    /^(inner[HT]|textC|value$|disabled$|style$|classList$|on[a-z]+$|src$)/.test(name);
  const problem = `${holder} is jQuery's wrapping around an element, and that has no ${name}.`;
  const mend = name in FOR_JQUERY ? `Use .${FOR_JQUERY[name]}.` : `Write ${holder}[0].${name}.`;
  return isJquerys ? [{ spot, problem, mend }] : [];
}

/** A value that is both set and read is kept, on any element. */
function findValueOnText(code: Code, spot: Member, lookup: Lookup, all: Member[]): Finding[] {
  const name = readName(spot.node);
  const isValue =
    lookup.method === "$" ? name === "val" : name === "value" && !LISTS.test(lookup.method);
  const tag = isValue ? findTag(code, lookup) : undefined;
  const element = tag && code.browser.makeElement(tag);
  if (!element || "value" in element) {
    return [];
  }
  const sets = (each: Spot) =>
    isSet(each) ||
    (each.outer?.node.type === "CallExpression" &&
      isCalled(each) &&
      each.outer.node.arguments.length > 0);
  const uses = all.filter(
    ({ node }) => readName(node) === name && findLookup(code, node.object)?.text === lookup.text,
  );
  const problem = `${readCode(spot, spot.node.object)} is a <${tag}>, and only fields such as <input> have a value.`;
  const mend = `Use ${name === "val" ? ".text()" : ".textContent"} in place of .${name}.`;
  return uses.every((each) => sets(each) === sets(spot)) ? [{ spot, problem, mend }] : [];
}

/** What a field or an element holds is text, even when it shows a number. So is a prompt's answer. */
function isPageText(code: Code, given: AnyNode): boolean {
  const node = code.follow(given);
  const member = node.type === "CallExpression" && node.arguments.length === 0 ? node.callee : node;
  if (member.type !== "MemberExpression") {
    return node.type === "CallExpression" && code.isBrowsers(node.callee, "prompt");
  }
  const lookup = findLookup(code, member.object);
  const names =
    lookup?.method === "$" ? /^(val|text|html)$/ : /^(value|textContent|innerText|innerHTML)$/;
  return (
    lookup !== undefined &&
    names.test(readName(member)) &&
    !/^(progress|meter|li)$/.test(findTag(code, lookup) ?? "")
  );
}

function isNumber(code: Code, node: AnyNode): boolean {
  const name = readName(node);
  const [first = node] =
    node.type === "MemberExpression"
      ? (code.settings.get(name)?.map(({ value }) => value) ?? [])
      : (code.findVariable(node)?.values ?? []);
  const isMath = (each: AnyNode): boolean =>
    each.type === "BinaryExpression"
      ? /^[-*/%]$/.test(each.operator) || (isMath(each.left) && isMath(each.right))
      : each.type === "CallExpression"
        ? /^Math\./.test(readCode(code.find(each), each.callee))
        : each.type === "Literal" && typeof each.value === "number";
  return isMath(first);
}

/** In a longer sum with words in it, joining is meant. So is adding to an element that holds words. */
function findJoinedText(code: Code): Finding[] {
  return code.list("BinaryExpression", "AssignmentExpression").flatMap((spot): Finding[] => {
    const { left, right, operator } = spot.node;
    const isPart = /^(Binary|Template)/.test(spot.outer?.node.type ?? "");
    const text =
      /^\+=?$/.test(operator) && !isPart
        ? [left, right].find((side) => isPageText(code, side))
        : undefined;
    if (!text || !isNumber(code, text === left ? right : left)) {
      return [];
    }
    const value = code.follow(text);
    const lookup = value.type === "MemberExpression" ? findLookup(code, value.object) : undefined;
    const [child] =
      (lookup && findElement(code, listParts(lookup.sign, lookup.text))?.childNodes) ?? [];
    const holdsNumber = child !== undefined && "value" in child && /^\s*\d+\s*$/.test(child.value);
    const problem = `${readCode(spot, text)} is text, so + joins the number to it: "2" + 3 is "23".`;
    const mend = `Make it a number first, with Number(${readCode(spot, text)}).`;
    return holdsNumber ||
      text === right ||
      (operator === "+" && !/Content|inner/.test(readName(value)))
      ? [{ spot, problem, mend }]
      : [];
  });
}

export function findMisusedElements(code: Code): Finding[] {
  const members = code.list("MemberExpression");
  const misused = members.flatMap((spot) => {
    const lookup = findLookup(code, spot.node.object);
    return lookup
      ? [...findOnWrongThing(code, spot, lookup), ...findValueOnText(code, spot, lookup, members)]
      : [];
  });
  return [...misused, ...findJoinedText(code)];
}
