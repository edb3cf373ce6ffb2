// Finds a page's own classes, with their fields and methods, in its scripts.

import type { AnyNode, Node, Program } from "acorn";
import { full } from "acorn-walk";
import { isFunction } from "../checker/slips/nodes.ts";

export interface ClassBox {
  name: string;
  parent: string;
  fields: Set<string>;
  methods: string[];
  /** The classes whose objects it makes. */
  makes: Set<string>;
  /** The methods that it calls on other objects. */
  calls: Set<string>;
}

export type Arrow = [from: string, to: string, label: "extends" | "makes" | "uses"];

/** A call of one of these may be the browser's or jQuery's, so it proves no link to a class. */
const PAGE_METHOD =
  /^(add|append|click|draw|focus|hide|log|pause|play|remove|reset|show|start|stop|text|toggle)$/;
/** More classes than this make no diagram that can be read. */
const MOST_CLASSES = 12;

function readName(node: AnyNode | null | undefined): string {
  if (node?.type === "AssignmentPattern") {
    return readName(node.left);
  }
  if (node?.type === "Literal") {
    // A quoted name may hold anything, and a diagram's text has no room for its marks.
    return String(node.value).replace(/[^\p{L}\d$ -]/gu, "_");
  }
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : "";
}

function writeMethod(name: string, method: AnyNode): string {
  const parameters = isFunction(method) ? method.params.map((each) => readName(each) || "…") : [];
  return `${name}(${parameters.join(", ")})`;
}

/** Finds what a class's code sets on `this`, which objects it makes and which methods it calls. */
function readBody(box: ClassBox, body: Node): void {
  full(body, (node) => {
    if (node.type === "NewExpression") {
      box.makes.add(readName(node.callee));
    } else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const { object, property } = node.callee;
      if (object.type !== "ThisExpression" && object.type !== "Super") {
        box.calls.add(readName(property));
      }
    } else if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const name =
        node.left.object.type === "ThisExpression" && !node.left.computed
          ? readName(node.left.property)
          : "";
      if (name && isFunction(node.right)) {
        box.methods.push(writeMethod(name, node.right));
      } else if (name) {
        box.fields.add(name);
      }
    }
  });
}

/** A class is declared with its name, or else given to a variable. */
function readClass(named: AnyNode, made: Set<string>): ClassBox | undefined {
  const name = "id" in named && !named.type.endsWith("Expression") ? readName(named.id) : "";
  const node = (named.type === "VariableDeclarator" && named.init) || named;
  const box: ClassBox = {
    name,
    parent: "",
    fields: new Set(),
    methods: [],
    makes: new Set(),
    calls: new Set(),
  };
  if (name && (node.type === "ClassDeclaration" || node.type === "ClassExpression")) {
    box.parent = readName(node.superClass);
    for (const member of node.body.body) {
      const key = member.type === "StaticBlock" ? "" : readName(member.key);
      const value = member.type === "StaticBlock" ? undefined : member.value;
      if (value && isFunction(value) && key !== "constructor" && key !== "") {
        box.methods.push(writeMethod(key, value));
      } else if (member.type === "PropertyDefinition") {
        box.fields.add(key);
      }
    }
  } else if (!name || !isFunction(node) || !made.has(name)) {
    // A function counts as a class once something is made from it with `new`.
    return undefined;
  }
  readBody(box, node.body);
  return box;
}

/** Ship.prototype.attack = function … */
function readPrototype(node: AnyNode, boxes: Map<string, ClassBox>): void {
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") {
    return;
  }
  const { object, property } = node.left;
  const isShared = object.type === "MemberExpression" && readName(object.property) === "prototype";
  const owner = isShared && boxes.get(readName(object.object));
  if (owner && isFunction(node.right)) {
    owner.methods.push(writeMethod(readName(property), node.right));
    readBody(owner, node.right);
  }
}

export function listClasses(programs: Program[]): ClassBox[] {
  const nodes: AnyNode[] = [];
  for (const program of programs) {
    full(program, (node) => nodes.push(node));
  }
  const made = new Set(
    nodes.map((node) => (node.type === "NewExpression" ? readName(node.callee) : "")),
  );
  const boxes = new Map(
    nodes.flatMap((node) => readClass(node, made) ?? []).map((box) => [box.name, box]),
  );
  for (const node of nodes) {
    readPrototype(node, boxes);
  }
  for (const box of boxes.values()) {
    for (const field of boxes.get(box.parent)?.fields ?? []) {
      box.fields.delete(field);
    }
  }
  return boxes.size > MOST_CLASSES ? [] : [...boxes.values()];
}

/** Whether a class calls a method that no class has but `other`. */
function usesClass({ calls }: ClassBox, other: ClassBox, boxes: ClassBox[]): boolean {
  return [...calls].some((call) => {
    const owners = boxes.filter(({ methods }) =>
      methods.some((each) => each.startsWith(`${call}(`)),
    );
    const isBuiltIn =
      PAGE_METHOD.test(call) ||
      [[], new Map(), Math, String.prototype].some((each) => call in each);
    return owners.length === 1 && owners[0] === other && !isBuiltIn;
  });
}

export function listArrows(boxes: ClassBox[]): Arrow[] {
  return boxes.flatMap((box) =>
    boxes.flatMap((other): Arrow[] => {
      if (box.parent === other.name) {
        return [[box.name, other.name, "extends"]];
      }
      const isMade = box.makes.has(other.name);
      return box !== other && (isMade || usesClass(box, other, boxes))
        ? [[box.name, other.name, isMade ? "makes" : "uses"]]
        : [];
    }),
  );
}
