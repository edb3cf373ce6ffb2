// prompt-arcade check, as it is built for the package, and npm run handin.

import { execFile } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { writeCommand } from "../../build/command.ts";
import { writeSite } from "../../build/site.ts";
import { ROOT, readText } from "../../project/files.ts";
import { copyCheckout } from "../../testing/checkout.ts";
import { describeChromium } from "../../testing/chromium.ts";
import { applyEdits } from "../../testing/edits.ts";
import { makeZip } from "../../testing/files.ts";
import { BROKEN, LOOP } from "../../testing/hand-in.ts";
import { makeTempFolder, writeFiles } from "../../testing/temp-folder.ts";

const START = ["--import", "./scripts/project/start.js"];
const SETTINGS = { version: 1, title: "A\u2028B", numbers: { maxFingers: 5 }, off: ["O14"] };
const [, SCRIPT] = /<script>(.*)<\/script>/s.exec(LOOP);
const addCode = (code) => applyEdits(LOOP, [["var wins", `${code}; var wins`]]);
let folder = "";

/** This waits without blocking, so that a test's own servers can answer. */
function run(cwd, args, env) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      args,
      { cwd, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const check = (args, env) =>
  run(folder, [join(ROOT, "dist/cli.js"), "check", "odd-even", ...args], env);
const handIn = (cwd, ...args) => run(cwd, [...START, "scripts/build/uploads-command.ts", ...args]);

beforeAll(() => {
  writeSite();
  writeCommand();
  folder = writeFiles({
    "class/ann/index.html": '<script src="js/app.js"></script>',
    "class/ann/js/app.js": SCRIPT,
    "class/bo.zip": makeZip({ "game.html": BROKEN }),
    "deep/pages/index.html": '<script src="../js/app.js"></script>',
    "deep/js/app.js": SCRIPT,
    "lost/index.html": '<script src="js/app.js"></script>',
    "lost/scripts/app.js": SCRIPT,
    "export.zip": makeZip({ "ann_1_2_a.html": LOOP, "bo_3_4_a.html": LOOP }),
    "five.html": LOOP.replaceAll("* 4", "* 5"),
    "own.html": applyEdits(readText("odd-even/coursework/index.html"), [
      ["maxFingers: 4", "maxFingers: 5"],
    ]),
    "modern.html": `<dialog id=d></dialog><form name=f></form>${addCode(
      'd.showModal(); d.close(); speechSynthesis.cancel(); document.f.reset(); fetch("a.json")',
    )}`,
    "slip.html": addCode("var n; if (n = 1) n++"),
    "endless.html": "<script>for (;;);</script>",
    "alerts.html": "<script>for (;;) alert();</script>",
    "reload.html": "<script>location.reload();</script>",
    "close.html": "<script>window.close();</script>",
    "old.html": Buffer.from(
      '<meta charset="windows-1252"><script>throw "\x93Hi\x94"</script>',
      "latin1",
    ),
    "loud.zip": makeZip({ "\u001b[2J.html": '<script>throw "\\u001b[31m\\u009b";</script>' }),
    "copy.html": readText("odd-even/hand-in.html").replace(
      'json">{}',
      `json">${JSON.stringify(SETTINGS)}`,
    ),
  });
});

test.each([
  [[], 2, "No path given"],
  [["gone.html"], 1, 'There is no file or folder "gone.html"'],
  [["five.html", "--settings", "five.html"], 2, "is not a copy of hand-in.html"],
  [["five.html", "--browser", "gone"], 2, 'There is no browser at "gone"'],
  [["five.html"], 2, "No browser was found. Install Chrome, Edge or Chromium"],
])("%j, with no browser at hand, exits with %d and one clear line", async (args, due, message) => {
  const { status, stdout, stderr } = await check(args, { CHROME_PATH: join(folder, "gone") });
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([
    due,
    "",
    [expect.stringContaining(message)],
  ]);
});

describeChromium("with a browser", () => {
  test.each([
    [["class/ann"], 0, /^Odd or Even, judged on index.html: 14 pass, 0 fail/],
    [["class/ann/index.html"], 0, /14 pass/],
    [["deep/pages/index.html"], 0, /14 pass/],
    [["lost/index.html"], 1, /0 pass.*A file of that name is at scripts\/app.js/s],
    [["class/bo.zip"], 1, /\nO4 {2}fail: .*\n {4}The hands were.*Next step: O4 fails/s],
    [
      ["class", "--page", "bo.zip/game.html"],
      1,
      /judged on bo.zip\/game.html.*\n.*--page: ann\/index.html/,
    ],
    [["five.html", "--settings", "copy.html"], 0, /13 pass.*: maxFingers is 5; O14 switched off/s],
    [["own.html"], 1, /O3 {2}fail.*In CONFIG, maxFingers is 5/s],
    [["own.html", "--own-config"], 0, /14 pass/],
    [["modern.html"], 0, /14 pass/],
    [["slip.html"], 0, /14 pass.*\nSlip: slip.html, line \d+: n = 1 sets n/s],
    [["endless.html"], 1, /0 pass.*endless loop/s],
    [["alerts.html"], 1, /0 pass.*pop-ups without end/s],
    [["reload.html"], 1, /0 pass.*reloaded itself/s],
    [["close.html"], 1, /^(?!.*out of time).*0 pass/s],
    [["old.html"], 1, /“Hi”/],
  ])("%j exits with %d", async (args, status, report) => {
    expect(await check(args)).toEqual({
      status,
      stdout: expect.stringMatching(report),
      stderr: "",
    });
  });

  test.each([[[]], [["--json"]]])("with %j, no code reaches the terminal", async (flags) => {
    const { stdout } = await check(["loud.zip", ...flags]);
    expect([stdout.includes("[31m"), stdout.match(/[^\P{Cc}\n]/gu)]).toEqual([true, null]);
  });

  test("--json gives the same report as data", async () => {
    const report = JSON.parse((await check(["five.html", "--json"])).stdout);
    expect(report).toMatchObject({
      version: 1,
      file: "five.html",
      counts: { fail: 1 },
      errors: [],
    });
    expect(report.rows[2]).toMatchObject({ line: "O3", result: "fail" });
  });

  (process.platform === "linux" ? test : test.skip)(
    "a browser that won't start is named with its reason, and the next is tried",
    async () => {
      const broken = join(makeTempFolder(), "chromium");
      const complaint = "[1:1:FATAL:zygote_host.cc] No usable sandbox!";
      writeFileSync(broken, `#!/bin/sh\necho "${complaint}" >&2\nexit 1`, { mode: 0o755 });
      const named = `"${broken}" did not start: No usable sandbox!\n`;
      const env = { PATH: `${dirname(broken)}:${process.env.PATH}`, CHROME_PATH: "" };
      expect([
        await check(["class/ann"], env),
        await check(["class/ann", "--browser", broken]),
      ]).toEqual([
        { status: 0, stdout: expect.stringContaining("14 pass"), stderr: named },
        {
          status: 2,
          stdout: "",
          stderr: expect.stringContaining(`${named}No browser would start`),
        },
      ]);
    },
  );

  test("a class is sent to the hand-in page", async () => {
    expect(await check(["export.zip"])).toEqual({
      status: 2,
      stdout: "",
      stderr: "This export holds 2 submissions. For a class, use hand-in.html.\n",
    });
  });

  test("npm run handin pairs a page only with a pack of that page's own values", async () => {
    const checkout = copyCheckout(["odd-even"]);
    writeFileSync(
      join(checkout, "odd-even/coursework/index.html"),
      readFileSync(join(folder, "own.html")),
    );
    const slip = applyEdits(readText("odd-even/index.html"), [['author: "",', 'author: ""']]);
    writeFileSync(join(checkout, "odd-even/index.html"), slip);
    expect(await handIn(checkout, "--own-config")).toEqual({
      status: 1,
      stdout: expect.stringContaining("odd-even/index.html, with no pack"),
      stderr: expect.stringMatching(/index.html, line \d+.*comma is missing/),
    });
    expect(existsSync(join(checkout, "dist/handin/odd-even/planning.zip"))).toBe(false);
    const pack = unzipSync(
      readFileSync(join(checkout, "dist/handin/odd-even/coursework/planning.zip")),
    );
    expect(strFromU8(pack["start-here.html"])).toMatch(
      /1 to 5.*13 are even and 12 odd.*14 pass, 0 fail/s,
    );
  });

  test("a page that is given to either command writes no file, and reaches no server", async () => {
    const [reached, target] = [[], makeTempFolder()];
    const tcp = createServer((socket) => socket.end(String(reached.push("tcp")))).listen(
      0,
      "127.0.0.1",
    );
    const udp = createSocket("udp4", () => reached.push("udp")).bind(0, "127.0.0.1");
    await Promise.all([once(tcp, "listening"), once(udp, "listening")]);
    const url = `http://127.0.0.1:${tcp.address().port}/`;
    const stun = `{ iceServers: [{ urls: "stun:127.0.0.1:${udp.address().port}" }] }`;
    const write = `getBuiltinModule("fs").writeFileSync(${JSON.stringify(join(target, "a"))}, "")`;
    const add = (tag, own) =>
      `document.head.append(Object.assign(document.createElement("${tag}"), ${own}))`;
    const tries = [
      ...["prompt", "document", "this"].map(
        (from) => `${from}.constructor.constructor("return process")().${write}`,
      ),
      `fetch("${url}")`,
      `navigator.sendBeacon("${url}")`,
      `new WebSocket("${url.replace("http", "ws")}")`,
      `new Image().src = "${url}"`,
      `open("${url}")`,
      `import("${url}")`,
      add("link", `{ rel: "preconnect", href: "${url}" }`),
      add("iframe", `{ src: "${url}" }`),
      add(
        "iframe",
        `{ srcdoc: '<script>const c = new RTCPeerConnection(${stun}); c.createDataChannel(""); c.setLocalDescription()</scr' + 'ipt>' }`,
      ),
      'Object.assign(document.createElement("a"), { href: "data:,a", download: "a" }).click()',
      `top.location = "${url}"`,
    ].map((code) => `(async () => { ${code} })().catch(() => {});`);
    const page = addCode(`addEventListener("unhandledrejection", () => {}); ${tries.join("\n")}`);
    const checkout = copyCheckout(["odd-even"]);
    writeFileSync(join(checkout, "odd-even/coursework/index.html"), page);
    writeFileSync(
      join(checkout, "odd-even/index.html"),
      `<script>window["loca" + "tion"] = "${url}"</script>`,
    );
    const results = [
      await check([join(checkout, "odd-even/coursework/index.html")]),
      await handIn(checkout),
    ];
    tcp.close();
    udp.close();
    expect(results.map(({ stdout }) => stdout.includes("14 pass"))).toEqual([true, true]);
    expect([reached, readdirSync(target)]).toEqual([[], []]);
  });
});
