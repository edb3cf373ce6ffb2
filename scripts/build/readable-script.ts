// Joins a game's modules into the one script that a grader reads.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../project/files.ts";
import { type StrippedModule, stripModule } from "./strip-module.ts";
import { escapeScript } from "./template.ts";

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

/** A long script numbers its parts. After the first, which is CONFIG, it says where to go on. */
function numberParts(parts: Part[]): string[] {
  const sections = parts.map(
    ({ summary, code }, index) => `// ===== ${index + 1}. ${summary}\n${code}`,
  );
  const start = parts.findIndex(({ path }) => path.endsWith("/play.ts")) + 1;
  return sections.toSpliced(1, 0, `// Start reading at part ${start}, which is the play loop.`);
}

function isShared(part?: Part): boolean {
  return part?.path.startsWith("shared/") ?? false;
}

/** In a short script, the shared modules are so small that a run of them takes one heading. */
function headParts(parts: Part[]): string[] {
  return parts.map((part, index) => {
    const joinsRun = isShared(part) && isShared(parts[index - 1]);
    const title = isShared(part) && isShared(parts[index + 1]) ? "Helpers" : part.summary;
    return (joinsRun ? "" : `// ===== ${title} =====\n`) + part.code.trimStart();
  });
}

function formatScript(code: string, width: number): string {
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "format", "--stdin-file-path=script.js", `--line-width=${width}`];
  const text = execFileSync(process.execPath, args, { cwd: ROOT, input: code, encoding: "utf8" });
  // A class whose fields were only types would start with a blank line.
  return text.replaceAll("{\n\n", "{\n");
}

/** The files must come in an order in which each follows those it imports. */
export function joinModules(files: SourceFile[], isLong: boolean): string {
  const parts = stripParts(files).filter((part) => part.code.trim() !== "");
  checkNames(parts);
  const sections = isLong ? numberParts(parts) : headParts(parts);
  // A short script is indented inside its tag, by four of the page's 100 columns.
  return escapeScript(formatScript(sections.join("\n\n"), isLong ? 100 : 96));
}
