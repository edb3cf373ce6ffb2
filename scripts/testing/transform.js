// Jest's transformer: esbuild turns each module into CommonJS.

import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { transformSync, version } from "esbuild";

export default {
  process: (source, path) =>
    transformSync(source, {
      loader: path.endsWith("x") ? "tsx" : "ts",
      jsx: "automatic",
      jsxImportSource: "preact",
      format: "cjs",
      target: "es2022",
      sourcefile: path,
      sourcemap: "inline",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": JSON.stringify(pathToFileURL(path).href) },
    }),
  getCacheKey: (source, path) =>
    createHash("sha256")
      .update(version + path + source)
      .digest("hex"),
};
