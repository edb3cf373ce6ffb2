// Checks the project's own pages in Node, and writes their packs.

import { checkSubmission } from "../checker/check.ts";
import type { Report } from "../checker/report.ts";
import { wrapBlob } from "../checker/submission/files.ts";
import { canHavePack, type PackTemplates, writePack, writeReadme } from "../pack/pack.ts";
import { hasFile, readFileBytes, readText, removeOutput, writeOutput } from "../project/files.ts";
import { loadChecker } from "./checkers.ts";
import { drawFlowCharts } from "./flow-charts.ts";
import { stampReadme } from "./keep-edits.ts";
import { findPagePath, hasChecks, listEditions, readGameSlots } from "./pages.ts";

const PROSE = ["user-stories", "use-cases", "pseudocode", "notes", "readme"];

/** Each source is optional. Where one is missing, its part of the pack is left out. */
export function readPlanningFile(game: string, name: string): string {
  const path = `${game}/planning/${name}`;
  return hasFile(path) ? readText(path) : "";
}

export async function readPackTemplates(game: string): Promise<PackTemplates> {
  const chart = readPlanningFile(game, "flow-chart.dot");
  return {
    title: readGameSlots(game).title ?? game,
    style: readText("scripts/pack/pack.css"),
    prose: Object.fromEntries(PROSE.map((name) => [name, readPlanningFile(game, `${name}.md`)])),
    flowChart: chart ? await drawFlowCharts(chart) : undefined,
  };
}

/** Gives a function that checks one of the game's pages, and makes its zip and README if it can be played. */
export async function loadPacker(game: string) {
  const [checker, templates] = await Promise.all([loadChecker(game), readPackTemplates(game)]);
  const { TABLES } = await import(`../../${game}/planning/tables.ts`);
  return async (path: string) => {
    const page = wrapBlob("index.html", new Blob([readFileBytes(path).slice()]));
    const report = await checkSubmission(checker, [page]);
    return canHavePack(report)
      ? {
          report,
          zip: await writePack(templates, TABLES, report),
          readme: writeReadme(templates, TABLES, report),
        }
      : { report };
  };
}

/** Copies each edition to dist/handin, beside a pack made from that very page. */
export async function writeHandIn(game: string): Promise<Map<string, Report>> {
  const reports = new Map<string, Report>();
  const makePack = hasChecks(game) ? await loadPacker(game) : null;
  removeOutput(`dist/handin/${game}`);
  for (const path of listEditions(game).map((edition) => findPagePath(game, edition))) {
    writeOutput(`dist/handin/${path}`, readFileBytes(path));
    const { report, zip, readme } = (await makePack?.(path)) ?? {};
    if (report) {
      reports.set(path, report);
    }
    if (zip) {
      writeOutput(`dist/handin/${path.replace("index.html", "planning.zip")}`, zip);
    }
    if (readme && path !== findPagePath(game, "full")) {
      writeOutput(`dist/handin/${path.replace("index.html", "README.md")}`, stampReadme(readme));
    }
  }
  return reports;
}
