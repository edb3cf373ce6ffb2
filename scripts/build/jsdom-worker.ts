// The thread that runs jsdom. It adds what a browser has, and jsdom lacks or is too slow at.

import { parentPort } from "node:worker_threads";
import { type DOMWindow, JSDOM, VirtualConsole } from "jsdom";

let current: DOMWindow | undefined;

type Port = { onmessage?(event: { data: unknown }): void };

/** As much of a MessageChannel as the runner uses. */
class Channel {
  port1 = this.makePort("port2");
  port2 = this.makePort("port1");

  makePort(other: "port1" | "port2"): Port & { postMessage(data: unknown): void } {
    return { postMessage: (data) => setImmediate(() => this[other].onmessage?.({ data })) };
  }
}

const SHOWING = ["display", "visibility", "opacity"];

/** jsdom does not know every selector. */
function findMatches(document: Document, selector: string): Element[] {
  try {
    return [...document.querySelectorAll(selector)];
  } catch {
    return [];
  }
}

/** Ids outweigh classes, which outweigh tags. */
function weigh(selector: string): number {
  const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
  return 10_000 * count(/#/g) + 100 * count(/[.[]|:(?!not)/g) + count(/(^|[ >+~])[a-z]/gi);
}

/** Gives each element's winning values. As on a wide screen, rules under @media don't count. */
function cascade(document: Document): Map<Element, Record<string, string>> {
  const rules = [...document.styleSheets].flatMap(
    ({ cssRules }) => [...cssRules] as CSSStyleRule[],
  );
  const claims = rules.flatMap(({ selectorText, style }) =>
    SHOWING.filter((name) => selectorText && style.getPropertyValue(name)).flatMap((name) =>
      selectorText.split(/,(?![^(]*\))/).map((selector) => {
        const isImportant = style.getPropertyPriority(name) !== "";
        const key = isImportant ? `!${name}` : name;
        return { selector, key, value: style.getPropertyValue(name) };
      }),
    ),
  );
  const styles = new Map<Element, Record<string, string>>();
  for (const { selector, key, value } of claims.sort(
    (a, b) => weigh(a.selector) - weigh(b.selector),
  )) {
    for (const element of findMatches(document, selector)) {
      styles.set(element, { ...styles.get(element), [key]: value });
    }
  }
  return styles;
}

/** Computing a whole style is slow here, so this works out only whether an element shows. */
function lightenStyles(window: DOMWindow): void {
  let styles: ReturnType<typeof cascade> | undefined;
  // An animation changes inline styles at each frame, and those are read apart from the cascade.
  function noteChanges(records: MutationRecord[]): void {
    styles = records.every(({ attributeName }) => attributeName === "style") ? styles : undefined;
  }
  const changes = new window.MutationObserver(noteChanges);
  changes.observe(window.document, { subtree: true, childList: true, attributes: true });
  function getComputedStyle(element: HTMLElement) {
    noteChanges(changes.takeRecords());
    styles ??= cascade(window.document);
    const own = styles.get(element) ?? {};
    const getPropertyValue = (name: string) =>
      own[`!${name}`] || element.style?.getPropertyValue(name) || (own[name] ?? "");
    const [display, visibility, opacity] = SHOWING.map(getPropertyValue);
    const isClosed =
      element.hasAttribute("hidden") ||
      (element.localName === "dialog" && !element.hasAttribute("open"));
    // jQuery shows a hidden element by giving it the display that a new one has.
    return {
      display: isClosed ? "none" : display || "block",
      visibility,
      opacity,
      getPropertyValue,
    };
  }
  Object.assign(window, { getComputedStyle });
}

/** jsdom walks the whole page for a selector, even for a plain id, which it has an index of. */
function quickenIds({ Document: { prototype } }: DOMWindow): void {
  const { getElementById, querySelector } = prototype;
  prototype.querySelector = function (this: Document, selector: string) {
    return /^#[a-z][\w-]*$/i.test(selector)
      ? getElementById.call(this, selector.slice(1))
      : querySelector.call(this, selector);
  };
}

function equipWindow(window: DOMWindow): void {
  current = window;
  lightenStyles(window);
  quickenIds(window);
  Object.assign(window, {
    structuredClone,
    MessageChannel: Channel,
    matchMedia: () => ({ matches: false, addEventListener() {}, addListener() {} }),
    postMessage(_text: string, _origin: string, [port]: Port[]) {
      (port as Port).onmessage = ({ data }) => {
        parentPort?.postMessage(data);
        setImmediate(() => window.close());
      };
    },
  });
  const animate = () => ({ finished: Promise.resolve() });
  Object.assign(window.Element.prototype, { animate, scrollIntoView() {}, scrollTo() {} });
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
