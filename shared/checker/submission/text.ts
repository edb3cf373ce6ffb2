// Reads a page or a script as a browser would, and knows the files that only look like pages.

import sniffEncoding from "html-encoding-sniffer";
import { checkSize, type GivenFile, MOST_BYTES, nameFile } from "./files.ts";

export interface TextFile {
  path: string;
  text: string;
  encoding?: string;
}

const SAVE_AS_TEXT = "Save it again as plain text, with a name that ends in .html.";
const NO_PAGE = "is not a web page. Choose the game's index.html.";

/** A copy of the hand-in page has scripts and all of a game's words, and is no game. */
const HAND_IN_TITLE = /^.{0,2000}: check and hand in<\/title>/s;

/** What is often handed in by mistake, by how its text starts or what it holds. */
const WRONG_KINDS: [RegExp, string][] = [
  [
    /^\s*$/,
    "is empty. Save your page, and choose it again. A new game can start as just <script> and </script>, with its code between them.",
  ],
  [/^\{\\rtf/, `is rich text, not a web page. ${SAVE_AS_TEXT}`],
  [/^(From|MIME-Version):/, "is a browser's archive of a page. Choose the index.html itself."],
  [/^\0?<\0/, "is UTF-16 with no byte order mark, which a browser garbles. Save it as UTF-8."],
  [/^.{0,1000}?\0|^%PDF/s, NO_PAGE],
  [
    /^(?!.*<script).*&lt;script/is,
    "was saved as formatted text, so a browser shows its code as words. In TextEdit, paste the " +
      `code into a new file and choose Format, then Make Plain Text. ${SAVE_AS_TEXT}`,
  ],
  [/^(?!.*<(!doctype html|html|body|script|button|\/\w+)\b)/is, NO_PAGE],
];

/** A script or style sheet takes its page's encoding, unless it starts with a byte order mark. */
export async function decodeText(blob: Blob, pageEncoding?: string) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const options = { defaultEncoding: "UTF-8", transportLayerEncodingLabel: pageEncoding };
  const encoding = sniffEncoding(bytes, options);
  return { text: new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n"), encoding };
}

export async function readText(file: GivenFile, pageEncoding?: string): Promise<TextFile> {
  checkSize(nameFile(file.path), file.size, MOST_BYTES.file);
  return { path: file.path, ...(await decodeText(await file.read(), pageEncoding)) };
}

/** Gives null for one of our own pages, which is no game and no mistake. */
export async function readPage(file: GivenFile, isBesidePlan: boolean): Promise<TextFile | null> {
  const page = await readText(file);
  const isHandedBack = isBesidePlan || page.text.includes('<body class="feedback">');
  if (HAND_IN_TITLE.test(page.text) || (isHandedBack && !hasScript(page))) {
    return null;
  }
  const wrongKind = WRONG_KINDS.find(([sign]) => sign.test(page.text))?.[1];
  if (wrongKind) {
    throw new Error(`${nameFile(file.path)} ${wrongKind}`);
  }
  return page;
}

export function hasScript({ text }: TextFile): boolean {
  return /<script\b/i.test(text);
}

/** Each quoted name of a file in a page or a script: in a link, a tag or `location.href = …`. */
export function listLinks({ text }: TextFile): string[] {
  const links = text.matchAll(/(?:["'`]|=)(?:\.\/)?([^"'`=<>\n?#]{1,200}\.\w{2,4})["'`?# >]/g);
  return [...links].map(([, link = ""]) => link.replaceAll("%20", " "));
}
