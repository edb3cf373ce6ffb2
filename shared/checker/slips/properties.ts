// A property whose name is nearly right: innerHtml, lenght, Math.Floor, this.firePower.

import type { AnyNode } from "acorn";
import type { Code } from "./code.ts";
import { findLookup } from "./lookups.ts";
import {
  type Finding,
  isCalled,
  isSet,
  type NodeOf,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";
import { findMisspelt, findNearest, tellOfCase } from "./spelling.ts";

type Member = Spot<NodeOf<"MemberExpression">>;

/** Of these, the browser can say just which names they have. */
const NAMESPACES = ["Math", "console", "document", "JSON", "Object", "Array", "Number"];

function tell(code: Code, { node }: Member, problem: string, nearest: string): Finding {
  return {
    spot: code.find(node.property),
    problem,
    mend: `Write ${nearest}.${tellOfCase(readName(node), nearest.slice(nearest.lastIndexOf(".") + 1))}`,
  };
}

function findInNamespace(code: Code, spot: Member): Finding[] {
  const [name, holder] = [readName(spot.node), readName(spot.node.object)];
  const owner = Reflect.get(code.browser.realm, holder);
  const isThere = name in owner || code.listLooseWords().ids.has(name) || code.settings.has(name);
  const names = [...code.browser.listEveryday()].filter((each) => each in owner);
  const nearest = isThere ? undefined : findNearest(name, names, Math.ceil(name.length / 5));
  return nearest
    ? [tell(code, spot, `${holder} has nothing called ${name}.`, `${holder}.${nearest}`)]
    : [];
}

function isPartOfPage(code: Code, node: AnyNode): boolean {
  const value = code.follow(node);
  const isMade = value.type === "CallExpression" && readName(value.callee) === "createElement";
  return findLookup(code, node) !== undefined || isMade || readName(node) === "style";
}

/** Any name can be set on any object, so this one must be on an element, or be read by nothing. */
function findMisset(code: Code, spot: Member, readNames: Set<string>): Finding[] {
  const name = readName(spot.node);
  const isPage = isPartOfPage(code, spot.node.object);
  if (code.isOwnProperty(name) || !(isPage || !readNames.has(name))) {
    return [];
  }
  const own = code.listOwnProperties();
  const browsers =
    isPage || name.length > 6 ? findMisspelt(name, code.browser.listEveryday()) : undefined;
  const nearest = browsers ?? (isPage ? undefined : findMisspelt(name, own));
  const problem = `nothing takes any notice of ${name}, so setting it does nothing.`;
  return nearest && !code.browser.hasProperty(name) ? [tell(code, spot, problem, nearest)] : [];
}

function findUnset(code: Code, spot: Member): Finding[] {
  const name = readName(spot.node);
  const { ids, words } = code.listLooseWords();
  // A word in quotes may become a key, but hardly a method.
  if (code.settings.has(name) || ((ids.has(name) || words.has(name)) && !isCalled(spot))) {
    return [];
  }
  const own = code.listOwnProperties();
  const nearest = findMisspelt(name, own) ?? findMisspelt(name, code.browser.listEveryday(), 6);
  // A library that could not be loaded may have a name that is a letter off one of the browser's.
  const isLibrarys = code.lacksLibrary && code.findVariable(spot.node.object)?.kind === "stray";
  if (!nearest || isLibrarys || code.browser.hasProperty(name) || code.isLibraryWord(name)) {
    return [];
  }
  const problem = `${readCode(spot)} is undefined, because nothing is called ${name}.`;
  return [tell(code, spot, problem, nearest)];
}

function findMisnamedConstructors(code: Code): Finding[] {
  return code.list("MethodDefinition").flatMap(({ node }): Finding[] => {
    const name = readName(node.key);
    const problem = `new only ever runs a method called constructor, so ${name} never runs.`;
    const isNear =
      findNearest(name, ["constructor"], 2) &&
      !code.list("MemberExpression").some((each) => readName(each.node) === name);
    return isNear ? [{ spot: code.find(node.key), problem, mend: "Write constructor." }] : [];
  });
}

export function findWrongProperties(code: Code): Finding[] {
  const everyday = code.browser.listEveryday();
  const members = code
    .list("MemberExpression")
    .filter(({ node }) => readName(node) && readName(node.object) !== "dataset");
  const reads = members.filter((spot) => !isSet(spot)).map(({ node }) => readName(node));
  const keys = code.list("Property").filter(({ outer }) => outer?.node.type === "ObjectPattern");
  const readNames = new Set([
    ...reads,
    ...keys.map(({ node }) => readName(node.key)),
    ...code.listLooseWords().words,
  ]);
  const findings = members.flatMap((spot) => {
    if (NAMESPACES.some((name) => code.isBrowsers(spot.node.object, name)) && !isSet(spot)) {
      return findInNamespace(code, spot);
    }
    if (everyday.has(readName(spot.node))) {
      return [];
    }
    return isSet(spot) ? findMisset(code, spot, readNames) : findUnset(code, spot);
  });
  return code.isWhole ? [...findings, ...findMisnamedConstructors(code)] : [];
}
