// The hand-in pages, proved both ways: what is broken fails its line, and what is harmless passes.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import { ROOT, readText } from "../../project/files.ts";
import { BREAKS } from "../support/breaks.ts";
import { describeChromium, openAddress, waitForText } from "../support/chromium.ts";
import { applyEdits } from "../support/edits.ts";
import { makeTempFolder } from "../support/temp-folder.ts";
import { waitUntil } from "../support/waiting.ts";
import { copyAlone } from "../support/whole-games.ts";

function editPage(game, ...edits) {
  return applyEdits(readText(`${game}/coursework/index.html`), edits);
}

async function check(game, contents) {
  const page = await openAddress(copyAlone(`${game}/hand-in.html`), { hasErrors: true });
  const folder = makeTempFolder();
  const paths = contents.map((content, index) => {
    writeFileSync(join(folder, `${index}.html`), content);
    return join(folder, `${index}.html`);
  });
  page.setDefaultTimeout(150_000);
  await page.setInputFiles("#files", paths);
  await waitForText(page, "#status", "Checked");
  const reports = await page.$$eval("details", (all) =>
    all.map((details) => {
      const rows = [...details.querySelectorAll("tbody tr")].map((row) =>
        [...row.cells].map((cell) => cell.textContent),
      );
      const list = (wanted) => rows.filter(([, result]) => result === wanted).map(([line]) => line);
      return { text: details.textContent, passed: list("pass"), failed: list("fail") };
    }),
  );
  expect(reports).toHaveLength(contents.length);
  return { page, reports };
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#reports button")]);
  expect(file.suggestedFilename()).toBe("planning.zip");
  return readFileSync(await file.path());
}

const HARMLESS = {
  "odd-even": [
    [
      ["maxFingers: 4", "maxFingers: 5"],
      ["minFingers: 1", "minFingers: 0"],
    ],
    [
      ["Hi $", "Ahoy $"],
      [/playRound/g, "throwHands"],
      ["indigo", "teal"],
    ],
  ],
  "pig-dice": [
    [
      ["goal: 100", "goal: 50"],
      ["dieSides: 6", "dieSides: 8"],
    ],
    [
      ['"Player 1"', '"Ann"'],
      ['"Player 2"', '"Anna"'],
      [/makeMove/g, "act"],
      ["`rolled ", "`threw "],
    ],
  ],
  "space-battle": [
    [
      ["USS Schwarzenegger", "HMS <Teapot>"],
      ["hull: 20", "hull: 33"],
      ["firepower: 5", "firepower: 2"],
      ["alienCount: 6", "alienCount: 9"],
    ],
    [
      ["fires at", "zaps"],
      [/\bShip\b/g, "Vessel"],
      ["accuracy: 0.7", "accuracy: 0.55"],
    ],
  ],
};

describeChromium.each(Object.entries(BREAKS))("%s", (game, breaks) => {
  const lines = breaks.map(([line]) => line);

  test("H3 each broken line fails, and no other line does", async () => {
    const { reports } = await check(
      game,
      breaks.map(([, ...edit]) => editPage(game, edit)),
    );
    expect(reports.map(({ failed }) => failed.join())).toEqual(lines);
    expect(
      reports.filter(({ text }) => !/Typed: .*Drawn: .*Expected: .*Got: /s.test(text)),
    ).toEqual([]);
  });

  test("H3 the full game, harmless edits and a minified script pass every line", async () => {
    const minified = editPage(game).replace(
      /(?<=<script>)\n\/\/ =====[\s\S]*(?=<\/script>)/,
      (script) => transformSync(script, { minify: true }).code,
    );
    const pages = [
      readText(`${game}/index.html`),
      ...HARMLESS[game].map((edits) => editPage(game, ...edits)),
      minified,
    ];
    const { reports } = await check(game, pages);
    expect(reports.map(({ passed }) => passed)).toEqual(pages.map(() => lines));
    expect(reports[1].text).toContain("where the assignment has");
  });

  test("H7 the unedited page gives the committed zip, and its pack fits a phone", async () => {
    const zip = await download((await check(game, [editPage(game)])).page);
    expect(zip.equals(readFileSync(join(ROOT, game, "coursework/planning.zip")))).toBe(true);
    const path = join(makeTempFolder(), "start-here.html");
    const start = strFromU8(unzipSync(zip)["start-here.html"]);
    writeFileSync(path, start);
    const pack = await openAddress(pathToFileURL(path).href, {
      viewport: { width: 360, height: 640 },
    });
    expect(await pack.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(start).not.toMatch(/\{\{|undefined|Extra:/);
  });

  test("H6 the pack's playthrough can be followed by hand", async () => {
    const start = strFromU8(
      unzipSync(readFileSync(join(ROOT, game, "coursework/planning.zip")))["start-here.html"],
    );
    const reader = await openAddress("about:blank");
    await reader.setContent(start);
    const command = await reader.textContent("#checklist pre");
    const rows = await reader.$$eval("[aria-label=Playthrough] tbody tr", (all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
    const answers = rows.flatMap(([, act]) => /^Type "(.*)"/.exec(act)?.[1] ?? []);
    const page = await openAddress(
      copyAlone(`${game}/coursework/index.html`, [["const CONFIG", `${command}\nconst CONFIG`]]),
      { answers },
    );
    await waitUntil(() => page.dialogs.length >= rows.length);
    expect([answers.length > 3, page.dialogs]).toEqual([true, rows.map(([text]) => text)]);
  });
});

describeChromium("any file", () => {
  const named = editPage("odd-even", ['author: ""', 'author: "Zoë"']);

  test("H1 H4 each encoding passes, and so does a page from elsewhere", async () => {
    const utf16 = Buffer.from(`\uFEFF${named}`, "utf16le");
    const files = [
      named.replaceAll("\n", "\r\n"),
      `\uFEFF${named}`,
      utf16,
      Buffer.from(utf16).swap16(),
      utf16.subarray(2),
      Buffer.from(named, "latin1"),
    ];
    const { reports } = await check("odd-even", [
      ...files,
      readText("scripts/tests/samples/plain-odd-even.html"),
    ]);
    expect(reports.map(({ text, passed }) => [text.includes("by Zoë"), passed.length])).toEqual([
      ...files.map(() => [true, 14]),
      [false, 14],
    ]);
  });

  test("H1 H2 each file that can't be played gets its cause, and the next is still checked", async () => {
    const line = named.split("\n").findIndex((text) => text.includes("const sum")) + 1;
    const cases = [
      [
        applyEdits(named, [["const CONFIG", "for (;;) try { while (1); } catch {}\nconst CONFIG"]]),
        "endless loop",
      ],
      ["<script>(function again() { Promise.resolve().then(again); })()</script>", "endless loop"],
      ['<script>while (true) prompt("Name?")</script>', "same prompt without end"],
      ['<script>while (true) alert("Hi")</script>', "pop-ups without end"],
      [applyEdits(named, [["const sum =", "const sum = ="]]), `Syntax error on line ${line}`],
      [
        applyEdits(named, [["maxFingers: 4", "maxFingers: 1e9"]]),
        "CONFIG.maxFingers is 1000000000",
      ],
      [readFileSync(join(ROOT, "docs/images/odd-even.png")), "not a web page"],
      [Buffer.alloc(50_000_000), "50.0 MB, and the limit is 2 MB"],
      [readText("dist/odd-even/index.html"), "needs the script file bundle.js"],
      ["<html><p>Hello</p>", "never opens a prompt"],
    ];
    const broken = applyEdits(named, [["const sum = left", "const sum = lefty"]]);
    const { reports } = await check("odd-even", [...cases.map(([file]) => file), broken, named]);
    expect(reports.slice(0, -2)).toEqual(
      cases.map(([, cause]) => ({ text: expect.stringContaining(cause), passed: [], failed: [] })),
    );
    expect([reports.at(-2).text, reports.at(-1).passed.length]).toEqual([
      expect.stringContaining(`Error on line ${line}`),
      14,
    ]);
  });

  test("H4 a page that it can't drive gets can't tell", async () => {
    const { reports } = await check("pig-dice", [named]);
    expect(reports).toMatchObject([{ passed: [], failed: [] }]);
  });

  test("H5 a page reaches neither the network nor the hand-in page, and its text stays text", async () => {
    const requests = [];
    const server = createServer((request, response) =>
      response.end(String(requests.push(request.url))),
    ).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const reaches = `fetch("${url}").catch(() => {}); new Image().src = "${url}"; try { parent.document.title = "changed"; } catch {}`;
    const markup = applyEdits(named, [
      ["const CONFIG", `${reaches}\nconst CONFIG`],
      ['"Zoë"', '"<i id=x>"'],
      ["which is", "<i id=x>"],
    ]);
    const { page, reports } = await check("odd-even", [
      markup,
      `<script>location = "${url}";</script>`,
    ]);
    server.close();
    expect([requests, await page.title(), await page.locator("#x").count()]).toEqual([
      [],
      "Odd or Even: check and hand in",
      0,
    ]);
    expect(reports[0].text).toMatch(/by <i id=x>.*Got: .*<i id=x>/s);
    await page.click("summary");
    expect(strFromU8(unzipSync(await download(page))["start-here.html"])).not.toContain("<i id=x>");
  });

  test("H6 the full game's pack adds the extras' tables, in the page's own numbers", async () => {
    const { page } = await check("pig-dice", [
      applyEdits(readText("pig-dice/index.html"), [["goal: 100", "goal: 60"]]),
    ]);
    const start = strFromU8(unzipSync(await download(page))["start-here.html"]);
    expect(start).toMatch(
      /<td>55<\/td><td>12<\/td><td>Player 1 holds<\/td><td>67<\/td><td>0<\/td><td>Player 1 wins.*Extra: the big.*60 or more\?.*Bootstrap/s,
    );
    expect(start).not.toContain("100 or more");
  });
});
