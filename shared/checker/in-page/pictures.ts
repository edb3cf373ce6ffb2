// The sandbox loads no file, so this stands in for the loading of the pictures that were handed in.

import type { Given } from "../visit.ts";

const timed = new WeakSet<EventTarget>();

/** The browser's own event would come a second time, and at no fixed moment. */
export function muteTrusted(event: Event): void {
  if (event.isTrusted) {
    event.stopImmediatePropagation();
  }
}

/** Gives nothing for a picture that was not handed in. Files that lost their folders go by name. */
function findPicture({ pictures }: Given, link: string | null): string | undefined {
  try {
    const path = decodeURIComponent(new URL(link ?? "", document.baseURI).pathname).toLowerCase();
    return pictures[path] ?? pictures[path.slice(path.lastIndexOf("/") + 1)];
  } catch {
    return undefined;
  }
}

/** A handed-in picture's failure becomes a success. Scripts and styles come by another way. */
export function replaceFailure(event: Event, given: Given): void {
  const tag = event.target as Element;
  const isThere = findPicture(given, tag.getAttribute?.("src")) !== undefined;
  if (timed.has(tag) || tag.localName === "script" || tag.localName === "link") {
    muteTrusted(event);
  } else if (event.isTrusted && isThere) {
    event.stopImmediatePropagation();
    tag.dispatchEvent(new Event("load"));
  }
}

function watchSources(given: Given, act: (image: HTMLImageElement, picture?: string) => void) {
  const own = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...own,
    set(link) {
      own?.set?.call(this, link);
      act(this, findPicture(given, String(link)));
    },
  });
}

/** In a check a picture loads by the page's clock, since a real event comes at no fixed time. */
export function timePictures(given: Given): void {
  watchSources(given, (image, picture) => {
    const isThere =
      picture !== undefined || /^(https?|data):/.test(image.getAttribute("src") ?? "");
    timed.add(image);
    image.addEventListener("load", muteTrusted, true);
    image.addEventListener("error", muteTrusted, true);
    setTimeout(() => image.dispatchEvent(new Event(isThere ? "load" : "error")));
  });
  // It has no contents, and these three would refuse it for that.
  const drawing = { drawImage() {}, createPattern: () => null };
  Object.assign(window.CanvasRenderingContext2D?.prototype ?? {}, drawing);
  Object.assign(HTMLImageElement.prototype, { decode: async () => {} });
}

/** In Play a picture keeps its src, which the game may read, and is shown by its srcset. */
export function showPictures(given: Given): void {
  function show(image: HTMLImageElement, picture = ""): void {
    if (image.srcset !== picture) {
      image.srcset = picture;
    }
  }
  function fill(holder: object, key: string): void {
    const css: string = Reflect.get(holder, key);
    const filled = css.replace(/url\(["']?(?!data:)([^"')]{1,500})["']?\)/g, (whole, link) => {
      const picture = findPicture(given, link);
      return picture ? `url("${picture}")` : whole;
    });
    if (filled !== css) {
      Reflect.set(holder, key, filled);
    }
  }
  function showAll(): void {
    for (const image of document.images) {
      show(image, findPicture(given, image.getAttribute("src")));
    }
    for (const element of document.querySelectorAll<HTMLElement>("style, [style*='url(']")) {
      element.matches("style") ? fill(element, "textContent") : fill(element.style, "cssText");
    }
  }
  watchSources(given, show);
  const watched = { subtree: true, childList: true, attributeFilter: ["src", "style"] };
  new MutationObserver(showAll).observe(document, watched);
}
