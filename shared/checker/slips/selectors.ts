// Looking for an element that the page does not have, or does not have yet.

import { findLines } from "../runner/scripts.ts";
import { once } from "../study.ts";
import type { Miss } from "../visit.ts";
import type { Code } from "./code.ts";
import { findElement, type Lookup, listLookups, listNamesIn, listParts } from "./lookups.ts";
import {
  type Finding,
  findOuter,
  isCondition,
  isFunction,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";
import { findNearest, tellOfCase } from "./spelling.ts";

const COMMENT = /<!--.*?-->/gs;
const MOVE = "Move the <script> tag to just before </body>.";

function dropSign(part: string): string {
  return part.replace(/^[#.]+/, "");
}

function isTest(spot: Spot): boolean {
  const parent = spot.outer?.node;
  const isAsked =
    parent?.type === "MemberExpression" && (parent.optional || readName(parent) === "length");
  return isCondition(spot) || isAsked || /^(Unary|Logical|Binary)/.test(parent?.type ?? "");
}

export class Selectors {
  code: Code;
  lookups: Lookup[];

  constructor(code: Code) {
    this.code = code;
    this.lookups = listLookups(code);
  }

  /** The texts in quotes that are not what a lookup looks for. */
  listOtherStrings = once(() => {
    const looking = new Set<Spot>(this.lookups.map(({ spot }) => spot));
    const isSought = (spot: Spot): boolean =>
      spot.outer !== undefined &&
      (looking.has(spot.outer) ||
        (/^(Binary|Template)/.test(spot.outer.node.type) && isSought(spot.outer)));
    return this.code.listStrings().filter(({ spot }) => !isSought(spot));
  });

  listNames = once(() => {
    const texts = this.listOtherStrings().map(({ text }) => text);
    return listNamesIn([this.code.html.replace(COMMENT, ""), ...texts].join("\n"));
  });

  /** A script may give an element a name that it holds whole, or puts together from parts. */
  mayBeMade(name: string): boolean {
    return this.listOtherStrings().some(({ spot, text }) => {
      const pieces = /^(Binary|Template)/.test(String(spot.outer?.node.type))
        ? text.split(/[^\w-]/)
        : [];
      const isPiece = (piece: string) =>
        piece !== "" && piece !== name && (name.startsWith(piece) || name.endsWith(piece));
      return text.split(" ").includes(name) || pieces.some(isPiece);
    });
  }

  /** A name with two signs, or a word that is no tag, finds nothing on any page. */
  isMisshapen(part: string): boolean {
    return (
      /^[#.]{2}/.test(part) ||
      (dropSign(part) === part &&
        !this.listNames().has(part.toLowerCase()) &&
        !this.code.browser.makeElement(part))
    );
  }

  isMissing(part: string, sign: string): boolean {
    const names = this.listNames();
    // On a page with no doctype, a selector takes no notice of letter case.
    const isLoose = (this.code.markup.isQuirks && sign !== "#") || dropSign(part) === part;
    const isThere =
      names.has(part) ||
      (isLoose && [...names].some((name) => name.toLowerCase() === part.toLowerCase()));
    return !isThere && (this.isMisshapen(part) || !this.mayBeMade(dropSign(part)));
  }

  findMeant(part: string, sign: string): string | undefined {
    const usable = [...this.listNames()].filter(
      (name) => dropSign(name) !== name && name.startsWith(sign),
    );
    const [word, words] = [dropSign(part), usable.map(dropSign)];
    const nearest = words.includes(word)
      ? word
      : findNearest(word, words, word === part ? 0 : Math.ceil(part.length / 4));
    return usable.find((name) => dropSign(name) === nearest)?.slice(sign.length);
  }

  /** Why a lookup finds nothing. `selector` is what it looked for, where the script put that together. */
  explain(lookup: Lookup, selector?: string): Finding | undefined {
    const { spot, sign, text } = lookup;
    const parts = listParts(sign, selector?.slice(sign.length) ?? text);
    const part = parts.find((each) => this.isMissing(each, sign));
    if (!part) {
      return undefined;
    }
    const code =
      readCode(spot) +
      (selector && !text ? `, which looks for "${selector.slice(sign.length)}",` : "");
    const at = this.code.find(spot.node.arguments[0] ?? spot.node);
    if (
      listNamesIn(this.code.html.match(COMMENT)?.join("\n") ?? "").has(part) &&
      dropSign(part) !== part
    ) {
      const problem = `${code} finds nothing, because that element lies inside an HTML comment.`;
      return { spot: at, problem, mend: "Remove the <!-- and --> around it." };
    }
    const [meant, problem] = [this.findMeant(part, sign), `${code} matches nothing on the page.`];
    if (meant) {
      const ofSigns = sign
        ? ` ${lookup.method} takes the name with no sign.`
        : " An id needs its #, and a class its dot.";
      const [word, near] = [dropSign(part), dropSign(meant)];
      const rule = word === near ? ofSigns : tellOfCase(word, near);
      return { spot: at, problem, mend: `The nearest name on the page is "${meant}".${rule}` };
    }
    // A library may add a class, so one counts as missing only beside a near one.
    const isId = part.startsWith("#");
    return isId
      ? {
          spot: at,
          problem,
          mend: `Give an element id="${dropSign(part)}", or remove this.`,
          isMinor: true,
        }
      : undefined;
  }

  /** A script that tests what it found is ready to find nothing. */
  isTested({ spot, sign, text }: Lookup): boolean {
    const isReady = isTest(spot) || this.code.listReadsOf(spot).some(isTest);
    return isReady && !listParts(sign, text).some((part) => this.isMisshapen(part));
  }

  isEarly({ spot, sign }: Lookup, parts: string[]): boolean {
    const starts = parts.map(
      (part) => findElement(this.code, [part])?.sourceCodeLocation?.startOffset,
    );
    // A list by class name fills up later, so it may be asked for early.
    return sign !== "." && starts.some((start) => Number(start) > (spot.script.runsAt ?? Infinity));
  }

  tellEarly({ spot }: Lookup): Finding {
    return {
      spot,
      problem: `${readCode(spot)} runs before the browser has read that element.`,
      mend: MOVE,
    };
  }

  /** Whether it surely runs as its script does: at the top, or in a function that is called there. */
  runsAtOnce(spot: Spot, isCall = false): boolean {
    const around = findOuter(
      spot,
      (node) => isFunction(node) || /^(If|Conditional|Logical|Class|Switch)/.test(node.type),
    );
    if (!around || isCall || around.node.type !== "FunctionDeclaration" || around.node.async) {
      return !around;
    }
    const name = readName(around.node.id);
    return this.code
      .list("CallExpression")
      .some(
        (call) =>
          call.script === spot.script &&
          readName(call.node.callee) === name &&
          this.runsAtOnce(call, true),
      );
  }

  listOnLine([path, line]: Miss["places"][number]): Lookup[] {
    return this.lookups.filter(
      ({ spot }) =>
        spot.script.path === path && findLines(spot)[0] <= line && line <= findLines(spot)[1],
    );
  }

  /** The lookup that a visit saw to find nothing. */
  findMissed({ selector, places: [place] }: Miss): Lookup | undefined {
    const all = place ? this.listOnLine(place) : [];
    const built = all.filter(({ text }) => text === undefined);
    return (
      all.find(({ sign, text }) => sign + text === selector) ??
      (built.length === 1 ? built[0] : undefined)
    );
  }

  /** Only a run shows what a name that is put together comes to. One of a series may well be absent. */
  explainMiss(miss: Miss): Finding[] {
    const lookup = this.findMissed(miss);
    if (!lookup || this.isTested(lookup)) {
      return [];
    }
    const parts = listParts("", miss.selector);
    if (miss.isThereLater && this.isEarly(lookup, parts)) {
      return [this.tellEarly(lookup)];
    }
    const findStem = (name: string) => name.replace(/\d+/g, "");
    const isOfSeries = [...this.listNames()].some((name) =>
      parts.map(findStem).includes(findStem(name)),
    );
    const finding =
      lookup.text === undefined && !isOfSeries ? this.explain(lookup, miss.selector) : undefined;
    return finding ? [finding] : [];
  }

  findSlips(misses: Miss[]): Finding[] {
    const untested = this.lookups.filter((lookup) => !this.isTested(lookup));
    const early = untested.filter(
      (each) => this.isEarly(each, listParts(each.sign, each.text)) && this.runsAtOnce(each.spot),
    );
    const all = [
      ...early.map((lookup) => this.tellEarly(lookup)),
      ...untested.flatMap((lookup) => this.explain(lookup) ?? []),
      ...misses.flatMap((miss) => this.explainMiss(miss)),
    ];
    // One move of the script mends every lookup that is early.
    const firstEarly = all.find(({ mend }) => mend === MOVE);
    return this.code.isWhole ? all.filter((each) => each.mend !== MOVE || each === firstEarly) : [];
  }
}
