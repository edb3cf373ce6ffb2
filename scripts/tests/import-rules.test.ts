import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyCheckout, runNode } from "./testing/checkout.ts";

const folder = copyCheckout();

function lint(path, code) {
  writeFileSync(join(folder, path), `${code}\n`);
  return runNode(folder, ["node_modules/@biomejs/biome/bin/biome", "lint", path]).stderr;
}

test.each([
  ["shared/probe.ts", "../pig-dice/src/messages.ts"],
  ["shared/probe.ts", "./browser/dom.ts"],
  ["shared/browser/probe.ts", "../../odd-even/src/rules.ts"],
  ["odd-even/src/main.ts", "../../pig-dice/src/main.ts"],
  ["odd-even/src/rules.ts", "./messages.ts"],
  ["odd-even/src/play.ts", "./board.ts"],
  ["odd-even/src/board.ts", "./play.ts"],
  ["pig-dice/src/rules/probe.ts", "../strategy/solver.ts"],
  ["pig-dice/src/strategy/probe.ts", "../questions.ts"],
  ["pig-dice/src/questions.ts", "./play/table.ts"],
  ["pig-dice/src/play/probe.ts", "../../../shared/browser/dom.ts"],
  ["space-battle/src/board/probe.ts", "../main.ts"],
])("the linter stops %s from importing %s", (path, imported) => {
  expect(lint(path, `import { thing } from "${imported}";\nthing();`)).toContain(
    "noRestrictedImports",
  );
});

test.each([
  ["shared/probe.ts", "window.alert(1);"],
  ["space-battle/src/rules/probe.ts", "console.log(1);"],
  ["pig-dice/src/play/probe.ts", "document.close();"],
])("the linter stops %s from running %s", (path, code) => {
  expect(lint(path, code)).toContain("noRestrictedGlobals");
});
