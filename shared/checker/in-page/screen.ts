// What a person sees of the page: its lines of text, and the things that can be pressed or filled.

import { computeAccessibleName } from "dom-accessibility-api";
import type { ScreenLine } from "../visit.ts";

export interface Control {
  element: HTMLElement;
  place: string;
  /** What it says, or else its name for a screen reader. */
  label: string;
  /** Its id, classes and picture, which often say what it is for when the label does not. */
  hints: string;
}

export interface Screen {
  lines: ScreenLine[];
  buttons: Control[];
  fields: Control[];
  looks: Record<string, string>;
}

const UNSEEN = /^(script|style|template|noscript|defs|title|option|datalist|audio)$/;
const INLINE = /^(span|b|i|em|strong|a|small|mark|u|sup|sub|code|font|output|img|big|tspan)$/;
const BUTTON_TYPE = /^(button|submit|image|reset)$/;
const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];

const listening = new WeakSet<EventTarget>();
let hasOtherInput = false;

/** A script makes a button of any element by listening to it, so those are noted. */
export function watchListeners(): void {
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (PRESS_EVENTS.includes(type) || type === "submit") {
      listening.add(this ?? window);
    }
    hasOtherInput ||= /^(key|touch|dblclick)/.test(type);
    hasOtherInput ||= this instanceof Element && /^mouse(over|enter)/.test(type);
    addEventListener.call(this ?? window, type, ...rest);
  };
}

/** Whether the page may take a move in a way that no player here tries: by a key, a touch or a hover. */
export function takesOtherInput(): boolean {
  const targets = [window, document, document.body];
  const hasKeys = targets.some((each) => each?.onkeydown ?? each?.onkeyup ?? each?.onkeypress);
  return hasOtherInput || hasKeys || document.querySelector("canvas") !== null;
}

export function isListening(target: EventTarget): boolean {
  const { onclick, onmousedown, onsubmit } = target as HTMLElement;
  return listening.has(target) || Boolean(onclick ?? onmousedown ?? onsubmit);
}

/** Whether any script would hear a click on it. */
export function isWired({ element }: { element: Element }): boolean {
  let target: Node | null = element;
  while (target && !isListening(target)) {
    target = target.parentNode;
  }
  const link = element.matches("a") && element.getAttribute("href");
  return target !== null || isListening(window) || /^\s*javascript:/i.test(link || "");
}

function isShown(element: Element): boolean {
  // The quick test knows what shows, but also refuses some elements whose children do.
  const isVisible = element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true });
  if (isVisible || (isVisible === false && element.hasAttribute("hidden"))) {
    return isVisible;
  }
  const { display, visibility, opacity } = getComputedStyle(element);
  const isFading = element.getAnimations?.().some(({ playState }) => playState === "running");
  return display !== "none" && (isFading || (visibility !== "hidden" && opacity !== "0"));
}

function tidy(text: string): string {
  // The die faces of Unicode become their numbers.
  const spelt = text.replace(/[⚀-⚅]/g, (face) => ` ${face.charCodeAt(0) - 0x267f} `);
  return spelt.replace(/\s+/g, " ").trim();
}

function namePicture(element: Element): string {
  return element.getAttribute("src")?.match(/[^/]{0,40}$/)?.[0] ?? "";
}

/** A picture or a field has no text inside, but still says something. A picture's stands in [brackets]. */
function readOwnText(element: Element): string {
  if (element.localName === "img" || element.getAttribute("role") === "img") {
    return `[${element.getAttribute("alt") ?? element.getAttribute("aria-label") ?? ""} ${namePicture(element)}]`;
  }
  const { readOnly, disabled, value, localName } = element as HTMLInputElement;
  return localName === "textarea" || (localName === "input" && (readOnly || disabled)) ? value : "";
}

function isField({ localName, type }: HTMLInputElement): boolean {
  return localName === "input" ? !BUTTON_TYPE.test(type) : /^(select|textarea)$/.test(localName);
}

/** A class such as "button" may be only for the look, so it counts when a script would hear a click. */
function isButton(element: Element): boolean {
  const { localName, classList } = element;
  return (
    /^(button|input|a)$/.test(localName) ||
    element.getAttribute("role") === "button" ||
    ((classList.contains("btn") || classList.contains("button")) && isWired({ element }))
  );
}

function describeControl(element: HTMLElement, place: string, text: string): Control {
  const hints = ["id", "class", "name", "value", "onclick", "placeholder", "aria-label"].map(
    (name) => element.getAttribute(name) ?? "",
  );
  let label = text.replace(/\[.*?\]/g, "").trim();
  return {
    element,
    place,
    // Working out a name is slow, and few are ever asked for.
    get label() {
      label ||= computeAccessibleName(element);
      return label;
    },
    // "rollButton" and "btn_roll" both hold the word roll.
    hints: `${hints.join(" ")} ${text}`.replace(/([a-z])(?=[A-Z\d])|_/g, "$1 "),
  };
}

/** Adds an element's lines and controls to the screen, and gives all of its text. */
function readElement(element: Element, place: string, line: ScreenLine, screen: Screen): string {
  const buttonsBefore = screen.buttons.length;
  let whole = readOwnText(element);
  let current = line;
  let count = 0;
  current.text += whole;
  const look = `${element.getAttribute("class") ?? ""} ${element.getAttribute("style") ?? ""}`;
  if (look !== " ") {
    screen.looks[place] = look.trim();
  }
  for (let node = element.firstChild; node !== null; node = node.nextSibling) {
    if (node.nodeType === Node.TEXT_NODE) {
      current.text += node.nodeValue;
      whole += node.nodeValue;
    } else if (node instanceof Element) {
      const ownPlace =
        node.id && document.getElementById(node.id) === node ? `#${node.id}` : `${place}/${count}`;
      count++;
      if (!UNSEEN.test(node.localName) && isShown(node)) {
        const isInline = INLINE.test(node.localName);
        const own = isInline ? current : addLine(screen, ownPlace);
        own.text += " ";
        whole += ` ${readElement(node, ownPlace, own, screen)} `;
        own.text += " ";
        current = isInline ? current : addLine(screen, `${place}+${count}`);
      }
    }
  }
  // An element that listens on behalf of buttons inside it is no button itself.
  const listens =
    screen.buttons.length === buttonsBefore && whole.length < 200 && isListening(element);
  const input = element as HTMLInputElement;
  if (
    (isField(input) || isButton(element) || listens) &&
    !input.disabled &&
    !/^(body|form)$/.test(element.localName)
  ) {
    (isField(input) ? screen.fields : screen.buttons).push(
      describeControl(input, place, tidy(whole)),
    );
  }
  return whole;
}

function addLine(screen: Screen, place: string): ScreenLine {
  const line = { place, text: "" };
  screen.lines.push(line);
  return line;
}

export function readScreen(): Screen {
  const screen: Screen = { lines: [], buttons: [], fields: [], looks: {} };
  if (document.body) {
    readElement(document.body, "", addLine(screen, ""), screen);
  }
  const lines = screen.lines.map(({ place, text }) => ({ place, text: tidy(text) }));
  return { ...screen, lines: lines.filter(({ text }) => text !== "") };
}

/** Whether a click would land on something else, such as a veil over the other player's half. */
export function isCovered({ element }: Control): boolean {
  const box = element.getBoundingClientRect();
  window.scrollBy({ top: box.top - window.innerHeight / 2, behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const hit = document.elementFromPoint?.(left + width / 2, top + height / 2);
  const isBehind = hit && !element.contains(hit) && !hit.contains(element);
  return isBehind || getComputedStyle(element).pointerEvents === "none";
}

/** What a person would be told to do. A control with no words goes by its tag and its id. */
export function describePress({ element, label }: Control): string {
  const { type, value, localName, id } = element as HTMLInputElement;
  const bare = `the <${localName}${id && ` id="${id}"`}>`;
  return type === "text" ? `Type "${value}"` : `Press ${label ? `"${label}"` : bare}`;
}

/** To press a text field is to press Enter in it. */
export function press({ element }: Control): void {
  const options = { bubbles: true, cancelable: true };
  if (!isField(element as HTMLInputElement) || element.matches("[type=radio]")) {
    for (const type of PRESS_EVENTS) {
      element.dispatchEvent(new MouseEvent(type, options));
    }
    return;
  }
  for (const type of ["keydown", "keypress", "keyup"]) {
    element.dispatchEvent(
      new KeyboardEvent(type, { ...options, key: "Enter", code: "Enter", keyCode: 13 }),
    );
  }
  element.closest("form")?.dispatchEvent(new Event("submit", options));
}

export function fill({ element }: Control, value: string): void {
  (element as HTMLInputElement).value = value;
  for (const type of ["input", "change"]) {
    element.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
