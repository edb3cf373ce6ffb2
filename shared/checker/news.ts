// What has changed between a student's last try and this one.

import type { Report } from "./report.ts";

const NEWS = { pass: "now passes", fail: "now fails", "can't tell": "is now open" };

/** Is empty for reports on two different pages, which say nothing of progress. */
export function describeNews(before: Report, now: Report): string {
  if (before.file !== now.file || before.otherGame || now.otherGame) {
    return "";
  }
  const changed = now.rows.filter(({ line, result }) =>
    before.rows.some((row) => row.line === line && row.result !== result),
  );
  const news = changed.map(({ line, result }) => `${line} ${NEWS[result]}.`).join(" ");
  return news || "No line has changed since the last check.";
}
