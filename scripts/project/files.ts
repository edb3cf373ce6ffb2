// What every script needs: where the files are, which games there are, and how to fail.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The scripts and the bundled command lie at different depths below package.json. */
function findRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json"))) {
    folder = dirname(folder);
  }
  return folder;
}

export const ROOT = findRoot();

export function hasFile(path: string): boolean {
  return existsSync(join(ROOT, path));
}

/** The names of the folders in `parent` that hold `file`. */
export function listFoldersWith(parent: string, file: string): string[] {
  const names = hasFile(parent) ? readdirSync(join(ROOT, parent)) : [];
  return names.filter((name) => hasFile(join(parent, name, file))).sort();
}

export const GAMES = listFoldersWith(".", "src/full/main.ts");

export function readFileBytes(path: string): Uint8Array {
  return new Uint8Array(readFileSync(join(ROOT, path)));
}

/** Reads with Unix line endings, so that a Windows checkout builds the same bytes. */
export function readText(path: string): string {
  return readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  const target = join(ROOT, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}

/** Runs a script's work. A failure becomes its message and an exit status, with no stack. */
export async function runScript(work: () => void | Promise<void>, status = 1): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = status;
  }
}
