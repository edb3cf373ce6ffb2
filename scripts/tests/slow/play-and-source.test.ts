// Play, the source and a row's code, in a real browser.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../../testing/chromium.ts";
import { applyEdits } from "../../testing/edits.ts";
import { choose, LOOP, openHandIn, press, readGrid, settle } from "../../testing/hand-in.ts";
import { writeFiles } from "../../testing/temp-folder.ts";

const DICE = `<!doctype html><button onclick="rolls.push(Math.ceil(Math.random() * 6)); console.log(rolls.join())">Roll</button>
<script>const rolls = []; let hull = 20;</script>`;

async function play(html, options) {
  const page = await openHandIn("pig-dice", { hasErrors: true, ...options });
  await choose(page, { "index.html": html });
  await press(page, "Play");
  return page;
}

async function type(page, line, answer) {
  await page.getByLabel("Console", { exact: true }).fill(line);
  await page.keyboard.press("Enter");
  await waitForText(page, ".console p:last-child", answer);
}

const roll = (page) =>
  page.frameLocator("#pane iframe").frameLocator("iframe").getByText("Roll").click();

describeChromium("Play", () => {
  test("the random numbers change in mid-game, and the game lives on behind the source", async () => {
    const page = await play(DICE);
    await page.getByLabel("High").check();
    await roll(page);
    await press(page, "To the source");
    await waitForText(page, ".cm-content", "const rolls");
    await press(page, "To the game");
    await page.getByLabel("Low").check();
    await press(page, "Fill the window");
    await roll(page);
    await waitForText(page, ".console", "6,1");
    const { width } = await page.locator("#pane").boundingBox();
    expect([width, await listAxeFaults(page)]).toEqual([page.viewportSize().width, []]);
  });

  test("a class's checks wait for an open game, so its pop-ups cost nobody a line", async () => {
    const page = await openHandIn("odd-even");
    const works = [..."bcdefg"].map((name) => [`${name}.html`, LOOP]);
    const folder = writeFiles({ "a.html": DICE, ...Object.fromEntries(works) });
    await page.setInputFiles("#class-folder", folder);
    await press(page, "a");
    await press(page, "Play");
    await waitForText(page, "#status", "The rest wait until this game is closed");
    await press(page, "Close");
    await waitForText(page, "#status", "Checked 7 submissions.");
    expect((await readGrid(page)).slice(1).map(([, passes]) => passes)).toEqual(
      Array(6).fill("14"),
    );
  });

  test("the console runs a line in the sandbox, and shows values as a browser does", async () => {
    const page = await play(DICE);
    await roll(page);
    await type(page, "hull -= 1", "19");
    await type(page, "({ hull: NaN, name: undefined })", "{ hull: NaN, name: undefined }");
    await type(page, "new (class Ship { hull = 1 })", "Ship { hull: 1 }");
    await type(page, "document.querySelector('button')", "<button onclick=");
    await type(page, "console.log(new RangeError('far'))", "undefined");
    await type(page, "nobody", "ReferenceError: nobody is not defined");
    await type(page, "top.document.title = 'x'", "SecurityError");
    expect(await page.innerText(".console")).toContain("RangeError: far");
    await page.getByLabel("Console", { exact: true }).fill("while (true) {}");
    await page.keyboard.press("Enter");
    await waitForText(page, "#pane", "stuck in an endless loop");
  });

  test("a prompt takes orders for the console and the random numbers, and then asks again", async () => {
    const game = `<script>let hull = 20; const order = prompt("Order?");
      console.log(order, hull, Math.ceil(Math.random() * 1000));</script>`;
    const page = await play(game, { answers: ["> hull = 1", ">high", "attack"] });
    await waitForText(page, ".console", "attack 1 1000");
    expect([page.dialogs, await page.getByLabel("High").isChecked()]).toEqual([
      Array(3).fill("Order?"),
      true,
    ]);
  });

  test.each([
    ["fills its page", "while (true) log.innerHTML += '<b>Miss</b>';"],
    ["logs", "while (true) console.log('Miss', { hull: 1 });"],
  ])("an endless game that %s is stopped, and the next one runs", async (_, code) => {
    const page = await play(
      `<!doctype html><p id=log></p><script>function go() { ${code} }</script>`,
    );
    await page.getByLabel("Console", { exact: true }).fill("go()");
    await page.keyboard.press("Enter");
    await waitForText(page, "#pane", "stuck in an endless loop");
    expect(await page.locator(".console p").count()).toBeLessThanOrEqual(500);
    await choose(page, { "next.html": DICE });
    await press(page, "Play");
    await roll(page);
    await type(page, "rolls.length + 100", "101");
  });

  test("Play and the source show the files as they were checked, after an edit is saved", async () => {
    const path = join(writeFiles({ "index.html": DICE }), "index.html");
    const page = await openHandIn("pig-dice");
    await page.setInputFiles("#files", path);
    await settle(page);
    writeFileSync(path, "<p>Edited</p>");
    await press(page, "Show source");
    await waitForText(page, ".cm-content", "const rolls");
    await press(page, "Play");
    await roll(page);
    await type(page, "hull", "20");
  });
});

describeChromium("the ways out", () => {
  const ways = [
    '<iframe src="URL"></iframe><iframe srcdoc="<iframe src=URL></iframe>"></iframe>',
    `<p id=p></p><script>p.innerHTML = '<iframe src="URL">'; document.write("<iframe src=URL></iframe>");
      const [a, b] = [1, 2].map(() => document.createElement("iframe"));
      a.src = "URL"; b.setAttribute("src", "URL"); p.append(a, b);</script>`,
    '<form action="URL" onsubmit="event.stopPropagation()"><button id=b>Roll</button></form><script>setTimeout(() => b.click())</script>',
    '<a id=a href="URL" onclick="event.stopPropagation()">Go</a><script>setTimeout(() => a.click())</script>',
    '<script>const a = document.createElement("a"); a.href = "URL"; a.click()</script>',
    '<script>location = "URL"</script>',
    '<script>const here = location; here.href = "URL"; parent.location = "URL"; open("URL", "_self")</script>',
  ];

  test("no frame, form, link or location opens a connection, in a check or in Play", async () => {
    let connections = 0;
    const server = createServer((socket) => socket.destroy(void connections++)).listen(
      0,
      "127.0.0.1",
    );
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const page = await openHandIn("pig-dice", { hasErrors: true });
    const counts = [];
    for (const [at, way] of ways.entries()) {
      await choose(page, { [`${at}.html`]: `<script>1</script>${way.replaceAll("URL", url)}` });
      await press(page, "Play");
      await page.waitForTimeout(500);
      counts.push(connections);
    }
    // The listener does hear a browser that is sent there.
    await page.goto(url).catch(() => {});
    server.close();
    expect([counts, connections > 0]).toEqual([Array(7).fill(0), true]);
  });
});

describeChromium("the code behind a line", () => {
  test("an open line, its code and its controls fit on one screen, and its code opens the source", async () => {
    const sample = applyEdits(readText("space-battle/checks/samples/classes.html"), [
      ['"Game over"', '"<img src=x id=planted> Adieu"'],
      ["battle();\n</script>", "battle();\nfunction unused() { rest(); }\n</script>"],
    ]);
    const page = await openHandIn("space-battle", { viewport: { width: 1366, height: 768 } });
    await choose(page, { "ann.html": sample, "bo.html": sample }, "#class-files");
    await press(page, "Next to mark");
    const row = page.locator(".lines [aria-current=true]");
    const [box, bar] = [await row.boundingBox(), await page.locator(".grader-bar").boundingBox()];
    expect([await row.getAttribute("data-line"), box.y + box.height <= bar.y]).toEqual([
      "S12",
      true,
    ]);
    expect(await row.locator(".excerpts").textContent()).toContain("<img src=x id=planted>");
    await row.locator(".excerpt button").first().click();
    await waitForText(page, "#pane .marked", "Adieu");
    await press(page, "Search");
    await page.keyboard.type("unused");
    await page.keyboard.press("Enter");
    await waitForText(page, ".cm-searchMatch-selected", "unused");
    expect(await page.locator(".cm-content .dimmed").allTextContents()).toContain("rest();");
    expect(await page.locator("#planted").count()).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await listAxeFaults(page)).toEqual([]);
    }
  });

  test("of a file at the size limit, only the lines in sight are drawn", async () => {
    const page = await openHandIn("odd-even");
    await choose(page, { "index.html": LOOP, "notes.js": "1;\n".repeat(660_000) });
    await press(page, "Show source");
    await waitForText(page, ".cm-content", "Evens");
    await page.getByLabel("File", { exact: true }).selectOption("notes.js");
    await waitForText(page, ".cm-content", "1;1;1;");
    expect(await page.locator(".cm-line").count()).toBeLessThan(300);
  });
});
