// A student's files, wherever they came from. None is read until it is needed.

export interface GivenFile {
  /** From the top of what was chosen, with / between folders. */
  path: string;
  size: number;
  read(): Promise<Blob>;
  /** Marks what a course platform wrote for a student who typed a link or a text. It is no page. */
  entry?: "link" | "text";
  /** Whether it may have lost its folder, by being chosen or uploaded on its own. */
  isLoose?: boolean;
  /** How many of a student's zips it lies in. */
  depth?: number;
}

export const MOST_BYTES = { file: 2_000_000, student: 50_000_000, class: 500_000_000 };

const CLUTTER = /(^|\/)(__MACOSX|\.git|node_modules|\._[^/]*|\.DS_Store|Thumbs\.db)(\/|$)/;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function isLibraryName(path: string): boolean {
  return /^(jquery|bootstrap|popper|lodash|underscore)\b/i.test(nameFile(path));
}

export function isOwnScript(path: string): boolean {
  return /\.[jt]sx?$/i.test(path) && !isLibraryName(path);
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

export function checkCount(what: string, count: number, limit: number, things: string): void {
  if (count > limit) {
    throw new Error(
      `${what} has over ${limit.toLocaleString("en")} ${things}, which is the limit.`,
    );
  }
}

/** Lets the browser answer a click during long work. A hidden tab slows timers, and not reading. */
export async function pause(signal?: AbortSignal): Promise<void> {
  await new Blob([" "]).text();
  signal?.throwIfAborted();
}

export function groupBy<T>(items: T[], findKey: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(findKey(item)) ?? [];
    groups.set(findKey(item), group);
    group.push(item);
  }
  return [...groups.values()];
}

/** The files lie a few folders deep, so that a link can lead out of them and be known for that. */
const TOP = "file:///~/~/~/";

export function findAddress(path: string): string {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), TOP).href;
}

/**
 * Follows a link as a browser would. Gives null for one that leads to another computer, and a path
 * that starts with / for one that starts from the top of a disk.
 */
export function resolvePath(link: string, from: string): string | null {
  try {
    const { protocol, host, pathname } = new URL(
      link.replace(/^(?=[a-z]:[\\/])/i, "/"),
      findAddress(from),
    );
    const [, within = "", rest = ""] =
      /^((?:\/~){0,3})\/(.*)/.exec(decodeURIComponent(pathname)) ?? [];
    const start = within ? "../".repeat(3 - within.length / 2) : "/";
    return protocol === "file:" && host === "" ? start + rest : null;
  } catch {
    return link;
  }
}

export function nameFile(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Ends in a slash, or is empty for a file that is in no folder. */
export function findFolder(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
