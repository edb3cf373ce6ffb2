// Writes a committed page without losing what someone typed into the old one.
//
// Each page carries a stamp made from its own text. A page that no longer matches was edited.

import { createHash } from "node:crypto";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { hasFile, ROOT, readText, writeOutput } from "../project/files.ts";

const STAMP = /(?<= data-build=")[^"]*/;

export function stampPage(page: string): string {
  const hash = createHash("sha256").update(page.replace(STAMP, "")).digest("hex");
  return page.replace(STAMP, hash.slice(0, 8));
}

/** Markdown has no attributes, so its stamp goes into a comment. */
export function stampReadme(readme: string): string {
  return stampPage(`${readme}\n<!-- data-build="" -->\n`);
}

function isEdited(page: string): boolean {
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

export function writeCommittedPage(path: string, page: string): void {
  if (hasFile(path) && isEdited(readText(path))) {
    const copy = findFreeName(path);
    renameSync(join(ROOT, path), join(ROOT, copy));
    console.log(`${path} was edited, so it is saved as ${copy}.`);
  }
  writeOutput(path, stampPage(page));
}
