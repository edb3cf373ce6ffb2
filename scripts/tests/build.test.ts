import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { copyCheckout, runNode, runScript } from "./support/checkout.ts";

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
