// Puts a student's pages in order, by how likely each is to be the game. Playing them settles it.

import { listWords } from "../reading/text.ts";
import { isOwnScript, nameFile, resolvePath } from "./files.ts";
import { openSubmission } from "./submission.ts";
import { hasScript, listLinks, type TextFile } from "./text.ts";
import type { Work } from "./work.ts";

/** How often a text holds the rarest of a game's clues. */
export function countClues(text: string, clues: string[]): number {
  const words = listWords(text.replace(/([a-z])(?=[A-Z])/g, "$1 "));
  return Math.min(...clues.map((clue) => words.filter((word) => word === clue).length));
}

/** The paths that a page's links lead to. */
export function listLinked(page: TextFile): string[] {
  return listLinks(page).flatMap((link) => resolvePath(link, page.path) ?? []);
}

/** The page with its scripts, which may hold both the game and the way to another page. */
async function readWhole({ files }: Work, page: TextFile): Promise<TextFile> {
  const { read } = openSubmission(files, page);
  const paths = listLinked(page).filter((path) => isOwnScript(path));
  const scripts = await Promise.all(paths.slice(0, 10).map((path) => read(path).catch(() => null)));
  return { ...page, text: [page, ...scripts].map((file) => file?.text).join("\n") };
}

export async function rankPages(work: Work, clues: string[]): Promise<TextFile[]> {
  const scripted = work.pages.filter(hasScript);
  const pages = scripted.length > 0 ? scripted : work.pages;
  if (pages.length < 2) {
    return pages;
  }
  const linked = new Set<string>();
  const hasClues = new Map<TextFile, boolean>();
  for (const page of work.pages) {
    const whole = await readWhole(work, page);
    hasClues.set(page, countClues(whole.text, clues) > 0);
    for (const path of listLinked(whole).filter((each) => each !== page.path)) {
      linked.add(path);
    }
  }
  const findDepth = ({ path }: TextFile) => path.split("/").length;
  const top = Math.min(...work.pages.map(findDepth));
  const rate = (page: TextFile) => {
    // A server opens index.html first, so that breaks a tie between two games.
    const isIndex = /^index\b/i.test(nameFile(page.path));
    const signs = [
      hasClues.get(page),
      isIndex && findDepth(page) === top,
      linked.has(page.path),
      isIndex,
    ];
    return signs.reduce((sum: number, sign) => 2 * sum + Number(sign), 0) - findDepth(page) / 100;
  };
  return [...pages].sort((first, second) => rate(second) - rate(first));
}
