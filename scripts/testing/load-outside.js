// Jest loads a library anew for each test file, and runs it slowly in its sandbox. The largest
// ones are loaded by Node itself, once for each worker.

import { runInThisContext } from "node:vm";

const { createRequire } = runInThisContext("process").getBuiltinModule("node:module");

for (const name of ["jsdom", "playwright-core"]) {
  jest.doMock(name, () => createRequire(import.meta.url)(name));
}
