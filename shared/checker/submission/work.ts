// One student's work: all of their files, with each zip opened, and the pages among them.

import {
  addSizes,
  checkCount,
  checkSize,
  findFolder,
  type GivenFile,
  isClutter,
  MOST_BYTES,
  nameFile,
  pause,
} from "./files.ts";
import { readPage, readText, type TextFile } from "./text.ts";
import { isOtherArchive, isZip, listZip } from "./zip.ts";

export interface Work {
  /** A file from a zip has the zip's path in front of its own. */
  files: GivenFile[];
  pages: TextFile[];
  /** Why a zip or a page could not be opened. Another of the files may still be the game. */
  problems: string[];
}

const MOST = { files: 5000, pages: 200, zips: 50 };

export function isPage({ path }: { path: string }): boolean {
  return /\.html?$/i.test(path);
}

async function unpack(work: Work, given: GivenFile[], signal?: AbortSignal) {
  work.files.push(...given.slice(0, MOST.files + 1));
  checkCount("This submission", work.files.length, MOST.files, "files");
  checkCount("This submission", work.files.filter(isZip).length, MOST.zips, "zips");
  checkSize(
    "This submission",
    addSizes(work.files.filter((file) => !isZip(file))),
    MOST_BYTES.student,
  );
  for (const zip of given.filter(isZip)) {
    const inside = await openZip(zip, signal).catch(({ message }: Error) => {
      work.problems.push(message);
      return [];
    });
    const renamed = inside.map((file) => ({ ...file, path: `${zip.path}/${file.path}` }));
    await unpack(work, renamed, signal);
  }
}

async function openZip(zip: GivenFile, signal?: AbortSignal) {
  checkSize(nameFile(zip.path), zip.size, MOST_BYTES.student);
  return listZip(zip, MOST.files, signal);
}

/** With no real page, an editor may have renamed one to index.html.txt, or it may have no ending. */
function listPageFiles(files: GivenFile[]): GivenFile[] {
  const own = files.filter((file) => !file.entry && !isZip(file) && !isOtherArchive(file));
  const renamed = own.filter(({ path }) => /\.html?\.\w+$/i.test(path) || own.length === 1);
  return own.some(isPage) ? own.filter(isPage) : renamed;
}

export async function openWork(given: GivenFile[], signal?: AbortSignal): Promise<Work> {
  const work: Work = { files: [], pages: [], problems: [] };
  await unpack(
    work,
    given.filter(({ path }) => !isClutter(path)),
    signal,
  );
  const pageFiles = listPageFiles(work.files);
  checkCount("This submission", pageFiles.length, MOST.pages, "pages");
  for (const file of pageFiles) {
    await pause(signal);
    const name = nameFile(file.path);
    const plan = `${findFolder(file.path)}start-here.html`;
    const isBesidePlan = name !== "index.html" && pageFiles.some(({ path }) => path === plan);
    await readPage(file, isBesidePlan).then(
      (page) => page && work.pages.push(page),
      ({ message }: Error) => work.problems.push(message),
    );
  }
  return work;
}

/** Tells of a link or a text that the student typed on their course platform. */
export async function describeEntries({ files }: Work): Promise<string[]> {
  const notes: string[] = [];
  for (const file of files.filter(({ entry }) => entry)) {
    const { text } = await readText(file).catch(() => ({ text: "" }));
    // An address in a doctype or an xmlns is the platform's own.
    const address = /(?:href=["']?|^|[\s>])(https?:\/\/[^"'\s<>]{1,200})/i.exec(text)?.[1];
    if (address) {
      notes.push(`This student sent a link: ${address}`);
    }
  }
  return notes;
}

export async function explainNoPage(work: Work): Promise<string> {
  const { files, problems } = work;
  const [link] = await describeEntries(work);
  const archive = files.find(isOtherArchive);
  const causes = [
    problems[0],
    archive && `${nameFile(archive.path)} can't be opened here. Pack the game as a .zip instead.`,
    files.some(({ path }) => nameFile(path) === "start-here.html") &&
      "This is the planning, with no game beside it. Choose the game's index.html.",
    link?.replace("a link:", "a link, and no page:"),
    files.some(({ entry }) => entry) && "This student sent a text, and no page.",
  ];
  return (
    causes.find(Boolean) || "There is no game's page among these files. Choose its index.html too."
  );
}
