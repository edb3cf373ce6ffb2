// Checks a page and writes its pack in Node, with jsdom in place of the browser's frame.

import { JSDOM, VirtualConsole } from "jsdom";
import type { Plan } from "../../shared/planning/types.ts";
import { findPagePath, hasPlan, listEditions } from "../build/pages.ts";
import { readFileBytes, removeOutput, writeOutput } from "../project/files.ts";
import { checkPage, type Report } from "./checker/check-page.ts";
import { readPage } from "./checker/decode.ts";
import { prepareKit } from "./kit.ts";
import { type Kit, writePack } from "./pack/pack.ts";

export function openInJsdom(html: string): Promise<string> {
  return new Promise((resolve) => {
    new JSDOM(html, {
      runScripts: "dangerously",
      virtualConsole: new VirtualConsole(),
      beforeParse(window) {
        window.postMessage = (text: string) => {
          resolve(text);
          setImmediate(() => window.close());
        };
      },
    });
  });
}

/** Gives no zip for a page that can't be played. */
export async function makePack(game: string, kit: Kit, page: Uint8Array) {
  const { PLAN }: { PLAN: Plan } = await import(`../../${game}/planning/plan.ts`);
  const report = await checkPage(
    PLAN,
    () => readPage(new Blob([page.slice()])),
    kit.driver,
    openInJsdom,
  );
  return { report, zip: report.played && writePack(PLAN, kit, report) };
}

/** Copies each edition to dist/handin, beside a pack made from that very page. */
export async function writeHandIn(game: string): Promise<Map<string, Report>> {
  const reports = new Map<string, Report>();
  const kit = hasPlan(game) ? await prepareKit(game) : null;
  removeOutput(`dist/handin/${game}`);
  for (const edition of listEditions(game)) {
    const path = findPagePath(game, edition);
    const page = readFileBytes(path);
    writeOutput(`dist/handin/${path}`, page);
    if (kit) {
      const { report, zip } = await makePack(game, kit, page);
      reports.set(path, report);
      if (zip) {
        writeOutput(`dist/handin/${path.replace("index.html", "planning.zip")}`, zip);
      }
    }
  }
  return reports;
}
