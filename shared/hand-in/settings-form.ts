// The panel in which a teacher sets the assignment's numbers, and the copy of this page that keeps them.

import type { Checker } from "../checker/assignment.ts";
import {
  describeSettings,
  listNumberKeys,
  readSettings,
  type Settings,
} from "../checker/settings.ts";
import { addElement, find, findAll, setText } from "../common/dom.ts";

/** The page as it was before any script changed it. */
const BLANK_PAGE = document.documentElement.cloneNode(true) as HTMLElement;

function addInput(
  parent: string,
  label: string,
  properties: Record<string, string | boolean>,
): void {
  const holder = addElement(find(parent), "label");
  const input = Object.assign(document.createElement("input"), properties);
  holder.append(...(input.type === "checkbox" ? [input, ` ${label}`] : [label, input]));
}

function fillForm({ assignment }: Checker, { title, numbers, off, strict }: Settings): void {
  for (const key of listNumberKeys(assignment)) {
    const value = numbers[key] ?? assignment.config[key];
    const ends = typeof value === "object" ? Object.entries(value ?? {}) : [["", value]];
    for (const [end, number] of ends) {
      const name = end ? `${key}.${end}` : key;
      addInput("#numbers", name, { name, value: String(number), inputMode: "decimal" });
    }
  }
  for (const { line, requirement } of assignment.lines) {
    const box = { type: "checkbox", name: line, checked: !off.includes(line) };
    addInput("#judged", `${line}: ${requirement}`, box);
  }
  find<HTMLInputElement>("[name=title]").value = title;
  find<HTMLInputElement>("#own-config").checked = !strict;
}

/** Throws a message for the teacher if a value can't be used. */
export function readForm({ game, assignment }: Checker): Settings {
  const numbers: Record<string, unknown> = {};
  for (const { name, value } of findAll<HTMLInputElement>("#numbers input")) {
    const [key = "", end] = name.split(".");
    // What is no number stays text, so that the message can quote it.
    const number = /^\s*-?\d*\.?\d+\s*$/.test(value) ? Number(value) : value;
    numbers[key] = end ? { ...Object(numbers[key]), [end]: number } : number;
  }
  const off = findAll<HTMLInputElement>("#judged input:not(:checked)").map(({ name }) => name);
  const title = find<HTMLInputElement>("[name=title]").value;
  const strict = !find<HTMLInputElement>("#own-config").checked;
  return readSettings({ title, numbers, off, strict }, game.id, assignment);
}

function showForm(checker: Checker): void {
  let [inForce, problem] = ["", ""];
  try {
    inForce = describeSettings(readForm(checker));
  } catch (error) {
    problem = (error as Error).message;
  }
  setText("#in-force", inForce);
  setText("#settings-problem", problem);
  find<HTMLButtonElement>("#copy").disabled = problem !== "";
}

export function writeCopy(settings: Settings): string {
  // With no < in it, no title can end the tag that holds the settings.
  find("#settings", BLANK_PAGE).textContent = JSON.stringify(settings).replaceAll("<", "\\u003c");
  return `<!doctype html>\n${BLANK_PAGE.outerHTML}\n`;
}

export function startForm(checker: Checker): void {
  const { game, assignment } = checker;
  fillForm(checker, readSettings(JSON.parse(find("#settings").textContent), game.id, assignment));
  showForm(checker);
  document.addEventListener("input", () => showForm(checker));
  find("#settings-form").addEventListener("submit", (event) => event.preventDefault());
}
