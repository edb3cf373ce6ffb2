import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeTempFolder } from "../testing/temp-folder.ts";
import { findBrowser } from "./browsers.ts";

test.each([
  ["PATH", "google-chrome"],
  ["PATH", "msedge.exe"],
  ["PROGRAMFILES", "Google/Chrome/Application/chrome.exe"],
])("a browser is found through %s, as %s", (variable, name) => {
  const folder = makeTempFolder();
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), "");
  expect(findBrowser("chromium", { [variable]: folder })).toBe(join(folder, name));
});

test("the setting wins, and a wrong one is not passed over", () => {
  expect(findBrowser("firefox", { ...process.env, FIREFOX_PATH: __filename })).toBe(__filename);
  expect(
    findBrowser("chromium", { ...process.env, CHROME_PATH: `${__filename}.missing` }),
  ).toBeUndefined();
});
