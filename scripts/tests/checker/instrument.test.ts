import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import MagicString from "magic-string";
import { instrument } from "../../../shared/checker/runner/instrument.ts";

/** Runs a script with its guards, and gives its value and what the guards were told. */
function run(source) {
  const code = new MagicString(source);
  const sites = [];
  const number = ({ start, end }) => sites.push(source.slice(start, end)) - 1;
  instrument(code, parse(source, { ecmaVersion: "latest" }), number);
  const told = { guards: [], names: [], leaves: 0, ran: [] };
  const location = { hash: "", toString: () => "here" };
  const window = { location };
  const standIn = new Proxy({}, { get: () => () => told.leaves++, set: () => ++told.leaves });
  const value = runInNewContext(String(code), {
    location,
    window,
    document: window,
    __at: (site) => void told.ran.push(sites[site]),
    __goTo: (given, link) => (given === location ? ++told.leaves && location : link),
    __guard: (self) => told.guards.push(self?.id),
    __see(object, name) {
      told.names.push(name);
      return object;
    },
    __location: (given) => (given === location || given === window ? standIn : given),
  });
  expect(String(code).split("\n")).toHaveLength(source.split("\n").length);
  return { value, ...told };
}

test.each([
  ["let n = 0; while (n < 3) n++; n", 3, 3],
  ["let n = 0; do n++\nwhile (n < 3); n", 3, 3],
  ["let n = 0; for (; n < 2; n++); n", 2, 2],
  ["let n = 0; a: for (const x of 'ab') for (const y in 'cd') { n++; continue a } n", 2, 4],
  ["(x => y => x + y)(1)(2)", 3, 2],
  ["(function () {})()", undefined, 1],
  ["(function () { 'use strict'\n return this })()", undefined, 1],
  ["(function () { 'a'; 'use strict'; 1; return this })()", undefined, 1],
  [
    "class A {} class B extends A { constructor() { const f = () => 4; super(f()); this.n = f() } } new B().n",
    4,
    3,
  ],
])("%s gives %s, with %d guards", (source, value, guards) => {
  const result = run(source);
  expect([result.value, result.guards.length]).toEqual([value, guards]);
});

test.each([
  ["let a = 1; if (a) a++; else a--;", ["let a = 1;", "if (a) a++; else a--;", "a++;"]],
  ["function f() { return 1 } function g() { f() } f()", ["f()", "return 1"]],
  ["(() => 7)()", ["(() => 7)()", "7"]],
  ["switch (2) { case 1: 1; case 2: 2 }", ["switch (2) { case 1: 1; case 2: 2 }", "2"]],
])("in %s, the statements that run are %j", (source, ran) => {
  expect(run(source).ran).toEqual(ran);
});

test("a method's guard is told whose it is", () => {
  expect(run("class A { id = 7; act() {} } new A().act()").guards).toEqual([7]);
});

test.each([
  ["const a = {}, { b } = {}", ["a", ""]],
  ["let a; a = new Map", ["a"]],
  ["const a = {}; a.b = { c: {}, 'd': {} }; a.b.c = 1; a.e++", ["a", undefined, "c", "", "b"]],
  ["(function () { return{} })()", [""]],
  ["new new Function('')()", ["", ""]],
  ["const CONFIG = Object.freeze({}), other = String(1), n = 1", ["", "CONFIG"]],
  ["const CONFIG = 1", []],
])("in %s, the objects that are seen are named %j", (source, names) => {
  expect(run(source).names).toEqual(names);
});

test.each([
  ["location.reload(); window.location.assign('a'); document.location.replace('b')", 3],
  ["location = 'a'; const here = location; here.href = 'b'; here.assign('c')", 3],
  ["location.href = 'a'; window.location = 'b'; document.location.href = 'c'", 3],
  [
    "location.hash = 'a'; location.toString(); location.reloads; location.unassign; location.hrefs = 1",
    0,
  ],
  [
    "const mylocation = { reload() {} }, locations = mylocation; mylocation.reload(); locations.reload(); mylocation.href = 1",
    0,
  ],
  [
    "const my = { window: {} }; my.window.location = 1; window.locations = 1; { let location; location = 1 }",
    0,
  ],
])("%s leaves the page %d times", (source, leaves) => {
  expect(run(source).leaves).toBe(leaves);
});
