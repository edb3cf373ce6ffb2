// Looking for an element that the page does not have, or does not have yet.

import { type Markup, readAttribute } from "../runner/markup.ts";
import {
  type Finding,
  findNearest,
  findOuter,
  isFunction,
  readCode,
  readName,
  readString,
  type Spot,
} from "./nodes.ts";

/** What each way to look puts in front of its argument, to make a selector of it. */
const SIGNS = new Map(
  Object.entries({
    getElementById: "#",
    getElementsByClassName: ".",
    querySelector: "",
    querySelectorAll: "",
    $: "",
  }),
);

interface Lookup {
  spot: Spot;
  sign: string;
  /** Its ids, classes and tags, as a selector writes them. */
  parts: string[];
}

/** A selector with any other sign in it is left alone. So is a $ that is not jQuery's. */
function listLookups(spots: Spot[]): Lookup[] {
  const hasOwnDollar = spots.some(({ node }) => "id" in node && readName(node.id) === "$");
  return spots.flatMap((spot) => {
    const call = spot.node.type === "CallExpression" ? spot.node : undefined;
    const [name, text = ""] = [readName(call?.callee), readString(call?.arguments[0])];
    const sign = SIGNS.get(name);
    const isPlain =
      sign !== undefined && /^[\w#. >-]{1,200}$/.test(text) && !(name === "$" && hasOwnDollar);
    const parts =
      sign && !text.includes(" ") ? [sign + text] : (!sign && text.match(/[#.]?[\w-]+/g)) || [];
    return isPlain ? { spot, sign, parts } : [];
  });
}

function listNamesIn(html: string): string[] {
  return [...html.matchAll(/\b(id|class) ?= ?\\?["']?([\w -]{1,200})/gi)].flatMap(
    ([, kind, names = ""]) =>
      names.split(" ").map((name) => (kind?.toLowerCase() === "id" ? "#" : ".") + name),
  );
}

/** A script may give an element a name that it holds whole, or puts together from parts. */
function findMadeNames(spots: Spot[], lookups: Lookup[]): (name: string) => boolean {
  const looking = new Set<Spot | undefined>(lookups.map(({ spot }) => spot));
  const strings = spots.filter(({ node, outer }) => readString(node) && !looking.has(outer));
  const wholes = new Set(strings.flatMap(({ node }) => String(readString(node)).split(" ")));
  const joined = strings.filter(({ outer }) => /^(Binary|Template)/.test(String(outer?.node.type)));
  const pieces = new Set(joined.flatMap(({ node }) => String(readString(node)).split(/[^\w-]/)));
  return (name) =>
    wholes.has(name) ||
    [...name].some(
      (_, at) => at > 0 && (pieces.has(name.slice(0, at)) || pieces.has(name.slice(at))),
    );
}

function isTest({ node, outer }: Spot): boolean {
  const { type, test, optional, property } = Object(outer?.node);
  return (
    test === node ||
    optional ||
    /^(Unary|Logical|Binary)/.test(type) ||
    readName(property) === "length"
  );
}

/** A script that tests what it found is ready to find nothing. */
function isTested({ spot }: Lookup, tested: Set<string>): boolean {
  return isTest(spot) || tested.has(readName(Object(spot.outer?.node).id));
}

function findUnmatched(
  lookup: Lookup,
  names: Set<string>,
  mayBeMade: (name: string) => boolean,
): Finding[] {
  const { spot, sign, parts } = lookup;
  const bare = (part: string) => part.replace(/^[#.]+/, "");
  const isTag = (part: string) => bare(part) === part;
  const part =
    parts.find((each) => !names.has(each) && !mayBeMade(bare(each)) && !isTag(each)) ??
    parts.find(
      (each) => isTag(each) && !names.has(`<${each}`) && names.has(`#${each}`) && !mayBeMade(each),
    );
  const usable = [...names].filter((name) => name.startsWith(sign) && !name.startsWith("<"));
  const word = part && findNearest(bare(part), usable.map(bare), Math.ceil(part.length / 4));
  const nearest = usable.find((name) => bare(name) === word);
  // A library may add a class, so one counts as missing only beside a near one.
  if (!part || (!nearest && !part.startsWith("#"))) {
    return [];
  }
  const mend = nearest
    ? `The nearest that would is "${nearest.slice(sign.length)}". Letter case matters.`
    : `Give an element id="${bare(part)}", or remove this.`;
  return [[spot, `${readCode(spot, spot.node)} matches nothing on the page.`, mend]];
}

/** Whether it surely runs as its script does: at the top, or in a function that is called there. */
function runsAtOnce(spot: Spot, called: Set<string>): boolean {
  const around = findOuter(
    spot,
    (node) => isFunction(node) || /^(If|Conditional|Logical|Class|Switch)/.test(node.type),
  );
  const { type, id, async } = Object(around?.node);
  return !around || (type === "FunctionDeclaration" && !async && called.has(readName(id)));
}

function findEarly(lookups: Lookup[], spots: Spot[], { elements }: Markup): Finding[] {
  const starts = new Map<string, number>();
  for (const element of [...elements].reverse()) {
    const classes = (readAttribute(element, "class") ?? "").split(" ").map((name) => `.${name}`);
    for (const name of [`#${readAttribute(element, "id")}`, element.tagName, ...classes]) {
      starts.set(name, element.sourceCodeLocation?.startOffset ?? 0);
    }
  }
  const calls = spots.filter(
    (spot) => spot.node.type === "CallExpression" && runsAtOnce(spot, new Set()),
  );
  // A list by class name fills up later, so it may be asked for early.
  const early = lookups.find(({ spot, sign, parts }) => {
    const { runsAt = Infinity } = spot.script;
    if (sign === "." || !parts.some((part) => Number(starts.get(part)) > runsAt)) {
      return false;
    }
    const own = calls.filter(({ script }) => script === spot.script);
    return runsAtOnce(spot, new Set(own.map(({ node }) => readName(Object(node).callee))));
  });
  const mend = "Move the <script> tag to just before </body>.";
  const tell = ({ spot }: Lookup) =>
    `${readCode(spot, spot.node)} runs before the browser has read that element.`;
  return early ? [[early.spot, tell(early), mend]] : [];
}

/** `html` is every page of the student's, since one script may serve them all. */
export function findBadLookups(spots: Spot[], markup: Markup, html: string): Finding[] {
  const all = listLookups(spots);
  const tested = new Set(
    spots
      .filter((spot) => spot.node.type === "Identifier" && isTest(spot))
      .map(({ node }) => readName(node)),
  );
  const lookups = all.filter((lookup) => !isTested(lookup, tested));
  const texts = [html, ...spots.flatMap(({ node }) => readString(node) ?? [])].join("\n");
  const names = new Set([...listNamesIn(texts), ...(texts.match(/<[a-z]\w*/g) ?? [])]);
  const [mayBeMade, lower] = [
    findMadeNames(spots, all),
    new Set([...names].map((name) => name.toLowerCase())),
  ];
  // On a page with no doctype, a selector takes no notice of letter case.
  const isLoose = ({ sign, parts }: Lookup) =>
    markup.isQuirks && sign !== "#" && parts.every((part) => lower.has(part.toLowerCase()));
  const unmatched = lookups.flatMap((each) =>
    isLoose(each) ? [] : findUnmatched(each, names, mayBeMade),
  );
  return [...findEarly(lookups, spots, markup), ...unmatched];
}
