// A student's files, wherever they came from. None is read until it is needed.

export interface GivenFile {
  /** From the top of what was chosen, with / between folders. */
  path: string;
  size: number;
  read(): Promise<Blob>;
}

export const MOST_BYTES = { file: 2_000_000, student: 50_000_000, class: 500_000_000 };

const CLUTTER = /(^|\/)(__MACOSX|\.git|node_modules|\._[^/]*|\.DS_Store|Thumbs\.db)(\/|$)/;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function wrapBlob(path: string, blob: Blob): GivenFile {
  return { path, size: blob.size, read: async () => blob };
}

export function addSizes(files: GivenFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** The size is rounded up, so that it never reads the same as the limit. */
export function checkSize(what: string, size: number, limit: number): void {
  if (size > limit) {
    const megabytes = Math.ceil(size / 10_000) / 100;
    throw new Error(`${what} is ${megabytes} MB, and the limit is ${limit / 1e6} MB.`);
  }
}

/** Follows a link as a browser would. Gives null for one that leads to another computer. */
export function resolvePath(link: string, from: string): string | null {
  try {
    const base = `file:///${from.split("/").map(encodeURIComponent).join("/")}`;
    const { protocol, host, pathname } = new URL(link, base);
    return protocol === "file:" && host === "" ? decodeURIComponent(pathname.slice(1)) : null;
  } catch {
    return link;
  }
}

export function nameFile(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
