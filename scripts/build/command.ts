// Bundles the prompt-arcade command into dist/.

import { buildSync } from "esbuild";
import { ROOT, readText, writeOutput } from "../project/files.ts";
import { writeLicences } from "./licences.ts";

export function writeCommand(): void {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["scripts/cli/main.ts"],
    outfile: "dist/cli.js",
    bundle: true,
    platform: "node",
    format: "esm",
    external: Object.keys(JSON.parse(readText("package.json")).dependencies),
    alias: { "iconv-lite": "./scripts/build/no-iconv.ts" },
    preserveSymlinks: true,
    metafile: true,
  });
  writeOutput("dist/LICENCES.txt", writeLicences(Object.keys(metafile.inputs)));
}
