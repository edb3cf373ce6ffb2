// What each kind of slip is looked for in, and how it is told.

import type { AnyNode, Function as FunctionNode } from "acorn";
import { distance } from "fastest-levenshtein";
import type { ParsedScript } from "../runner/scripts.ts";

/** A part of a script, with the way out from it. */
export interface Spot {
  node: AnyNode;
  outer?: Spot;
  script: ParsedScript;
}

export type Finding = [spot: Spot, problem: string, mend: string];

export function listSpots(script: ParsedScript): Spot[] {
  const spots: Spot[] = [{ node: script.program, script }];
  for (const outer of spots) {
    for (const node of Object.values(outer.node).flat()) {
      if (typeof node?.type === "string") {
        spots.push({ node, outer, script });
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

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return "params" in node;
}

export function readCode({ script }: Spot, { start, end }: AnyNode): string {
  return script.text.slice(start, Math.min(end, start + 80)).replace(/\s+/g, " ");
}

/** The last word of `roll` or `game.roll`. */
export function readName(node: AnyNode | null | undefined): string {
  const last = node?.type === "MemberExpression" && !node.computed ? node.property : node;
  return last?.type === "Identifier" ? last.name : "";
}

export function readString(node: AnyNode | undefined): string | undefined {
  if (node?.type === "TemplateElement") {
    return node.value.raw;
  }
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The name that is the fewest letters off, if that is at most `most`. Letter case costs nothing. */
export function findNearest(
  name: string,
  names: Iterable<string>,
  most: number,
): string | undefined {
  const near = [...names].filter((each) => Math.abs(each.length - name.length) <= most);
  const gaps = near.map((each) => distance(each.toLowerCase(), name.toLowerCase()));
  return near[gaps.indexOf(Math.min(most, ...gaps))];
}
