// One page of a student's work, and the way from its links to their files.

import { type GivenFile, nameFile } from "./files.ts";
import { readText, type TextFile } from "./text.ts";
import { isPage } from "./work.ts";

export interface Submission {
  page: TextFile;
  files: GivenFile[];
  /** Advice on the files, which grows as they are read. */
  notes: Set<string>;
  has(path: string): boolean;
  /** Gives null for a file that was not handed in. */
  read(path: string): Promise<TextFile | null>;
}

/** Windows and macOS ignore letter case. Uploads turn app.js into app-1.js or "app (1).js". */
export function simplifyName(path: string): string {
  return nameFile(path)
    .normalize()
    .toLowerCase()
    .replace(/(-\d+| ?\(\d+\))(?=\.\w+$)/, "");
}

/** Files that are chosen together, or uploaded one by one, lose their folders. So a name will do. */
function makeFinder(files: GivenFile[], page: TextFile) {
  const fold = (path: string) => path.normalize().toLowerCase();
  const folder = page.path.slice(0, page.path.lastIndexOf("/") + 1);
  const below = files.filter(({ path }) => path.startsWith(folder));
  const loose = below.filter(({ path }) => !path.includes("/", folder.length));
  const hasFolders = below.some(({ path }) =>
    /^(?!.*\.zip\/).*\//i.test(path.slice(folder.length)),
  );
  const byPath = new Map(files.map((file) => [fold(file.path), file]));
  const byName = new Map(hasFolders ? [] : loose.map((file) => [simplifyName(file.path), file]));
  // A link that starts with / means the page's own folder, once that is served.
  return (path: string) =>
    byPath.get(fold(path)) ?? byPath.get(fold(folder + path)) ?? byName.get(simplifyName(path));
}

export function openSubmission(files: GivenFile[], page: TextFile): Submission {
  const findFile = makeFinder(files, page);
  const notes = new Set<string>();

  function noteGarbling(file: TextFile): TextFile {
    if (file.text.includes("\uFFFD") && !file.text.startsWith("/*!")) {
      notes.add(`A browser may garble the accents in ${nameFile(file.path)}. Save it as UTF-8.`);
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
    has: (path) => findFile(path) !== undefined,
    async read(path) {
      const file = findFile(path);
      return file ? noteGarbling({ ...(await readText(file, page.encoding)), path }) : null;
    },
  };
}
