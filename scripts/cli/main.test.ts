import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, readText } from "./project.ts";
import { runNode } from "./testing/checkout.ts";
import { makeTempFolder } from "./testing/temp-folder.ts";

function run(args, cwd = makeTempFolder(), env = {}) {
  return runNode(cwd, [join(ROOT, "dist/cli.js"), ...args], env);
}

test("--help and --version answer", () => {
  expect(run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/play \[game\].*handin <game> --out DIR/s),
  });
  expect(run(["--version"]).stdout.trim()).toBe(JSON.parse(readText("package.json")).version);
});

test.each([
  [["play", "chess"], 'Unknown game "chess". Choose odd-even, pig-dice or space-battle.'],
  [["handin", "../x\n\u001b[31m", "--out", "a"], 'Unknown game "../x%0A%1B[31m"'],
  [["handin", "--out", "a"], "No game given"],
  [["handin", "pig-dice"], "--out"],
  [["handin", "pig-dice", "--out"], "--out"],
  [["handin", "pig-dice", "--out", "my", "work"], 'Unexpected "work"'],
  [["dance"], 'Unknown command "dance"'],
  [["play", "--loud"], "--loud"],
])("%j gets one clear line and fails", (args, message) => {
  const { status, stdout, stderr } = run(args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(message)],
  ]);
});

test("handin writes both files to a new folder, and may be repeated", () => {
  const cwd = makeTempFolder();
  const args = ["handin", "pig-dice", "--out", "devoirs/été $& 1"];
  expect([run(args, cwd).status, run(args, cwd).status]).toEqual([0, 0]);
  for (const name of ["index.html", "planning.zip"]) {
    const written = readFileSync(join(cwd, args[3], "pig-dice", name));
    expect(written.equals(readFileSync(join(ROOT, "dist/handin/pig-dice", name)))).toBe(true);
  }
});

test.each([
  ["index.html", "planning.zip"],
  ["planning.zip", "index.html"],
])("an edited %s is kept, and nothing is written, until --force", (edited, other) => {
  const cwd = makeTempFolder();
  const args = ["handin", "odd-even", "--out", "."];
  mkdirSync(join(cwd, "odd-even"));
  writeFileSync(join(cwd, "odd-even", edited), "my work");
  expect(run(args, cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect([
    readFileSync(join(cwd, "odd-even", edited), "utf8"),
    existsSync(join(cwd, "odd-even", other)),
  ]).toEqual(["my work", false]);
  expect(run([...args, "--force"], cwd).status).toBe(0);
  expect(readFileSync(join(cwd, "odd-even", edited), "utf8")).not.toBe("my work");
});

test("an unwritable folder gets one clear line and fails", () => {
  const cwd = makeTempFolder();
  writeFileSync(join(cwd, "file"), "");
  expect(run(["handin", "odd-even", "--out", "file"], cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Can't write to .*\.\n$/),
  });
});

// Elsewhere this would open the real browser. On Linux an empty PATH leaves none to open.
(process.platform === "linux" && !process.env.WSL_DISTRO_NAME ? test : test.skip).each([
  [[], "dist/index.html"],
  [["space-battle"], "dist/space-battle/index.html"],
])("with no browser, play %j prints the address", (args, path) => {
  const { status, stdout } = run(["play", ...args], ROOT, { PATH: makeTempFolder(), BROWSER: "" });
  expect([status, stdout.split("\n")[1]]).toEqual([0, pathToFileURL(join(ROOT, path)).href]);
});
