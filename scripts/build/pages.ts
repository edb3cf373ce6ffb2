// Builds a game's pages: each edition as one readable file, and the full game with a bundle.

import { type BuildOptions, buildSync } from "esbuild";
import { hasFile, ROOT, readText, writeOutput } from "../project/files.ts";
import { joinModules, type SourceFile } from "./readable-script.ts";
import { fillTemplate, readSlots } from "./template.ts";

export type Edition = (typeof EDITIONS)[number];

const EDITIONS = ["full", "coursework", "coursework-bonuses"] as const;

/** Browsers refuse to load modules from file://, so a bundle is a classic script. */
export const BUNDLE_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "iife",
  target: "es2022",
  logLevel: "silent",
} satisfies BuildOptions;

export function listEditions(game: string): Edition[] {
  return EDITIONS.filter((edition) => hasFile(`${game}/src/${edition}/main.ts`));
}

function findShellFolder(edition: Edition): string {
  return edition === "full" ? "shared/full-games/page" : "shared/coursework";
}

export function hasChecks(game: string): boolean {
  return hasFile(`${game}/checks/assignment.ts`);
}

export function findPagePath(game: string, edition: Edition): string {
  return edition === "full" ? `${game}/index.html` : `${game}/${edition}/index.html`;
}

/** The full game's page.html also holds what all of a game's pages share, such as its title. */
export function readGameSlots(game: string): Record<string, string> {
  return readSlots(readText(`${game}/src/full/page.html`));
}

/** Each module follows those it imports. What a grader looks for comes before the plumbing. */
function listModules(game: string, edition: Edition): SourceFile[] {
  const main = `${game}/src/${edition}/main.ts`;
  const { metafile } = buildSync({
    ...BUNDLE_OPTIONS,
    entryPoints: [main],
    metafile: true,
    write: false,
  });
  const { inputs } = metafile;
  const seen = new Set<string>();
  const files: SourceFile[] = [];
  function visit(path: string): void {
    if (inputs[path] && !seen.has(path)) {
      seen.add(path);
      for (const imported of inputs[path].imports) {
        visit(imported.path);
      }
      files.push({ path, source: readText(path) });
    }
  }
  // An edition with a CONFIG of its own has every key of the common one, and stands in for it.
  if (inputs[`${game}/src/${edition}/config.ts`]) {
    seen.add(`${game}/src/config.ts`);
  }
  const helpers =
    edition === "full"
      ? []
      : Object.keys(inputs)
          .filter((path) => path.startsWith("shared/"))
          .sort();
  const first = [`${edition}/config`, "config"].map((name) => `${game}/src/${name}.ts`);
  const next = ["rules", `${edition}/bonuses`, "messages", "full/play", "full/play/play"].map(
    (name) => `${game}/src/${name}.ts`,
  );
  [...first, ...helpers, ...next].forEach(visit);
  visit(main);
  return files;
}

function readStyles(game: string, edition: Edition): string {
  const shell =
    edition === "full"
      ? ["shared/common/base.css", "shared/full-games/page/layout.css"]
      : ["shared/coursework/base.css"];
  const own = new Set([edition.replace("-bonuses", ""), edition]);
  const sheets = [...shell, ...[...own].map((folder) => `${game}/src/${folder}/style.css`)];
  return sheets.map(readText).join("");
}

function fillShell(game: string, edition: Edition, style: string, script: string): string {
  return fillTemplate(readText(`${findShellFolder(edition)}/shell.html`), {
    ...readGameSlots(game),
    ...readSlots(readText(`${game}/src/${edition}/page.html`)),
    errors: readText("shared/common/errors.html").trim(),
    style,
    script,
  });
}

export function renderGamePage(game: string, edition: Edition): string {
  const script = joinModules(listModules(game, edition), edition === "full");
  const style = readStyles(game, edition);
  // The coursework shell has the tags itself, and so indents what goes into them.
  return edition === "full"
    ? fillShell(game, edition, `<style>\n${style}</style>`, `<script>\n${script}</script>`)
    : fillShell(game, edition, style.trim(), script.trim());
}

export function writeBundledGame(game: string): void {
  const entryPoints = [`${game}/src/full/main.ts`];
  buildSync({ ...BUNDLE_OPTIONS, entryPoints, outfile: `dist/${game}/bundle.js`, sourcemap: true });
  const style = '<link rel="stylesheet" href="style.css">';
  const script = '<script src="bundle.js"></script>';
  writeOutput(`dist/${game}/style.css`, readStyles(game, "full"));
  writeOutput(`dist/${game}/index.html`, fillShell(game, "full", style, script));
}
