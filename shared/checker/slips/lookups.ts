// The places at which a script looks for an element, and the names that the page has to find.

import type { AnyNode } from "acorn";
import type { DefaultTreeAdapterTypes as Tree } from "parse5";
import { readAttribute } from "../runner/markup.ts";
import type { Code } from "./code.ts";
import { type NodeOf, readName, readString, type Spot } from "./nodes.ts";

/** What each way to look puts in front of its argument, to make a selector of it. */
const SIGNS = new Map(
  Object.entries({
    getElementById: "#",
    getElementsByClassName: ".",
    getElementsByTagName: "",
    querySelector: "",
    querySelectorAll: "",
    $: "",
  }),
);

export interface Lookup {
  spot: Spot<NodeOf<"CallExpression">>;
  method: string;
  sign: string;
  /** Is missing where the script puts it together. */
  text: string | undefined;
}

export function isJquery(code: Code, node: AnyNode): boolean {
  return node.type === "CallExpression" && code.isBrowsers(node.callee, "$");
}

/** Gives the lookup that this is, or that a variable was given. A $ of the student's own is none. */
export function findLookup(code: Code, given: AnyNode): Lookup | undefined {
  const node = code.follow(given);
  const method = node.type === "CallExpression" ? readName(node.callee) : "";
  const sign = SIGNS.get(method);
  if (
    node.type !== "CallExpression" ||
    sign === undefined ||
    (method === "$" && !isJquery(code, node))
  ) {
    return undefined;
  }
  return { spot: code.find(node), method, sign, text: readString(node.arguments[0]) };
}

export function listLookups(code: Code): Lookup[] {
  return code.list("CallExpression").flatMap(({ node }) => findLookup(code, node) ?? []);
}

/** Its ids, classes and tags, as a selector writes them. One with any other sign in it has none. */
export function listParts(sign: string, text = ""): string[] {
  if (!/^[\w#. >-]{1,200}$/.test(text)) {
    return [];
  }
  return sign ? (text.includes(" ") ? [] : [sign + text]) : (text.match(/[#.]?[\w-]+/g) ?? []);
}

export function nameElement(element: Tree.Element): string[] {
  const classes = (readAttribute(element, "class") ?? "").split(/\s+/).map((name) => `.${name}`);
  return [`#${readAttribute(element, "id")}`, element.tagName, ...classes];
}

/** The element in the page's own text that a lookup by one name finds. */
export function findElement({ markup }: Code, [name, ...more]: string[]): Tree.Element | undefined {
  return name && more.length === 0
    ? markup.elements.find((each) => nameElement(each).includes(name))
    : undefined;
}

/** Each #id, .class and tag in a piece of HTML. */
export function listNamesIn(html: string): Set<string> {
  const named = [...html.matchAll(/\b(id|class) ?= ?\\?["']?([\w -]{1,200})/gi)].flatMap(
    ([, kind, names = ""]) =>
      names.split(" ").map((name) => (kind?.toLowerCase() === "id" ? "#" : ".") + name),
  );
  const tags = [...html.matchAll(/<([a-z][\w-]*)/gi)].map(([, tag = ""]) => tag.toLowerCase());
  return new Set([...named, ...tags]);
}
