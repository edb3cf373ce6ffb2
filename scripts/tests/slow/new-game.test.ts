// The manual's steps for adding a game, and the build's care for an edited page.

import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { stampPage } from "../../build/keep-edits.ts";
import { ROOT } from "../../project/files.ts";
import { copyCheckout, runScript } from "../../testing/checkout.ts";

test("a copied folder is a new game, prose is optional, and an edited page or zip is kept", () => {
  const folder = copyCheckout([]);
  const game = join(folder, "coin-toss");
  const read = (path) => readFileSync(join(folder, path), "utf8");
  cpSync(join(ROOT, "odd-even"), game, { recursive: true });
  for (const name of [
    "README.md",
    "planning/tour.md",
    "planning/notes.md",
    "planning/flow-chart.dot",
  ]) {
    rmSync(join(game, name));
  }
  writeFileSync(
    join(game, "src/config.ts"),
    read("coin-toss/src/config.ts").replace("maxFingers: 4", "maxFingers: 5"),
  );
  const edited = stampPage(read("coin-toss/coursework/index.html")).replace(
    'author: ""',
    'author: "Ada"',
  );
  writeFileSync(join(game, "coursework/index.html"), edited);
  writeFileSync(join(game, "coursework/index.edited-1.html"), "an earlier edit");
  // Some programs keep a zip's comment when they add a file.
  const own = readFileSync(join(game, "coursework/planning.zip"));
  const added = zipSync({ ...unzipSync(own), "mine.txt": strToU8("My notes") });
  const zip = Buffer.concat([added.subarray(0, -2), own.subarray(-10)]);
  writeFileSync(join(game, "coursework/planning.zip"), zip);

  const { status, stdout, stderr } = runScript(folder, "build/main.ts");
  expect([stderr, status]).toEqual(["", 0]);
  expect(stdout.match(/.*saved as.*/g)).toEqual([
    "coin-toss/coursework/index.html was edited, so it is saved as coin-toss/coursework/index.edited-2.html.",
    "coin-toss/coursework/planning.zip was edited, so it is saved as coin-toss/coursework/planning.edited-1.zip.",
  ]);
  expect(readFileSync(join(game, "coursework/planning.edited-1.zip"))).toEqual(zip);
  expect([1, 2].map((number) => read(`coin-toss/coursework/index.edited-${number}.html`))).toEqual([
    "an earlier edit",
    edited,
  ]);
  const links = [...read("index.html").matchAll(/href="(coin-toss[^"?]*)/g)].map(
    (match) => match[1],
  );
  expect(
    links.map((link) => existsSync(join(folder, link)) && existsSync(join(folder, "dist", link))),
  ).toEqual(Array(4).fill(true));
  const pack = unzipSync(readFileSync(join(game, "coursework/planning.zip")));
  expect(strFromU8(pack["start-here.html"])).toContain(
    "13 are even and 12 odd, so with fair hands even is the better call",
  );
});
