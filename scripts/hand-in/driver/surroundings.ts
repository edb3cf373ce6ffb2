// What the checked page finds around it: storage of its own, a console, and no way out.

import type { Transcript } from "../../../shared/planning/types.ts";

function installStorage(stored: Record<string, string>): void {
  const methods = {
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: unknown) => Object.assign(stored, { [key]: String(value) }),
    removeItem: (key: string) => delete stored[key],
    clear() {},
  };
  const storage = new Proxy(stored, {
    get: (_target, key) => Reflect.get(methods, key) ?? Reflect.get(stored, key),
  });
  Object.defineProperty(window, "localStorage", { value: storage });
  // This one ends with the visit, so nothing needs to be kept.
  const ignored = { getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
  Object.defineProperty(window, "sessionStorage", { value: ignored });
  Object.defineProperty(document, "cookie", {
    get: () => stored.cookie ?? "",
    set: (cookie: string) => methods.setItem("cookie", cookie.split(";")[0]),
  });
}

function formatLog([format, ...values]: unknown[]): Transcript["logs"][number] {
  const text = String(format).replace(/%[csdifoO]/g, (code) => {
    const value = String(values.shift() ?? "");
    return code === "%c" ? "" : value;
  });
  const whole = [text, ...values].join(" ").replace(/\s+/g, " ").trim();
  return { text: whole, isStyled: String(format).includes("%c") };
}

export function installSurroundings(transcript: Transcript): void {
  installStorage(transcript.storage);
  for (const name of ["log", "info", "warn", "error"] as const) {
    console[name] = (...args: unknown[]) => transcript.logs.push(formatLog(args));
  }
  // Every visit is the same: it has painted, it wants motion, and it has no history.
  Object.assign(performance, { getEntriesByType: () => [{}] });
  Object.assign(history, { replaceState() {} });
  Object.assign(window, {
    matchMedia: () => ({ matches: false, addEventListener() {}, addListener() {} }),
    // The content policy does not cover these.
    RTCPeerConnection: undefined,
    webkitRTCPeerConnection: undefined,
  });
}

function collectText(node: Node): string {
  if (!(node instanceof Element)) {
    return node instanceof Text ? node.data : "";
  }
  if (node.matches("script, style, template, [hidden]")) {
    return "";
  }
  const text = [...node.childNodes].map(collectText).join("");
  // A span may hold part of a word.
  return node.matches("span") ? text : ` ${text} `;
}

export function readShownText(element: Element): string {
  return collectText(element).replace(/\s+/g, " ").trim();
}
