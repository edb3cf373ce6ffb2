// The runner behaves as a plain browser does, and a page that goes wrong costs only its own report.

import { checkFiles, checkPage, checkSample } from "../testing/checking.ts";

/** Runs a page's script, and gives what it says by throwing. */
async function listErrors(page, files = {}) {
  const { errors } = await checkFiles("odd-even", {
    "index.html": `<!doctype html>\n${page}`,
    ...files,
  });
  return errors.map(({ message }) => message);
}

test.each([
  [
    "scripts run in a browser's order",
    '<script defer src="a.js"></script><script type="module">order += "m"; onload = () => { throw Error(order); };</script><script>order = "i"</script><body onload="0"><script type="text/plain">order += "!"</script>',
    { "a.js": 'order += "a"' },
    /Error: iam$/,
  ],
  [
    "modules share live names, in a circle too",
    '<script type="module">import * as all from "./a.js"; import B, { n as m } from "./b.js"; all.up(); throw Error([m, all.n, all.x, new B().id]);</script>',
    {
      "a.js":
        'import { bump } from "./b.js"; export * from "./b.js"; export const { x } = { x: 5 }; export function up() { bump(); }',
      "b.js":
        'import "./a.js"; export let n = 1; export const bump = () => n++; export default class B { id = 9; }',
    },
    /Error: 2,2,5,9$/,
  ],
  [
    "storage is whole",
    '<script>localStorage.a = 1; localStorage.setItem("b", 2); delete localStorage.a; throw Error([localStorage.length, localStorage.key(0), Object.keys(localStorage), "b" in localStorage, localStorage.getItem("a"), sessionStorage.b]);</script>',
    {},
    /Error: 1,b,b,true,,$/,
  ],
  [
    "time passes with the timers",
    "<script>const start = Date.now(); setTimeout(() => { throw Error([Date.now() - start, performance.now()]); }, 5000);</script>",
    {},
    /Error: 5000,5000$/,
  ],
  [
    "history and eval work",
    '<script>history.replaceState({ n: 2 }, ""); throw Error(eval("history.state.n + 1"));</script>',
    {},
    /Error: 3$/,
  ],
  [
    "the page has the focus",
    "<script>throw Error(document.hasFocus());</script>",
    {},
    /Error: true$/,
  ],
  [
    "an error names its file and line",
    '<script src="js/a.js"></script>',
    { "js/a.js": "\n\nmissing();" },
    /^a.js, line 3: ReferenceError/,
  ],
  [
    "a rejection is an error too",
    "<p>\n<script>\n(async () => missing())();</script>",
    {},
    /^index.html, line 4: ReferenceError/,
  ],
  [
    "an error inside jQuery is the caller's",
    '<script src="js/jquery-3.3.1.min.js"></script><script>\n$("##");</script>',
    {},
    /^index.html, line 3: Error: Syntax error/,
  ],
])("%s", async (_, page, files, error) => {
  expect(await listErrors(page, files)).toEqual([expect.stringMatching(error)]);
});

test.each([
  ["<script>for (;;) try { while (1); } catch {}</script>", "endless loop"],
  ["<script>(function again() { Promise.resolve().then(again); })()</script>", "endless loop"],
  ['<body onload="while (1);">', "endless loop"],
  ['<script>while (true) alert("Hi")</script>', "pop-ups without end"],
  ['<script>while (true) prompt("Name?")</script>', "No call was asked for"],
  ["<form><button>Start</button></form><script>let wins;</script>", "reloaded itself"],
])("%s is stopped, and told why", async (page, cause) => {
  const { rows, fails } = await checkPage("odd-even", `<!doctype html>${page}`);
  expect([fails, rows[0].reason]).toEqual(["", expect.stringContaining(cause)]);
});

test("an error that comes in one visit and not in the next is reported", async () => {
  const { errors } = await checkSample("odd-even", "loop.html", [
    "var sum",
    "if (wins > 20) missing(); var sum",
  ]);
  expect(errors).toMatchObject([{ message: expect.stringContaining("missing is not defined") }]);
});

test("what is missing is a note", async () => {
  const missing = '<img src="die.png"><script src="https://example.com/fun.js"></script><title>';
  expect(
    (await checkSample("odd-even", "loop.html", ["<title>", missing])).notes.slice(0, 2),
  ).toEqual([
    "die.png is not among the files, so the page was played without it.",
    "https://example.com/fun.js is on the internet, so the page was played without it.",
  ]);
});

test.each([
  ["pig-dice", "../../../space-battle/checks/samples/classes.html", "space-battle"],
  ["space-battle", "../../../odd-even/checks/samples/loop.html", "odd-even"],
  ["odd-even", "../../../pig-dice/checks/samples/prompts.html", "pig-dice"],
])("%s's checker knows another game", async (game, sample, id) => {
  expect(await checkSample(game, sample)).toMatchObject({ fails: "", otherGame: { id } });
});
