// One page of a student's work, and the way from its links to their files.

import { findFolder, type GivenFile, nameFile } from "./files.ts";
import { readText, type TextFile } from "./text.ts";
import { isPage } from "./work.ts";

export interface Submission {
  page: TextFile;
  files: GivenFile[];
  /** Advice on the files, which grows as they are read. */
  notes: Set<string>;
  /** The page, and each file that has been read for it so far. */
  loaded: Map<string, TextFile>;
  /** Each thing that works from a server, and not when the page is double-clicked. */
  serverNeeds: Set<string>;
  has(path: string): boolean;
  /** Says why a link leads to no file, and where a file of that name really is. */
  explainAbsence(link: string, path: string | null): string;
  /** Gives null for a file that was not handed in. */
  read(path: string): Promise<TextFile | null>;
}

/** Windows and macOS ignore letter case. */
function fold(path: string): string {
  return path.normalize().toLowerCase();
}

/** An upload turns app.min.js into app-1.min.js or app-<uuid>.min.js, and a download adds " (1)". */
export function simplifyName(path: string): string {
  return fold(nameFile(path))
    .replace(/ ?\(\d+\)(?=\.\w+$)/, "")
    .replace(/^([^.]*?)-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.)/, "$1");
}

export function openSubmission(files: GivenFile[], page: TextFile): Submission {
  const folder = findFolder(page.path);
  const byPath = new Map(files.map((file) => [fold(file.path), file]));
  const byName = new Map([
    ...files.map((file) => [simplifyName(file.path), file] as const),
    ...files.map((file) => [fold(nameFile(file.path)), file] as const),
  ]);
  const [notes, serverNeeds] = [new Set<string>(), new Set<string>()];
  const loaded = new Map([[page.path, page]]);
  const findNamed = (path: string) => byName.get(fold(nameFile(path)));

  /** A name alone will do only among files that lost their folders. */
  function findFile(path: string): GivenFile | undefined {
    const [named, served] = [findNamed(path), byPath.get(fold(folder + path.slice(1)))];
    if (path.startsWith("/")) {
      if (served) {
        serverNeeds.add(
          `The link ${path} works from a server, but not when the page is double-clicked.`,
        );
      }
      return served;
    }
    return byPath.get(fold(path)) ?? (named?.isLoose && folder === "" ? named : undefined);
  }

  function explainAbsence(link: string, path: string | null): string {
    const named = path && findNamed(path)?.path;
    const real = named && (named.startsWith(folder) ? named.slice(folder.length) : named);
    const place = /^\/./.test(path ?? "")
      ? "is a place on one computer's disk"
      : "is not among the files";
    const absence = `${link.slice(0, 200)} ${path === null ? "is on the internet" : place}`;
    return real
      ? `${absence}. A file of that name is at ${real}.`
      : `${absence}, so the page was played without it.`;
  }

  function noteGarbling(file: TextFile): TextFile {
    if (file.text.includes("\uFFFD") && !file.text.startsWith("/*!")) {
      notes.add(
        `${nameFile(file.path)} is not saved as UTF-8, so its accents and curly quotes may be garbled. Save it as UTF-8.`,
      );
    }
    return file;
  }

  if (!isPage(page)) {
    const name = nameFile(page.path);
    notes.add(`A browser won't open ${name} as a page. Rename it so that it ends in .html.`);
  }
  return {
    page: noteGarbling(page),
    files,
    notes,
    serverNeeds,
    loaded,
    explainAbsence,
    has: (path) => findFile(path) !== undefined,
    async read(path) {
      const file = findFile(path);
      if (file && !loaded.has(path)) {
        loaded.set(path, noteGarbling({ ...(await readText(file, page.encoding)), path }));
      }
      return loaded.get(path) ?? null;
    },
  };
}
