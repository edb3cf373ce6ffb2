// Scratch folders that are removed when the test file ends.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const folders = [];

afterAll(() => {
  for (const folder of folders) {
    rmSync(folder, { recursive: true, force: true });
  }
});

/** The name has a space and an accent, as students' folders do. */
export function makeTempFolder() {
  folders.push(realpathSync(mkdtempSync(join(tmpdir(), "café arcade "))));
  return folders.at(-1);
}

/** Takes each file's content by its path, and gives the folder that holds them. */
export function writeFiles(contents) {
  const folder = makeTempFolder();
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
