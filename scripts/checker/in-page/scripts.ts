// Runs the page's scripts when a browser would.
//
// Not every browser names such a script in an error's stack, but each gives a line. So blank lines
// move every script to line numbers of its own, beyond those of the page and the runner.

import type { Linking } from "../runner/modules.ts";
import type { Crash, PageScript } from "../visit.ts";

type Exports = Record<string, unknown>;
type ModuleBody = (imports: Exports, link: (own: Exports) => void) => () => Promise<void>;

const definitions = new Map<string, [Linking, ModuleBody]>();
const started = new Map<string, Exports>();
/** Each script that has run, with how many blank lines it was given. */
const placed: { path: string; offset: number }[] = [];
const FIRST_OFFSET = 50_000;
let nextOffset = FIRST_OFFSET;
let running = "";

function runScript({ path, code }: PageScript): void {
  const element = document.createElement("script");
  placed.push({ path, offset: nextOffset });
  element.textContent = "\n".repeat(nextOffset) + code;
  nextOffset += code.split("\n").length;
  running = path;
  document.documentElement.append(element);
  running = "";
  element.remove();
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

export function installScripts(scripts: PageScript[], modules: PageScript[]): void {
  const deferred = [...modules];
  Object.assign(window, {
    __run(index: number) {
      const script = scripts[index] as PageScript;
      if (script.isDeferred) {
        deferred.push(script);
      } else {
        runScript(script);
      }
    },
    __module: (id: string, ...definition: [Linking, ModuleBody]) => definitions.set(id, definition),
    __import: importModule,
  });
  document.addEventListener("readystatechange", () => deferred.splice(0).forEach(runScript));
}

/** The page's own calls in an error's stack, innermost first, each as "line:column". */
export function listCalls(error: unknown): string[] {
  const calls = String(Object(error).stack).match(/\d+:\d+(?=\)?$)/gm) ?? [];
  return calls.filter((call) => Number.parseInt(call, 10) > FIRST_OFFSET);
}

/** The same as files and lines. An error that stops a whole script has no stack, and gets line 1. */
export function listPlaces(error: unknown): Crash["places"] {
  const places = listCalls(error).map((call): Crash["places"][number] => {
    const line = Number.parseInt(call, 10);
    const { path = "", offset = 0 } = placed.findLast((each) => each.offset < line) ?? {};
    return [path, line - offset];
  });
  return places.length === 0 && running ? [[running, 1]] : places;
}
