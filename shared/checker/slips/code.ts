// All that is known of a page's scripts without running them, for each family of slips to ask.

import type { AnyNode } from "acorn";
import { type Markup, readAttribute } from "../runner/markup.ts";
import type { PreparedPage } from "../runner/prepare.ts";
import { once } from "../study.ts";
import { groupBy } from "../submission/files.ts";
import type { Browser } from "./browser.ts";
import {
  findOuter,
  isFunction,
  isSet,
  listSpots,
  type NodeOf,
  readName,
  readString,
  type Spot,
} from "./nodes.ts";
import { listVariables, type Variable, type Variables } from "./variables.ts";

/** A script that is longer than this, or has such a line, was packed by a tool and is nobody's writing. */
const MOST = { letters: 200_000, columns: 1000 };

/** One place that gives a property a value. An own object's are set by a key, a field or `this`. */
interface Setting {
  name: string;
  value: AnyNode | undefined;
  isOwn: boolean;
}

function readSetting(spot: Spot): Setting[] {
  const { node, outer } = spot;
  if ("key" in node && outer?.node.type !== "ObjectPattern") {
    const isPlain = !("kind" in node) || !/^[gs]et$/.test(node.kind);
    const value = (isPlain && node.value) || undefined;
    return [{ name: readString(node.key) ?? readName(node.key), value, isOwn: true }];
  }
  if (
    node.type === "MemberExpression" &&
    isSet(spot) &&
    outer?.node.type === "AssignmentExpression"
  ) {
    const isOwn = node.object.type === "ThisExpression" || readName(node.object) === "prototype";
    return [{ name: readName(node), value: outer.node.right, isOwn }];
  }
  return [];
}

export class Code {
  browser: Browser;
  markup: Markup;
  /** The text of all the student's pages, since one script may serve them all. */
  html: string;
  /** Whether every script was read. One that was not may set any property, and make any element. */
  isWhole: boolean;
  /** Whether a library could not be loaded, so that its names are unknown. */
  lacksLibrary: boolean;
  libraries: string[];
  spots: Map<AnyNode, Spot>;
  byType: Map<string | undefined, Spot[]>;
  variables: Variables;
  settings: Map<string | undefined, Setting[]>;

  constructor({ list, markup }: PreparedPage, html: string, browser: Browser) {
    const written = list.parsed.filter(({ text }) =>
      text.split("\n").every((line) => line.length < MOST.columns),
    );
    const isShort = written.reduce((sum, { text }) => sum + text.length, 0) < MOST.letters;
    const scripts = isShort ? written : [];
    const spots = scripts.flatMap(listSpots);
    this.browser = browser;
    this.markup = markup;
    this.html = html;
    this.isWhole =
      scripts.length === list.parsed.length && list.faults.length + list.lost.length === 0;
    this.lacksLibrary = list.missing.some((link) => !/\.css($|\?)/i.test(link));
    this.libraries = list.libraries;
    this.spots = new Map(spots.map((spot) => [spot.node, spot]));
    this.byType = new Map(
      groupBy(spots, ({ node }) => node.type).map((all) => [all[0]?.node.type, all]),
    );
    this.variables = listVariables(scripts, this.spots);
    const settings = groupBy(spots.flatMap(readSetting), ({ name }) => name);
    this.settings = new Map(settings.map((all) => [all[0]?.name, all]));
  }

  list<Type extends AnyNode["type"]>(...types: Type[]): Spot<NodeOf<Type>>[] {
    return types.flatMap((type) => this.byType.get(type) ?? []) as Spot<NodeOf<Type>>[];
  }

  find<Node extends AnyNode>(node: Node): Spot<Node> {
    return this.spots.get(node) as Spot<Node>;
  }

  findVariable(node: AnyNode | null | undefined): Variable | undefined {
    return node ? this.variables.byNode.get(node) : undefined;
  }

  /** Whether this is the browser's own `name`, and not something that the student has called so. */
  isBrowsers(node: AnyNode, name: string): boolean {
    const variable = this.findVariable(node);
    return variable?.name === name && variable.kind === "stray" && variable.writes.length === 0;
  }

  /** What a variable stands for, if it is given only one value. Anything else stands for itself. */
  follow(node: AnyNode): AnyNode {
    const [value, ...others] = this.findVariable(node)?.values ?? [];
    return value && others.length === 0 ? value : node;
  }

  listOwnProperties = once(() =>
    [...this.settings.keys()].filter((name): name is string => this.isOwnProperty(name ?? "")),
  );

  isOwnProperty(name: string): boolean {
    return this.settings.get(name)?.some(({ isOwn }) => isOwn) ?? false;
  }

  /** The student's functions that a name surely stands for. A method may have several. */
  listFunctions(node: AnyNode): Spot[] {
    const name = readName(node);
    const isMethod = node.type === "MemberExpression" && this.isOwnProperty(name);
    const values = isMethod
      ? this.settings.get(name)?.map(({ value }) => value)
      : this.findVariable(node)?.values;
    if (!values?.every(isFunction) || !this.isWhole) {
      return [];
    }
    // Another object may have a method or a value of that name, such as a list's push.
    const isSure =
      !isMethod ||
      node.object.type === "ThisExpression" ||
      !(this.browser.hasProperty(name) || this.isLibraryWord(name));
    return isSure ? values.map((value) => this.find(value)) : [];
  }

  /** The functions that give something back, at least sometimes. */
  listGivers = once(() => {
    const returns = this.list("ReturnStatement").filter(({ node }) => node.argument);
    const all = this.list("FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression");
    return new Set([
      ...returns.map((spot) => findOuter(spot, isFunction)),
      ...all.filter(({ node }) => node.expression || node.async || node.generator),
    ]);
  });

  /** Each text in quotes, and each piece of a template. */
  listStrings = once(() => {
    const all = this.list("Literal", "TemplateElement");
    return all.flatMap((spot) => {
      const text = readString(spot.node);
      return text ? [{ spot, text }] : [];
    });
  });

  /** Words that a script holds in quotes, or that name an element. Either may become a name. */
  listLooseWords = once(() => {
    const names = this.markup.elements.flatMap((each) => [
      readAttribute(each, "id"),
      readAttribute(each, "name"),
    ]);
    const words = this.listStrings().flatMap(({ text }) => text.split(/[^\w$]+/));
    return { ids: new Set(names), words: new Set(words) };
  });

  isLibraryWord(name: string): boolean {
    const word = new RegExp(`\\b${name.replaceAll("$", "\\$")}\\b`);
    return this.libraries.some((text) => word.test(text));
  }

  /** The reads of a variable that is given this value. */
  listReadsOf({ node, outer }: Spot): Spot[] {
    const parent = outer?.node;
    const target =
      parent?.type === "VariableDeclarator"
        ? parent.id
        : parent?.type === "AssignmentExpression"
          ? parent.left
          : undefined;
    const variable = this.findVariable(target);
    return variable?.values.includes(node) ? variable.reads : [];
  }
}
