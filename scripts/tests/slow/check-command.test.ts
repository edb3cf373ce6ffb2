// prompt-arcade check, as it is built for the package.

import { join } from "node:path";
import { ROOT, readText } from "../../project/files.ts";
import { makeZip } from "../../testing/files.ts";
import { runNode } from "../support/checkout.ts";
import { BROKEN, LOOP } from "../support/hand-in.ts";
import { writeFiles } from "../support/temp-folder.ts";

const SETTINGS = '{"version":1,"game":"odd-even","numbers":{"maxFingers":5},"off":["O14"]}';
let folder = "";

beforeAll(() => {
  const prepare = ["--import", "./scripts/project/start.js", "scripts/build/prepare.ts"];
  expect(runNode(ROOT, prepare).status).toBe(0);
  folder = writeFiles({
    "class/ann/index.html": '<script src="js/app.js"></script>',
    "class/ann/js/app.js": /<script>(.*)<\/script>/s.exec(LOOP)[1],
    "class/bo.zip": makeZip({ "game.html": BROKEN }),
    "five.html": LOOP.replaceAll("* 4", "* 5"),
    "loud.html": '<script>throw "\\u001b[31m";</script>',
    "copy.html": readText("odd-even/hand-in.html").replace('json">{}', `json">${SETTINGS}`),
  });
});

const check = (...args) =>
  runNode(folder, [join(ROOT, "dist/cli.js"), "check", "odd-even", ...args]);

test.each([
  [["class/ann"], 0, /^Odd or Even, judged on index.html: 14 pass, 0 fail/],
  [["class/ann/index.html"], 0, /14 pass/],
  [["class/bo.zip"], 1, /\nO4 {2}fail: .*\n {4}The hands were/],
  [
    ["class", "--page", "bo.zip/game.html"],
    1,
    /judged on bo.zip\/game.html.*\n.*--page: ann\/index.html/,
  ],
  [
    ["five.html", "--settings", "copy.html"],
    0,
    /13 pass.*\nSettings: maxFingers is 5; O14 switched off/,
  ],
  [["loud.html"], 1, /does not run\.\nError: [^\p{Cc}]*\[31m/u],
])("%j exits with %d, and says that it is no sandbox", (args, status, report) => {
  expect(check(...args)).toMatchObject({
    status,
    stdout: expect.stringMatching(report),
    stderr: expect.stringContaining("no sandbox"),
  });
});

test("--json gives the same report as data", () => {
  const report = JSON.parse(check("five.html", "--json").stdout);
  expect(report).toMatchObject({ version: 1, file: "five.html", counts: { fail: 1 }, errors: [] });
  expect(report.rows[2]).toMatchObject({ line: "O3", result: "fail" });
});

test.each([
  [[], "No path given"],
  [["gone.html"], 'There is no file or folder "gone.html"'],
  [["class"], "seems to hold 2 submissions"],
  [["five.html", "--settings", "five.html"], "is not a copy of hand-in.html"],
])("%j gets one clear line and fails", (args, message) => {
  const { status, stdout, stderr } = check(...args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(message)],
  ]);
});
