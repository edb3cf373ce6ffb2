// Takes files from the page's two choosers, and from a drop.

import { type GivenFile, isClutter, wrapBlob } from "../checker/submission/files.ts";

type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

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

async function listHandle(handle: FileSystemHandle, path: string): Promise<GivenFile[]> {
  if (isClutter(path)) {
    return [];
  }
  if (handle.kind === "file") {
    return [wrapBlob(path, await (handle as FileSystemFileHandle).getFile())];
  }
  const files: GivenFile[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) {
    files.push(...(await listHandle(child, `${path}/${child.name}`)));
  }
  return files;
}

/** The browser empties a drop as soon as its event is over, so nothing here may wait first. */
async function listItem(item: DroppedItem): Promise<GivenFile[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [wrapBlob(file.name, file)] : [];
  }
  // Chromium can't read a folder's entries for a page that was opened from disk. It alone has handles.
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? listHandle(handle, handle.name) : listEntry(entry);
}

async function listDropped({ items }: DataTransfer): Promise<GivenFile[]> {
  try {
    return (await Promise.all([...items].map(listItem))).flat();
  } catch {
    throw new Error("This browser can't read that folder. Press Choose a folder instead.");
  }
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
