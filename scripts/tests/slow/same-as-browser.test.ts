// Small pages, each using one thing that students use, say the same when they are opened plainly,
// in a check and in Play. Each page logs once.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { preparePage } from "../../../shared/checker/runner/prepare.ts";
import { openSubmission } from "../../../shared/checker/submission/submission.ts";
import { openWork } from "../../../shared/checker/submission/work.ts";
import { bundleTool, loadChecker } from "../../build/checkers.ts";
import { describeChromium, openAddress } from "../../testing/chromium.ts";
import { wrapFiles } from "../../testing/files.ts";
import { openHandIn } from "../../testing/hand-in.ts";
import { writeFiles } from "../../testing/temp-folder.ts";

const DIE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const FILES = {
  "game.js": "var order = (window.order || '') + 'g'; function roll() { return 4; }",
  "lib/more.js": "var more = 'more';",
  "blank.js": "\n",
  "css/main.css": '@import "hide.css"; p { color: rgb(1, 2, 3) }',
  "css/hide.css": ".hidden { display: none }",
  "img/die1.svg": DIE,
};

/** The code runs once the page has loaded. */
const after = (html, code) =>
  `<!doctype html>${html}<script>addEventListener("load", async () => { ${code} })</script>`;
const tell = (html, value) => after(html, `console.log(String(${value}))`);

const PAGES = {
  "a javascript: link": after('<a id=a href="javascript:console.log(1 + 1)">Go</a>', "a.click()"),
  "a link to #": tell(
    '<a id=a href="#" onclick="n++">Go</a><script>var n = 0</script>',
    "(a.click(), n)",
  ),
  "a link to a part": after(
    '<a id=a href="#end">Go</a><p id=end>',
    "onhashchange = () => console.log(location.hash); a.click()",
  ),
  "location.href to a part": after(
    "<p id=score>",
    'location.href = "#score"; console.log(location.hash)',
  ),
  "location.hash": after("", 'location.hash = "two"; console.log(location.hash)'),
  "window.location to a part": after("", 'window.location = "#score"; console.log(location.hash)'),
  "self.location to a part": after("", 'self.location = "#score"; console.log(location.hash)'),
  "the page's own name, by self": tell("", 'self.location.href.endsWith("/index.html")'),
  "the page's own name": tell(
    "",
    '[location.pathname.split("/").pop(), window.location.href.endsWith("/index.html")]',
  ),
  "import.meta":
    '<script type=module>console.log(new URL("a.png", import.meta.url).protocol)</script>',
  "a script's onload": '<script src="game.js" onload="console.log(roll())"></script>',
  "a script's onerror": '<script src="gone.js" onerror="console.log(0)"></script>',
  "the body's onload": '<body onload="console.log(typeof roll)"><script src="game.js"></script>',
  defer: tell('<script defer src="game.js"></script><script>var order = "i"</script>', "order"),
  DOMContentLoaded:
    '<script>document.addEventListener("DOMContentLoaded", () => console.log(p.id))</script><p id=p>',
  "a script in the head":
    '<head><script>console.log(String(document.getElementById("p")))</script></head><p id=p>',
  "a module in the page":
    "<script type=module>const a = await 1; console.log(a + p.id + typeof this)</script><p id=p>",
  "a script of one line break": tell('<script src="blank.js"></script>', "1"),
  "thousands of a<b": tell(`<script>var a = 1, b = 2; ${"a<b;".repeat(6000)}</script>`, "a"),
  "a base": tell('<base href="lib/"><script src="more.js"></script>', "more"),
  "a script by createElement": after(
    "",
    'const s = document.createElement("script"); s.src = "game.js"; s.onload = () => console.log(roll()); document.body.append(s)',
  ),
  "a script by document.write": tell(
    "<script>document.write('<script src=\"game.js\"></' + 'script>')</script>",
    "roll()",
  ),
  "let and const across scripts": tell(
    "<script>let a = 1; const b = 2; class C {}</script>",
    "[a, b, C.name, window.a]",
  ),
  "use strict":
    '<script>"use strict"; try { stray = 1 } catch (e) { console.log(e.name) }</script>',
  "no doctype":
    '<p class="Face"><script>console.log(document.compatMode + document.querySelectorAll(".face").length)</script>',
  "a doctype": tell(
    '<p class="Face">',
    'document.compatMode + document.querySelectorAll(".face").length',
  ),
  "parent.postMessage": after("", 'parent.postMessage("ready", "*"); console.log("sent")'),
  "a form with javascript:": tell(
    '<form action="javascript:void(0)" onsubmit="n++"><button id=b></button></form><script>var n = 0</script>',
    "(b.click(), n)",
  ),
  "a form that returns false": tell(
    '<form onsubmit="n++; return false"><button id=b></button></form><script>var n = 0</script>',
    "(b.click(), n)",
  ),
  "a required field": tell(
    '<form onsubmit="n++"><input required><button id=b></button></form><script>var n = 0</script>',
    "(b.click(), n)",
  ),
  "a form by its name": tell(
    "<form name=game><input name=who value=Ann></form>",
    'document.game.who.value + new FormData(document.game).get("who")',
  ),
  "radios and a select": tell(
    "<input type=radio name=r value=a><input type=radio name=r value=b id=b><select id=s><option>x<option selected>y</select>",
    '(b.click(), document.querySelector(":checked").value + s.value)',
  ),
  "a dialog": after(
    "<dialog id=d><form method=dialog><button id=b value=ok></button></form></dialog>",
    "d.showModal(); const was = d.open; b.click(); console.log(String([was, d.open, d.returnValue]))",
  ),
  "document.write while loading": tell(
    '<p id=p><script>document.write("Hi")</script></p>',
    "p.innerText",
  ),
  "document.write at the end": after(
    "<p>Old",
    'setTimeout(() => { document.write("Won"); console.log(document.body.innerText) })',
  ),
  "innerHTML with a handler": after(
    "<p id=p>",
    "p.innerHTML = '<button onclick=\"console.log(this.tagName)\"></button>'; p.firstChild.click()",
  ),
  "a template": tell(
    "<template id=t><b>x</b></template>",
    "t.content.cloneNode(true).firstChild.outerHTML",
  ),
  "classList and dataset": tell(
    "<p id=p data-seat=2>",
    '[p.classList.toggle("on"), p.dataset.seat]',
  ),
  "style sheets": tell(
    '<link rel=stylesheet href="css/main.css"><p id=p class=hidden>',
    "[getComputedStyle(p).color, getComputedStyle(p).display]",
  ),
  "a style sheet's tag": tell(
    '<link rel=icon href="img/die1.svg"><link id=theme rel=stylesheet href="css/main.css" onerror="console.log(0)">',
    '[theme.getAttribute("href"), document.querySelector("link").rel]',
  ),
  layout: tell('<div id=d style="width: 50px; padding: 5px"></div>', "d.offsetWidth"),
  "a transition": after(
    '<p id=p style="transition: opacity 20ms">a',
    "p.ontransitionend = (e) => console.log(e.propertyName); p.offsetWidth; p.style.opacity = 0",
  ),
  "element.animate": after(
    "<p id=p>a",
    'await p.animate([{ opacity: 0 }], 20).finished; console.log("done")',
  ),
  "an animation that is steered": after(
    "<p id=p>a",
    "const a = p.animate([{ opacity: 0 }], 20); a.updatePlaybackRate(2); a.onfinish = () => console.log(a.playState)",
  ),
  "an animation that stays": after(
    "<p id=p>a",
    'await p.animate([{ opacity: 0 }], { duration: 20, fill: "forwards" }).finished; console.log(getComputedStyle(p).opacity)',
  ),
  "an animation that is played again": after(
    "<p id=p>a",
    "let n = 0; const a = p.animate([{ opacity: 0 }], 20); a.onfinish = () => (++n < 2 ? a.play() : console.log(n))",
  ),
  "an animation that is cancelled": after(
    "<p id=p>a",
    "let n = 0; const a = p.animate([{ opacity: 0 }], 20); a.onfinish = () => n++; a.cancel(); setTimeout(() => console.log(n), 90)",
  ),
  "a picture": after(
    "<img id=i>",
    'i.onload = () => console.log(i.getAttribute("src")); i.src = "img/die1.svg"',
  ),
  "a picture that is loaded ahead": after(
    "",
    'const i = new Image(); i.onload = () => console.log("in"); i.src = "img/die1.svg"',
  ),
  "a picture on a canvas": after(
    "<canvas id=c></canvas>",
    'const i = new Image(); i.src = "img/die1.svg"; i.onload = () => console.log(String(c.getContext("2d").drawImage(i, 0, 0)))',
  ),
  "a picture of the page's, on a canvas": after(
    '<img id=i src="img/die1.svg"><canvas id=c></canvas>',
    'await i.decode(); console.log(String(c.getContext("2d").drawImage(i, 0, 0)))',
  ),
  "a picture as a canvas's pattern": after(
    '<img id=i src="img/die1.svg"><canvas id=c></canvas>',
    'const pen = c.getContext("2d"); pen.fillStyle = pen.createPattern(i, "repeat"); console.log("filled")',
  ),
  "a picture's whole address": tell(
    '<img id=i src="img/die1.svg">',
    'i.src.endsWith("/img/die1.svg")',
  ),
  "a missing picture": '<img src="gone.png" onerror="console.log(0)">',
  "a canvas": after(
    "<canvas id=c></canvas>",
    'const x = c.getContext("2d"); x.fillRect(0, 0, 1, 1); console.log(String(x.getImageData(0, 0, 1, 1).data))',
  ),
  "sound and speech": tell(
    "",
    '[new Audio("a.mp3").paused, typeof new AudioContext().createOscillator, typeof speechSynthesis.speak]',
  ),
  "a fetch of a file": after("", 'fetch("game.js").catch((e) => console.log(e.message))'),
  localStorage: after(
    "",
    'localStorage.clear(); localStorage.best = 3; console.log(String([localStorage.getItem("best") + 1, localStorage.getItem("no"), localStorage.length]))',
  ),
  sessionStorage: after(
    "",
    'sessionStorage.setItem("a", JSON.stringify([1])); console.log(sessionStorage.getItem("a"))',
  ),
  "timers in order": after(
    "",
    'let s = ""; setTimeout(() => console.log(s), 90); setTimeout(() => (s += "t"), 5); Promise.resolve().then(() => (s += "p"))',
  ),
  "an interval": after(
    "",
    "let n = 0; const id = setInterval(() => { if (++n === 3) { clearInterval(id); console.log(n) } }, 5)",
  ),
  "this in a timer": after(
    "",
    "class Ship { fire() { console.log(this === window) } } setTimeout(new Ship().fire, 5)",
  ),
  "clearing what is no such timer": after(
    "",
    "clearInterval(requestAnimationFrame(() => {})); clearInterval(() => {}); clearTimeout(99); console.log(1)",
  ),
  "a timer with text": after("", 'setTimeout("console.log(7)", 5)'),
  "animation frames": after("", "requestAnimationFrame((time) => console.log(typeof time))"),
  "a key": after(
    "",
    'onkeydown = (e) => console.log(e.key); document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true }))',
  ),
  "the old global event": after(
    '<button id=b onclick="f()"></button><script>function f() { console.log(event.target.id) }</script>',
    "b.click()",
  ),
  "a variable called name":
    "<script>var name = 5, status = 1; console.log(typeof name + typeof status)</script>",
  "a variable called parent": "<script>var parent = 5; console.log(parent + 1)</script>",
  "a variable called location":
    "<script>function f() { let location = { href: 1 }; location.href = 2; return location.href } console.log(f())</script>",
  "a variable called location that is set":
    '<script>function f() { let location; location = "base"; return location } console.log(f())</script>',
  "a link whose click is stopped": after(
    '<a id=a href="JavaScript:console.log(1)" onclick="event.stopPropagation()"></a>',
    "a.click()",
  ),
  "a property called location": tell(
    '<script>function Ship() { const self = this; self.location = "base" }</script>',
    "new Ship().location",
  ),
  classes:
    "<script>class A { #n = 1; get n() { return this.#n } } class B extends A { constructor() { super(); this.m = 2 } } console.log(new B().n + new B().m)</script>",
  history: after("", 'history.pushState({ n: 2 }, ""); console.log(history.state.n)'),
  "window.onerror":
    "<script>onerror = (message) => { console.log(message); return true }</script><script>missing()</script>",
  "the title and the address": tell(
    "<title>Pig</title>",
    "[document.title, location.search, new URLSearchParams(location.search).get('a')]",
  ),
  accents: '<meta charset=utf-8><script>console.log("Zoë 🎲".length)</script>',
};

/** Gives the first line of the console, from a check whose player does nothing and from Play. */
const FRAME = `import { addHost, listenTo, openInFrame } from "./shared/checker/runner/frame.ts";
  window.hear = async ([checked, played]) => {
    const { steps, crashes, cutShort } = JSON.parse(await openInFrame(checked));
    const host = addHost(document.querySelector("header"), played);
    const line = await new Promise((resolve) => {
      const findLog = (text) => JSON.parse(text).lines.find(([kind]) => kind === "log");
      listenTo(host, (text) => findLog(text) && resolve(findLog(text)[1]), AbortSignal.timeout(20_000));
      setTimeout(resolve, 20_000, "nothing");
    });
    host.remove();
    return [steps[0].messages.find(({ kind }) => kind === "console")?.text ?? [cutShort, crashes], line];
  };`;

async function hearPlainly(page, files) {
  const [line] = await Promise.all([
    page.waitForEvent("console", (each) => each.type() === "log"),
    page.goto(pathToFileURL(join(writeFiles(files), "index.html")).href),
  ]);
  return line.text();
}

describeChromium("the sandbox", () => {
  test("there are at least 40 pages, and each says the same in all three", async () => {
    const [runner] = bundleTool(
      'import { runVisit } from "./shared/checker/in-page/run.ts"; runVisit(function* () {});',
    );
    const bundles = { ...(await loadChecker("odd-even")).bundles, runner };
    const page = await openAddress("about:blank", { hasErrors: true });
    const handIn = await openHandIn("odd-even", { hasErrors: true });
    await handIn.evaluate(bundleTool(FRAME)[0]);
    const [plain, framed] = [{}, {}];
    for (const [name, html] of Object.entries(PAGES)) {
      const files = { ...FILES, "index.html": html };
      const work = await openWork(wrapFiles(files));
      const { write } = await preparePage(
        openSubmission(work.files, { path: "index.html", text: html }),
        bundles,
      );
      const pictures = { "/~/~/~/img/die1.svg": `data:image/svg+xml,${encodeURIComponent(DIE)}` };
      const [text, heard] = await Promise.all([
        hearPlainly(page, files),
        handIn.evaluate(
          (both) => window.hear(both),
          [write({ scenario: null }), write({ pictures, chance: "Real" })],
        ),
      ]);
      [plain[name], framed[name]] = [[text, text], heard];
    }
    expect(Object.keys(plain).length).toBeGreaterThanOrEqual(40);
    expect(framed).toEqual(plain);
  });
});
