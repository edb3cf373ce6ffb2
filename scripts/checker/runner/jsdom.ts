// Opens a document in jsdom, on a thread of its own, which can be ended if the page hangs.
// This is no sandbox: it is for the project's own pages, and for a student's own edits of them.

import { Worker } from "node:worker_threads";
import { type Sandbox, TIME_LIMIT_MS, takeTurns } from "./frame.ts";

/** A lane keeps its thread from visit to visit, since jsdom is slow to load and to warm up. */
function makeLane(code: string): Sandbox {
  let worker: Worker | null = null;
  return (html) => {
    worker ??= new Worker(code, { eval: true, execArgv: [] });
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

/** `worker` is the bundle of jsdom-worker.ts. It finds jsdom as a script at the path `from` would. */
export function startJsdom(worker: string, from: string): Sandbox {
  const start = `require = require("node:module").createRequire(${JSON.stringify(from)});`;
  return takeTurns([makeLane(start + worker)]);
}
