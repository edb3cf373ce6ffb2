// Makes the sandbox's frame behave as a page that was opened from disk. A check and Play share it.

import type { Given } from "../visit.ts";
import { installScripts, runScript } from "./scripts.ts";
import { installStorage } from "./storage.ts";

/** What a check and Play each do in their own way. */
export interface Hooks {
  /** The page has reloaded itself, or gone to another. */
  leave(): void;
  noteError(error: unknown): void;
  noteMissing(link: string): void;
}

/** Gives the only way to speak to the hand-in page, before the page's own scripts could take it. */
export function openLine(): (text: string) => void {
  const { port1, port2 } = new MessageChannel();
  parent.postMessage("", "*", [port2]);
  return port1.postMessage.bind(port1);
}

/** Gives nothing for a picture that was not handed in. Files that lost their folders go by name. */
export function findPicture({ pictures, base }: Given, link: string): string | undefined {
  try {
    const path = decodeURIComponent(new URL(link, base).pathname).toLowerCase();
    return pictures[path] ?? pictures[path.slice(path.lastIndexOf("/") + 1)];
  } catch {
    return undefined;
  }
}

/** Writes a call of console.log as the console shows it, but for what `spell` makes of an object. */
function formatLog([first = "", ...rest]: unknown[], spell: (value: unknown) => string) {
  const text = spell(first).replace(/%[csdifoO]/g, (code) => {
    const value = rest.length > 0 ? spell(rest.shift()) : code;
    return code === "%c" ? "" : value;
  });
  return [text, ...rest.map(spell)].join(" ").trim();
}

export function catchConsole(log: (text: string) => void, spell: (value: unknown) => string): void {
  for (const name of ["log", "info", "warn", "error", "debug", "table", "group"] as const) {
    console[name] = (...values: unknown[]) => log(formatLog(values, spell));
  }
}

/** Only a new page is a leaving. A link may also run code, or lead to a part of this page. */
function followLink(link: unknown, leave: () => void): void {
  const address = String(link).trim();
  if (/^javascript:/i.test(address)) {
    new Function(address.slice("javascript:".length))();
  } else if (address.startsWith("#")) {
    location.replace(location.href.split("#")[0] + address);
  } else if (!/^(mailto|tel):/i.test(address)) {
    leave();
  }
}

function makeListeners(given: Given, { leave, noteError, noteMissing }: Hooks) {
  function sendForm(form: Element): void {
    const action = form.getAttribute("action") ?? "";
    followLink(action.startsWith("#") ? "" : action, leave);
  }
  HTMLFormElement.prototype.submit = function () {
    sendForm(this);
  };
  return {
    submit(event: Event) {
      const form = event.target as Element;
      if (!event.defaultPrevented && form.getAttribute("method") !== "dialog") {
        event.preventDefault();
        sendForm(form);
      }
    },
    click(event: Event) {
      const link = (event.target as Element).closest?.("a[href]");
      if (link && !event.defaultPrevented) {
        event.preventDefault();
        followLink(link.getAttribute("href"), link.matches("[target=_blank]") ? () => {} : leave);
      }
    },
    unhandledrejection(event: Event) {
      event.preventDefault();
      noteError((event as PromiseRejectionEvent).reason);
    },
    // The sandbox loads no file. Where one was handed in, its failure becomes a success.
    error(event: Event) {
      const tag = event.target instanceof Element && event.isTrusted ? event.target : undefined;
      const link = tag?.getAttribute("src") ?? "";
      const script = tag?.localName === "script" && given.spares[link];
      if (event instanceof ErrorEvent) {
        event.preventDefault();
        noteError(event.error ?? event.message);
      } else if (script) {
        event.stopImmediatePropagation();
        runScript(script, tag);
      } else if (tag?.localName === "script") {
        noteMissing(link);
      } else if (tag && findPicture(given, link) !== undefined) {
        event.stopImmediatePropagation();
        tag.dispatchEvent(new Event("load"));
      }
    },
  };
}

function installHistory(leave: () => void): void {
  function setState(state: unknown): void {
    Object.defineProperty(history, "state", { value: state, configurable: true });
  }
  const go = (distance = 0) => distance === 0 && leave();
  Object.assign(history, {
    replaceState: setState,
    pushState: setState,
    go,
    back() {},
    forward() {},
  });
  const assign = (link: unknown) => followLink(link, leave);
  const place = { reload: leave, assign, replace: assign };
  Object.assign(window, { __location: Object.defineProperty(place, "href", { set: assign }) });
}

export function installSurroundings(given: Given, stored: Record<string, string>, hooks: Hooks) {
  const listeners = makeListeners(given, hooks);
  const addListener = window.addEventListener.bind(window);
  function listen(): void {
    for (const [type, listener] of Object.entries(listeners)) {
      addListener(type, listener, { capture: type === "error" });
    }
  }
  listen();
  // A late document.write starts a new document, and takes every listener with the old one.
  new MutationObserver(listen).observe(document, { childList: true });
  // A picture that is loaded ahead of its use is in no document.
  window.Image = new Proxy(Image, {
    construct(Picture, sizes) {
      const picture = new Picture(...sizes);
      picture.addEventListener("error", listeners.error, { capture: true });
      return picture;
    },
  });
  installStorage(stored);
  installHistory(hooks.leave);
  installScripts(given);
  Object.assign(HTMLMediaElement.prototype, { play: async () => {}, pause() {}, load() {} });
  // The page's policy forbids the network, but does not cover these two.
  Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
  Object.assign(window, { parent: window, reportError: hooks.noteError });
  for (const own of [...document.scripts]) {
    own.remove();
  }
}
