import { parse } from "acorn";
import { findOpenBrace } from "../runner/braces.ts";
import { explainFault } from "./faults.ts";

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

test("a fault is quoted with its file, the line to mend and the one above", () => {
  expect(explain('const CONFIG = {\n  author: "Ada" // You, {\n  goal: 100,\n};')).toEqual({
    place: { path: "js/app.js", line: 2 },
    message: "app.js, line 2: the browser can't read this script, so none of it runs.",
    excerpt: '1  const CONFIG = {\n2    author: "Ada" // You, {',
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
  ["if (sum % 2 = 0) go();", "To compare, write ==="],
  ["if (a === 1 && b = 2) go();", "To compare, write ==="],
  ["if (this.score => 100) go();", "write >="],
  ["if (a =< 1) go();", "write <="],
  ["if (a) {} elseif (b) {}", "else if, as two words"],
  ["if (a) {} else (b) {}", "An else takes no condition"],
  ["if a > 1 {}", "needs round brackets"],
  ["if (a and b) {}", "Write && for and"],
  ["If (a) {}", "start with a small letter"],
  ["if (a); {\n  b();\n} else {}", "so the else on line 3 belongs to none"],
  ["go(a(1)\nstop()", "A ( on this line is never closed"],
  ['alert("You have " wins)', "Join them with +"],
  ["function f() {}\nreturn 1", "stands in no function"],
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
