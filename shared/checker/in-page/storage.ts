// The storage that a plain browser gives a page, and a sandbox does not.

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
