// Opens a document in jsdom, on a thread of its own, which can be ended if the page hangs.
// This is no sandbox. It is for the build and the tests, which give it only the project's own pages.

import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import { type Sandbox, TIME_LIMIT_MS, takeTurns } from "../../shared/checker/runner/frame.ts";
import { Browser, type Realm } from "../../shared/checker/slips/browser.ts";
import { once } from "../../shared/checker/study.ts";
import { ROOT } from "../project/files.ts";

/** A lane keeps its thread from visit to visit, since jsdom is slow to load and to warm up. */
function makeLane(code: string): Sandbox {
  let worker: Worker | null = null;
  return (html) => {
    // Each visit leaves a whole window behind, so a roomy heap saves a tenth of the time.
    const resourceLimits = { maxYoungGenerationSizeMb: 192 };
    worker ??= new Worker(code, { eval: true, execArgv: [], resourceLimits });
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

/** jsdom itself stays outside the bundle, since it reads its own files as it runs. */
export function startJsdom(): Sandbox {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/build/jsdom-worker.ts"],
    bundle: true,
    platform: "node",
    packages: "external",
    write: false,
  });
  const start = `require = require("node:module").createRequire(${JSON.stringify(`${ROOT}/`)});`;
  return takeTurns([makeLane(start + outputFiles[0]?.text)]);
}

/** jsdom's names stand in for the browser's, for finding slips. It lacks one that students use. */
export const askJsdom = once(async () => {
  const { JSDOM } = await import("jsdom");
  const { window } = new JSDOM("", {
    runScripts: "outside-only",
    pretendToBeVisual: true,
    url: "https://localhost",
  });
  Object.assign(window.HTMLElement.prototype, { innerText: "" });
  return new Browser(window as unknown as Realm);
});
