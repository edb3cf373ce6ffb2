// A property that is read but never set, beside one that is spelt almost the same.

import { type Finding, findNearest, readCode, readName, readString, type Spot } from "./nodes.ts";

/** The browser's names that a student's own are often near to. */
const BUILT_IN = [
  "length",
  "name",
  "value",
  "id",
  "className",
  "disabled",
  "hidden",
  "target",
  "style",
];

/** An own object's names are set by a key, a field or `this`. */
function readSetName({ node, outer }: Spot): [name: string, isOwn: boolean] | undefined {
  if ("key" in node && outer?.node.type !== "ObjectPattern") {
    return [readString(node.key) ?? readName(node.key), true];
  }
  if (node.type === "AssignmentExpression" && node.operator === "=") {
    const isOwn =
      node.left.type === "MemberExpression" && node.left.object.type === "ThisExpression";
    return node.left.type === "MemberExpression" ? [readName(node.left), isOwn] : undefined;
  }
  // A name that stands in quotes may be set by it.
  return readString(node) ? [String(readString(node)), false] : undefined;
}

/** score2 is no misspelling of score1, nor values of value. A short name is near to too many. */
function isMisspelling(name: string, nearest: string): boolean {
  const [first, second] = [name, nearest].map((each) => each.toLowerCase().replace(/\d+|s$/g, ""));
  return name.toLowerCase() === nearest.toLowerCase() || (first !== second && nearest.length > 5);
}

export function findUnsetProperties(spots: Spot[]): Finding[] {
  const sets = spots.map(readSetName).filter((set) => set !== undefined);
  const known = new Set(sets.map(([name]) => name));
  const own = new Set(sets.flatMap(([name, isOwn]) => (isOwn ? name : [])));
  const reads = spots.flatMap((spot) => {
    const { node } = spot;
    const isRead = node.type === "MemberExpression" && readName(node) !== "";
    return isRead ? { spot, holder: readCode(spot, node.object), name: readName(node) } : [];
  });
  // The browser's objects have names that no script sets. So the object has to be the student's.
  const holders = new Set(reads.flatMap(({ holder, name }) => (own.has(name) ? holder : [])));
  return reads.flatMap(({ spot, holder, name }): Finding[] => {
    const isStray = !known.has(name) && holders.has(holder) && !BUILT_IN.includes(name);
    const nearest = isStray && findNearest(name, own, 1);
    if (!nearest || !isMisspelling(name, nearest)) {
      return [];
    }
    const problem = `${holder}.${name} is read, but nothing ever sets ${name}, so it is undefined.`;
    return [[spot, problem, `The script sets ${nearest}. Spell both the same, capitals too.`]];
  });
}
