import { joinModules } from "./readable-script.ts";

function join(...sources) {
  return joinModules(
    sources.map((source, index) => ({
      path: `part${index}.ts`,
      source: `// Part.\n\n${source}\n`,
    })),
    false,
  );
}

test("types go with their comments, while code keeps its own", () => {
  const script = join(`import { b } from "./b.ts";

// About the type,
// at length.
export interface A {
  /** About a field. */
  size: number;
}

/** About the class. */
export class Box {
  /** About the method. */
  private open(a: A): number {
    return b(a.size as number); // Why.
  }
}`);
  expect(script.split("=====\n")[1]).toBe(`/** About the class. */
class Box {
  /** About the method. */
  open(a) {
    return b(a.size); // Why.
  }
}
`);
});

test.each([
  [
    ["function twice() {}", "export const twice = 1;"],
    '"twice" is declared in both part0.ts and part1.ts',
  ],
  [['import { a as b } from "./a.ts";'], 'part0.ts: "b" is an aliased'],
  [['import a from "./a.ts";'], "default or namespace import"],
  [['import * as a from "./a.ts";'], "default or namespace import"],
  [["export default 1;"], "named declaration"],
  [["const { a } = Math;"], "destructured"],
  [["enum Colour { Red }"], "can't be erased: enum Colour"],
])("%j fails clearly", (sources, message) => {
  expect(() => join(...sources)).toThrow(message);
});

test("text that would end the script is escaped, and keeps its value", () => {
  const script = join('const text = "</SCRIPT><!--";');
  expect(script).not.toMatch(/<\/script|<!--/i);
  expect(new Function(`${script}; return text;`)()).toBe("</SCRIPT><!--");
});
