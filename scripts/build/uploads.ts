// What a student uploads: each edition's page, with the pack that was made from that very page.

import { dirname } from "node:path";
import { checkSubmission } from "../../shared/checker/check.ts";
import type { Report } from "../../shared/checker/report.ts";
import { wrapBlob } from "../../shared/checker/submission/files.ts";
import {
  canHavePack,
  type PackTemplates,
  writePack,
  writeReadme,
} from "../../shared/planning/pack.ts";
import { hasFile, readFileBytes, readText, writeOutput } from "../project/files.ts";
import { loadChecker } from "./checkers.ts";
import { drawFlowCharts } from "./flow-charts.ts";
import { startJsdom } from "./jsdom.ts";
import { clearAway, stampReadme, stampZip } from "./keep-edits.ts";
import { findPagePath, listEditions, readGameSlots } from "./pages.ts";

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
    style: readText("shared/planning/pack.css"),
    prose: Object.fromEntries(PROSE.map((name) => [name, readPlanningFile(game, `${name}.md`)])),
    flowChart: chart ? await drawFlowCharts(chart) : undefined,
  };
}

/** Gives the stamped zip and README of a page that can be played, and the report if it checked it. */
export type Packer = (
  path: string,
) => Promise<{ report?: Report; zip?: Uint8Array; readme?: string }>;

/** jsdom is no sandbox, so this is only for the build's own pages. Each game gets its own thread. */
export async function loadOwnPacker(game: string): Promise<Packer> {
  const [checker, templates] = await Promise.all([loadChecker(game), readPackTemplates(game)]);
  const planning = { templates, tables: (await import(`../../${game}/planning/tables.ts`)).TABLES };
  const sandbox = startJsdom();
  return async (path) => {
    const page = wrapBlob("index.html", new Blob([readFileBytes(path).slice()]));
    const report = await checkSubmission({ ...checker, sandbox }, [page]);
    if (!canHavePack(report)) {
      return { report };
    }
    const [zip, readme] = [await writePack(planning, report), writeReadme(planning, report)];
    return { report, zip: stampZip(zip), readme: readme && stampReadme(readme) };
  };
}

/** Writes to dist/handin only once every page is checked, so that a failure loses nothing there. */
export async function writeUploads(game: string, makePack?: Packer): Promise<[string, Report][]> {
  const made = [];
  for (const edition of listEditions(game)) {
    const path = findPagePath(game, edition);
    made.push({ path, edition, ...(await makePack?.(path)) });
  }
  for (const { path, edition, zip, readme } of made) {
    const folder = `dist/handin/${dirname(path)}`;
    writeOutput(`${folder}/index.html`, readFileBytes(path));
    clearAway(`${folder}/planning.zip`);
    clearAway(`${folder}/README.md`);
    if (zip) {
      writeOutput(`${folder}/planning.zip`, zip);
    }
    if (readme && edition !== "full") {
      writeOutput(`${folder}/README.md`, readme);
    }
  }
  return made.flatMap(({ path, report }) => (report ? [[path, report]] : []));
}
