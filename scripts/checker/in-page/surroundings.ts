// What a plain browser gives a page, and a sandbox does not: storage, history, forms and sound.

/** A whole Storage. Its items are the entries of `items` whose keys start with `prefix`. */
function makeStorage(items: Record<string, string>, prefix: string): object {
  const listKeys = () =>
    Object.keys(items).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  const methods = {
    getItem: (key: string) => items[prefix + key] ?? null,
    setItem(key: string, value: unknown) {
      items[prefix + key] = String(value);
    },
    removeItem(key: string) {
      delete items[prefix + key];
    },
    clear: () => listKeys().forEach(methods.removeItem),
    key: (index: number) => listKeys()[index] ?? null,
    get length() {
      return listKeys().length;
    },
  };
  const has = (key: string | symbol) => prefix + String(key) in items;
  return new Proxy(
    {},
    {
      get: (_target, key) => Reflect.get(methods, key) ?? items[prefix + String(key)],
      set: (_target, key, value) => Reflect.set(items, prefix + String(key), String(value)),
      deleteProperty: (_target, key) => delete items[prefix + String(key)],
      has: (_target, key) => has(key),
      ownKeys: listKeys,
      getOwnPropertyDescriptor: (_target, key) =>
        has(key) ? { enumerable: true, configurable: true } : undefined,
    },
  );
}

/** `stored` is what outlasts the visit. */
export function installStorage(stored: Record<string, string>): void {
  Object.defineProperty(window, "localStorage", { value: makeStorage(stored, "local ") });
  Object.defineProperty(window, "sessionStorage", { value: makeStorage({}, "") });
  const cookies = makeStorage(stored, "cookie ") as Storage;
  Object.defineProperty(document, "cookie", {
    get: () =>
      Object.keys(cookies)
        .map((name) => `${name}=${cookies[name]}`)
        .join("; "),
    set(cookie: string) {
      const [name = "", ...value] = String(cookie).split(";")[0]?.split("=") ?? [];
      cookies.setItem(name.trim(), value.join("="));
    },
  });
}

export function installSurroundings(leave: () => void): void {
  function setState(state: unknown): void {
    Object.defineProperty(history, "state", { value: state, configurable: true });
  }
  Object.assign(history, { replaceState: setState, pushState: setState, go: leave });
  Object.assign(HTMLMediaElement.prototype, { play: async () => {}, pause() {}, load() {} });
  // The focus stays with the person who is using the hand-in page, but the game must not pause.
  Object.assign(HTMLElement.prototype, { focus() {} });
  document.hasFocus = () => true;
  Object.assign(window.speechSynthesis ?? {}, { speak() {} });
  // The page's policy forbids the network, but does not cover these.
  Object.assign(window, { RTCPeerConnection: undefined, webkitRTCPeerConnection: undefined });
  // A form that is sent, or a link that is followed, would load a page afresh.
  window.addEventListener("submit", (event) => {
    if (!event.defaultPrevented && (event.target as Element).getAttribute("method") !== "dialog") {
      event.preventDefault();
      leave();
    }
  });
  window.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a[href]")?.getAttribute("href");
    if (typeof link === "string" && !event.defaultPrevented && !link.startsWith("javascript:")) {
      event.preventDefault();
      if (!link.startsWith("#")) {
        leave();
      }
    }
  });
}

/** Writes a call of console.log as the console shows it. An object is not words, so it is "…". */
export function formatLog([first = "", ...rest]: unknown[]): string {
  const spell = (value: unknown) => (Object(value) === value ? "…" : String(value));
  const text = spell(first).replace(/%[csdifoO]/g, (code) => {
    const value = rest.length > 0 ? spell(rest.shift()) : code;
    return code === "%c" ? "" : value;
  });
  return [text, ...rest.map(spell)].join(" ").trim();
}
