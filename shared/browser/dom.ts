// Finding and writing to parts of the page. Text is never read as HTML.

export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const element = within.querySelector<T>(selector);
  if (element === null) {
    throw new Error(`The page has no ${selector}.`);
  }
  return element;
}

export function setText(selector: string, text: string | number, within?: ParentNode): void {
  find(selector, within).textContent = String(text);
}

export function addElement(parent: Element, tag: string, className = "", text = ""): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/** Adds to a list and drops the oldest item, so that a long visit never slows the page. */
export function addToList(list: Element, limit: number, className: string, text: string): void {
  addElement(list, "li", className, text);
  if (list.childElementCount > limit) {
    list.firstElementChild?.remove();
  }
}
