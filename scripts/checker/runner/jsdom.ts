// Opens a document in jsdom, on a thread of its own, which can be ended if the page hangs.
// This is no sandbox: it is for the project's own pages, and for a student's own edits of them.

import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import { ROOT } from "../../project/files.ts";
import { type Sandbox, TIME_LIMIT_MS, takeTurns } from "./frame.ts";

function startWorker(): Worker {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, "scripts/checker/runner/jsdom-worker.ts")],
    bundle: true,
    platform: "node",
    packages: "external",
    banner: {
      js: `require = require("node:module").createRequire(${JSON.stringify(`${ROOT}/`)});`,
    },
    write: false,
  });
  return new Worker(outputFiles[0]?.text ?? "", { eval: true, execArgv: [] });
}

/** A lane keeps its thread from visit to visit, since jsdom is slow to load and to warm up. */
function makeLane(): Sandbox {
  let worker: Worker | null = null;
  return (html) => {
    worker ??= startWorker();
    const thread = worker;
    return new Promise((resolve) => {
      function settle(text: string | null): void {
        clearTimeout(timer);
        thread.off("message", settle).off("error", giveUp).unref();
        resolve(text);
      }
      function giveUp(): void {
        worker = null;
        void thread.terminate();
        settle(null);
      }
      // jsdom is several times slower than a browser.
      const timer = setTimeout(giveUp, 3 * TIME_LIMIT_MS);
      thread.on("message", settle).on("error", giveUp).postMessage(html);
    });
  };
}

export const openInJsdom = takeTurns([makeLane()]);
