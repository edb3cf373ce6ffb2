// Shows one file in CodeMirror, which draws only the lines in sight. Nothing in it can be changed.

import { cssLanguage } from "@codemirror/lang-css";
import { htmlLanguage } from "@codemirror/lang-html";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { TextFile } from "../checker/submission/text.ts";

export interface Sight extends TextFile {
  /** The lines to pick out. The first is scrolled to. */
  marks: number[];
  neverRan: [from: number, to: number][];
}

function chooseLanguage(path: string) {
  if (/\.html?$/i.test(path)) {
    return htmlLanguage;
  }
  return /\.css$/i.test(path)
    ? cssLanguage
    : /\.[cm]?[jt]sx?$/i.test(path)
      ? javascriptLanguage
      : [];
}

function findStart(text: Text, line: number): number {
  return text.line(Math.min(line, text.lines)).from;
}

export function openViewer(parent: Element, { path, text, marks, neverRan }: Sight): EditorView {
  const { doc } = EditorState.create({ doc: text });
  const starts = marks.map((line) => findStart(doc, line));
  const [marked, dimmed] = [
    Decoration.line({ class: "marked" }),
    Decoration.mark({ class: "dimmed", attributes: { title: "This never ran in any check." } }),
  ];
  const ranges = [
    ...starts.map((start) => marked.range(start)),
    ...neverRan.filter(([, to]) => to <= doc.length).map(([from, to]) => dimmed.range(from, to)),
  ];
  return new EditorView({
    parent,
    doc,
    selection: { anchor: starts[0] ?? 0 },
    scrollTo: EditorView.scrollIntoView(starts[0] ?? 0, { y: "center" }),
    extensions: [
      EditorState.readOnly.of(true),
      // A phone must not bring up its keyboard for a text that can't be typed in.
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ tabindex: "0", "aria-label": `The text of ${path}` }),
      EditorView.lineWrapping,
      EditorView.decorations.of(Decoration.set(ranges, true)),
      lineNumbers(),
      chooseLanguage(path),
      syntaxHighlighting(classHighlighter),
      search({ top: true }),
      highlightSelectionMatches(),
      keymap.of(searchKeymap),
    ],
  });
}
