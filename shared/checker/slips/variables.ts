// The variables of a page's scripts, and where each is read and set. The scripts share their globals.

import type { AnyNode } from "acorn";
import { analyze, type Variable as Declared } from "eslint-scope";
import type { ParsedScript } from "../runner/scripts.ts";
import { isSet, readName, type Spot } from "./nodes.ts";

export interface Variable {
  name: string;
  /** "stray" is a name that nothing declares. */
  kind: "const" | "let" | "var" | "function" | "class" | "given" | "stray";
  isGlobal: boolean;
  declared: Spot | undefined;
  reads: Spot[];
  /** Each place that sets it, but for its declaration. */
  writes: Spot[];
  /** All that it is ever given. One that can't be known, as a parameter's, is undefined. */
  values: (AnyNode | undefined)[];
}

export interface Variables {
  all: Variable[];
  /** By each identifier that stands for it. */
  byNode: Map<AnyNode, Variable>;
}

function describe({ name, scope, defs: [first] }: Declared, spots: Map<AnyNode, Spot>): Variable {
  const { type = "", node, parent } = first ?? {};
  const kinds: Record<string, Variable["kind"]> = { FunctionName: "function", ClassName: "class" };
  const declaredBy = parent?.type === "VariableDeclaration" ? (parent.kind as "const") : undefined;
  const kind: Variable["kind"] = declaredBy ?? kinds[type] ?? "given";
  const values = declaredBy ? [] : [kind === "given" ? undefined : node];
  const declared = first && spots.get(first.name);
  return { name, kind, isGlobal: scope.type === "global", declared, reads: [], writes: [], values };
}

function findValue({ node, outer }: Spot): AnyNode | undefined {
  const parent = outer?.node;
  if (parent?.type === "VariableDeclarator") {
    return parent.init ?? undefined;
  }
  return parent?.type === "AssignmentExpression" && parent.operator === "=" && parent.left === node
    ? parent.right
    : undefined;
}

export function listVariables(scripts: ParsedScript[], spots: Map<AnyNode, Spot>): Variables {
  const scopes = scripts.flatMap(({ program }) => {
    const options = { ecmaVersion: 2022, sourceType: program.sourceType, fallback: "iteration" };
    return analyze(program, options).scopes;
  });
  const [globals, locals] = [new Map<string, Variable>(), new Map<Declared, Variable>()];
  const byNode = new Map<AnyNode, Variable>();
  for (const declared of scopes.flatMap(({ variables }) => variables)) {
    const variable = describe(declared, spots);
    const earlier = variable.isGlobal ? globals.get(variable.name) : undefined;
    earlier?.values.push(...variable.values);
    locals.set(declared, earlier ?? variable);
    if (variable.isGlobal) {
      globals.set(variable.name, earlier ?? variable);
    }
  }
  function findGlobal(name: string): Variable {
    const lists = { reads: [], writes: [], values: [] };
    const found = globals.get(name) ?? {
      name,
      kind: "stray",
      isGlobal: true,
      declared: undefined,
      ...lists,
    };
    globals.set(name, found);
    return found;
  }
  for (const reference of scopes.flatMap(({ references }) => references)) {
    const { identifier, resolved, init } = reference;
    const variable = (resolved && locals.get(resolved)) ?? findGlobal(identifier.name);
    const spot = spots.get(identifier) as Spot;
    byNode.set(identifier, variable);
    if (reference.isRead()) {
      variable.reads.push(spot);
    }
    if (reference.isWrite()) {
      variable.writes.push(...(init ? [] : [spot]));
      variable.values.push(findValue(spot));
    }
  }
  // window.score = 0 makes a global too, and so does this.score = 0 outside any class.
  for (const spot of spots.values()) {
    const { node, outer } = spot;
    const isTop = outer?.outer?.outer?.node.type === "Program";
    const owner = node.type === "MemberExpression" && isSet(spot) ? node.object : undefined;
    if (
      /^(window|self|globalThis)$/.test(readName(owner)) ||
      (isTop && owner?.type === "ThisExpression")
    ) {
      const variable = findGlobal(readName(node));
      variable.kind = variable.kind === "stray" ? "var" : variable.kind;
      variable.values.push(findValue(spot));
    }
  }
  return { all: [...new Set([...locals.values(), ...globals.values()])], byNode };
}
