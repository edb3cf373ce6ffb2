// The copyright and licence text of each library in a bundle.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText } from "../project/files.ts";

/** Takes the paths of the bundled files. */
export function writeLicences(paths: string[]): string {
  const folders = paths.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readText(`${folder}/package.json`));
    const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
    if (file === undefined) {
      throw new Error(`${name} has no licence file, so it can't be bundled.`);
    }
    return `===== ${name} ${version} =====\n\n${readText(`${folder}/${file}`).trim()}`;
  });
  return texts.join("\n\n");
}
