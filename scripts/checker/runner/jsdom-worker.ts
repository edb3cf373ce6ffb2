// The thread that runs jsdom. It adds what a browser has, and jsdom lacks or is too slow at.

import { parentPort } from "node:worker_threads";
import { type DOMWindow, JSDOM, VirtualConsole } from "jsdom";

let current: DOMWindow | undefined;

/** Stands for sound or a canvas: it takes any call, and does nothing. */
const INERT: object = new Proxy(class {}.constructor, {
  get: (_target, key) =>
    key === Symbol.toPrimitive ? () => 0 : key === "then" ? undefined : INERT,
  set: () => true,
  apply: () => INERT,
  construct: () => INERT,
});

function listHidingSelectors(rules: CSSRuleList): string[] {
  return ([...rules] as CSSStyleRule[]).flatMap(({ cssRules, cssText, selectorText }) => {
    if (cssRules) {
      return listHidingSelectors(cssRules);
    }
    const hides = /display: none|visibility: hidden|opacity: 0;/.test(cssText);
    return hides && selectorText && !selectorText.includes("::") ? [selectorText] : [];
  });
}

/** Computing a style is slow here, so this vouches for each element that no rule could hide. */
function addCheckVisibility(window: DOMWindow): void {
  const { document } = window;
  const changes = new window.MutationObserver(forget);
  let suspects: Set<Element> | undefined;
  function forget(): void {
    suspects = undefined;
  }
  function listSuspects(): Element[] {
    const selectors = [...document.styleSheets].flatMap(({ cssRules }) =>
      listHidingSelectors(cssRules),
    );
    return ["[hidden], dialog", ...selectors].flatMap((selector) => {
      try {
        return [...document.querySelectorAll(selector)];
      } catch {
        // jsdom does not know every selector.
        return [];
      }
    });
  }
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  window.Element.prototype.checkVisibility = function () {
    suspects = changes.takeRecords().length > 0 || !suspects ? new Set(listSuspects()) : suspects;
    return (
      !suspects.has(this) && !/display|visibility|opacity/.test(this.getAttribute("style") ?? "")
    );
  };
}

function equipWindow(window: DOMWindow): void {
  current = window;
  addCheckVisibility(window);
  Object.assign(window, {
    setImmediate,
    structuredClone,
    AudioContext: INERT,
    matchMedia: () => ({ matches: false, addEventListener() {}, addListener() {} }),
    postMessage(text: string) {
      parentPort?.postMessage(text);
      setImmediate(() => window.close());
    },
  });
  Object.assign(window.Element.prototype, { scrollIntoView() {}, scrollTo() {} });
  Object.assign(window.HTMLCanvasElement.prototype, { getContext: () => INERT });
  Object.defineProperty(window.HTMLElement.prototype, "innerText", {
    get(this: HTMLElement) {
      return this.textContent;
    },
    set(this: HTMLElement, text: string | null) {
      this.textContent = text;
    },
  });
}

process.on("unhandledRejection", (reason) => current?.reportError(reason));
parentPort?.on("message", (html: string) => {
  const virtualConsole = new VirtualConsole();
  new JSDOM(html, {
    runScripts: "dangerously",
    pretendToBeVisual: true,
    virtualConsole,
    beforeParse: equipWindow,
  });
});
