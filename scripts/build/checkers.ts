// Puts a game's checker together, for the hand-in page and for Node.

import { buildSync } from "esbuild";
import type { Checker, KnownGame } from "../checker/assignment.ts";
import { startJsdom } from "../checker/runner/jsdom.ts";
import { once } from "../checker/study.ts";
import { GAMES, ROOT, readText } from "../project/files.ts";
import { BUNDLE_OPTIONS, hasChecks, readGameSlots } from "./pages.ts";
import { escapeScript } from "./template.ts";

const JQUERY_PATH = "node_modules/jquery/dist/jquery.min.js";
const ALIASES = { "iconv-lite": "./scripts/build/no-iconv.ts" };

/** Gives the minified script, and the paths of the files in it. */
export function bundleTool(contents: string): [script: string, paths: string[]] {
  const { outputFiles, metafile } = buildSync({
    ...BUNDLE_OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    // The fake clock asks for these only where there is a Node.
    external: ["util", "timers", "timers/promises", "perf_hooks"],
    alias: ALIASES,
    // The same libraries then give the same bytes, wherever node_modules really lies.
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
    minify: true,
    write: false,
  });
  return [escapeScript(outputFiles[0]?.text.trim() ?? ""), Object.keys(metafile.inputs)];
}

async function describeGame(id: string): Promise<KnownGame> {
  const { ASSIGNMENT } = await import(`../../${id}/checks/assignment.ts`);
  return { id, title: readGameSlots(id).title ?? id, clues: ASSIGNMENT.clues };
}

/** jsdom itself stays outside, since it reads its own files as it runs. */
function bundleWorker(): string {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/checker/runner/jsdom-worker.ts"],
    bundle: true,
    platform: "node",
    packages: "external",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

const openInJsdom = once(() => startJsdom(bundleWorker(), `${ROOT}/`));

/** In Node, jsdom stands in for the browser's frame. `paths` are the files in its bundles. */
export async function loadChecker(game: string): Promise<Checker & { paths: string[] }> {
  const { ASSIGNMENT } = await import(`../../${game}/checks/assignment.ts`);
  const [runner, paths] = bundleTool(`import { runVisit } from "./scripts/checker/in-page/run.ts";
    import { startPlayer } from "./${game}/checks/player/player.ts";
    runVisit(startPlayer);`);
  const others = GAMES.filter((other) => other !== game && hasChecks(other));
  return {
    game: await describeGame(game),
    assignment: ASSIGNMENT,
    bundles: { runner, jquery: readText(JQUERY_PATH) },
    otherGames: await Promise.all(others.map(describeGame)),
    sandbox: openInJsdom(),
    paths: [...paths, JQUERY_PATH],
  };
}

/** Writes what `prompt-arcade check` runs for one game, and gives the paths of the files in it. */
export async function writeCheckCommand(id: string): Promise<string[]> {
  const { game, otherGames, bundles, paths } = await loadChecker(id);
  const contents = `import { ASSIGNMENT } from "./${id}/checks/assignment.ts";
    import { startJsdom } from "./scripts/checker/runner/jsdom.ts";
    import { checkPath } from "./scripts/cli/check.ts";
    const sandbox = startJsdom(${JSON.stringify(bundleWorker())}, import.meta.url);
    const checker = { assignment: ASSIGNMENT, sandbox, ...${JSON.stringify({ game, otherGames, bundles })} };
    export default (path, options) => checkPath(checker, path, options);`;
  const { metafile } = buildSync({
    ...BUNDLE_OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    outfile: `dist/check/${id}.js`,
    format: "esm",
    platform: "node",
    // Some of the libraries ask for Node's modules in the older way.
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    alias: ALIASES,
    preserveSymlinks: true,
    metafile: true,
  });
  return [...paths, ...Object.keys(metafile.inputs)];
}
