// The pack's part on testing: the results of the checks, and some moves to follow by hand.

import { describeCounts, type Report } from "../checker/report.ts";
import { isDialog, type Step, type Visit } from "../checker/visit.ts";
import { escapeMarkdown, writeTable } from "./markdown.ts";

const MOST_STEPS = 24;
const MOST_LINES = 8;

/** The pop-ups tell the game, where there are any. Otherwise the page and the console do. */
function tellStep({ messages }: Step, hasPopUps: boolean): string {
  const told = messages.filter(
    (message) => isDialog(message) === hasPopUps && !message.text.startsWith("["),
  );
  const lines = told.slice(-MOST_LINES).map(({ text }) => text);
  return lines.join("\n") || "Nothing new";
}

function writePlaythrough(visit: Visit): string {
  const end = visit.steps.findLastIndex(({ messages }) => messages.length > 0) + 1;
  const steps = visit.steps.slice(0, Math.min(end, MOST_STEPS));
  const draws = steps.flatMap((step) => step.draws).map((draw) => Number(draw.toFixed(6)));
  const rows = steps.map((step) => [step.act, tellStep(step, step.messages.some(isDialog))]);
  return [
    "### Some moves to follow by hand",
    "To get the same random numbers, paste this line into a copy of the page, just after `<head>` or else at the very top. Then open the copy. The table gives what is new after each move.",
    `\`\`\`\n<script>{ const draws = [${draws.join(", ")}]; Math.random = () => draws.shift() ?? 0.5; }</script>\n\`\`\``,
    writeTable(["You", "The page says"], rows),
  ].join("\n\n");
}

export function writeResults(report: Report): string {
  const { rows, differences, seen } = report;
  const cells = rows.map(({ line, requirement, result, reason, notes }) => [
    line,
    [requirement, result === "pass" ? "" : reason, ...notes].filter(Boolean).join("\n"),
    result,
  ]);
  return [
    `prompt-arcade's checker played this page with loaded dice. Each requirement of the assignment is one numbered line below. The result: ${describeCounts(report)}.`,
    ...differences.map((difference) => `In this page, ${escapeMarkdown(difference)}`),
    writeTable(["Line", "Requirement", "Result"], cells),
    seen.playthrough ? writePlaythrough(seen.playthrough) : "",
  ].join("\n\n");
}
