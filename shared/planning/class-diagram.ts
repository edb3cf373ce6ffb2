// Draws a page's classes as a diagram.

import { graphlib, layout } from "@dagrejs/dagre";
import { type ClassBox, listArrows } from "./classes.ts";

/** In a monospace font of 13 pixels, a box's size follows from its text. */
const [LETTER, LINE, PADDING] = [7.9, 18, 10];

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

/** The names hold no mark that means something in SVG, so none needs escaping. */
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
    const dashes = label === "extends" ? "" : ' stroke-dasharray="5 4"';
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
