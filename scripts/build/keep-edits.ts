// Writes a built file without losing what someone did to the old one.
//
// Each file carries a stamp made from its own contents. One that no longer matches was edited.

import { createHash } from "node:crypto";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hasFile, ROOT, readFileBytes, readText, writeOutput } from "../project/files.ts";

const STAMP = /(?<= data-build=")[^"]*/;
const STAMP_LENGTH = 8;

function hash(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, STAMP_LENGTH);
}

export function stampPage(page: string): string {
  return page.replace(STAMP, hash(page.replace(STAMP, "")));
}

/** Markdown has no attributes, so its stamp goes into a comment. */
export function stampReadme(readme: string): string {
  return stampPage(`${readme}\n<!-- data-build="" -->\n`);
}

/** A zip ends with the length of its comment, in two bytes, and then the comment: here, the stamp. */
export function stampZip(zip: Uint8Array): Uint8Array {
  const body = zip.subarray(0, -2);
  return Buffer.concat([body, Uint8Array.of(STAMP_LENGTH, 0), Buffer.from(hash(body))]);
}

export function isEdited(path: string): boolean {
  if (path.endsWith(".zip")) {
    const zip = Buffer.from(readFileBytes(path));
    return !zip.equals(stampZip(zip.subarray(0, -STAMP_LENGTH)));
  }
  const page = readText(path);
  return !STAMP.test(page) || stampPage(page) !== page;
}

function findFreeName(path: string): string {
  for (let number = 1; ; number++) {
    const name = path.replace(/\.\w+$/, `.edited-${number}$&`);
    if (!hasFile(name)) {
      return name;
    }
  }
}

/** Removes a file that a build wrote, or renames it if it has been edited since. */
export function clearAway(path: string): void {
  if (hasFile(path) && isEdited(path)) {
    const copy = findFreeName(path);
    renameSync(join(ROOT, path), join(ROOT, copy));
    console.log(`${path} was edited, so it is saved as ${copy}.`);
  }
  rmSync(join(ROOT, path), { force: true });
}

export function writeStamped(path: string, stamped: string | Uint8Array): void {
  clearAway(path);
  writeOutput(path, stamped);
}
