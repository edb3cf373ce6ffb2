// Adds calls to a script, by which the runner stops it, follows it and sees its objects. No line moves.
//   __at(site)            before each statement, by its number among the page's statements
//   __guard(this)         at the start of each function
//   __guard(void 0, site) in each round of a loop
//   __see(object, name)   for each object that is made, or that has a property set
//   __location(object)    for a location or its owner, where that would load a page or name one
//   __goTo(location, link) for the link in location = link

import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const LOCATION = /^((window|document|self|parent)\.)?location$/;
const ADDRESS = /^(reload|assign|replace|href|pathname)$/;

/** The walk meets inner nodes first, so each later wrapping goes around the earlier ones. */
function wrap(code: MagicString, { start, end }: Node, before: string, after: string): void {
  code.prependRight(start, before).appendLeft(end, after);
}

function guardFunction(code: MagicString, { body }: FunctionNode, ancestors: AnyNode[]): void {
  // Before a constructor has called super, even a look at `this` is an error.
  const isBuilding = ancestors.some((each) => "kind" in each && each.kind === "constructor");
  const guard = isBuilding ? "__guard()" : "__guard(this)";
  if (body.type !== "BlockStatement") {
    wrap(code, body, `(${guard},`, ")");
    return;
  }
  // "use strict" counts only while it comes first.
  const directive = body.body.findLast((each) => "directive" in each && each.directive);
  code.prependLeft(directive?.end ?? body.start + 1, `;${guard};`);
}

/** The name that a new object is given: `alien` in `const alien = new Ship()`. */
function findName(parent: AnyNode | undefined): string {
  const target =
    (parent?.type === "VariableDeclarator" && parent.id) ||
    (parent?.type === "AssignmentExpression" && parent.left) ||
    (parent?.type === "Property" && parent.key);
  const name = target && target.type === "MemberExpression" ? target.property : target;
  return name && name.type === "Identifier" ? name.name : "";
}

function showObjects(code: MagicString, node: AnyNode, parent: AnyNode | undefined): void {
  const name = findName(parent);
  const isConfig = name === "CONFIG" && node.type === "CallExpression";
  if (node.type === "ObjectExpression" || node.type === "NewExpression" || isConfig) {
    // Without the outer brackets, `new new A()` or `return{}` would change their meaning.
    const needsBrackets = parent?.type === "NewExpression";
    wrap(
      code,
      node,
      needsBrackets ? "(__see(" : " __see(",
      `,"${name}")${needsBrackets ? ")" : ""}`,
    );
  } else if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
    if (node.left.object.type === "Identifier") {
      wrap(code, node.left.object, " __see(", ")");
    }
  }
}

/** A variable called self or location may be the student's own, and only the running page can tell. */
function stayOnPage(code: MagicString, node: AnyNode, parent: AnyNode | undefined): void {
  const read = ({ start, end }: Node) => code.original.slice(start, end);
  const isSet = parent?.type === "AssignmentExpression" && parent.left === node;
  if (node.type === "MemberExpression") {
    const [holder, name] = [read(node.object), read(node.property)];
    const isAlias = node.object.type === "Identifier" && holder !== "Object";
    const mayLeave = isSet ? /^(href|location)$/.test(name) : name === "assign";
    if ((LOCATION.test(holder) && ADDRESS.test(name)) || (isAlias && mayLeave)) {
      wrap(code, node.object, " __location(", ")");
    }
  } else if (node.type === "AssignmentExpression" && read(node.left) === "location") {
    wrap(code, node.right, " __goTo(location,", ")");
  }
}

/** A statement that does something when it is reached. A block or a function is only its parts. */
function isStep(node: AnyNode, parent: AnyNode | undefined): boolean {
  const isStatement = /^(?!Block|Empty).*Statement$|^(Variable|Class)Declaration$/.test(node.type);
  const isInHead = /^For/.test(parent?.type ?? "") && Object(parent).body !== node;
  const isOwned = /^(Export|Labeled)/.test(parent?.type ?? "");
  return isStatement && !isInHead && !isOwned && !("directive" in node && node.directive);
}

/** `number` gives a statement, or the expression that is an arrow function's body, its site. */
export function instrument(code: MagicString, program: Node, number: (node: AnyNode) => number) {
  fullAncestor(program, (found, _state, foundAncestors) => {
    const [node, ancestors] = [found as AnyNode, foundAncestors as AnyNode[]];
    const parent = ancestors.at(-2);
    const site = isStep(node, parent) ? number(node) : undefined;
    if (LOOP.test(node.type) && "body" in node) {
      wrap(code, node.body as Node, `{__guard(void 0,${site ?? -1});`, "}");
    } else if ("params" in node) {
      if (node.body.type !== "BlockStatement") {
        wrap(code, node.body, `(__at(${number(node.body)}),`, ")");
      }
      guardFunction(code, node, ancestors);
    } else {
      showObjects(code, node, parent);
      stayOnPage(code, node, parent);
    }
    if (site !== undefined) {
      const isInList = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(parent?.type ?? "");
      wrap(code, node, `${isInList ? "" : "{"}__at(${site});`, isInList ? "" : "}");
    }
  });
}
