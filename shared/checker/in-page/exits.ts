// Closes the ways by which a page loads another: links, forms, its location and frames. The page's
// policy refuses each of them too, but Chromium has opened a connection by the time that it asks.

import { emptyFrames } from "../runner/empty-frames.ts";

type Leave = () => void;

/** Only a new page is a leaving. A link may also run code, or lead to a part of this page. */
function followLink(link: unknown, leave: Leave): void {
  const address = String(link).trim();
  if (/^javascript:/i.test(address)) {
    new Function(address.slice("javascript:".length))();
  } else if (address.startsWith("#")) {
    location.replace(location.href.split("#")[0] + address);
  } else if (!/^(mailto|tel):/i.test(address)) {
    leave();
  }
}

function sendForm(form: Element, leave: Leave): void {
  const action = form.getAttribute("action") ?? "";
  followLink(action.startsWith("#") ? "" : action, leave);
}

/** Is called as an event sets out. Acts once the page has had its say, wherever that stops the event. */
export function afterPage(event: Event, act: () => void): void {
  const path = event.composedPath();
  function listen(heard: Event): void {
    if (heard !== event || (!event.cancelBubble && event.currentTarget !== path.at(-1))) {
      return;
    }
    for (const each of path) {
      removeListener.call(each, event.type, listen);
    }
    if (!event.defaultPrevented) {
      act();
    }
  }
  for (const each of path) {
    addListener.call(each, event.type, listen);
  }
}

/** The runner notes what a page listens to, and these listeners are not the page's. */
const { addEventListener: addListener, removeEventListener: removeListener } =
  EventTarget.prototype;

export function keepForm(event: Event, leave: Leave): void {
  const form = event.target as Element;
  if (form.getAttribute("method") !== "dialog") {
    event.preventDefault();
    sendForm(form, leave);
  }
}

export function keepLink(event: Event, leave: Leave): void {
  const link = (event.target as Element).closest?.("a[href], area[href]");
  if (link) {
    event.preventDefault();
    const stays = link.matches("[target=_blank], [download]");
    followLink(link.getAttribute("href"), stays ? () => {} : leave);
  }
}

function installHistory(leave: Leave): void {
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
}

function installLocation(leave: Leave): void {
  const assign = (link: unknown) => followLink(link, leave);
  const place = { reload: leave, assign, replace: assign };
  // The frame has no address, so the page is told the one that its links start from.
  for (const part of ["href", "pathname"] as const) {
    const get = () => new URL(location.hash, document.baseURI)[part];
    Object.defineProperty(place, part, { get, set: assign });
  }
  const holder = Object.defineProperty({}, "location", { get: () => location, set: assign });
  const standIns = new Map<unknown, object>([
    [location, place],
    [window, holder],
    [document, holder],
  ]);
  Object.assign(window, {
    __location: (given: unknown) => standIns.get(given) ?? given,
    __goTo(given: unknown, link: unknown) {
      if (given !== location) {
        return link;
      }
      assign(link);
      return "javascript:void 0";
    },
    open(link: unknown, target = "") {
      if (/^_(self|top|parent)$/.test(target)) {
        assign(link);
      }
      return null;
    },
  });
}

/** Passes what a method or a setter is given through `change`. */
function filter(
  owner: object,
  name: string,
  change: (self: unknown, values: unknown[]) => unknown[],
) {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  const [part, work] = own?.set ? ["set", own.set] : ["value", own?.value];
  Object.defineProperty(owner, name, {
    ...own,
    [part](...values: unknown[]) {
      return work?.apply(this, change(this, values));
    },
  });
}

function keepFramesEmpty(): void {
  const inMarkup = (_self: unknown, values: unknown[]) =>
    values.map((value) => (typeof value === "string" ? emptyFrames(value) : value));
  for (const name of ["innerHTML", "outerHTML", "insertAdjacentHTML"]) {
    filter(Element.prototype, name, inMarkup);
  }
  for (const name of ["write", "writeln"]) {
    filter(Document.prototype, name, inMarkup);
  }
  for (const name of ["src", "srcdoc"]) {
    filter(HTMLIFrameElement.prototype, name, () => [""]);
  }
  filter(Element.prototype, "setAttribute", (self, values) =>
    self instanceof HTMLIFrameElement && /^src/i.test(String(values[0])) ? [values[0], ""] : values,
  );
}

export function closeExits(leave: Leave): void {
  installHistory(leave);
  installLocation(leave);
  keepFramesEmpty();
  HTMLFormElement.prototype.submit = function () {
    sendForm(this, leave);
  };
  // The click of a link that is not on the page never comes to the window.
  HTMLAnchorElement.prototype.click = function () {
    if (!this.isConnected) {
      addListener.call(this, "click", (event) => keepLink(event, leave), { once: true });
    }
    HTMLElement.prototype.click.call(this);
  };
}
