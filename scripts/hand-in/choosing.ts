// Takes files from the page's two choosers, and from a drop.

import { type GivenFile, isClutter, wrapBlob } from "../checker/submission/files.ts";

async function listEntry(entry: FileSystemEntry): Promise<GivenFile[]> {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) {
    return [];
  }
  if (entry.isFile) {
    return [
      wrapBlob(
        path,
        await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        ),
      ),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: GivenFile[] = [];
  // A folder gives its entries some at a time, and then none.
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    files.push(...(await Promise.all(some.map(listEntry))).flat());
  }
  return files;
}

async function listDropped({ items }: DataTransfer): Promise<GivenFile[]> {
  // The browser empties a drop as soon as its event is over, so all is taken before any wait.
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const lists = dropped.map(([entry, file]) =>
    entry?.isDirectory ? listEntry(entry) : file ? [wrapBlob(file.name, file)] : [],
  );
  return Promise.all(lists).then(
    (all) => all.flat(),
    () => {
      throw new Error(
        "This browser can't read a dropped folder here. Press Choose a folder instead.",
      );
    },
  );
}

export function listenForFiles(take: (files: Promise<GivenFile[]>) => void): void {
  for (const input of document.querySelectorAll<HTMLInputElement>("input[type=file]")) {
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])].map((file) =>
        wrapBlob(file.webkitRelativePath || file.name, file),
      );
      // Without this, choosing the same file again after an edit would do nothing.
      input.value = "";
      take(Promise.resolve(files));
    });
  }
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.types.includes("Files")) {
      take(listDropped(event.dataTransfer));
    }
  });
}
