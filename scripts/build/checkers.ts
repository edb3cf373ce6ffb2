// Puts a game's checker together, for the hand-in page and for the build.

import { buildSync } from "esbuild";
import type { Checker, KnownGame } from "../../shared/checker/assignment.ts";
import { once } from "../../shared/checker/study.ts";
import { GAMES, ROOT, readText } from "../project/files.ts";
import { askJsdom, startJsdom } from "./jsdom.ts";
import { BUNDLE_OPTIONS, hasChecks, readGameSlots } from "./pages.ts";
import { escapeScript } from "./template.ts";

const JQUERY_PATH = "node_modules/jquery/dist/jquery.min.js";

/** Gives the minified script, and the paths of the files in it. */
export function bundleTool(contents: string): [script: string, paths: string[]] {
  const { outputFiles, metafile } = buildSync({
    ...BUNDLE_OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    // The fake clock asks for these only where there is a Node.
    external: ["util", "timers", "timers/promises", "perf_hooks"],
    alias: { "iconv-lite": "./scripts/build/no-iconv.ts" },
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

const openInJsdom = once(startJsdom);

/** In Node, jsdom stands in for the browser's frame. `paths` are the files in its bundles. */
export async function loadChecker(game: string): Promise<Checker & { paths: string[] }> {
  const { ASSIGNMENT } = await import(`../../${game}/checks/assignment.ts`);
  const [runner, paths] = bundleTool(`import { runVisit } from "./shared/checker/in-page/run.ts";
    import { startPlayer } from "./${game}/checks/player/player.ts";
    runVisit(startPlayer);`);
  const [play] = bundleTool(
    'import { runPlay } from "./shared/checker/in-page/play.ts"; runPlay();',
  );
  const others = GAMES.filter((other) => other !== game && hasChecks(other));
  return {
    game: await describeGame(game),
    assignment: ASSIGNMENT,
    bundles: { runner, play, jquery: readText(JQUERY_PATH) },
    otherGames: await Promise.all(others.map(describeGame)),
    sandbox: openInJsdom(),
    browser: await askJsdom(),
    paths: [...paths, JQUERY_PATH],
  };
}
