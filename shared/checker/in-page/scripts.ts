// Runs the page's scripts when a browser would.
//
// Not every browser names such a script in an error's stack, but each gives a line. So blank lines
// move every script to line numbers of its own, beyond those of the page and the runner.

import type { Linking } from "../runner/modules.ts";
import type { Given, PageScript, Places } from "../visit.ts";

type Exports = Record<string, unknown>;
type ModuleBody = (imports: Exports, link: (own: Exports) => void) => () => Promise<void>;

const definitions = new Map<string, [Linking, ModuleBody]>();
const started = new Map<string, Exports>();
/** Each script that has run, with how many blank lines it was given. */
const placed: (PageScript & { offset: number })[] = [];
const FIRST_OFFSET = 50_000;
const MOST_CALLS = 10;
let nextOffset = FIRST_OFFSET;
let running: PageScript | undefined;

/** `tag` is the element that asked for the script's file, and that is told when it has run. */
function runScript(script: PageScript | undefined, tag?: Element | null): void {
  if (!script) {
    tag?.dispatchEvent(new Event("error"));
    return;
  }
  const { code } = script;
  const element = document.createElement("script");
  placed.push({ ...script, offset: nextOffset });
  element.textContent = "\n".repeat(nextOffset) + code;
  nextOffset += code.split("\n").length;
  running = script;
  document.documentElement.append(element);
  running = undefined;
  element.remove();
  tag?.dispatchEvent(new Event("load"));
}

function importModule(id: string): Exports {
  const [linking, body] = definitions.get(id) ?? [];
  const exports = started.get(id) ?? {};
  if (linking && body && !started.has(id)) {
    started.set(id, exports);
    const imports: Exports = Object.create(null);
    for (const [name, from, exported] of linking.imports) {
      const get = () => (exported === "*" ? importModule(from) : importModule(from)[exported]);
      Object.defineProperty(imports, name, { get });
    }
    const link = (own: Exports) => {
      // The module's own exports come first, so that a module which imports it back finds them.
      Object.defineProperties(exports, Object.getOwnPropertyDescriptors(own));
      linking.needs.forEach(importModule);
      for (const passed of linking.passesOn.map(importModule)) {
        Object.defineProperties(exports, {
          ...Object.getOwnPropertyDescriptors(passed),
          ...Object.getOwnPropertyDescriptors(own),
        });
      }
    };
    body(imports, link)().catch(window.reportError);
  }
  return exports;
}

/** Runs each script that the page adds a tag for. */
function watchTags({ spares }: Given, noteMissing: (link: string) => void): void {
  const seen = new WeakSet<Element>();
  new MutationObserver(() => {
    for (const tag of [...document.scripts]) {
      const link = tag.getAttribute("src");
      if (link && !seen.has(tag)) {
        seen.add(tag);
        if (!spares[link]) {
          noteMissing(link);
        }
        runScript(spares[link], tag);
      }
    }
  }).observe(document, { subtree: true, childList: true });
}

export function installScripts(given: Given, noteMissing: (link: string) => void): void {
  const { scripts, modules } = given;
  watchTags(given, noteMissing);
  const deferred = modules.map((script) => () => runScript(script));
  Object.assign(window, {
    __run(index: number, hasFile: boolean) {
      const [script, tag] = [scripts[index], hasFile ? document.currentScript : null];
      const run = () => runScript(script, tag);
      if (script?.isDeferred) {
        deferred.push(run);
      } else {
        run();
      }
    },
    __module: (id: string, ...definition: [Linking, ModuleBody]) => definitions.set(id, definition),
    __import: importModule,
  });
  document.addEventListener("readystatechange", () => {
    for (const run of deferred.splice(0)) {
      run();
    }
  });
}

/** The page's own calls in an error's stack, innermost first, each as "line:column". */
export function listCalls(error: unknown): string[] {
  const calls = String(Object(error).stack).match(/\d+:\d+(?=\)?$)/gm) ?? [];
  return calls.filter((call) => Number.parseInt(call, 10) > FIRST_OFFSET);
}

/** The first few of those that are in the student's own scripts, as files and lines. */
export function listPlaces(error: unknown, most: number): Places {
  const places = listCalls(error).flatMap((call): Places => {
    const line = Number.parseInt(call, 10);
    const script = placed.findLast(({ offset }) => offset < line);
    return script && !script.isLibrary
      ? [[script.path, line - script.offset + script.firstLine - 1]]
      : [];
  });
  return places.slice(0, most);
}

/** An error that stops a whole script has no stack, and gets that script's first line. */
export function placeError(error: unknown): Places {
  const places = listPlaces(error, MOST_CALLS);
  return places.length === 0 && running ? [[running.path, running.firstLine]] : places;
}
