// Makes a submission into one document that needs no other file, with the runner at its top.

import MagicString from "magic-string";
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { checkCount, nameFile, resolvePath } from "../submission/files.ts";
import type { Submission } from "../submission/submission.ts";
import type { Orders } from "../visit.ts";
import { ScriptList } from "./scripts.ts";

/** The code that goes into the sandbox with a page. The build bundles both. */
export interface Bundles {
  /** The in-page half of the runner, with one game's player. */
  runner: string;
  jquery: string;
}

export interface PreparedPage {
  list: ScriptList;
  /** Gives the document for one visit. */
  write(orders: Orders<unknown>): string;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; " +
  "form-action 'none'";
const SCRIPT_TYPE = /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i;

/** Style that can lay one thing over another, or that hides and shows by the width of the screen. */
const LAYOUT_RULES = [
  /position:\s*(absolute|fixed)|pointer-events/i,
  /@media[^{]*min-width[^{]*\{([^{}]*\{[^{}]*\})*?[^{}]*\{[^{}]*(display|visibility)/i,
];
const MOST = { elements: 5000, nesting: 500 };

function listElements(parent: Tree.ParentNode, name: string, depth = 0): Tree.Element[] {
  checkCount(name, depth, MOST.nesting, "elements inside one another");
  return parent.childNodes.flatMap((node) =>
    "tagName" in node ? [node, ...listElements(node, name, depth + 1)] : [],
  );
}

/** The tags are counted first, since parsing very many would freeze the hand-in page. */
function parsePage({ path, text }: Submission["page"]): Tree.Element[] {
  checkCount(nameFile(path), text.match(/<[a-z]/gi)?.length ?? 0, MOST.elements, "elements");
  const elements = listElements(parse(text, { sourceCodeLocationInfo: true }), nameFile(path));
  return elements.filter((element) => element.sourceCodeLocation);
}

function readAttribute({ attrs }: Tree.Element, name: string): string | undefined {
  return attrs.find((each) => each.name === name)?.value.trim();
}

/** Blank lines in front give a piece of the page the line numbers that it has in the file. */
function keepLineNumbers(text: string, firstLine: number): string {
  return "\n".repeat(firstLine - 1) + text;
}

/** Gives what stands in the tag's place: a call that runs the script. */
async function takeScript(element: Tree.Element, list: ScriptList): Promise<string | null> {
  const { path } = list.submission.page;
  const type = readAttribute(element, "type") ?? "";
  const link = readAttribute(element, "src");
  if (!SCRIPT_TYPE.test(type) || readAttribute(element, "nomodule") !== undefined) {
    return null;
  }
  const code = (element.childNodes[0] as Tree.TextNode | undefined)?.value ?? "";
  const text = keepLineNumbers(code, element.sourceCodeLocation?.startTag?.endLine ?? 1);
  const file = link ? await list.fetch(link, path) : { path, text };
  if (file === null) {
    return "";
  }
  if (type.toLowerCase() === "module") {
    await list.addModule(file);
  } else {
    const waits = ["defer", "async"].some((name) => readAttribute(element, name) !== undefined);
    list.addClassic(file, Boolean(link) && waits);
  }
  return `<script>__run(${list.scripts.length - 1})</script>`;
}

async function takeLink(element: Tree.Element, list: ScriptList): Promise<string> {
  const link = readAttribute(element, "href");
  const isStyle = link && /\bstylesheet\b/i.test(readAttribute(element, "rel") ?? "");
  const file = isStyle ? await list.fetch(link, list.submission.page.path) : null;
  const media = readAttribute(element, "media")?.replace(/["<]/g, "") ?? "all";
  return file ? `<style media="${media}">${file.text.replace(/<\//g, "<\\/")}</style>` : "";
}

/** Code in an attribute such as onclick gets the same guards as any other. */
function guardHandlers(element: Tree.Element, list: ScriptList, html: MagicString): void {
  for (const { name, value } of element.attrs) {
    const place = element.sourceCodeLocation?.attrs?.[name];
    if (place && name.startsWith("on")) {
      const file = { ...list.submission.page, text: keepLineNumbers(value, place.startLine) };
      const code = String(list.guard(file, { allowReturnOutsideFunction: true })?.[0] ?? "");
      const quoted = code.trim().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
      html.update(place.startOffset, place.endOffset, `${name}="${quoted}"`);
    }
  }
}

function noteMissingMedia(element: Tree.Element, { page, has, notes }: Submission): void {
  const link = readAttribute(element, "src");
  const path = link && resolvePath(link, page.path);
  if (path && !has(path)) {
    notes.add(`${link} is not among the files, so the page was played without it.`);
  }
}

/** Gives what replaces an element, or null to keep it. */
function replaceElement(element: Tree.Element, list: ScriptList) {
  if (element.tagName === "script") {
    return takeScript(element, list);
  }
  if (element.tagName === "link") {
    return takeLink(element, list);
  }
  // A policy or a refresh of the page's own would stop the runner.
  return element.tagName === "meta" && readAttribute(element, "http-equiv") ? "" : null;
}

function writeData(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

export async function preparePage(submission: Submission, bundles: Bundles): Promise<PreparedPage> {
  const { text } = submission.page;
  const html = new MagicString(text);
  const list = new ScriptList(submission, bundles.jquery);
  for (const element of parsePage(submission.page)) {
    const replacement = await replaceElement(element, list);
    const { startOffset = 0, endOffset = 0, endTag } = element.sourceCodeLocation ?? {};
    if (replacement === null) {
      guardHandlers(element, list, html);
      noteMissingMedia(element, submission);
    } else if (element.tagName === "script" && !endTag) {
      submission.notes.add("A script has no </script> at its end, so a browser never runs it.");
    } else {
      html.update(startOffset, endOffset, replacement);
    }
  }
  const scripts = writeData({ scripts: list.scripts, modules: [...list.modules.values()] });
  const body = String(html);
  list.needsLayout = LAYOUT_RULES.some((rule) => rule.test(body));
  return {
    list,
    write: (orders) =>
      `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
      `<script>let __guard,__see;const __given={...${scripts},...${writeData(orders)}}</script>` +
      `<script>${bundles.runner}</script>${body}`,
  };
}
