import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { copyCheckout, runNode, runScript } from "../testing/checkout.ts";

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

test("prepare ships the committed zip of a page as it was built, and none for an edited page", () => {
  const folder = copyCheckout(["pig-dice"]);
  const uploads = join(folder, "dist/handin/pig-dice");
  appendFileSync(join(folder, "pig-dice/coursework/index.html"), "<p>Mine</p>");
  expect(runScript(folder, "build/prepare.ts")).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
  expect([readdirSync(uploads).sort(), readdirSync(join(uploads, "coursework"))]).toEqual([
    ["coursework", "index.html", "planning.zip"],
    ["index.html"],
  ]);
  const zip = readFileSync(join(folder, "pig-dice/planning.zip"));
  expect(readFileSync(join(uploads, "planning.zip")).equals(zip)).toBe(true);
});
