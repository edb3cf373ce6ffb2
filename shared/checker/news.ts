// What has changed between a student's last try and this one.

import { dropPlace } from "./errors/quoting.ts";
import type { PageError, Report } from "./report.ts";

const NEWS = { pass: "now passes", fail: "now fails", "can't tell": "is now open" };

const MOST_MENDED = 3;

/** The same error is known again after lines were added above it. */
function describe(error: PageError): string {
  return `${dropPlace(error)} ${error.advice}`.replace(/line \d+/gi, "");
}

/** Is empty for reports on two different pages, which say nothing of progress. */
export function describeNews(before: Report, now: Report): string {
  if (before.file !== now.file || before.otherGame || now.otherGame) {
    return "";
  }
  const changed = now.rows.filter(({ line, result }) =>
    before.rows.some((row) => row.line === line && row.result !== result),
  );
  const standing = new Set([...now.errors, ...now.slips].map(describe));
  // A script that can't be read hides its other errors and slips, and has not mended them.
  const isHidden = now.doesNotRun && !before.doesNotRun;
  const mended = [...before.errors, ...before.slips].filter(
    (each) => !standing.has(describe(each)) && !isHidden,
  );
  // A slip and the error that it caused on the same line are one piece of news.
  const byLine = new Map(mended.map((each) => [JSON.stringify(each.place ?? each), each]));
  const news = [
    ...[...byLine.values()]
      .slice(0, MOST_MENDED)
      .map(
        (each) =>
          `Mended${each.place ? ` on line ${each.place.line}` : ""}: ${dropPlace(each).replace(/\.?$/, ".")}`,
      ),
    ...changed.map(({ line, result }) => `${line} ${NEWS[result]}.`),
  ];
  const [had, has] = [before, now].map(({ errors, slips }) => errors.length + slips.length);
  const isWorse = Number(has) > Number(had) - mended.length;
  return (
    [...news, ...(isWorse ? ["There is a new error or slip."] : [])].join(" ") ||
    "No line has changed since the last check."
  );
}
