import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyCheckout, runNode } from "./support/checkout.ts";

const IMPORTS = [
  ["shared/probe.ts", "../pig-dice/src/messages.ts"],
  ["shared/small.ts", "./full-games/text.ts"],
  ["shared/full-games/probe.ts", "./page/dom.ts"],
  ["shared/full-games/page/probe.ts", "../../../odd-even/src/rules.ts"],
  ["scripts/checker/probe.ts", "../../pig-dice/checks/lines.ts"],
  ["scripts/pack/probe.ts", "../hand-in/main.ts"],
  ["scripts/hand-in/probe.ts", "../build/pages.ts"],
  ["scripts/bench/probe.ts", "../../pig-dice/src/rules.ts"],
  ["game/checks/assignment.ts", "../src/rules.ts"],
  ["game/checks/probe.ts", "../../pig-dice/checks/lines.ts"],
  ["game/checks/lines/lines.ts", "../player/player.ts"],
  ["game/checks/lines/probe.ts", "../../../scripts/checker/reading/text.ts"],
  ["game/checks/reading/probe.ts", "../lines/lines.ts"],
  ["game/checks/reading/facts.ts", "../study/study.ts"],
  ["game/checks/study/probe.ts", "../../../scripts/checker/verdicts.ts"],
  ["game/checks/player/player.ts", "../reading/facts.ts"],
  ["game/src/rules.ts", "./messages.ts"],
  ["game/src/messages.ts", "./full/messages.ts"],
  ["game/src/coursework/main.ts", "../full/rules/variants.ts"],
  ["game/src/coursework/seeded.ts", "../../../shared/full-games/seeds.ts"],
  ["game/src/coursework/paged.ts", "../../../shared/full-games/page/dom.ts"],
  ["game/src/full/main.ts", "../../../pig-dice/src/rules.ts"],
  ["game/src/full/play.ts", "./board.ts"],
  ["game/src/full/play/probe.ts", "../../../../shared/full-games/page/dom.ts"],
  ["game/src/full/board/probe.ts", "../main.ts"],
  ["game/src/full/rules/probe.ts", "../strategy/solver.ts"],
  ["game/src/full/strategy/probe.ts", "../questions.ts"],
];
const GLOBALS = [
  ["shared/full-games/loud.ts", "window.alert(1);"],
  ["game/src/config.ts", "console.log(1);"],
  ["game/src/full/play/paged.ts", "document.close();"],
];

test("the linter stops each import and each global that runs the wrong way", () => {
  const folder = copyCheckout([]);
  const probes = [
    ...IMPORTS.map(([path, from]) => [
      path,
      `import { thing } from "${from}";\nthing();`,
      "Imports",
    ]),
    ...GLOBALS.map(([path, code]) => [path, code, "Globals"]),
  ];
  for (const [path, code] of probes) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${code}\n`);
  }
  const args = [
    "node_modules/@biomejs/biome/bin/biome",
    "lint",
    "--reporter=github",
    "--max-diagnostics=99",
  ];
  const { stdout } = runNode(folder, [...args, ...probes.map(([path]) => path)]);
  const missed = probes.filter(
    ([path, , rule]) => !new RegExp(`noRestricted${rule},file=[^,]*${path}`).test(stdout),
  );
  expect(missed).toEqual([]);
});
