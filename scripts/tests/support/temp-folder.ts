// Scratch folders that are removed when the test file ends.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
