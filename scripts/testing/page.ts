// Opens a page, built from the source, in jsdom, with scripted answers, loaded dice and a clock that never waits.

import { Script } from "node:vm";
import { JSDOM, VirtualConsole } from "jsdom";
import { renderGamePage } from "../build/pages.ts";
import { scriptDraws } from "./draws.ts";
import { applyEdits } from "./edits.ts";

/** Longer timers are the computer's pace, and run only when a test lets time pass. */
const SHORT_TIMER_MS = 750;

const rendered = new Map();

/** Builds the page from the source, once. Each edit is [text, replacement], and must apply. */
export function renderPage(game, edition = "full", edits = []) {
  const key = `${game} ${edition}`;
  rendered.set(key, rendered.get(key) ?? renderGamePage(game, edition));
  return applyEdits(rendered.get(key), edits);
}

const compiled = new Map();

/** jsdom is slow to read a long script, so a full page's is compiled once, and run on each page. */
function compile(code) {
  compiled.set(code, compiled.get(code) ?? new Script(code));
  return compiled.get(code);
}

/** jsdom walks the whole page to find an id by a selector, but not by getElementById. */
function speedUpIds({ document, Document }) {
  for (const name of ["querySelector", "querySelectorAll"]) {
    document[name] = (selector) => {
      const [, id, rest] = /^#([\w-]+)(?: ([^,>]+))?$/.exec(selector) ?? [];
      const element = id && document.getElementById(id);
      if (element && (rest || name === "querySelector")) {
        return rest ? element[name](rest) : element;
      }
      return Document.prototype[name].call(document, selector);
    };
  }
}

const openPages = [];

afterEach(() => {
  const errors = openPages.flatMap((page) => page.errors);
  for (const page of openPages.splice(0)) {
    page.window.close();
  }
  if (errors.length > 0) {
    throw errors[0];
  }
});

class GamePage {
  dialogs = [];
  consoleCalls = [];
  errors = [];
  timers = new Map();
  timerCount = 0;

  constructor(
    game,
    { edition, edits, query = "", state, answers = [], draws = [], prompt, patch },
  ) {
    this.answers = [...answers];
    this.random = scriptDraws(draws);
    // When the script runs out, the player presses Cancel.
    this.reply = prompt ?? (() => this.answers.shift() ?? null);

    // jsdom draws nothing, and would spend most of its time reading the style.
    const html = renderPage(game, edition, edits).replace(/<style>.*<\/style>/s, "");
    const start = html.indexOf("<script>\n// =====");
    const script =
      start < 0 ? "" : html.slice(start + "<script>".length, html.lastIndexOf("</script>"));
    const virtualConsole = new VirtualConsole();
    virtualConsole.on("log", (...args) => this.consoleCalls.push(args));
    virtualConsole.on("jsdomError", (error) => this.errors.push(error));
    const dom = new JSDOM(html.replace(script, ""), {
      url: `http://localhost/${game}/index.html?${query}`,
      runScripts: "dangerously",
      virtualConsole,
      beforeParse: (window) => {
        this.window = window;
        this.install(window);
        window.history.replaceState(state ?? null, "");
        patch?.(window);
      },
    });
    compile(script).runInContext(dom.getInternalVMContext());
  }

  install(window) {
    speedUpIds(window);
    window.Math.random = this.random;
    window.reportError = (error) => this.errors.push(error);
    window.Element.prototype.scrollIntoView = () => {};
    window.setTimeout = (run, delay = 0, ...args) => {
      this.timers.set(++this.timerCount, { run: () => run(...args), delay });
      return this.timerCount;
    };
    window.clearTimeout = (id) => this.timers.delete(id);
    window.requestAnimationFrame = (run) => window.setTimeout(run, 16);
    window.alert = (text) => this.record({ kind: "alert", text });
    window.prompt = (text, prefill) => {
      this.record({ kind: "prompt", text, prefill, answersLeft: this.answers.length });
      return this.reply(text, prefill);
    };
  }

  record(dialog) {
    this.dialogs.push({
      answersLeft: this.answers.length,
      ...dialog,
      board: this.find("#board") && this.read("#board"),
    });
  }

  /** Runs the page until it is waiting for the player. */
  async settle(longestDelay = SHORT_TIMER_MS) {
    for (let step = 0; step < 50_000; step++) {
      await new Promise(setImmediate);
      const [id, timer] = [...this.timers].find(([, each]) => each.delay <= longestDelay) ?? [];
      if (!timer) {
        return;
      }
      this.timers.delete(id);
      timer.run();
    }
    throw new Error("The page never came to rest.");
  }

  find(selector) {
    return this.window.document.querySelector(selector);
  }

  findAll(selector) {
    return [...this.window.document.querySelectorAll(selector)];
  }

  read(selector) {
    return this.find(selector).textContent.replace(/\s+/g, " ").trim();
  }

  get prompts() {
    return this.dialogs.filter(({ kind }) => kind === "prompt").map(({ text }) => text);
  }

  get alerts() {
    return this.dialogs.filter(({ kind }) => kind === "alert").map(({ text }) => text);
  }

  get log() {
    return this.findAll("#log li").map((line) => line.textContent);
  }

  get offered() {
    return this.findAll("[data-answer]:not([hidden])").map((button) => button.dataset.answer);
  }

  /** Takes a selector, or the data-answer of a button. It must be showing. */
  async click(...names) {
    for (const name of names) {
      const button = this.find(/^[#[]/.test(name) ? name : `[data-answer="${name}"]`);
      if (!button || button.closest("[hidden]") || button.disabled) {
        throw new Error(`"${name}" is not on offer at: ${this.read("#question")}`);
      }
      button.click();
      await this.settle();
    }
  }

  async enter(text) {
    this.find("#field").value = text;
    await this.click("#ok");
  }

  /** What a reload of this page would start from. */
  get saved() {
    return { query: this.window.location.search.slice(1), state: this.window.history.state };
  }

  /** Goes back to pop-ups and gives these answers. */
  async answer(...answers) {
    this.answers.push(...answers);
    await this.click("#use-popups");
  }
}

export async function openGame(game, options = {}) {
  const page = new GamePage(game, options);
  openPages.push(page);
  await page.settle();
  return page;
}
