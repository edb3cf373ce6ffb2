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
  const element = find(selector, within);
  // Writing the same text again would make a screen reader say it again.
  if (element.textContent !== String(text)) {
    element.textContent = String(text);
  }
}

export function addElement(parent: Element, tag: string, className = "", text = ""): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

export function findAll<T extends Element = HTMLElement>(selector: string): T[] {
  return [...document.querySelectorAll<T>(selector)];
}

/** Each element with data-config="goal" shows that value, so the page follows CONFIG. */
export function showConfig(config: object): void {
  for (const [key, value] of Object.entries(config)) {
    for (const element of findAll(`[data-config=${key}]`)) {
      element.textContent = String(value);
    }
  }
}

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}
