// A few lines of the student's own code, in colour, as a row and a feedback page show them.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { type Excerpt, NEVER_RAN } from "../../checker/report.ts";
import { nameFile } from "../../checker/submission/files.ts";
import type { ShowPlace } from "./parts.tsx";

/** A report is drawn again at each key that a grader types, and its code stays as it was. */
const coloured = new WeakMap<Excerpt, [text: string, classes: string][][]>();

function colourLines(excerpt: Excerpt): ComponentChild[][] {
  const lines = coloured.get(excerpt) ?? [[]];
  if (!coloured.has(excerpt)) {
    const code = excerpt.lines.map(({ text }) => text).join("\n");
    const add = (text: string, classes: string) => lines.at(-1)?.push([text, classes]);
    highlightCode(code, javascriptLanguage.parser.parse(code), classHighlighter, add, () =>
      lines.push([]),
    );
    coloured.set(excerpt, lines);
  }
  return lines.map((parts) =>
    parts.map(([text, classes], at) =>
      /keyword|string|number|bool|comment/.test(classes) ? (
        <span key={at} class={classes}>
          {text}
        </span>
      ) : (
        text
      ),
    ),
  );
}

export function Code({ excerpt, show }: { excerpt: Excerpt; show?: ShowPlace }) {
  const { path, line, lines, hasRun } = excerpt;
  const marks = lines.filter(({ isMarked }) => isMarked).map(({ number }) => number);
  const title = `${nameFile(path)}, line ${line}`;
  const texts = colourLines(excerpt);
  return (
    <figure class="excerpt">
      <figcaption>
        {show ? (
          <button type="button" class="link" onClick={() => show({ path, line }, marks)}>
            {title}
          </button>
        ) : (
          title
        )}
        {!hasRun && <span class="never-ran">: {NEVER_RAN}</span>}
      </figcaption>
      <pre>
        {lines.map(({ number, isMarked }, at) => {
          const Line = isMarked ? "mark" : "span";
          return (
            <Line key={number}>
              <i>{number} </i>
              <code>{texts[at]}</code>
            </Line>
          );
        })}
      </pre>
    </figure>
  );
}

export function Excerpts({ all, show }: { all: Excerpt[]; show?: ShowPlace }) {
  return all.length === 0 ? null : (
    <div class="excerpts">
      {all.map((excerpt, at) => (
        <Code key={at} excerpt={excerpt} show={show} />
      ))}
    </div>
  );
}
