// The names that the browser has, as the browser itself gives them.

import { once } from "../study.ts";

export type Realm = Window & typeof globalThis;

/** The owners of the names that a first-term student uses, and so may have meant. */
const EVERYDAY = `Array String Number Object Math console Node Element HTMLElement HTMLInputElement
  HTMLImageElement Document EventTarget Event DOMTokenList NodeList Storage`;

function listNames(owner: unknown): string[] {
  const both = [owner, Object(owner).prototype].filter((each) => Object(each) === each);
  return both.flatMap((each) => Object.getOwnPropertyNames(each));
}

export class Browser {
  realm: Realm;

  constructor(realm: Realm) {
    this.realm = realm;
  }

  listEveryday = once(() => {
    const owners = EVERYDAY.split(/\s+/).map((name) => Reflect.get(this.realm, name));
    const names = new Set(owners.flatMap(listNames));
    for (const name in this.realm.document.createElement("p").style) {
      names.add(name);
    }
    return names;
  });

  /** It takes a while to wake every class of the browser's, so this is asked last. */
  listAll = once(() => {
    const globals = Object.getOwnPropertyNames(this.realm);
    const classes = globals.filter((name) => /^[A-Z]/.test(name));
    const owners = classes.map((name) => Object.getOwnPropertyDescriptor(this.realm, name)?.value);
    return new Set([...globals, ...owners.flatMap(listNames), ...listNames(this.realm.location)]);
  });

  hasProperty(name: string): boolean {
    return this.listEveryday().has(name) || this.listAll().has(name);
  }

  /** An element of the hand-in page's own is a name there by its id, and is none of the browser's. */
  hasGlobal(name: string): boolean {
    return (
      Object.hasOwn(this.realm, name) ||
      name in this.realm.EventTarget.prototype ||
      name === "arguments"
    );
  }

  listGlobals(): string[] {
    return Object.getOwnPropertyNames(this.realm);
  }

  /** Gives nothing for a word that is no tag of HTML's. */
  makeElement(tag: string): HTMLElement | undefined {
    const element = /^[a-z][a-z\d]*$/i.test(tag)
      ? this.realm.document.createElement(tag)
      : undefined;
    return element instanceof this.realm.HTMLUnknownElement ? undefined : element;
  }
}
