// Makes a submission into one document that needs no other file, with a runner at its top.

import MagicString from "magic-string";
import { serializeOuter, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { Chance } from "../play-line.ts";
import { findAddress, nameFile, resolvePath } from "../submission/files.ts";
import type { Submission } from "../submission/submission.ts";
import type { TextFile } from "../submission/text.ts";
import type { Given, Orders } from "../visit.ts";
import { emptyFrames } from "./empty-frames.ts";
import { type Markup, parseMarkup, readAttribute } from "./markup.ts";
import { ScriptList } from "./scripts.ts";

/** The code that goes into the sandbox with a page. The build bundles it. */
export interface Bundles {
  /** The in-page half of the runner, with one game's player. */
  runner: string;
  /** The runner for Play. */
  play: string;
  jquery: string;
}

export interface PreparedPage {
  list: ScriptList;
  markup: Markup;
  /** Gives the document for one visit, or with `pictures` for Play. */
  write(orders: Orders<unknown> | { pictures: Given["pictures"]; chance: Chance }): string;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; " +
  "img-src data:; form-action 'none'";
const SCRIPT_TYPE = /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i;
const MOST_IMPORTS = 20;

/** Code in an attribute such as onclick gets the same guards as any other. */
function writeHandlers(
  element: Tree.Element,
  list: ScriptList,
): [start: number, end: number, string][] {
  return element.attrs.flatMap(({ name, value }) => {
    const place = element.sourceCodeLocation?.attrs?.[name];
    if (!place || !name.startsWith("on")) {
      return [];
    }
    const { path } = list.submission.page;
    const piece = { path, text: value, firstLine: place.startLine, isHandler: true };
    const code = String(list.guard(piece, { allowReturnOutsideFunction: true })?.[0] ?? "");
    const quoted = code.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return [[place.startOffset, place.endOffset, `${name}="${quoted}"`]];
  });
}

/** Gives what stands in the tag's place: a call that runs the script. */
async function takeScript(element: Tree.Element, list: ScriptList): Promise<string | null> {
  const read = (name: string) => readAttribute(element, name);
  const [type, link] = [read("type") ?? "", read("src")];
  if (!SCRIPT_TYPE.test(type) || read("nomodule") !== undefined) {
    return null;
  }
  const { startTag, startOffset } = element.sourceCodeLocation ?? {};
  const text = (element.childNodes[0] as Tree.TextNode | undefined)?.value ?? "";
  const { path } = list.submission.page;
  const own = { path, text, firstLine: startTag?.endLine, offset: startTag?.endOffset };
  const file = link ? await list.fetch(link, list.base) : own;
  if (file && type.toLowerCase() === "module") {
    await list.addModule(file);
  } else if (file) {
    const waits = link && (read("defer") ?? read("async")) !== undefined;
    list.addClassic({ ...file, runsAt: waits ? undefined : startOffset });
  }
  const handlers = writeHandlers(element, list).map(([, , attribute]) => attribute);
  return `<script ${handlers.join(" ")}>__run(${file ? list.scripts.length - 1 : -1},${Boolean(link)})</script>`;
}

/** A sheet's own links start from its folder, and the sheets that it imports go in front of it. */
async function readStyle({ path, text }: TextFile, list: ScriptList, seen: Set<string>) {
  let imported = "";
  for (const [, link = ""] of text.matchAll(/@import +(?:url\()?["']?([^"') ;]{1,500})/g)) {
    const isNew = !seen.has(link) && seen.add(link).size <= MOST_IMPORTS;
    const file = isNew ? await list.fetch(link, path) : null;
    imported += file ? await readStyle(file, list, seen) : "";
  }
  const own = text.replace(/url\(["']?([^"'():#]{1,500})["']?\)/g, (_whole, link) => {
    return `url("${findAddress(resolvePath(link, path) ?? "")}")`;
  });
  return imported + own;
}

/** A script may look for the tag of its own style or icon. Any other could reach the network. */
async function takeLink(element: Tree.Element, list: ScriptList): Promise<string> {
  const [link, rel = ""] = ["href", "rel"].map((name) => readAttribute(element, name));
  const file = link && /\bstylesheet\b/i.test(rel) ? await list.fetch(link, list.base) : null;
  const media = readAttribute(element, "media")?.replace(/["<]/g, "") ?? "all";
  const style = file ? await readStyle(file, list, new Set()) : "";
  const isOwn = resolvePath(link ?? "", list.base) !== null;
  const tag = isOwn && /^(stylesheet|(shortcut )?icon)$/i.test(rel) ? serializeOuter(element) : "";
  return tag + (style && `<style media="${media}">${style.replace(/<\//g, "<\\/")}</style>`);
}

/** Gives what replaces an element, or null to keep it. */
function replaceElement(element: Tree.Element, list: ScriptList) {
  const { tagName } = element;
  if (tagName === "script" || tagName === "link") {
    return (tagName === "script" ? takeScript : takeLink)(element, list);
  }
  const [base, link] = [
    tagName === "base" && readAttribute(element, "href"),
    readAttribute(element, "src"),
  ];
  list.base = (base && resolvePath(base, list.base)) || list.base;
  const path = link && resolvePath(link, list.base);
  if (path && !list.submission.has(path)) {
    list.submission.notes.add(list.submission.explainAbsence(link, path));
  }
  // A policy or a refresh of the page's own would stop the runner.
  return base || (tagName === "meta" && readAttribute(element, "http-equiv")) ? "" : null;
}

/** Each picture among the files, by the name that findPicture will look for. */
export function listPictures({ files }: Submission) {
  const pictures = files.filter(({ path }) => /\.(png|jpe?g|gif|svg|webp|avif|bmp)$/i.test(path));
  const findKey = (path: string) => decodeURIComponent(new URL(findAddress(path)).pathname);
  return pictures.map((file) => ({
    file,
    key: (file.isLoose ? nameFile(file.path) : findKey(file.path)).toLowerCase(),
  }));
}

function writeData(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

export async function preparePage(
  submission: Submission,
  bundles: Bundles,
  signal?: AbortSignal,
): Promise<PreparedPage> {
  const html = new MagicString(submission.page.text);
  const list = new ScriptList(submission, bundles.jquery);
  const markup = await parseMarkup(submission.page, signal);
  for (const element of markup.elements) {
    const { startOffset = 0, endOffset = 0, startTag, endTag } = element.sourceCodeLocation ?? {};
    const replacement = await replaceElement(element, list);
    if (replacement === null) {
      for (const handler of writeHandlers(element, list)) {
        html.update(...handler);
      }
    } else if (element.tagName === "script" && !endTag) {
      // A browser never runs it, and takes the rest of the page for its text.
      html.update(startOffset, startTag?.endOffset ?? endOffset, "<script>");
    } else {
      html.update(startOffset, endOffset, replacement);
    }
  }
  const given = writeData({
    scripts: list.scripts,
    spares: await list.listSpares(),
    modules: [...list.modules.values()],
    pictures: Object.fromEntries(listPictures(submission).map(({ key }) => [key, ""])),
  } satisfies Given);
  const top =
    `${markup.isQuirks ? "" : "<!doctype html>"}<base href="${findAddress(list.base)}">` +
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const body = emptyFrames(String(html));
  const write: PreparedPage["write"] = (orders) =>
    `${top}<script>let __at,__guard,__see;const __given={...${given},...${writeData(orders)}}</script>` +
    `<script>${"pictures" in orders ? bundles.play : bundles.runner}</script>${body}`;
  return { list, markup, write };
}
