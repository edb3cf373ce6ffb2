import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyCheckout, runNode } from "../testing/checkout.ts";

const IMPORTS = [
  ["shared/probe.ts", "../pig-dice/src/messages.ts"],
  ["shared/small.ts", "./common/text.ts"],
  ["shared/full-games/probe.ts", "./page/state.ts"],
  ["shared/full-games/page/probe.ts", "../../../odd-even/src/rules.ts"],
  ["shared/checker/probe.ts", "../../pig-dice/checks/lines.ts"],
  ["shared/planning/probe.ts", "../hand-in/main.ts"],
  ["shared/hand-in/probe.ts", "../../scripts/build/pages.ts"],
  ["shared/checker/probe.test.ts", "../../scripts/testing/files.ts"],
  ["shared/full-games/paged.ts", "../common/dom.ts"],
  ["game/checks/scenarios.ts", "../../scripts/project/files.ts"],
  ["game/src/full/board.ts", "../../../scripts/project/files.ts"],
  ["game/checks/assignment.ts", "../src/rules.ts"],
  ["game/checks/probe.ts", "../../pig-dice/checks/lines.ts"],
  ["game/checks/lines/lines.ts", "../player/player.ts"],
  ["game/checks/lines/probe.ts", "../../../shared/checker/reading/text.ts"],
  ["game/checks/reading/probe.ts", "../lines/lines.ts"],
  ["game/checks/reading/facts.ts", "../study/study.ts"],
  ["game/checks/study/probe.ts", "../../../shared/checker/verdicts.ts"],
  ["game/checks/player/player.ts", "../reading/facts.ts"],
  ["game/src/rules.ts", "./messages.ts"],
  ["game/src/messages.ts", "./full/messages.ts"],
  ["game/src/coursework/main.ts", "../full/rules/variants.ts"],
  ["game/src/coursework/seeded.ts", "../../../shared/common/seeds.ts"],
  ["game/src/coursework/paged.ts", "../../../shared/common/dom.ts"],
  ["game/src/full/main.ts", "../../../pig-dice/src/rules.ts"],
  ["game/src/full/play.ts", "./board.ts"],
  ["game/src/full/play/probe.ts", "../../../../shared/common/dom.ts"],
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
