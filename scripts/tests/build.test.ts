import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { stampPage } from "../build/keep-edits.ts";
import { ROOT } from "../project/files.ts";
import { copyCheckout, runNode, runScript } from "./support/checkout.ts";

test("a copied folder is a new game, prose is optional, and an edited page is kept", () => {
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

  const { status, stdout, stderr } = runScript(folder, "build/main.ts");
  expect([stderr, status]).toEqual(["", 0]);
  expect(stdout.match(/.*saved as.*/g)).toEqual([
    "coin-toss/coursework/index.html was edited, so it is saved as coin-toss/coursework/index.edited-2.html.",
  ]);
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

test("the hand-in script pairs a page only with a pack of that page's own values", () => {
  const folder = copyCheckout(["odd-even"]);
  const [short, long] = ["coursework/index.html", "index.html"].map((name) =>
    join(folder, "odd-even", name),
  );
  writeFileSync(short, readFileSync(short, "utf8").replace("maxFingers: 4", "maxFingers: 3"));
  writeFileSync(long, readFileSync(long, "utf8").replace('author: "",', 'author: ""'));
  const { status, stdout, stderr } = runScript(folder, "build/hand-in-command.ts");
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining("odd-even/index.html, with no pack"),
    expect.stringMatching(/index.html, line \d+.*comma is missing/),
  ]);
  expect(existsSync(join(folder, "dist/handin/odd-even/planning.zip"))).toBe(false);
  const pack = unzipSync(
    readFileSync(join(folder, "dist/handin/odd-even/coursework/planning.zip")),
  );
  expect(strFromU8(pack["start-here.html"])).toMatch(
    /1 to 3.*5 are even and 4 odd.*14 pass, 0 fail/s,
  );
});

test("before an install, or on the wrong Node, a script says the remedy in one line", () => {
  const folder = copyCheckout([]);
  rmSync(join(folder, "node_modules"));
  expect(runScript(folder, "build/main.ts")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The tool .* "npm ci --include=dev" first\.\n$/),
  });
  const fits = ["20.5.0", "20.17.0", "21.7.0", "22.12.0", "22.13.0", "24.0.0", "25.1.0"].map(
    (node) => {
      const code = `Object.defineProperty(process.versions, "node", { value: "${node}" }); import("./scripts/project/check-set-up.js")`;
      return !runNode(folder, ["-e", code]).stderr.includes("Install Node");
    },
  );
  expect(fits).toEqual([false, true, false, false, true, true, true]);
});
