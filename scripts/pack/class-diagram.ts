// Draws a page's own classes, with their fields and methods, from its scripts.

import { graphlib, layout } from "@dagrejs/dagre";
import type { AnyNode, Node, Program } from "acorn";
import { full } from "acorn-walk";

export interface ClassBox {
  name: string;
  parent: string;
  fields: Set<string>;
  methods: string[];
  /** The classes whose objects it makes. */
  makes: Set<string>;
}

/** In a monospace font of 13 pixels, a box's size follows from its text. */
const [LETTER, LINE, PADDING] = [7.9, 18, 10];
/** More classes than this make no diagram that can be read. */
const MOST_CLASSES = 12;

function readName(node: AnyNode | null | undefined): string {
  if (node?.type === "AssignmentPattern") {
    return readName(node.left);
  }
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : "";
}

function writeMethod(name: string, method: AnyNode): string {
  const parameters = "params" in method ? method.params.map((each) => readName(each) || "…") : [];
  return `${name}(${parameters.join(", ")})`;
}

function isFunction(node: AnyNode | null | undefined): boolean {
  return node !== null && node !== undefined && "params" in node;
}

/** Finds what a class's code sets on `this`, and which objects it makes. */
function readBody(box: ClassBox, body: Node): void {
  full(body, (node) => {
    if (node.type === "NewExpression") {
      box.makes.add(readName(node.callee));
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

function readClass(node: AnyNode, made: Set<string>): ClassBox | undefined {
  const name = "id" in node ? readName(node.id) : "";
  const box: ClassBox = { name, parent: "", fields: new Set(), methods: [], makes: new Set() };
  if (node.type === "ClassDeclaration") {
    box.parent = readName(node.superClass);
    for (const member of node.body.body) {
      const key = member.type === "StaticBlock" ? "" : readName(member.key);
      const value = member.type === "StaticBlock" ? undefined : member.value;
      if (value && isFunction(value) && key !== "constructor") {
        box.methods.push(writeMethod(key, value));
      } else if (member.type === "PropertyDefinition") {
        box.fields.add(key);
      }
    }
  } else if (node.type !== "FunctionDeclaration" || !made.has(name)) {
    // A function counts as a class once something is made from it with `new`.
    return undefined;
  }
  readBody(box, node.body);
  return box;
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
    // Ship.prototype.attack = function …
    const left =
      node.type === "AssignmentExpression" && node.left.type === "MemberExpression"
        ? node.left
        : undefined;
    const owner =
      left?.object.type === "MemberExpression" && readName(left.object.property) === "prototype"
        ? boxes.get(readName(left.object.object))
        : undefined;
    if (left && owner && node.type === "AssignmentExpression" && isFunction(node.right)) {
      owner.methods.push(writeMethod(readName(left.property), node.right));
      readBody(owner, node.right);
    }
  }
  for (const box of boxes.values()) {
    for (const field of boxes.get(box.parent)?.fields ?? []) {
      box.fields.delete(field);
    }
  }
  return boxes.size > MOST_CLASSES ? [] : [...boxes.values()];
}

function listArrows(boxes: ClassBox[]): [from: string, to: string, label: string][] {
  const isOwn = (name: string) => boxes.some((box) => box.name === name);
  return boxes.flatMap(({ name, parent, makes }) => [
    ...(isOwn(parent) ? [[name, parent, "extends"] as [string, string, string]] : []),
    ...[...makes]
      .filter((other) => isOwn(other) && other !== name && other !== parent)
      .map((other): [string, string, string] => [name, other, "makes"]),
  ]);
}

/** The same diagram in Graphviz's language, for a student to edit. */
export function writeClassSource(boxes: ClassBox[]): string {
  const list = (lines: Iterable<string>) => [...lines].map((line) => `${line}\\l`).join("");
  const lines = [
    ...boxes.map(
      ({ name, fields, methods }) =>
        `"${name}" [label="{${name}|${list(fields)}|${list(methods)}}"];`,
    ),
    ...listArrows(boxes).map(([from, to, label]) => `"${from}" -> "${to}" [label="${label}"];`),
  ];
  return `digraph {\n  rankdir=BT;\n  node [shape=record];\n  ${lines.join("\n  ")}\n}\n`;
}

/** A name in a script is letters, digits, _ and $, so none of these needs escaping. */
function drawBox(
  { name, fields, methods }: ClassBox,
  place: { x: number; y: number; width: number; height: number },
): string {
  const { width, height } = place;
  const parts = [`<rect width="${width}" height="${height}" fill="#f2f0f8" stroke="#201a33"/>`];
  let y = 0;
  for (const [index, lines] of [[name], [...fields], methods].entries()) {
    parts.push(index > 0 ? `<path d="M0 ${y}h${width}" stroke="#201a33"/>` : "");
    for (const line of lines) {
      y += LINE;
      parts.push(
        `<text x="${PADDING}" y="${y}"${index === 0 ? ' font-weight="bold"' : ""}>${line}</text>`,
      );
    }
    y += PADDING;
  }
  return `<g transform="translate(${Math.round(place.x - width / 2)} ${Math.round(place.y - height / 2)})">${parts.join("")}</g>`;
}

export function drawClassDiagram(boxes: ClassBox[]): string {
  const graph = new graphlib.Graph().setGraph({
    rankdir: "BT",
    marginx: 4,
    marginy: 4,
    nodesep: 24,
    ranksep: 50,
  });
  for (const { name, fields, methods } of boxes) {
    const lines = [name, ...fields, ...methods];
    const width = Math.ceil(LETTER * Math.max(...lines.map((line) => line.length))) + 2 * PADDING;
    graph.setNode(name, { width, height: LINE * lines.length + 3 * PADDING });
  }
  for (const [from, to, label] of listArrows(boxes)) {
    graph.setEdge(from, to, { label, width: LETTER * label.length, height: LINE, labelpos: "r" });
  }
  layout(graph);
  const arrows = listArrows(boxes).map(([from, to, label]) => {
    const { points, x, y } = graph.edge(from, to);
    const path = points
      .map((point: { x: number; y: number }) => `${Math.round(point.x)} ${Math.round(point.y)}`)
      .join("L");
    const dashes = label === "makes" ? ' stroke-dasharray="5 4"' : "";
    return `<path d="M${path}" fill="none" stroke="#201a33"${dashes} marker-end="url(#head)"/><text x="${Math.round(x)}" y="${Math.round(y)}" text-anchor="middle">${label}</text>`;
  });
  const [width, height] = [graph.graph().width, graph.graph().height].map(Math.ceil);
  const head =
    '<marker id="head" viewBox="0 0 12 12" refX="11" refY="6" markerWidth="12" markerHeight="12" orient="auto"><path d="M1 1l10 5-10 5z" fill="#fff" stroke="#201a33"/></marker>';
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The class diagram" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="13">\n` +
    `${[head, ...arrows, ...boxes.map((box) => drawBox(box, graph.node(box.name)))].join("\n")}\n</svg>\n`
  );
}
