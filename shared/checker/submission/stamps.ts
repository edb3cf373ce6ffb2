// Hashes of a student's files, by which a student is known again and a mark is tied to their work.
// Each is the same on any machine, whatever the line endings.

import { hashText } from "../../common/seeds.ts";
import { type GivenFile, isLibraryName } from "./files.ts";
import { readText, type TextFile } from "./text.ts";
import { isPage, openWork } from "./work.ts";
import { isZip } from "./zip.ts";

export interface Survey {
  /** Of the student's pages, scripts and styles, under any names. It is empty if there are none. */
  work: string;
  /** Of every file, with its path. Version 1 of the marking tied its marks to this. */
  whole: string;
  pages: string[];
}

function hashAll(parts: string[]): string {
  return hashText(parts.sort().join("\n")).toString(16);
}

export function stampTexts(files: Iterable<TextFile>): string {
  return hashAll([...files].map(({ text }) => String(hashText(text))));
}

export function isSource({ path }: GivenFile): boolean {
  return /\.(html?|m?[jt]sx?|s?css|md|txt)$/i.test(path) && !isLibraryName(path);
}

/** A file that can't be read says why, in place of its text. */
export function readOrExplain(file: GivenFile): Promise<TextFile> {
  return readText(file).catch(({ message }: Error) => ({ path: file.path, text: message }));
}

export async function surveyFiles(given: GivenFile[], signal?: AbortSignal): Promise<Survey> {
  // Work that is over a limit is not read at all.
  const opened = await openWork(given, signal).catch(() => null);
  const { files, pages } = opened ?? { files: given, pages: [] };
  const [own, parts]: [TextFile[], string[]] = [[...pages], []];
  for (const file of files.filter((each) => !isZip(each) || files.length === 1)) {
    const source = opened && isSource(file) ? await readOrExplain(file) : null;
    parts.push(`${file.path.normalize()} ${source ? hashText(source.text) : file.size}`);
    if (source && !isPage(file) && !/^\.\.\/|\.(md|txt)$/i.test(file.path)) {
      own.push(source);
    }
  }
  signal?.throwIfAborted();
  const work = own.length > 0 ? stampTexts(own) : "";
  return { work, whole: hashAll(parts), pages: pages.map(({ path }) => path) };
}
