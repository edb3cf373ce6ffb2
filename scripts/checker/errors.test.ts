import { parse } from "acorn";
import { explainCrash, explainSlip } from "./errors.ts";

function explain(source) {
  try {
    parse(source.replace("</script>", ""), { ecmaVersion: "latest" });
  } catch ({ message, loc }) {
    return explainSlip(
      { path: "js/app.js", ...loc, message: message.split(" (")[0] },
      new Map([["js/app.js", source]]),
    );
  }
}

test("a slip is quoted with its file, its line and the one above", () => {
  expect(explain('const CONFIG = {\n  author: "Ada" // You, {\n  goal: 100,\n};')).toEqual({
    message: "app.js, line 3: the browser can't read this script, so none of it runs.",
    stopsScript: true,
    excerpt: '2    author: "Ada" // You, {\n3    goal: 100,',
    advice:
      "A comma is missing at the end of line 2, after its value. (The parser says: Unexpected token.)",
  });
});

test.each([
  ['a = {\n  b: 1\n\n  // Note\n  "c" : 2 }', "A comma is missing at the end of line 2"],
  ["a = {\n  b: 1\n// Note\n  c: 2 }", "A comma is missing at the end of line 2"],
  ["a = {\n  b: 1,\n  c: 2 d: 3 }", "Look on line 3 and just above it"],
  ["a = {\n  b: 1\n  + 2 c: 2 }", "Look on line 3 and just above it"],
  ["a = {\n  b: 1\n  (c: 2) }", "Look on line 3 and just above it"],
  ["a = { b: [1, 2,   \n  c: 2 }", "Look on line 2 and just above it"],
  ["b: f(1);\n  1: 2", "Look on line 2 and just above it"],
  ["if (a) { b(); </script>", "The script ends too soon"],
  ["a = {\n  b: “Ada”,\n}", "Line 2 has curly quotes"],
  ['a = "Ada”;', "Line 1 has curly quotes"],
  ['a = "Ada;', "A quote is opened on line 1"],
  ["a = `Ada;\n", "A quote is opened on line 1"],
  ["a = {\n  b: 1,\n  goal = 100,\n}", "Look for an = on line 3"],
  ["let a;\nlet a;", "Two things have this name"],
  ["if (a) {\n  b();\n", "The script ends too soon"],
  ["if (a) {\n  </script>", "The script ends too soon"],
  ['a("don’t" "go");', "Look on line 1 and just above it"],
  ["a = {\n  b: 1 c: 2 }", "Look on line 2 and just above it"],
  ["a = { b: 1\n  ) }", "Look on line 2 and just above it"],
  ["a = [b\n  c: 2]", "Look on line 2 and just above it"],
])("%j gets the advice %j", (source, advice) => {
  expect(explain(source).advice).toContain(advice);
});

test("a crash is shown at the student's own line, cut to a readable length", () => {
  const sources = new Map([["a/app.js", `${"x".repeat(200)}\nother`]]);
  const places = [
    ["jquery.js", 7],
    ["a/app.js", 1],
  ];
  expect(explainCrash({ message: "x is not defined", places }, sources)).toEqual({
    message: "app.js, line 1: x is not defined",
    excerpt: `1  ${"x".repeat(160)}`,
    advice: expect.stringContaining("spelling"),
  });
  expect(explainCrash({ message: "Oops", places: places.slice(0, 1) }, sources)).toEqual({
    message: "Oops",
    excerpt: "",
    advice: "",
  });
});
