import { resolvePath } from "../../../shared/checker/submission/files.ts";
import { rankPages } from "../../../shared/checker/submission/pages.ts";
import { openSubmission } from "../../../shared/checker/submission/submission.ts";
import { explainNoPage, openWork } from "../../../shared/checker/submission/work.ts";
import { readFileBytes } from "../../project/files.ts";
import { makeZip, misstateSize, wrapFiles } from "../../testing/files.ts";

const PAGE = "<!doctype html><p>Zoë</p>";
const [GAME, OTHER] = ["<script>rollDie(); hold()</script>", "<script>menu()</script>"];
const HAND_IN = `<title>Pig Dice: check and hand in</title>${GAME}`;

async function open(contents, areLoose = false) {
  const loosen = (file) => ({ ...file, isLoose: areLoose && !file.path.includes("/") });
  const work = await openWork(wrapFiles(contents).map(loosen));
  const [page] = await rankPages(work, ["roll", "hold"]);
  if (page === undefined) {
    throw new Error(await explainNoPage(work));
  }
  return openSubmission(work.files, page);
}

const nest = (depth) => (depth > 0 ? { "a.zip": makeZip(nest(depth - 1)) } : { "b.html": GAME });
const copy = (count, name, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}${name}`, content]));

test.each([
  ["game.html", { "game.html": PAGE, "app.js": "" }],
  ["index.html", { "about.html": GAME, "src/index.html": GAME, "index.html": GAME }],
  ["a/b/Index.HTM", { "about.html": GAME, "a/b/Index.HTM": GAME }],
  ["b/game.html", { "a/b/reindex.html": GAME, "b/game.html": GAME }],
  [
    "a/game.html",
    {
      "__MACOSX/index.html": GAME,
      "x/.git/index.html": GAME,
      "node_modules/index.html": GAME,
      "._index.html": GAME,
      "a/game.html": GAME,
    },
  ],
  ["my_node_modules/.gitx/game.html", { "my_node_modules/.gitx/game.html": PAGE }],
  [
    "planning/start-here.html",
    { "index.html": PAGE, "a.html": HAND_IN, "planning/start-here.html": GAME },
  ],
  [
    "week2/index.html",
    {
      "index.html": OTHER,
      "week1/index.html": OTHER,
      "week2/index.html": '<script src="js/a.js"></script>',
      "week2/js/a.js": "roll, hold",
    },
  ],
  [
    "new.html",
    { "index.html": '<body><a href="./new.html">', "a-copy.html": GAME, "new.html": GAME },
  ],
  [
    "new.html",
    {
      "index.html": "<script src=a.js></script>",
      "a.js": "location.href = 'new.html'",
      "a-copy.html": GAME,
      "new.html": GAME,
    },
  ],
  [
    "work.ZIP/game/index.html",
    { "readme.html": PAGE, "work.ZIP": makeZip({ "game/": "", "game\\index.html": GAME }) },
  ],
  ["a.zip/index.html", { "a.zip": makeZip({ "/": "", "/index.html": GAME }) }],
  ["a.zip/index.html", { "a.zip": makeZip({ "./index.html": GAME }) }],
  ["index.html", { "index.html": GAME, "old.zip": "damaged" }],
  ["a.zip/a.zip/a.zip/b.html", nest(3)],
])("the likeliest page is %s, in case %#", async (path, contents) => {
  expect(await open(contents)).toMatchObject({ page: { path }, notes: new Set() });
});

test("a page is not taken for an archive because of a word further in", async () => {
  expect((await open({ "index.html": "<body>From: Ada" })).page.path).toBe("index.html");
});

test("of several files, one that an editor has renamed is found, and a backup is not", async () => {
  expect((await open({ "a.js": "", "index.htm.txt": PAGE })).page.path).toBe("index.htm.txt");
  await expect(open({ "a.js": "", "index.html.old.png": PAGE })).rejects.toThrow("no game's page");
});

const GARBLED = expect.stringMatching(/^index.html is not saved as UTF-8.*Save it as UTF-8/);
const UTF16 = Buffer.from(`\uFEFF${PAGE}`, "utf16le");

test.each([
  ["a byte order mark", `\uFEFF${PAGE}`, PAGE],
  ["UTF-16", UTF16, PAGE],
  ["UTF-16 the other way round", Buffer.from(UTF16).swap16(), PAGE],
  [
    "Windows-1252 that says so",
    Buffer.from(`<meta charset=windows-1252>${PAGE}`, "latin1"),
    `<meta charset=windows-1252>${PAGE}`,
  ],
  ["UTF-8 that does not say so", "<body>José", "<body>José"],
  ["the line ends of Windows and old Macs", "<body>\r\n\r", "<body>\n\n"],
  [
    "a script shown as an example",
    "<SCRIPT></SCRIPT>\n&lt;script",
    "<SCRIPT></SCRIPT>\n&lt;script",
  ],
  [
    "only an html tag, late in a line",
    "From:a {\\rtf %PDF <html>".slice(4),
    ":a {\\rtf %PDF <html>",
  ],
])("a page with %s reads as in a browser", async (_, content, text) => {
  const { page, notes } = await open({ "index.html": content });
  expect([page.text, [...notes]]).toEqual([text, []]);
});

test.each([
  [{ "index.html": Buffer.from(`<meta charset=utf-8>${PAGE}`, "latin1") }, GARBLED],
  [{ "index.html": Buffer.from(PAGE, "latin1") }, GARBLED],
  [
    { "a/index.html.txt": PAGE, "app.js": "" },
    "A browser won't open index.html.txt as a page. Rename it so that it ends in .html.",
  ],
  [{ index: PAGE }, "A browser won't open index as a page. Rename it so that it ends in .html."],
])("case %# is played, with a note", async (contents, note) => {
  expect([...(await open(contents)).notes]).toEqual([note]);
});

test("a beginner's first line of HTML is a page", async () => {
  expect((await open({ "index.html": "<h1>Pig</h1>" })).page.text).toBe("<h1>Pig</h1>");
});

const BOMB = makeZip({ "index.html": new Uint8Array(3_000_000) });

test.each([
  [{ "a.html": "{\\rtf1 <html>" }, /^a.html is rich text.*as plain text/],
  [{ "a.mhtml": "From: <Saved by Blink>\n<html>" }, /^a.mhtml is a browser's archive/],
  [{ "a.html": "MIME-Version: 1.0\n<html>" }, /browser's archive/],
  [{ "a.html": UTF16.subarray(2) }, /UTF-16 with no byte order mark/],
  [{ "a.html": Buffer.from(UTF16.subarray(2)).swap16() }, /UTF-16 with no byte order mark/],
  [
    { "a.html": "<html>\n<p>&lt;SCRIPT&gt;</p>" },
    /formatted text, so a browser shows its code as words.*Make Plain Text/,
  ],
  [{ "a.png": "PNG\n\0<html>" }, /^a.png is not a web page/],
  [{ "a.pdf": "%PDF <html>" }, /^a.pdf is not a web page/],
  [{ "a.html": "alert(1)" }, /^a.html is not a web page/],
  [{ "a.js": "", "b.css": "" }, /no game's page/],
  [{ "hand-in.html": HAND_IN }, /no game's page/],
  [{ "index.html": "" }, /^index.html is empty/],
  [{ "a.7z": "7z" }, /^a.7z can't be opened here. Pack the game as a .zip/],
  [{ "a.tar.gz": "\0" }, /^a.tar.gz can't be opened here/],
  [{ "planning.zip": readFileBytes("pig-dice/coursework/planning.zip") }, /^This is the planning/],
  [nest(4), /^a.zip lies inside 3 other zips/],
  [copy(201, ".html", PAGE), /^This submission has over 200 pages/],
  [copy(51, ".zip", ""), /^This submission has over 50 zips/],
  [copy(5001, ".png", ""), /^This submission has over 5,000 files/],
  [{ "a.zip": makeZip(copy(5001, ".png", "")) }, /^a.zip has over 5,000 files/],
  [{ "a/b.zip": "broken" }, /^b.zip is damaged, or is not a zip/],
  [{ "a.html": new Uint8Array(2_000_001) }, /^a.html is 2.01 MB, and the limit is 2 MB\.$/],
  [{ "a.zip": BOMB }, /^index.html is 3 MB, and the limit is 2 MB/],
  [
    { "a.zip": misstateSize(BOMB, 100) },
    /^index.html in a.zip is damaged, or larger than the zip says/,
  ],
  [
    { "a.zip": misstateSize(BOMB, 50_000_001) },
    /^This submission is 50.01 MB, and the limit is 50 MB/,
  ],
])("case %# is refused with its cause", async (contents, cause) => {
  await expect(open(contents)).rejects.toThrow(cause);
});

test("a page of exactly the limit is taken", async () => {
  expect((await open({ "a.html": "<body>".padEnd(2_000_000) })).page.text).toHaveLength(2_000_000);
});

test("a zip that is packed by LZMA says so", async () => {
  const zip = Buffer.from(makeZip({ "index.html": PAGE }));
  zip[8] = 14;
  zip[zip.lastIndexOf("PK\x01\x02") + 10] = 14;
  await expect(open({ "a.zip": zip })).rejects.toThrow("such as LZMA");
});

test("a zip with a password says so, and a changed byte is noticed", async () => {
  const zip = Buffer.from(makeZip({ "index.html": [Buffer.from(PAGE), { level: 0 }] }));
  const changed = Buffer.from(zip).fill("x", zip.indexOf("<p>"), zip.indexOf("<p>") + 1);
  zip[6] |= 1;
  zip[zip.lastIndexOf("PK\x01\x02") + 8] |= 1;
  await expect(open({ "a.zip": zip })).rejects.toThrow("index.html in a.zip has a password.");
  await expect(open({ "a.zip": changed })).rejects.toThrow("is damaged");
});

test.each([
  ["js/app.js", { "js/App.js": "right", "old/app.js": "wrong" }, "right"],
  ["js/é.js", { "js/e\u0301.js": "right" }, "right"],
  ["js/app.js", { "app.js": "right" }, "right"],
  ["js/app.js", { "app.js": "right", "plan.zip": makeZip({ "a/b.svg": "" }) }, "right"],
  ["app.js", { "app-1.js": "wrong", "app-12.js": "right" }, "right"],
  ["app.min.js", { "app.min (12).js": "right" }, "right"],
  ["app.js", { "app(1).js": "right" }, "right"],
  ["pig.game.js", { "pig-1.game.js": "right" }, "right"],
  ["project-1.js", { "project-1-1.js": "right", "project-2-1.js": "wrong" }, "right"],
  ["script.js", { "script-0f8fad5b-d9cb-469f-a165-70867728950e.js": "right" }, "right"],
  ["app-1.min.js", { "app.min.js": "wrong" }, undefined],
  ["js/app.js", { "scripts/app.js": "wrong" }, undefined],
  ["app.js", { "app.js": UTF16 }, PAGE],
])("among files chosen one by one, the link %s finds its own: %#", async (path, contents, text) => {
  const submission = await open({ "index.html": PAGE, ...contents }, true);
  expect([(await submission.read(path))?.text, submission.has(path)]).toEqual([
    text,
    text !== undefined,
  ]);
});

test("in a folder or a zip, a link means what it does in a browser", async () => {
  const { has } = await open({ "index.html": PAGE, "app.js": "", "b-1.js": "" });
  expect(["app.js", "js/app.js", "b.js", "../app.js"].map(has)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a script takes its page's encoding, and a library's odd bytes earn no note", async () => {
  const files = {
    "index.html": "<meta charset=windows-1252><body>",
    "a.js": Buffer.from("é", "latin1"),
  };
  expect((await (await open(files)).read("a.js")).text).toBe("é");
  const submission = await open({
    "index.html": PAGE,
    "lib.js": "/*! \uFFFD",
    "own.js": "\uFFFD /*!",
  });
  await Promise.all(["lib.js", "own.js"].map(submission.read));
  expect([...submission.notes]).toEqual([expect.stringContaining("own.js")]);
});

test.each([
  ["./js/app.js?v=2", "index.html", "js/app.js"],
  ["../my%20app.js", "a #1/b/index.html", "a #1/my app.js"],
  ["/app.js", "a/index.html", "/app.js"],
  ["../app.js", "index.html", "../app.js"],
  ["C:\\sam\\app.js", "index.html", "/C:/sam/app.js"],
  ["100%.js", "index.html", "100%.js"],
  ["https://example.com/app.js", "index.html", null],
  ["//example.com/app.js", "index.html", null],
  ["data:,x", "index.html", null],
])("%s from %s is %s", (link, from, path) => {
  expect(resolvePath(link, from)).toBe(path);
});
