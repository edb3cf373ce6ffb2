// npm run handin: checks each committed page, and writes it with its pack to dist/handin.

import { describeCounts, type Report } from "../checker/report.ts";
import { canHavePack } from "../pack/pack.ts";
import { hasCleanResults } from "../pack/results.ts";
import { GAMES, runScript } from "../project/files.ts";
import { writeHandIn } from "./packs.ts";

/** A page's text could hold codes that drive the terminal. */
function printProblem(text: string): void {
  console.error(`  ${text.replace(/\p{Cc}/gu, " ")}`);
}

function printReport(path: string, report: Report): void {
  const pack = canHavePack(report) ? " and planning.zip" : ", with no pack";
  console.log(`Wrote dist/handin/${path}${pack}: ${describeCounts(report)}.`);
  const { refusal, errors, rows } = report;
  const failures = rows
    .filter(({ result }) => result === "fail")
    .map(({ line, reason }) => `${line} fails. ${reason}`);
  [refusal, ...errors.map(({ message, advice }) => `${message} ${advice}`), ...failures]
    .filter(Boolean)
    .forEach(printProblem);
  if (!canHavePack(report) || !hasCleanResults(report)) {
    process.exitCode = 1;
  }
}

await runScript(async () => {
  for (const game of GAMES) {
    for (const [path, report] of await writeHandIn(game)) {
      printReport(path, report);
    }
  }
  console.log("Upload the files in a game's coursework folder, unless you want the full game.");
});
