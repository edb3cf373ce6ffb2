// Makes the sandbox's frame behave as a page that was opened from disk. A check and Play share it.

import type { Given } from "../visit.ts";
import { afterPage, closeExits, keepForm, keepLink } from "./exits.ts";
import { replaceFailure } from "./pictures.ts";
import { installScripts } from "./scripts.ts";
import { installStorage } from "./storage.ts";

/** What a check and Play each do in their own way. */
export interface Hooks {
  /** The page has reloaded itself, or gone to another. */
  leave(): void;
  noteError(error: unknown): void;
  noteMissing(link: string): void;
}

/** Gives the only way to speak to the hand-in page, before the page's own scripts could take it. */
export function openLine(hear?: (text: string) => void): (text: string) => void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = hear ? ({ data }) => hear(data) : null;
  parent.postMessage("", "*", [port2]);
  return port1.postMessage.bind(port1);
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

function makeListeners(given: Given, { leave, noteError }: Hooks) {
  return {
    submit: (event: Event) => afterPage(event, () => keepForm(event, leave)),
    click: (event: Event) => afterPage(event, () => keepLink(event, leave)),
    unhandledrejection(event: Event) {
      event.preventDefault();
      noteError((event as PromiseRejectionEvent).reason);
    },
    error(event: Event) {
      if (event instanceof ErrorEvent) {
        event.preventDefault();
        noteError(event.error ?? event.message);
      } else {
        replaceFailure(event, given);
      }
    },
  };
}

export function installSurroundings(given: Given, stored: Record<string, string>, hooks: Hooks) {
  const listeners = makeListeners(given, hooks);
  const addListener = window.addEventListener.bind(window);
  function listen(): void {
    for (const [type, listener] of Object.entries(listeners)) {
      addListener(type, listener, { capture: true });
    }
  }
  listen();
  // A late document.write starts a new document, and takes every listener with the old one.
  new MutationObserver(listen).observe(document, { childList: true });
  installStorage(stored);
  closeExits(hooks.leave);
  installScripts(given, hooks.noteMissing);
  Object.assign(HTMLMediaElement.prototype, { play: async () => {}, pause() {}, load() {} });
  // The page's policy forbids the network, but does not cover these two.
  Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
  Object.assign(window, { parent: window, reportError: hooks.noteError });
  for (const own of [...document.scripts]) {
    own.remove();
  }
}
