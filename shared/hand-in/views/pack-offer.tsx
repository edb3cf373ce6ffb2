// The offer of planning.zip, under a student's own report.

import { isSound, type Report } from "../../checker/report.ts";
import { canHavePack, writePack } from "../../planning/pack.ts";
import { download } from "../downloads.ts";
import { given } from "../state.ts";

export function PackOffer({ report }: { report: Report }) {
  const advice = [
    report.hasConfig &&
      !report.config.author &&
      "This page has no name on it. Type yours after author in CONFIG.",
    !isSound(report) &&
      "Until every fail and error is mended, the zip leaves out the results and the playthrough.",
    "The plan is yours to carry on. If you changed the game, add your changes to planning.md in the zip.",
  ];
  const save = async () => download("planning.zip", await writePack(given.planning, report));
  return !canHavePack(report) ? null : (
    <>
      <button type="button" onClick={save}>
        Download planning.zip
      </button>
      <p class="note">{advice.filter(Boolean).join(" ")}</p>
    </>
  );
}
