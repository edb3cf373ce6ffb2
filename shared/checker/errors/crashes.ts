// Puts an error that a running page met into a beginner's words, with its line and its mend.

import type { PageError } from "../report.ts";
import { findLines, type ScriptList } from "../runner/scripts.ts";
import type { Code } from "../slips/code.ts";
import { isCalled, readCode, readName, type Spot } from "../slips/nodes.ts";
import { explainStray, tellLine } from "../slips/scope.ts";
import type { Crash, Miss } from "../visit.ts";
import { type Kind, type Reading, readError } from "./dialects.ts";
import { explainOrigin, traceNames } from "./origins.ts";
import { tellAt } from "./quoting.ts";

/** The words for an error, and the names of the values that it concerns. */
type Advice = [words: string, ...names: string[]];

interface Scene extends Reading {
  code: Code;
  misses: Miss[];
  /** Gives the parts of this type that lie on the error's line. */
  list: Code["list"];
}

/** Firefox quotes the code, with the runner's own calls in it, and with (...) for what is in brackets. */
function flatten(code: string): string {
  return code
    .replace(/\([^()]*\)/g, "()")
    .replace(/\[[^\]]*\]/g, "[]")
    .replace(/\s/g, "");
}

/** What stands before a dot on this line, and may have had no value. */
function listHolders({ list, name, holder = "" }: Scene): Spot[] {
  const members = list("MemberExpression");
  const named = members.filter(({ node }) => !name || readName(node) === name || node.computed);
  const holders = named.map(
    (spot): Spot => ({ node: spot.node.object, outer: spot, script: spot.script }),
  );
  const quoted = holders.filter((each) => flatten(readCode(each)) === flatten(holder));
  const plain = holders.filter(
    ({ node, outer }) =>
      node.type !== "ThisExpression" && (!name || readName(outer?.node) === name),
  );
  const all = quoted.length > 0 ? quoted : plain.length > 0 ? plain : holders;
  return [...new Map(all.reverse().map((each) => [readCode(each), each])).values()].reverse();
}

function adviseOnNoValue(scene: Scene): Advice {
  const { code, name, value, misses } = scene;
  const [spot, ...others] = listHolders(scene);
  if (!spot || others.length > 0) {
    const texts = [spot, ...others].flatMap((each) => (each ? readCode(each) : []));
    const subject = texts.join(" or ") || `Something before ${name ? `.${name}` : "a dot"}`;
    return [
      `${subject} was ${value}. Print it with console.log above this line, and see where it gets its value.`,
    ];
  }
  const text = readCode(spot);
  const origin =
    explainOrigin(code, spot, value === "null", misses) ??
    `Look at where ${text} gets its value before this line runs.`;
  const names = traceNames(code, spot.node);
  return [`${text} was ${value}, so it has nothing to read or set. ${origin}`, ...names];
}

function adviseOnUndeclared({ code, name = "", list }: Scene): Advice {
  const spot = list("Identifier").find(({ node }) => node.name === name && code.findVariable(node));
  const finding = spot && explainStray(code, spot, name, true);
  if (finding) {
    return [`${finding.problem.replace(/^nothing/, "Nothing")} ${finding.mend}`, name];
  }
  const declared = code.findVariable(spot?.node)?.declared;
  if (spot && declared) {
    return [
      `${name} is made on ${tellLine(declared, spot)}, but that had not run yet. Its script has to come first, and run without an error.`,
      name,
    ];
  }
  if (name === "$" || name === "jQuery") {
    return ["This needs jQuery. Put its <script> tag above your own.", name];
  }
  if (/^(require|module|exports)$/.test(name)) {
    return [`${name} belongs to Node, and a browser has none. Remove this line.`, name];
  }
  if (spot && isCalled(spot)) {
    return [`No function is called ${name}. Write one, or call another by its name.`, name];
  }
  const quotes = `If ${name} is meant as text, it needs quotes around it: "${name}".`;
  const isValue = spot?.outer?.node.type === "Property";
  return [
    isValue
      ? quotes
      : `Nothing has declared ${name}. If it is a variable, give it a value first, with let. ${quotes}`,
    name,
  ];
}

function adviseOnConstant({ code, name, list }: Scene): Advice {
  const spot = list("Identifier").find((each) => {
    const variable = code.findVariable(each.node);
    return (
      variable?.kind === "const" &&
      variable.writes.includes(each) &&
      (name ?? variable.name) === variable.name
    );
  });
  const variable = code.findVariable(spot?.node);
  return spot && variable?.declared
    ? [
        `${variable.name} is a const, which can't be changed. On ${tellLine(variable.declared, spot)}, declare it with let.`,
        variable.name,
      ]
    : ["This line changes something that can't be changed, such as a const. Declare it with let."];
}

function adviseOnTooSoon({ code, name, list }: Scene): Advice {
  const spot = list("Identifier").find(({ node }) => node.name === name);
  const declared = code.findVariable(spot?.node)?.declared;
  const where = spot && declared ? `, on ${tellLine(declared, spot)},` : "";
  const subject = name ?? "A name on this line";
  return [
    `${subject} is used before its declaration${where} has run. Move that declaration up, above its first use.`,
    name ?? "",
  ];
}

function adviseOnNoFunction({ code, name, list }: Scene): Advice {
  const callee = list("CallExpression").find(({ node }) => readName(node.callee) === name)?.node
    .callee;
  if (!callee || !name) {
    return [
      "Something on this line has brackets after it, but is no function. Look for a missing sign or ; before a (.",
    ];
  }
  const spot = code.find(callee);
  const holder = callee.type === "MemberExpression" ? readCode(spot, callee.object) : "";
  const names = [name, callee.type === "MemberExpression" ? readName(callee.object) : ""];
  if (
    holder &&
    /^(length|inner(HTML|Text)|textContent|value)$/.test(name) &&
    !code.isOwnProperty(name)
  ) {
    return [
      `${name} is a value, not a function. Leave out the brackets, and to change it, use =.`,
      ...names,
    ];
  }
  const advice = holder
    ? `${holder} has no function called ${name}. Check the spelling, and print ${holder} with console.log to see what it is.`
    : `${name} holds something that is no function, so it can't be called. Look for a variable or a parameter with the same name.`;
  return [advice, ...names];
}

const ADVISERS: Record<Kind, (scene: Scene) => Advice> = {
  "no value": adviseOnNoValue,
  "too soon": adviseOnTooSoon,
  undeclared: adviseOnUndeclared,
  constant: adviseOnConstant,
  "no function": adviseOnNoFunction,
  "no class": ({ name = "" }) => [
    "What follows new must be a class, or a function made with the word function.",
    name,
  ],
  "no list": ({ name = "" }) => [
    "This line goes through something as if it were a list, and it is none. Print it with console.log to see what it is.",
    name,
  ],
  "no new": () => [
    "An object is made from a class with new, as in new Ship(). Put new before the class's name.",
  ],
  "no super": () => [
    "A class that extends another must call super(…) first in its constructor, before it uses this.",
  ],
  twice: ({ name = "" }) => [
    `Two scripts declare ${name}, or one script is loaded twice. Rename one, or remove its second tag.`,
  ],
  bottomless: () => [
    "A function keeps calling itself, or two keep calling each other, and nothing ends it. Test for the end before that call.",
  ],
  "bad selector": () => [
    "That text is no selector. Write an id as #name and a class as .name. Neither may start with a digit.",
  ],
  "no element": () => [
    "This needs an element, and was given something else. For text, use append or textContent.",
  ],
  hidden: () => [
    "The script stopped at this line, or soon after it. Safari doesn't tell the checker why. To see the cause, check in Chrome, Edge or Firefox, or open your page and look in its console.",
  ],
  "no listener": () => [
    'addEventListener needs an event and a function, as in addEventListener("click", roll), with no brackets after the name.',
  ],
};

/** An error that is hidden, or in an attribute such as onclick, has no stack. Its statement is known. */
function findPlace({ places: [first], site }: Crash, { sites }: ScriptList, kind?: Kind) {
  const last = sites[site];
  const isKnown = last && (kind === "hidden" || (last.script.isHandler && !first));
  const [path, line] = isKnown ? [last.script.path, findLines(last)[0]] : (first ?? []);
  return path && line ? { path, line } : undefined;
}

export function explainCrash(crash: Crash, list: ScriptList, code: Code, misses: Miss[]) {
  const reading = readError(crash.message);
  // Where calls have no end, the last one is any of them, and the line that repeats is at fault.
  const repeated = crash.places.filter((each, at) =>
    crash.places.slice(at + 1).some((other) => `${other}` === `${each}`),
  );
  const isEndless = reading.kind === "bottomless" && repeated.length > 0;
  const place = findPlace(isEndless ? { ...crash, places: repeated } : crash, list, reading.kind);
  const isOnLine = (spot: Spot) => {
    const [first, last] = findLines(spot);
    return spot.script.path === place?.path && first <= place.line && place.line <= last;
  };
  const scene: Scene = {
    ...reading,
    code,
    misses,
    list: (...types) => code.list(...types).filter(isOnLine),
  };
  const [advice, ...names] = reading.kind
    ? ADVISERS[reading.kind](scene)
    : ["The script stopped here, and did not run the rest of this move."];
  const [holder, other] = reading.holder?.includes("__") ? listHolders(scene) : [];
  const message = crash.message.replace(/__(see|location)\(\.\.\.\)/g, () =>
    holder && !other ? readCode(holder) : "(…)",
  );
  const told: PageError = place
    ? tellAt(list.sources, place, message, advice)
    : { message, excerpt: "", advice };
  return { told, kind: reading.kind, names: names.filter(Boolean) };
}
