// Lists a zip's files. Each is unpacked only when it is read, and never past its stated size.

import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { checkCount, type GivenFile, isClutter, nameFile, pause } from "./files.ts";

const OPTIONS = { useWebWorkers: false, checkSignature: true, filenameValidation: "tolerant" };
const ENTRIES_BETWEEN_PAUSES = 500;

export function isZip({ path }: GivenFile): boolean {
  return /\.zip$/i.test(path);
}

async function* listEntries(zip: GivenFile) {
  const reader = new ZipReader(new BlobReader(await zip.read()), OPTIONS as object);
  try {
    yield* reader.getEntriesGenerator();
  } catch {
    throw new Error(`${nameFile(zip.path)} is damaged, or is not a zip. Make the zip again.`);
  }
}

export async function listZip(zip: GivenFile, mostFiles: number, signal?: AbortSignal) {
  const name = nameFile(zip.path);
  const files: GivenFile[] = [];
  let count = 0;
  for await (const entry of listEntries(zip)) {
    // Some programs write \ between folders, or start each path with / or ./
    const path = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
    if (!entry.directory && path !== "" && !isClutter(path)) {
      const cause = entry.encrypted ? "has a password" : "is damaged, or larger than the zip says";
      const read = () =>
        entry.getData(new BlobWriter()).catch(() => {
          throw new Error(`${path} in ${name} ${cause}. Make the zip again.`);
        });
      checkCount(
        name,
        files.push({ path, size: entry.uncompressedSize, read }),
        mostFiles,
        "files",
      );
    }
    if (++count % ENTRIES_BETWEEN_PAUSES === 0) {
      await pause(signal);
    }
  }
  return files;
}
