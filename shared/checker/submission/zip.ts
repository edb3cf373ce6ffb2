// Lists a zip's files. Each is unpacked only when it is read, and never past its stated size.

import {
  BlobReader,
  BlobWriter,
  type Entry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { once } from "../study.ts";
import { checkCount, type GivenFile, isClutter, nameFile, pause } from "./files.ts";

const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" };
/** Stored and deflated, which is what Windows, macOS and Linux make. */
const METHODS = [0, 8];
const MOST_DEPTH = 3;
const ENTRIES_BETWEEN_PAUSES = 500;

export function isZip({ path }: GivenFile): boolean {
  return /\.zip$/i.test(path);
}

export function isOtherArchive({ path }: GivenFile): boolean {
  return /\.(7z|rar|tar|t?gz|bz2|xz)$/i.test(path);
}

function explainUnread({ encrypted, compressionMethod }: Entry): string {
  if (encrypted) {
    return "has a password";
  }
  return METHODS.includes(compressionMethod)
    ? "is damaged, or larger than the zip says"
    : "is packed by a method that can't be read here, such as LZMA";
}

async function* listEntries(zip: GivenFile) {
  const reader = new ZipReader(new BlobReader(await zip.read()), OPTIONS as object);
  try {
    yield* reader.getEntriesGenerator();
  } catch {
    throw new Error(`${nameFile(zip.path)} is damaged, or is not a zip. Make the zip again.`);
  }
}

async function readListing(zip: GivenFile, mostFiles: number, signal?: AbortSignal) {
  const name = nameFile(zip.path);
  const files: GivenFile[] = [];
  let count = 0;
  for await (const entry of listEntries(zip)) {
    // Some programs write \ between folders, or start each path with / or ./
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
    if (!entry.directory && path !== "" && !isClutter(path)) {
      const read = () =>
        entry.getData(new BlobWriter()).catch(() => {
          throw new Error(`${path} in ${name} ${explainUnread(entry)}. Make the zip again.`);
        });
      files.push({ path, size: entry.uncompressedSize, read: once(read) });
      checkCount(name, files.length, mostFiles, "files");
    }
    if (++count % ENTRIES_BETWEEN_PAUSES === 0) {
      await pause(signal);
    }
  }
  return files;
}

/** Each zip is listed once, and each file in it is unpacked once, whoever asks. */
const listings = new WeakMap<GivenFile["read"], GivenFile[]>();

export async function listZip(zip: GivenFile, mostFiles: number, signal?: AbortSignal) {
  const name = nameFile(zip.path);
  const depth = (zip.depth ?? 0) + 1;
  if (depth > MOST_DEPTH) {
    throw new Error(
      `${name} lies inside ${MOST_DEPTH} other zips, which is too deep. Unzip it first.`,
    );
  }
  const files = listings.get(zip.read) ?? (await readListing(zip, mostFiles, signal));
  listings.set(zip.read, files);
  checkCount(name, files.length, mostFiles, "files");
  return files.map((file) => ({ ...file, depth }));
}
