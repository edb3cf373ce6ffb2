// Prepares, at build time, all that the checker and the pack need from a game's planning folder.

import { buildSync } from "esbuild";
import { marked } from "marked";
import { BUNDLE_OPTIONS, readGameSlots } from "../build/pages.ts";
import { hasFile, readText } from "../project/files.ts";
import { drawDiagram } from "./diagrams.ts";
import type { Kit } from "./pack/pack.ts";

/** Prose is optional: a missing file gives no text, and its section is left out. */
export function renderProse(game: string, name: string): string {
  const path = `${game}/planning/${name}.md`;
  const html = hasFile(path) ? marked.parse(readText(path), { async: false }) : "";
  const scroller = '<div class="table" role="group" aria-label="Table" tabindex="0">';
  return html.replaceAll("<table>", `${scroller}<table>`).replaceAll("</table>", "</table></div>");
}

/** The driver must fit on one line, so that the checked page keeps its line numbers. */
export function bundleDriver(): string {
  const { outputFiles } = buildSync({
    ...BUNDLE_OPTIONS,
    entryPoints: ["scripts/hand-in/driver/main.ts"],
    minify: true,
    supported: { "template-literal": false },
    write: false,
  });
  return outputFiles[0]?.text.trim() ?? "";
}

export async function prepareKit(game: string): Promise<Kit> {
  const charts: Kit["charts"] = {};
  for (const name of ["flow-chart", "class-diagram"]) {
    if (hasFile(`${game}/planning/${name}.dot`)) {
      charts[name] = await drawDiagram(readText(`${game}/planning/${name}.dot`), name);
    }
  }
  const names = ["user-stories", "use-cases", "pseudocode", "notes"];
  return {
    title: readGameSlots(game).title ?? game,
    style: readText("scripts/hand-in/pack/pack.css"),
    driver: bundleDriver(),
    prose: Object.fromEntries(names.map((name) => [name, renderProse(game, name)])),
    charts,
  };
}
