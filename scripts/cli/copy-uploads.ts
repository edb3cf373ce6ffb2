// prompt-arcade handin: copies a game's pages and packs to the student's folder.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { hasFile, readFileBytes } from "../project/files.ts";
import { quote } from "./quote.ts";

const FILE_NAMES = [
  "index.html",
  "planning.zip",
  "coursework/index.html",
  "coursework/planning.zip",
  "coursework/README.md",
  "coursework-bonuses/index.html",
  "coursework-bonuses/planning.zip",
];

function copyFiles(source: string, folder: string, force: boolean): void {
  const files = FILE_NAMES.filter((name) => hasFile(`${source}/${name}`)).map((name) => ({
    target: join(folder, name),
    content: readFileBytes(`${source}/${name}`),
  }));
  // All are checked before any is written, so that a refusal changes nothing.
  for (const { target, content } of files) {
    if (existsSync(target) && !readFileSync(target).equals(content) && !force) {
      throw new Error(
        `${quote(target)} differs and may hold your edits. Add --force to replace it.`,
      );
    }
  }
  for (const { target, content } of files) {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
    console.log(`Wrote ${quote(target)}`);
  }
  if (hasFile(`${source}/coursework`)) {
    console.log(`Upload what is in ${quote(join(folder, "coursework"))}. The rest is optional.`);
  }
}

export function copyUploads(game: string, out: string | undefined, force: boolean): void {
  if (!out) {
    throw new Error(`No folder given. For example: prompt-arcade handin ${game} --out homework`);
  }
  const source = `dist/handin/${game}`;
  if (!hasFile(`${source}/index.html`)) {
    throw new Error(`${source} has not been built. Run "npm run handin" in the project first.`);
  }
  const folder = resolve(out, game);
  try {
    copyFiles(source, folder, force);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Error(`Can't write to ${quote(folder)}: ${reason}.`) : error;
  }
}
