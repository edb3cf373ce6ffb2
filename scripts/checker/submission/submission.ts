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

function choosePage(files: GivenFile[]): GivenFile {
  const pages = files.filter(isPage).sort((first, second) => rankPage(first) - rankPage(second));
  const disguised = files.find(({ path }) => DISGUISED_PAGE_NAME.test(path));
  const page = pages[0] ?? disguised ?? (files.length === 1 ? files[0] : undefined);
  if (page === undefined || isPlanning(page)) {
    throw new Error("There is no game's page among these files. Choose its index.html too.");
  }
  return page;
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

async function readBytes(file: GivenFile): Promise<Uint8Array> {
  checkSize(nameFile(file.path), file.size, MOST_BYTES.file);
  return new Uint8Array(await (await file.read()).arrayBuffer());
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
  const pageFile = choosePage(files);
  const name = nameFile(pageFile.path);
  const bytes = await readBytes(pageFile);
  const encoding = sniffEncoding(bytes, { defaultEncoding: "UTF-8" });
  const notes = new Set<string>();

  /** A script or style sheet takes the page's encoding, unless it starts with a byte order mark. */
  function decode(path: string, content: Uint8Array): TextFile {
    const own = sniffEncoding(content, { transportLayerEncodingLabel: encoding });
    const text = new TextDecoder(own).decode(content).replace(/\r\n?/g, "\n");
    if (text.includes("\uFFFD") && !/^\/\*!/.test(text)) {
      notes.add(`A browser may garble the accents in ${nameFile(path)}. Save it as UTF-8.`);
    }
    return { path, text };
  }

  const page = decode(pageFile.path, bytes);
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
      return file ? decode(path, await readBytes(file)) : null;
    },
  };
}
