// Parses a page's HTML, within limits that keep the hand-in page from freezing.

import {
  type DefaultTreeAdapterMap,
  defaultTreeAdapter,
  Parser,
  type DefaultTreeAdapterTypes as Tree,
} from "parse5";
import { checkCount, nameFile, pause } from "../submission/files.ts";
import type { TextFile } from "../submission/text.ts";

export interface Markup {
  /** The elements that have a tag in the text, in its order. */
  elements: Tree.Element[];
  /** Whether a browser takes it for an old page, as it does one with no doctype. */
  isQuirks: boolean;
}

const MOST = { elements: 5000, nesting: 500, lettersAtOnce: 20_000 };

function listElements(parent: Tree.ParentNode, name: string, depth = 0): Tree.Element[] {
  checkCount(name, depth, MOST.nesting, "elements inside one another");
  return parent.childNodes.flatMap((node) =>
    "tagName" in node ? [node, ...listElements(node, name, depth + 1)] : [],
  );
}

export async function parseMarkup({ path, text }: TextFile, signal?: AbortSignal): Promise<Markup> {
  let count = 0;
  const createElement: typeof defaultTreeAdapter.createElement = (...parts) => {
    checkCount(nameFile(path), ++count, MOST.elements, "elements");
    return defaultTreeAdapter.createElement(...parts);
  };
  const treeAdapter = { ...defaultTreeAdapter, createElement };
  const parser = new Parser<DefaultTreeAdapterMap>({ sourceCodeLocationInfo: true, treeAdapter });
  for (let at = 0; at < text.length; at += MOST.lettersAtOnce) {
    parser.tokenizer.write(text.slice(at, at + MOST.lettersAtOnce), false);
    await pause(signal);
  }
  parser.tokenizer.write("", true);
  const elements = listElements(parser.document, nameFile(path));
  return {
    elements: elements.filter((element) => element.sourceCodeLocation),
    isQuirks: parser.document.mode === "quirks",
  };
}

export function readAttribute({ attrs }: Tree.Element, name: string): string | undefined {
  return attrs.find((each) => each.name === name)?.value.trim();
}
