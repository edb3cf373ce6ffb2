// Lists a zip's files. Each is unpacked only when it is read, and never past its stated size.

import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type GivenFile, isClutter, nameFile } from "./files.ts";

export function isZip({ path }: GivenFile): boolean {
  return /\.zip$/i.test(path);
}

export async function listZip(zip: GivenFile): Promise<GivenFile[]> {
  const name = nameFile(zip.path);
  const reader = new ZipReader(new BlobReader(await zip.read()), {
    useWebWorkers: false,
    checkSignature: true,
  });
  const entries = await reader.getEntries().catch(() => {
    throw new Error(`${name} is damaged, or is not a zip. Make the zip again.`);
  });
  const files: GivenFile[] = [];
  for (const entry of entries) {
    // Some Windows programs write \ between folders.
    const path = entry.filename.replaceAll("\\", "/");
    if (!entry.directory && !isClutter(path)) {
      const cause = entry.encrypted ? "has a password" : "is damaged, or larger than the zip says";
      const read = () =>
        entry.getData(new BlobWriter()).catch(() => {
          throw new Error(`${path} in ${name} ${cause}. Make the zip again.`);
        });
      files.push({ path, size: entry.uncompressedSize, read });
    }
  }
  return files;
}
