// Writes planning.zip for one checked page. It runs in the hand-in page and in Node alike.
//
// The plan is the assignment's, in the page's own numbers. Of the page itself it says only what
// the checker saw.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { marked } from "marked";
import Mustache from "mustache";
import { type Config, formatValue } from "../checker/config.ts";
import { countResults, isSound, listLineNames, type Report } from "../checker/report.ts";
import { drawClassDiagram, writeClassSource } from "./class-diagram.ts";
import { listClasses } from "./classes.ts";
import { escapeMarkdown, type Table, writeTable } from "./markdown.ts";
import { writeResults } from "./results.ts";

/** What a game's planning/tables.ts gives. */
export interface PlanningTables<C extends Config = Config> {
  title: string;
  make(config: C, bonuses: string[], otherValues: object): Table[];
  /** Words for the templates, besides CONFIG's own keys and the bonuses. */
  nameValues?(config: C, bonuses: string[], otherValues: object): Record<string, string>;
  /** For a course that expects a README: an example of each line, by the line's name. */
  makeExamples?(config: C): Record<string, [input: string, output: string]>;
}

/** What the hand-in page and the build write a game's plan from. */
export interface Planning {
  templates: PackTemplates;
  tables: PlanningTables;
}

/** The rest of a game's planning folder, as the build prepares it. All are Mustache templates. */
export interface PackTemplates {
  title: string;
  style: string;
  prose: Record<string, string>;
  /** Its source, and a picture for each set of the source's optional parts. */
  flowChart?: { source: string; pictures: { parts: string[]; svg: string }[] };
}

type Values = Record<string, unknown>;
type Section = [title: string, markdown: string | undefined];

/** A fixed local time and no compression give the same bytes in every time zone and browser. */
export const ZIP_OPTIONS = {
  lastModDate: new Date(2020, 0, 1, 12),
  extendedTimestamp: false,
  level: 0,
  dataDescriptor: false,
  useWebWorkers: false,
};
const CHART = /<p><img src="([\w-]+\.svg)" alt="[^"]*"><\/p>/g;

/** There is nothing true to say of a page that could not be played. */
export function canHavePack(report: Report): boolean {
  return countResults(report, "pass") > 0;
}

function listValues({ config, seen, otherValues, rows }: Report, tables: PlanningTables): Values {
  // A name must not be able to end a line of pseudocode, or its block.
  const numbers = Object.entries(config).map(([key, value]) => [
    key,
    formatValue(value).replace(/[\s`\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " "),
  ]);
  const passed = listLineNames({ rows }, "pass");
  const signs = [...seen.bonuses, ...seen.habits, ...passed].map((name) => [name, true]);
  return {
    ...Object.fromEntries([...numbers, ...signs]),
    ...tables.nameValues?.(config, seen.bonuses, otherValues),
  };
}

function drawCharts(
  { flowChart }: PackTemplates,
  report: Report,
  values: Values,
): Record<string, string> {
  const charts: Record<string, string> = {};
  const picture = flowChart?.pictures.findLast(({ parts }) => parts.every((part) => values[part]));
  if (flowChart && picture) {
    charts["flow-chart.svg"] = Mustache.render(picture.svg, values);
    charts["flow-chart.dot"] = Mustache.render(flowChart.source, values);
  }
  const classes = listClasses(report.programs);
  if (classes.length > 0) {
    charts["class-diagram.svg"] = drawClassDiagram(classes);
    charts["class-diagram.dot"] = writeClassSource(classes);
  }
  return charts;
}

function fillProse(template = "", values: Values): string {
  return Mustache.render(template, values, {}, { escape: escapeMarkdown }).trim();
}

/** Is empty for a game whose course expects none. */
export function writeReadme({ templates: { prose }, tables }: Planning, report: Report) {
  const examples = tables.makeExamples?.(report.config) ?? {};
  const rows = report.rows.map(({ line, requirement }) => [requirement, ...(examples[line] ?? [])]);
  const list = (due: string) =>
    report.rows.flatMap(({ result, requirement }) => (result === due ? requirement : []));
  const faults = [
    ...[...report.errors, ...report.slips].map(({ message }) => message),
    ...list("fail").map((requirement) => `This does not work yet: ${requirement}`),
  ];
  const readme = fillProse(prose.readme, {
    ...listValues(report, tables),
    file: report.file.split("/").at(-1),
    behaviours: writeTable(["Behaviour", "Example input", "Example output"], rows),
    needsServer: report.needsServer,
    faults,
    untried: list("can't tell").join(" "),
  });
  return readme && `${readme}\n`;
}

function listSections(
  templates: PackTemplates,
  tables: PlanningTables,
  report: Report,
  charts: Record<string, string>,
): Section[] {
  const values = listValues(report, tables);
  const fill = (name: string) => fillProse(templates.prose[name], values);
  const made = tables
    .make(report.config, report.seen.bonuses, report.otherValues)
    .map(
      ({ title, note, headings, rows }) =>
        `### ${title}\n\n${escapeMarkdown(note)}\n\n${writeTable(headings, rows)}`,
    );
  return [
    ["User stories", fill("user-stories")],
    ["Use cases", fill("use-cases")],
    [tables.title, made.join("\n\n")],
    [
      "Flow chart",
      charts["flow-chart.svg"] &&
        "Yellow, slanted boxes talk to the player. Diamonds are decisions.\n\n![The flow chart](flow-chart.svg)",
    ],
    [
      "Class diagram",
      charts["class-diagram.svg"] &&
        "These are the classes in the page's own script. Each box has a name, then fields, then methods.\n\n![The class diagram](class-diagram.svg)",
    ],
    ["Pseudocode", fill("pseudocode")],
    ["Notes for the grader", fill("notes")],
    ["Checklist", isSound(report) ? writeResults(report) : ""],
  ];
}

/** Charts go into the page itself, so that it also opens from inside the zip. */
function renderPage(
  title: string,
  markdown: string,
  style: string,
  charts: Record<string, string>,
): string {
  const body = marked
    .parse(markdown, { async: false })
    .replace(CHART, (_image, name) => charts[name] ?? "")
    .replace(/<h2>(.*?)<\/h2>/g, (_heading, text) => `<h2 id="${nameSection(text)}">${text}</h2>`)
    .replaceAll(
      "<table>",
      '<div class="table" role="group" aria-label="Table" tabindex="0"><table>',
    )
    .replaceAll("</table>", "</table></div>");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>\n${style}</style>
</head>
<body>
<main>
${body}</main>
</body>
</html>
`;
}

function nameSection(title: string): string {
  return title.toLowerCase().replaceAll(" ", "-");
}

export async function writePack(planning: Planning, report: Report): Promise<Uint8Array> {
  const { templates, tables } = planning;
  const charts = drawCharts(templates, report, listValues(report, tables));
  const sections = listSections(templates, tables, report, charts).filter(
    ([, markdown]) => markdown,
  );
  const { author } = report.config;
  const writeTop = (title: string) =>
    `# ${templates.title}: ${title}\n\n${author && `By ${escapeMarkdown(author)}`}`;
  const whole = [
    writeTop("Planning"),
    escapeMarkdown(report.settings),
    sections.map(([title], index) => `${index + 1}. [${title}](#${nameSection(title)})`).join("\n"),
    ...sections.map(([title, markdown]) => `## ${title}\n\n${markdown}`),
  ].join("\n\n");
  const readme = writeReadme(planning, report);
  const files: Record<string, string> = {
    "start-here.html": renderPage(`${templates.title}: Planning`, whole, templates.style, charts),
    "planning.md": `${whole.replace(/\n{3,}/g, "\n\n")}\n`,
    ...(readme && { "README.md": readme }),
    ...charts,
  };
  for (const [title, markdown] of sections) {
    const part = `${writeTop(title)}\n\n[All the planning](start-here.html)\n\n## ${title}\n\n${markdown}`;
    files[`${nameSection(title)}.html`] = renderPage(
      `${templates.title}: ${title}`,
      part,
      templates.style,
      charts,
    );
  }
  const zip = new ZipWriter(new Uint8ArrayWriter(), ZIP_OPTIONS);
  for (const [name, text] of Object.entries(files)) {
    await zip.add(name, new TextReader(text));
  }
  return zip.close();
}
