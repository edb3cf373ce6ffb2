// npm run handin: checks each committed page in a browser, and writes it with its pack to dist/handin.

import { parseArgs } from "node:util";
import { describeCounts, isSound, type Report } from "../../shared/checker/report.ts";
import { canHavePack } from "../../shared/planning/pack.ts";
import { askBrowser, NOT_CHECKED } from "../cli/browser.ts";
import { removeCodes } from "../cli/quote.ts";
import { listWork } from "../cli/work-files.ts";
import { GAMES, ROOT, runScript } from "../project/files.ts";
import { renderHandInPage } from "./hand-in-page.ts";
import { stampReadme, stampZip } from "./keep-edits.ts";
import { hasChecks } from "./pages.ts";
import { type Packer, writeUploads } from "./uploads.ts";

const OPTIONS = { browser: { type: "string" }, "own-config": { type: "boolean" } } as const;

async function loadPacker(game: string): Promise<Packer> {
  const { values } = parseArgs({ options: OPTIONS });
  const html = await renderHandInPage(game);
  const settings = { strict: !values["own-config"] };
  return async (path) => {
    // Only the page is written for uploading, so only the page is judged.
    const [page] = await listWork(`${ROOT}/${path}`);
    const request = {
      files: page ? [{ ...page, path: "index.html" }] : [],
      settings,
      wantsPack: true,
    };
    const { report, zip, readme } = await askBrowser(html, request, values.browser);
    return {
      report,
      zip: zip && stampZip(Uint8Array.from(zip)),
      readme: readme && stampReadme(readme),
    };
  };
}

function printReport(path: string, report: Report): void {
  const pack = canHavePack(report) ? " and planning.zip" : ", with no pack";
  console.log(`Wrote dist/handin/${path}${pack}: ${describeCounts(report)}.`);
  const { refusal, errors, slips, rows } = report;
  const problems = [
    refusal,
    ...[...errors, ...slips].map(({ message, advice }) => `${message} ${advice}`),
    ...rows.map(({ line, result, reason }) =>
      result === "fail" ? `${line} fails. ${reason}` : "",
    ),
  ];
  for (const problem of problems.filter(Boolean)) {
    console.error(`  ${removeCodes(problem)}`);
  }
  if (!isSound(report)) {
    process.exitCode = 1;
  }
}

await runScript(async () => {
  for (const game of GAMES) {
    const packer = hasChecks(game) ? await loadPacker(game) : undefined;
    for (const [path, report] of await writeUploads(game, packer)) {
      printReport(path, report);
    }
  }
  console.log("Upload the files in a game's coursework folder, unless you want the full game.");
}, NOT_CHECKED);
