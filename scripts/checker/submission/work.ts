// One student's work: all of their files, with each zip opened, and the pages among them.

import {
  addSizes,
  checkCount,
  checkSize,
  type GivenFile,
  isClutter,
  MOST_BYTES,
  nameFile,
  pause,
} from "./files.ts";
import { readPage, readText, type TextFile } from "./text.ts";
import { isZip, listZip } from "./zip.ts";

export interface Work {
  /** A file from a zip has the zip's path in front of its own. */
  files: GivenFile[];
  pages: TextFile[];
  /** Why a zip or a page could not be opened. Another of the files may still be the game. */
  problems: string[];
}

const MOST = { files: 5000, pages: 200, zips: 50, zipDepth: 3 };
/** A copy of the hand-in page has scripts and all of a game's words, and is no game. */
const HAND_IN_TITLE = /^.{0,2000}: check and hand in<\/title>/s;

export function isPage({ path }: { path: string }): boolean {
  return /\.html?$/i.test(path);
}

async function unpack(work: Work, given: GivenFile[], depth: number, signal?: AbortSignal) {
  work.files.push(...given.slice(0, MOST.files + 1));
  checkCount("This submission", work.files.length, MOST.files, "files");
  checkCount("This submission", work.files.filter(isZip).length, MOST.zips, "zips");
  checkSize(
    "This submission",
    addSizes(work.files.filter((file) => !isZip(file))),
    MOST_BYTES.student,
  );
  for (const zip of given.filter(isZip)) {
    const inside = await openZip(zip, depth, signal).catch(({ message }: Error) => {
      work.problems.push(message);
      return [];
    });
    const renamed = inside.map((file) => ({ ...file, path: `${zip.path}/${file.path}` }));
    await unpack(work, renamed, depth + 1, signal);
  }
}

async function openZip(zip: GivenFile, depth: number, signal?: AbortSignal) {
  const name = nameFile(zip.path);
  checkSize(name, zip.size, MOST_BYTES.student);
  if (depth >= MOST.zipDepth) {
    throw new Error(`${name} lies inside ${depth} other zips, which is too deep. Unzip it first.`);
  }
  return listZip(zip, MOST.files, signal);
}

/** With no real page, an editor may have renamed one to index.html.txt, or it may have no ending. */
function listPageFiles(files: GivenFile[]): GivenFile[] {
  const own = files.filter((file) => !file.entry && !isZip(file));
  const renamed = own.filter(({ path }) => /\.html?\.\w+$/i.test(path) || own.length === 1);
  return own.some(isPage) ? own.filter(isPage) : renamed;
}

export async function openWork(given: GivenFile[], signal?: AbortSignal): Promise<Work> {
  const work: Work = { files: [], pages: [], problems: [] };
  await unpack(
    work,
    given.filter(({ path }) => !isClutter(path)),
    0,
    signal,
  );
  const pageFiles = listPageFiles(work.files);
  checkCount("This submission", pageFiles.length, MOST.pages, "pages");
  for (const file of pageFiles) {
    await pause(signal);
    await readPage(file).then(
      (page) => HAND_IN_TITLE.test(page.text) || work.pages.push(page),
      ({ message }: Error) => work.problems.push(message),
    );
  }
  return work;
}

export async function explainNoPage({ files, problems }: Work): Promise<string> {
  const entry = files.find((file) => file.entry);
  const text = entry ? (await readText(entry)).text : "";
  const address = /href=["']?(https?:[^"'\s>]{1,200})/i.exec(text)?.[1];
  const sent = `This student sent a ${entry?.entry}, and no page${address ? `: ${address}` : "."}`;
  const noPage = "There is no game's page among these files. Choose its index.html too.";
  return problems[0] ?? (entry ? sent : noPage);
}
