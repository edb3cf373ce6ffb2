// A scratch copy of the project, for tests that change its files.

import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { GAMES, ROOT } from "../project/files.ts";
import { makeTempFolder } from "./temp-folder.ts";

export function copyCheckout(games = GAMES) {
  const folder = makeTempFolder();
  for (const name of [
    ...games,
    "shared",
    "scripts",
    "package.json",
    "tsconfig.json",
    "biome.json",
    ".gitignore",
  ]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  // A junction needs no special rights on Windows, and is a plain link elsewhere.
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

export function runNode(cwd, args, env = {}) {
  return spawnSync(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
}

export function runScript(cwd, path, env) {
  return runNode(cwd, ["--import", "./scripts/project/start.js", `scripts/${path}`], env);
}
