// Lays out a diagram with Graphviz.

import { instance } from "@viz-js/viz";

const FONT = { fontname: "Helvetica", fontsize: 12 };

/** In a source, class=io marks a step that talks to the player. */
const IO_STYLE = 'shape=polygon, skew=0.12, margin="0.08,0.03", fillcolor="#fff3c9"';

export async function drawDiagram(source: string, name: string): Promise<string> {
  const graphviz = await instance();
  const svg = graphviz.renderString(source.replaceAll("class=io", IO_STYLE), {
    format: "svg",
    // The size, in inches, fits one sheet of A4 or Letter.
    graphAttributes: {
      ...FONT,
      size: "7,9.5",
      pad: 0.2,
      ranksep: 0.3,
      nodesep: 0.5,
    },
    nodeAttributes: {
      ...FONT,
      shape: "box",
      margin: "0.2,0.08",
      style: "filled",
      fillcolor: "#f2f0f8",
    },
    edgeAttributes: FONT,
  });
  // It goes inside a page, where a prologue has no place and ids must not clash with another's.
  return svg
    .slice(svg.indexOf("<svg"))
    .replace(/<!--.*?-->\n|<title>.*?<\/title>\n| id="\w+"/gs, "")
    .replace("<svg", `<svg role="img" aria-label="The ${name.replace("-", " ")}"`);
}
