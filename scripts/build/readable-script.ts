// Joins a game's modules into the one script that a grader reads.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../project.ts";
import { type StrippedModule, stripModule } from "./strip-module.ts";

export interface SourceFile {
  path: string;
  source: string;
}

type Part = StrippedModule & { path: string };

function stripParts(files: SourceFile[]): Part[] {
  return files.map(({ path, source }) => {
    try {
      return { path, ...stripModule(source) };
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`);
    }
  });
}

/** In one scope, a second function of the same name would silently replace the first. */
function checkNames(parts: Part[]): void {
  const owners = new Map<string, string>();
  for (const { path, names } of parts) {
    for (const name of names) {
      if (owners.has(name)) {
        throw new Error(`"${name}" is declared in both ${owners.get(name)} and ${path}.`);
      }
      owners.set(name, path);
    }
  }
}

/** "pig-dice/src/rules/game.ts" becomes "rules/game". */
function namePart(path: string): string {
  return path.replace(/^[^/]+\/src\//, "").replace(/\.ts$/, "");
}

function listParts(parts: Part[]): string {
  const lines = parts.map(
    ({ path }, index) => `// ${String(index + 1).padStart(3)}. ${namePart(path)}`,
  );
  return ['// The parts of this script. To follow the game, start at "play".', ...lines].join("\n");
}

function formatScript(code: string): string {
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "format", "--stdin-file-path=script.js"];
  return execFileSync(process.execPath, args, { cwd: ROOT, input: code, encoding: "utf8" });
}

/** The files must come in an order in which each follows those it imports. */
export function joinModules(files: SourceFile[]): string {
  const parts = stripParts(files).filter((part) => part.code.trim() !== "");
  checkNames(parts);
  const sections = parts.map(
    ({ path, summary, code }, index) =>
      `// ===== ${index + 1}. ${namePart(path)} =====\n// ${summary}\n\n${code}`,
  );
  const script = formatScript([listParts(parts), '"use strict";', ...sections].join("\n\n"));
  // Either of these would confuse the HTML parser about where the script ends.
  return script.replace(/<(?=\/script|!--)/gi, "\\x3C");
}
