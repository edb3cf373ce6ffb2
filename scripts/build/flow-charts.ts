// Lays out a flow chart with Graphviz, which is too large to go into the hand-in page.

import { instance } from "@viz-js/viz";
import Mustache from "mustache";
import type { PackTemplates } from "../../shared/planning/pack.ts";

/** In a source, class=io marks a step that talks to the player. */
const IO_STYLE = 'shape=polygon, skew=0.12, margin="0.08,0.03", fillcolor="#fff3c9"';
/** The size, in inches, fits one sheet of A4 or Letter. */
const STYLE = `digraph {
  graph [size="7,9.5", pad=0.2, ranksep=0.3, nodesep=0.5];
  node [fontname=Helvetica, fontsize=12, shape=box, margin="0.2,0.08", style=filled, fillcolor="#f2f0f8"];
  edge [fontname=Helvetica, fontsize=12];`;

/** Every way to choose some of the items, with none first and all last. */
function listSubsets(items: string[]): string[][] {
  let subsets: string[][] = [[]];
  for (const item of items) {
    subsets = [...subsets, ...subsets.map((subset) => [...subset, item])];
  }
  return subsets;
}

/** A {{#part}} changes the layout, so each set of parts gets a picture. A {{value}} is filled in later. */
export async function drawFlowCharts(template: string): Promise<PackTemplates["flowChart"]> {
  const graphviz = await instance();
  const source = template.replace("digraph {", STYLE).replaceAll("class=io", IO_STYLE);
  const listNames = (pattern: RegExp) => [
    ...new Set([...source.matchAll(pattern)].map(([, name = ""]) => name)),
  ];
  const slots = listNames(/\{\{(\w+)/g).map((name) => [name, `{{${name}}}`]);
  const pictures = listSubsets(listNames(/\{\{#(\w+)/g)).map((parts) => {
    const values = Object.fromEntries([...slots, ...parts.map((part) => [part, true])]);
    const svg = graphviz.renderString(Mustache.render(source, values), { format: "svg" });
    // It goes inside a page, where a prologue has no place and ids must not clash with another's.
    const bare = svg
      .slice(svg.indexOf("<svg"))
      .replace(/<!--.*?-->\n|<title>.*?<\/title>\n| id="\w+"/gs, "");
    return { parts, svg: bare.replace("<svg", '<svg role="img" aria-label="The flow chart"') };
  });
  return { source, pictures };
}
