import { GAMES, readText } from "../project/files.ts";
import { listTooNew } from "../testing/browser-floor.ts";

const explain = (why, names) => Object.fromEntries(names.split(" ").map((name) => [name, why]));

/** What the pages use although the floor lacks it, and why that is safe. */
const HARMLESS = {
  Segmenter: "Names are counted by a pattern where it is missing.",
  "forced-colors": "A browser without it has no forced colours.",
  "print-color-adjust": "The prefixed form stands beside it.",
  "user-select": "The prefixed form stands beside it.",
  "forced-color-adjust": "It matters only with forced colours.",
  "break-after": "Without it, a printed heading may end a page.",
  "content-visibility": "Without it, a large class is only slower to lay out.",
  "contain-intrinsic-size": "It goes with content-visibility.",
  moveBefore: "Preact uses it only where it exists.",
  fallback: "Preact's own field.",
  dispose: "zip.js uses it only where it exists.",
  asyncDispose: "zip.js uses it only where it exists.",
  lines: "The checker's own field.",
  messages: "The checker's own field.",
  level: "zip.js's own option.",
  variable: "The checker's own field.",
  range: "acorn's own field.",
  tag: "acorn's own field.",
  ...explain(
    "CodeMirror uses it only where it exists.",
    "adoptedStyleSheets getComposedRanges requestIdleCallback cancelIdleCallback timeRemaining targetTouches",
  ),
  ...explain(
    "A field of CodeMirror's or of its parser's.",
    "actions chunks closedBy drop intersection marginTop phrases queue remote",
  ),
  identifier: "eslint-scope's own field.",
};

test("the check finds each kind of feature that is too new", () => {
  const page = `<style>
a:has(b) { color: light-dark(red, blue); text-wrap: balance; }
@media (width > 2px) { a { gap: 1cqw; } }
</style><script>[].toSorted(); /(?<=a)b/; document.body.checkVisibility(); [].at(1);</script>`;
  expect(listTooNew(page)).toEqual([
    ":has",
    "checkVisibility",
    "container unit",
    "light-dark()",
    "lookbehind",
    "media range",
    "text-wrap",
    "text-wrap: balance",
    "toSorted",
  ]);
});

test.each([
  "index.html",
  "space-battle/coursework-bonuses/index.html",
  ...GAMES.flatMap((game) =>
    ["index.html", "coursework/index.html", "hand-in.html"].map((name) => `${game}/${name}`),
  ),
])("%s keeps to Chrome 109, Firefox 115 and Safari 15.6", (path) => {
  expect(listTooNew(readText(path)).filter((name) => !HARMLESS[name.split(": ")[0]])).toEqual([]);
});
