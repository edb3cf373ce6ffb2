import { parse } from "acorn";
import { explainCrash, explainFault, sortErrors } from "./errors.ts";
import { findOpenBrace } from "./runner/braces.ts";

function explain(source) {
  try {
    parse(source.replace("</script>", ""), { ecmaVersion: "latest" });
  } catch ({ message, loc }) {
    return explainFault(
      {
        path: "js/app.js",
        ...loc,
        message: message.split(" (")[0],
        openBrace: findOpenBrace(source.replace("</script>", "")),
      },
      new Map([["js/app.js", source]]),
    );
  }
}

test("a slip is quoted with its file, its line and the one above", () => {
  expect(explain('const CONFIG = {\n  author: "Ada" // You, {\n  goal: 100,\n};')).toEqual({
    place: { path: "js/app.js", line: 3 },
    message: "app.js, line 3: the browser can't read this script, so none of it runs.",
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
  ["a(1, </script>", "The script ends too soon"],
  ["a = {\n  b: “Ada”,\n}", "Line 2 has curly quotes"],
  ['a = "Ada”;', "Line 1 has curly quotes"],
  ['a = "Ada;', "A quote is opened on line 1"],
  ["a = `Ada;\n", "A quote is opened on line 1"],
  ["a = {\n  b: 1,\n  goal = 100,\n}", "Look for an = on line 3"],
  ["let a;\nlet a;", "Two things have this name"],
  ["if (a) {\n  b();\n", "the { on line 1."],
  ["function f() {\n  if (a) {\n    b();\n  c(`\x24{d}`);\n}\nf();", "the { on line 2."],
  ["class A {\n  f() {\n    b();\n  g() {\n  }\n}", "the { on line 2."],
  ["if (a &&\n    b) {\n}\nfunction f() {\n  g();\nf();", "the { on line 4."],
  ["on(function () {\n  if (a) {\n    b();\n});", "the { on line 2."],
  ["if (a) {\n  log(f(1);\n}", "Look on line 2 and just above it"],
  ["function f() {\n  if (a {\n    b();\n  }\n}", "Look on line 2 and just above it"],
  ["on(function () {\n  b();\n};", "Look on line 3 and just above it"],
  ["a = {\n  author: Sam Lee, // You\n}", "The text on line 2 needs quotes"],
  ['import { a } from "./a.js";', 'type="module"'],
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
    place: { path: "a/app.js", line: 1 },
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

test.each(["Sam is not defined", "ReferenceError: Can't find variable: Sam"])(
  "%s, after a colon, needs quotes",
  (message) => {
    const sources = new Map([["a.js", "  author: Sam, // You"]]);
    expect(explainCrash({ message, places: [["a.js", 1]] }, sources).advice).toContain(
      'quotes around it: "Sam"',
    );
  },
);

test("a name that is undefined because its script could not be read is no second error", () => {
  const faults = [{ path: "a.js", line: 1, column: 0, message: "Unexpected token" }];
  const crashes = [{ message: "roll is not defined", places: [["b.js", 1]], step: 0 }];
  const sources = new Map(Object.entries({ "a.js": ")", "b.js": "roll()" }));
  const count = (list) =>
    sortErrors([{ crashes, steps: [] }], list).errors.map(({ place }) => place.path);
  expect([faults, []].map((each) => count({ faults: each, sources, missing: [] }))).toEqual([
    ["a.js"],
    ["b.js"],
  ]);
});
