// The committed pages and packs. If this fails after a change to the source, run npm run build.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, ROOT } from "../project/files.ts";
import { copyCheckout, runScript } from "../testing/checkout.ts";

test("each is current, and a Windows checkout in another time zone builds the same bytes", () => {
  const folder = copyCheckout();
  for (const top of [...GAMES, "shared", "scripts"]) {
    for (const name of readdirSync(join(folder, top), { recursive: true })) {
      const path = join(folder, top, name);
      if (/\.(tsx?|css|html|md|dot)$/.test(name)) {
        writeFileSync(path, readFileSync(path, "utf8").replace(/\r?\n/g, "\r\n"));
      }
    }
  }
  const { status, stdout, stderr } = runScript(folder, "build/main.ts", { TZ: "Pacific/Auckland" });
  expect([stderr, status, stdout.includes("edited")]).toEqual(["", 0, false]);
  const names = [
    "index.html",
    "planning.zip",
    "hand-in.html",
    "coursework/index.html",
    "coursework/planning.zip",
  ];
  const paths = [
    "index.html",
    "pig-dice/coursework/README.md",
    "space-battle/coursework-bonuses/index.html",
    "space-battle/coursework-bonuses/planning.zip",
    ...["odd-even", "pig-dice", "space-battle"].flatMap((game) =>
      names.map((name) => `${game}/${name}`),
    ),
  ];
  expect(
    paths.filter(
      (path) => !readFileSync(join(folder, path)).equals(readFileSync(join(ROOT, path))),
    ),
  ).toEqual([]);
});
