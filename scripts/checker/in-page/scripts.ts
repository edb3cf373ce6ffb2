// Runs the page's scripts when a browser would, each under its file's name.

import type { Linking } from "../runner/modules.ts";
import type { Crash, PageScript } from "../visit.ts";

type Exports = Record<string, unknown>;
type ModuleBody = (imports: Exports, link: (own: Exports) => void) => () => Promise<void>;

const definitions = new Map<string, [Linking, ModuleBody]>();
const started = new Map<string, Exports>();
/** A script's name in a stack is "script-3", which is its place in this list. */
const paths: string[] = [];
let running = "";

function runScript({ path, code }: PageScript): void {
  const element = document.createElement("script");
  element.textContent = `${code}\n//# sourceURL=script-${paths.push(path) - 1}`;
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

/** The files and lines in an error's stack. One that stops a whole script has none, and gets its first. */
export function listPlaces(error: unknown): Crash["places"] {
  const frames = [...String(Object(error).stack).matchAll(/script-(\d+):(\d+)/g)];
  const places = frames.map(([, index, line]): Crash["places"][number] => [
    paths[Number(index)] ?? "",
    Number(line),
  ]);
  return places.length === 0 && running ? [[running, 1]] : places;
}
