// One student's work: finds the page among their files, and reads the files that it names.

import sniffEncoding from "html-encoding-sniffer";
import { addSizes, checkSize, type GivenFile, isClutter, MOST_BYTES, nameFile } from "./files.ts";
import { isZip, listZip } from "./zip.ts";

export interface TextFile {
  path: string;
  text: string;
}

export interface Submission {
  page: TextFile;
  /** Advice on the files, which grows as they are read. */
  notes: Set<string>;
  has(path: string): boolean;
  /** Gives null for a file that was not handed in. */
  read(path: string): Promise<TextFile | null>;
}

const PAGE_NAME = /\.html?$/i;
const DISGUISED_PAGE_NAME = /\.html?\.\w+$/i;
const SAVE_AS_TEXT = "Save it again as plain text, with a name that ends in .html.";

/** What is often handed in by mistake, by how its text starts or what it holds. */
const WRONG_KINDS: [RegExp, string][] = [
  [/^\{\\rtf/, `is rich text, not a web page. ${SAVE_AS_TEXT}`],
  [/^(From|MIME-Version):/, "is a browser's archive of a page. Choose the index.html itself."],
  [/^\0?<\0/, "is UTF-16 with no byte order mark, which a browser garbles. Save it as UTF-8."],
  [/^.{0,1000}?\0|^%PDF/s, "is not a web page. Choose the game's index.html."],
  [
    /^(?!.*<script).*&lt;script/is,
    "was saved as formatted text, so a browser shows its code as words. In TextEdit, paste the " +
      `code into a new file and choose Format, then Make Plain Text. ${SAVE_AS_TEXT}`,
  ],
];

/** The planning zip holds pages too, but none of them is the game. */
export function isPlanning({ path }: GivenFile): boolean {
  return /planning[^/]*(\.zip$|\/)|(^|\/)(start-here|hand-in)\.html$/i.test(path);
}

export function isPage(file: GivenFile): boolean {
  return PAGE_NAME.test(file.path) && !isPlanning(file);
}

/** A lower rank is likelier to be the game: index.html before other names, shallow before deep. */
function rankPage({ path }: GivenFile): number {
  return (/^index\b/i.test(nameFile(path)) ? 0 : 100) + path.split("/").length;
}

/** The files that may be the game's page, likeliest first. */
function listPages(files: GivenFile[]): [GivenFile, ...GivenFile[]] {
  const pages = files.filter(isPage).sort((first, second) => rankPage(first) - rankPage(second));
  const disguised = files.find(({ path }) => DISGUISED_PAGE_NAME.test(path));
  const page = pages[0] ?? disguised ?? (files.length === 1 ? files[0] : undefined);
  if (page === undefined || isPlanning(page)) {
    throw new Error("There is no game's page among these files. Choose its index.html too.");
  }
  return [page, ...pages.slice(1)];
}

/** Opens zips until a page turns up. A zip inside a zip is as deep as students go. */
async function unpack(given: GivenFile[], zipsLeft = 2): Promise<GivenFile[]> {
  const files = given.filter(({ path }) => !isClutter(path));
  checkSize("This submission", addSizes(files), MOST_BYTES.student);
  const zip = files.find((file) => isZip(file) && !isPlanning(file));
  return zip && zipsLeft > 0 && !files.some(isPage)
    ? unpack(await listZip(zip), zipsLeft - 1)
    : files;
}

/** A script or style sheet takes its page's encoding, unless it starts with a byte order mark. */
async function readText(file: GivenFile, pageEncoding?: string) {
  checkSize(nameFile(file.path), file.size, MOST_BYTES.file);
  const bytes = new Uint8Array(await (await file.read()).arrayBuffer());
  const encoding = sniffEncoding(bytes, {
    defaultEncoding: "UTF-8",
    transportLayerEncodingLabel: pageEncoding,
  });
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
  return { path: file.path, text, encoding };
}

/** The likeliest page may be only a title screen, with a link to the game. */
async function readPage([first, ...others]: ReturnType<typeof listPages>, notes: Set<string>) {
  const hasScript = ({ text }: TextFile) => /<script/i.test(text);
  const likeliest = await readText(first);
  for (const other of hasScript(likeliest) ? [] : others) {
    const page = await readText(other);
    if (hasScript(page) && likeliest.text.includes(nameFile(page.path))) {
      notes.add(`${first.path} has no script and links to ${page.path}, so that page was played.`);
      return page;
    }
  }
  return likeliest;
}

/** Windows and macOS ignore letter case. Uploads turn app.js into app-1.js or "app (1).js". */
function simplifyName(path: string): string {
  return nameFile(path)
    .normalize()
    .toLowerCase()
    .replace(/(-\d+| ?\(\d+\))(?=\.\w+$)/, "");
}

/** Files that are chosen together, or uploaded one by one, lose their folders. So a name will do. */
function findFile(files: GivenFile[], path: string): GivenFile | undefined {
  const name = simplifyName(path);
  const namesakes = files.filter((file) => simplifyName(file.path) === name);
  const hasFolders = files.some((file) => file.path.includes("/"));
  return (
    namesakes.find(
      (file) => file.path.normalize().toLowerCase() === path.normalize().toLowerCase(),
    ) ?? (hasFolders ? undefined : namesakes.at(-1))
  );
}

export async function openSubmission(given: GivenFile[]): Promise<Submission> {
  const files = await unpack(given);
  const notes = new Set<string>();
  const { encoding, ...page } = await readPage(listPages(files), notes);
  const name = nameFile(page.path);

  function noteGarbling({ path, text }: TextFile): void {
    if (text.includes("\uFFFD") && !/^\/\*!/.test(text)) {
      notes.add(`A browser may garble the accents in ${nameFile(path)}. Save it as UTF-8.`);
    }
  }

  noteGarbling(page);
  const wrongKind = WRONG_KINDS.find(([sign]) => sign.test(page.text))?.[1];
  if (wrongKind || !/<(!doctype html|html|body|script)\b/i.test(page.text)) {
    throw new Error(`${name} ${wrongKind ?? "is not a web page. Choose the game's index.html."}`);
  }
  if (!PAGE_NAME.test(name)) {
    notes.add(`A browser won't open ${name} as a page. Rename it so that it ends in .html.`);
  }
  return {
    page,
    notes,
    has: (path) => findFile(files, path) !== undefined,
    async read(path) {
      const file = findFile(files, path);
      if (file === undefined) {
        return null;
      }
      const { text } = await readText(file, encoding);
      noteGarbling({ path, text });
      return { path, text };
    },
  };
}
