import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { ROOT, readText } from "../project/files.ts";
import { runNode } from "../testing/checkout.ts";
import { makeTempFolder } from "../testing/temp-folder.ts";
import { findAddress } from "./address.ts";

const PACK = ["index.html", "planning.zip", "coursework/index.html", "coursework/planning.zip"];

/** An installed package, in which each file holds its own path. Space Battle's pack is missing. */
const PACKAGE = makeTempFolder();
for (const path of [
  ...["odd-even", "pig-dice", "space-battle"].map((game) => `dist/${game}/bundle.js`),
  ...["odd-even", "pig-dice"].flatMap((game) => PACK.map((name) => `dist/handin/${game}/${name}`)),
]) {
  mkdirSync(dirname(join(PACKAGE, path)), { recursive: true });
  writeFileSync(join(PACKAGE, path), path);
}
cpSync(join(ROOT, "package.json"), join(PACKAGE, "package.json"));
symlinkSync(join(ROOT, "node_modules"), join(PACKAGE, "node_modules"), "junction");
buildSync({
  entryPoints: [join(__dirname, "main.ts")],
  outfile: join(PACKAGE, "dist/cli.js"),
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});

function run(args, cwd = makeTempFolder(), env = {}) {
  return runNode(cwd, [join(PACKAGE, "dist/cli.js"), ...args], env);
}

test.each([
  ["/home/ada/é 1.html", "file://wsl.localhost/Ubuntu/home/ada/%C3%A9%201.html"],
  ["/mnt/c/Users/a.html", "file:///C:/Users/a.html"],
])("under WSL, %s gets an address that Windows can open", (path, address) => {
  expect(findAddress(path, "Ubuntu")).toBe(address);
});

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
  [["handin", "space-battle", "--out", "a"], "dist/handin/space-battle has not been built. Run"],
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

test("handin writes both editions to a new folder, says which to upload, and may be repeated", () => {
  const cwd = makeTempFolder();
  const args = ["handin", "pig-dice", "--out", "devoirs/été $& 1"];
  expect(run(args, cwd).stdout).toMatch(/Upload .*coursework/);
  expect(run(args, cwd).status).toBe(0);
  for (const name of PACK) {
    expect(readFileSync(join(cwd, args[3], "pig-dice", name), "utf8")).toBe(
      `dist/handin/pig-dice/${name}`,
    );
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
  expect([status, stdout.split("\n")[1]]).toEqual([0, pathToFileURL(join(PACKAGE, path)).href]);
});
