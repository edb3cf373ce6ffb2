// A page's statements, each with its own words and the stretches of lines that it lies in.

import type { AnyNode } from "acorn";
import { findLines, type ScriptList, type Site } from "../runner/scripts.ts";
import { isFunction, listSpots, nameFunction, type Spot } from "../slips/nodes.ts";

export type Span = [first: number, last: number];

export interface Statement {
  /** Is missing for a line of HTML, and -1 in a script that can't be read. */
  site: number | undefined;
  path: string;
  /** Its own lines and code, without the statements inside it. */
  lines: number[];
  text: string;
  /** From the statement itself out to the function or script that holds it. */
  spans: Span[];
}

/** More than a student writes. A script that a tool has packed has no lines to show. */
const MOST = { statements: 20_000, letters: 400, lines: 12 };

function listSpans(spot: Spot): Span[] {
  const spans: Span[] = [];
  for (let each: Spot | undefined = spot; each; each = each.outer) {
    spans.push(findLines(each));
    if (each !== spot && isFunction(each.node)) {
      break;
    }
  }
  return spans;
}

/** Where the first statement or class member inside this one begins. */
function findHeadEnd({ node }: Site, inner: Site | undefined): number {
  const body = "body" in node ? (node.body as AnyNode) : undefined;
  const isInside = inner && inner.node.start >= node.start && inner.node.end <= node.end;
  return Math.min(isInside ? inner.node.start : node.end, body?.start ?? node.end);
}

/** A function's name, such as showWinner, says what its first statement leads into. */
function nameOpened({ node, outer: block }: Spot): string {
  const isFirst = block?.node.type === "BlockStatement" && block.node.body[0] === node;
  return isFirst && block.outer && isFunction(block.outer.node) ? nameFunction(block.outer) : "";
}

/** A script that can't be read has no statements, and nor has a button, so each line stands for one. */
function listPlainLines({ faults, sources, submission }: ScriptList): Statement[] {
  return [...sources].flatMap(([path, source]) => {
    const isFaulty = faults.some((fault) => fault.path === path);
    const sign = isFaulty ? /^(?!\s*\/\/).*\w/ : /<(button|input)\b/i;
    const texts =
      isFaulty || path === submission.page.path ? source.split("\n", MOST.statements) : [];
    return texts.flatMap((text, at) => {
      const around: Span = isFaulty ? [Math.max(1, at - 1), at + 9] : [at + 1, at + 2];
      const [site, lines] = [isFaulty ? -1 : undefined, [at + 1]];
      const own = text.slice(0, MOST.letters);
      return sign.test(own) ? { site, path, lines, text: own, spans: [around] } : [];
    });
  });
}

export function listStatements(list: ScriptList): Statement[] {
  return [...listParsed(list), ...listPlainLines(list)];
}

function listParsed({ sites, parsed }: ScriptList): Statement[] {
  if (sites.length > MOST.statements) {
    return [];
  }
  const spots = new Map(parsed.flatMap(listSpots).map((spot) => [spot.node, spot]));
  const numbered = sites.map((site, number) => ({ ...site, number }));
  const order = (site: Site) => parsed.indexOf(site.script);
  numbered.sort(
    (first, second) => order(first) - order(second) || first.node.start - second.node.start,
  );
  return numbered.map((site, at) => {
    const { script, node, number } = site;
    const next = numbered[at + 1];
    const head = script.text.slice(
      node.start,
      findHeadEnd(site, next?.script === script ? next : undefined),
    );
    const text = head
      .replace(/(^|\s)\/\/.*|\/\*.*?\*\//g, "")
      .trimEnd()
      .slice(0, MOST.letters);
    const count = Math.min(text.split("\n").length, MOST.lines);
    const lines = Array.from({ length: count }, (_, index) => findLines(site)[0] + index);
    const spot = spots.get(node) as Spot;
    const words = `${text} ${nameOpened(spot)}`;
    return { site: number, path: script.path, lines, text: words, spans: listSpans(spot) };
  });
}
