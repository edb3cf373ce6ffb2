// Builds <game>/hand-in.html.

import { buildSync } from "esbuild";
import { BUNDLE_OPTIONS } from "../build/pages.ts";
import { escapeScript, fillTemplate } from "../build/template.ts";
import { ROOT, readText } from "../project/files.ts";
import { renderProse } from "./kit.ts";
import type { Kit } from "./pack/pack.ts";

export function renderHandInPage(game: string, kit: Kit): string {
  const contents = `import { PLAN } from "./${game}/planning/plan.ts";
    import { startHandIn } from "./scripts/hand-in/page/main.ts";
    startHandIn(PLAN, ${JSON.stringify(kit)});`;
  const { outputFiles } = buildSync({
    ...BUNDLE_OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    // The same libraries then give the same bytes, wherever node_modules really lies.
    preserveSymlinks: true,
    minify: true,
    write: false,
  });
  const tour = renderProse(game, "tour");
  return fillTemplate(readText("scripts/hand-in/page/shell.html"), {
    title: kit.title,
    style: kit.style + readText("scripts/hand-in/page/style.css"),
    errors: readText("shared/errors.html").trim(),
    tour: tour && `<h2>A guided tour of the coursework page</h2>\n${tour}`,
    script: escapeScript(outputFiles[0]?.text.trim() ?? ""),
  });
}
