// Takes files from the page's choosers, or from a drop.

import { once } from "../checker/study.ts";
import { type GivenFile, isClutter, MOST_BYTES } from "../checker/submission/files.ts";
import { type Choice, state } from "./state.ts";

/** A browser won't read a file that has changed since it was chosen, so the first reading is kept. */
function wrapFile(path: string, file: File): GivenFile {
  async function read(): Promise<Blob> {
    // A class's zip is too large to copy, and each file in it is kept once it is unpacked.
    const isSmall = file.size <= MOST_BYTES.student;
    const bytes = await (isSmall ? file : file.slice(0, 1)).arrayBuffer().catch(() => {
      throw new Error(`${path} has changed or moved since it was chosen. Choose it again.`);
    });
    return isSmall ? new Blob([bytes]) : file;
  }
  return { path, size: file.size, read: once(read), isLoose: !path.includes("/") };
}

type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

async function listEntry(entry: FileSystemEntry): Promise<GivenFile[]> {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) {
    return [];
  }
  if (entry.isFile) {
    const read = (entry as FileSystemFileEntry).file.bind(entry);
    return [wrapFile(path, await new Promise<File>(read))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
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
    return [wrapFile(path, await (handle as FileSystemFileHandle).getFile())];
  }
  const files: GivenFile[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) {
    files.push(...(await listHandle(child, `${path}/${child.name}`)));
  }
  return files;
}

/** The browser empties a drop as soon as its event is over, so this takes its hold on an item now. */
function holdItem(item: DroppedItem): () => Promise<GivenFile[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  // Chromium can't read entries for a page that was opened from disk. It alone has handles.
  const waiting = item.getAsFileSystemHandle?.().catch(() => null);
  return async () => {
    const handle = await waiting;
    if (handle) {
      return listHandle(handle, handle.name);
    }
    return entry ? listEntry(entry) : file ? [wrapFile(file.name, file)] : [];
  };
}

export function readChooser(input: HTMLInputElement): GivenFile[] {
  // Of two exports that hold one student, the later download counts.
  const age = ({ name, lastModified }: File) => (/\.zip$/i.test(name) ? lastModified : 0);
  const files = [...(input.files ?? [])].sort((first, second) => age(first) - age(second));
  // Without this, choosing the same file again after an edit would do nothing.
  input.value = "";
  return files.map((file) => wrapFile(file.webkitRelativePath || file.name, file));
}

/** Outside the two groups, files join the class that is on show, or else are one student's. */
function findGrouping({ target }: Event): Choice["grouping"] {
  const group = target instanceof Element ? target.closest("#mine, #class")?.id : undefined;
  const isClassOnShow = state.members.length > 0 && state.inHand !== "own";
  return group === "class" ? "class" : isClassOnShow && !group ? "more" : "one";
}

export function listenForDrops(take: (choice: Choice) => void): void {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      const items = [...event.dataTransfer.items].map(holdItem);
      const list = async () =>
        (await Promise.all(items.map((each) => each().catch(refuseDrop)))).flat();
      take({ grouping: findGrouping(event), list });
    }
  });
}

function refuseDrop(): never {
  throw new Error("This browser can't read what was dropped. Press a Choose button instead.");
}
