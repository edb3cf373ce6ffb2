// Bundles the code that goes into the sandbox with a checked page.

import { buildSync } from "esbuild";
import type { Bundles } from "../checker/runner/prepare.ts";
import { ROOT, readText } from "../project/files.ts";
import { BUNDLE_OPTIONS } from "./pages.ts";
import { escapeScript } from "./template.ts";

export function bundleForSandbox(game: string): Bundles {
  const contents = `import { runVisit } from "./scripts/checker/in-page/run.ts";
    import { startPlayer } from "./${game}/checks/player.ts";
    runVisit(startPlayer);`;
  const { outputFiles } = buildSync({
    ...BUNDLE_OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    // The fake clock asks for these only where there is a Node.
    external: ["util", "timers", "timers/promises", "perf_hooks"],
    preserveSymlinks: true,
    minify: true,
    write: false,
  });
  return {
    runner: escapeScript(outputFiles[0]?.text.trim() ?? ""),
    jquery: readText("node_modules/jquery/dist/jquery.min.js"),
  };
}
