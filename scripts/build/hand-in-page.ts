// Builds <game>/hand-in.html.

import { marked } from "marked";
import { readText } from "../project/files.ts";
import { bundleTool, loadChecker } from "./checkers.ts";
import { writeLicences } from "./licences.ts";
import { drawPoster, findAccent } from "./menu.ts";
import { listEditions, readGameSlots } from "./pages.ts";
import { fillTemplate } from "./template.ts";
import { readPackTemplates, readPlanningFile } from "./uploads.ts";

function renderTour(game: string): string {
  const tour = marked.parse(readPlanningFile(game, "tour.md").replace(/^###/gm, "##"), {
    async: false,
  });
  const summary = "<summary>A guided tour of the coursework page</summary>";
  return tour && `<details id="tour" class="card">\n${summary}\n${tour}</details>`;
}

function listModels(game: string): string[] {
  const folders = listEditions(game).filter((edition) => edition !== "full");
  return folders.map((folder) => `${folder}/index.html`);
}

function readStyles(...names: string[]): string {
  return names.map((name) => readText(`shared/hand-in/styles/${name}.css`)).join("");
}

export async function renderHandInPage(game: string): Promise<string> {
  const { paths, assignment, sandbox, browser, ...parts } = await loadChecker(game);
  const [script, pagePaths] =
    bundleTool(`import { ASSIGNMENT } from "./${game}/checks/assignment.ts";
    import { TABLES } from "./${game}/planning/tables.ts";
    import { startHandIn } from "./shared/hand-in/main.tsx";
    const parts = { assignment: ASSIGNMENT, ...${JSON.stringify(parts)} };
    startHandIn(parts, { templates: ${JSON.stringify(await readPackTemplates(game))}, tables: TABLES }, ${JSON.stringify(listModels(game))});`);
  const slots = readGameSlots(game);
  return fillTemplate(readText("shared/hand-in/shell.html"), {
    title: slots.title ?? game,
    // The first is all that a feedback page needs.
    reportStyle: readText("shared/common/base.css") + readStyles("report"),
    pageStyle: readStyles("page", "overview", "workbench", "pane"),
    accent: findAccent(game),
    poster: drawPoster(slots),
    errors: readText("shared/common/errors.html").trim(),
    tour: renderTour(game),
    licences: writeLicences([...paths, ...pagePaths])
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;"),
    script,
  });
}
