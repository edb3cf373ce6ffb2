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
function listLinked(page: TextFile): string[] {
  return listLinks(page).flatMap((link) => resolvePath(link, page.path) ?? []);
}

export interface Candidate extends TextFile {
  /** Whether it has the game's words, or would have if its script were where it asks for it. */
  hasClues: boolean;
  isIndex: boolean;
  leadsTo: string[];
}

async function describePage(work: Work, page: TextFile, clues: string[]): Promise<Candidate> {
  const { has, read } = openSubmission(work.files, page);
  const paths = listLinked(page).filter(isOwnScript).slice(0, 10);
  // Its scripts may hold both the game and the way to another page.
  const scripts = await Promise.all(paths.map((path) => read(path).catch(() => null)));
  const text = [page, ...scripts].map((file) => file?.text).join("\n");
  return {
    ...page,
    hasClues: countClues(text, clues) > 0 || (paths.length > 0 && !paths.some(has)),
    isIndex: /^index\.html?$|^index-\d/i.test(nameFile(page.path)),
    leadsTo: listLinked({ ...page, text }).filter((path) => path !== page.path),
  };
}

export async function rankPages(work: Work, clues: string[]): Promise<Candidate[]> {
  const all = await Promise.all(work.pages.map((page) => describePage(work, page, clues)));
  const linked = new Set(all.flatMap(({ leadsTo }) => leadsTo));
  const findDepth = ({ path }: TextFile) => path.split("/").length;
  const top = Math.min(...all.map(findDepth));
  // A server opens the top index.html first, so that breaks a tie between two games.
  const isFront = (page: Candidate) => page.isIndex && findDepth(page) === top;
  const rate = (page: Candidate) => {
    const signs = [page.hasClues, isFront(page), linked.has(page.path), page.isIndex];
    return signs.reduce((sum: number, sign) => 2 * sum + Number(sign), 0) - findDepth(page) / 100;
  };
  const likely = all.filter((page) => hasScript(page) || (isFront(page) && page.hasClues));
  return (likely.length > 0 ? likely : all).sort((first, second) => rate(second) - rate(first));
}
