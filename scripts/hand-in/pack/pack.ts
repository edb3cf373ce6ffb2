// Writes planning.zip for one checked page. It runs in the hand-in page and in Node alike.

import { strToU8, type Zippable, zipSync } from "fflate";
import type { Plan } from "../../../shared/planning/types.ts";
import { describeAct, type Report } from "../checker/check-page.ts";
import { formatValue, useConfig } from "../checker/page-config.ts";
import { escapeHtml, renderResults, renderTable, renderText } from "./html.ts";

/** What is prepared at build time. Prose is HTML and charts are SVG, both with {{slots}}. */
export interface Kit {
  title: string;
  style: string;
  driver: string;
  prose: Record<string, string>;
  charts: Record<string, string>;
}

type Played = NonNullable<Report["played"]>;
type Section = [title: string, body: string | undefined];

/** A zip stores local time, so a fixed local time gives the same bytes in every time zone. */
const ZIP_DATE = new Date(2020, 0, 1, 12);
const LEGEND = "Yellow, slanted boxes talk to the player. Diamonds are decisions.";

function makeName(title: string): string {
  return title.toLowerCase().replaceAll(" ", "-");
}

function renderTables(plan: Plan, isFullEdition: boolean): string {
  const tables = plan.makeTables(isFullEdition).map(({ title, note, headings, rows }) => {
    return `<h3>${escapeHtml(title)}</h3>\n${renderText(note)}\n${renderTable(title, headings, rows)}`;
  });
  return tables.join("\n");
}

function renderPlaythrough({ script, transcript, isFullEdition }: Played): string {
  const draws = script.draws.map((draw) => Number(draw.toFixed(6))).join(", ");
  const command = `{ const draws = [${draws}]; Math.random = () => draws.shift() ?? 0.5; }`;
  const rows = transcript.moments
    .filter(({ kind }) => kind !== "waiting")
    .map(({ kind, text, acts }) => {
      const act = script.acts[acts];
      const typed = act === undefined ? "Stop here" : `Type ${describeAct(act)}`;
      return [text, kind === "alert" ? "OK" : typed];
    });
  const setUp = isFullEdition && script.startsAt ? " Accept the set-up prompts as they are." : "";
  return `<p>To see this game by hand, load the dice (${escapeHtml(script.drawn)}). In a copy of
index.html, paste this line just above <code>const CONFIG</code>, or at the top of the script, and
open the copy.${setUp}</p>
<pre>${command}</pre>
${renderTable("Playthrough", ["The page says", "You"], rows)}`;
}

function listSections(plan: Plan, kit: Kit, report: Report, played: Played): Section[] {
  const flowChart = kit.charts["flow-chart"];
  const checks = `${renderResults(report)}\n<h3>A short playthrough</h3>\n${renderPlaythrough(played)}`;
  return [
    ["User stories", kit.prose["user-stories"]],
    ["Use cases", kit.prose["use-cases"]],
    [plan.tablesTitle, renderTables(plan, played.isFullEdition)],
    ["Flow chart", flowChart && `${renderText(LEGEND)}\n${flowChart}`],
    ["Class diagram", kit.charts["class-diagram"]],
    ["Pseudocode", kit.prose.pseudocode],
    ["Checklist", checks],
    ["Notes for the grader", kit.prose.notes],
  ];
}

function fillKit(kit: Kit, values: Record<string, unknown>): Kit {
  function fillAll(texts: Record<string, string>): Record<string, string> {
    const filled = Object.entries(texts).map(([name, text]) => [
      name,
      text.replace(/\{\{(\w+)\}\}/g, (_slot, key) => escapeHtml(formatValue(values[key]))),
    ]);
    return Object.fromEntries(filled);
  }
  return { ...kit, prose: fillAll(kit.prose), charts: fillAll(kit.charts) };
}

function renderDocument(kit: Kit, title: string, author: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${kit.title}: ${title}</title>
<style>\n${kit.style}</style>
</head>
<body>
<main>
<h1>${kit.title}: ${title}</h1>
${renderText(author && `By ${author}`)}
${body}
</main>
</body>
</html>
`;
}

function renderFiles(plan: Plan, rawKit: Kit, report: Report, played: Played) {
  const kit = fillKit(rawKit, { ...played.config, ...plan.describeValues?.() });
  const { author } = played.config;
  const files: Record<string, string> = {};
  const links: string[] = [];
  const parts: string[] = [];
  for (const [title, body] of listSections(plan, kit, report, played)) {
    if (body) {
      const name = makeName(title);
      const part = `<section id="${name}">\n<h2>${title}</h2>\n${body}\n</section>`;
      const back = '<nav><a href="start-here.html">All the planning</a></nav>';
      files[`${name}.html`] = renderDocument(kit, title, author, `${back}\n${part}`);
      links.push(`<li><a href="#${name}">${title}</a></li>`);
      parts.push(part);
    }
  }
  for (const [name, chart] of Object.entries(kit.charts)) {
    files[`${name}.svg`] = chart;
  }
  const scope = played.isFullEdition
    ? " The page's extras are opt-in, and leave it unchanged."
    : "";
  const contents = `<p>This plans the assignment.${scope} It prints as one document, and each part
is also a file of its own.</p>\n<nav><ol>${links.join("")}</ol></nav>`;
  const whole = renderDocument(kit, "Planning", author, [contents, ...parts].join("\n"));
  return { "start-here.html": whole, ...files };
}

export function writePack(plan: Plan, kit: Kit, report: Report): Uint8Array {
  const { played } = report;
  if (played === null) {
    throw new Error(report.trouble);
  }
  const files = useConfig(plan, played.config, () => renderFiles(plan, kit, report, played));
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(files)) {
    entries[name] = strToU8(content);
  }
  return zipSync(entries, { mtime: ZIP_DATE });
}
