// The copyright and licence text of each library in a bundle.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText } from "../project/files.ts";

/** A library with no file for its licence has it at the end of its README. */
function readLicence(folder: string): string | undefined {
  const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
  return file
    ? readText(`${folder}/${file}`)
    : readText(`${folder}/README.md`).split(/^#+ Licen[cs]e$/m)[1];
}

/** Takes the paths of the bundled files. */
export function writeLicences(paths: string[]): string {
  const folders = paths.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readText(`${folder}/package.json`));
    const text = readLicence(folder);
    if (!text) {
      throw new Error(`${name} has no licence text, so it can't be bundled.`);
    }
    return `===== ${name} ${version} =====\n\n${text.trim()}`;
  });
  return texts.join("\n\n");
}
