// Files and zips, as students and course platforms make them.

import { strToU8, zipSync } from "fflate";
import { wrapBlob } from "../../shared/checker/submission/files.ts";

/** Takes each file's content by its path. */
export function wrapFiles(contents) {
  return Object.entries(contents).map(([path, content]) => wrapBlob(path, new Blob([content])));
}

export function makeZip(contents) {
  const entries = Object.entries(contents).map(([path, content]) => [
    path,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** Makes a zip of one file say that the file has another size. */
export function misstateSize(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}
