// The fields of the teacher's form, to and from the settings.

import { listNumberKeys, readSettings, type Settings } from "../checker/settings.ts";
import { findSettings } from "./classroom.ts";
import { decideSettings } from "./deciding.ts";
import { change, given, state } from "./state.ts";

type Fields = Record<string, string | boolean>;

/** Takes a decimal comma too. What is no number stays text, so that a message can quote it. */
export function readNumber(typed: string): number | string {
  const plain = typed
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d\d?$)/, ".");
  return /^[-+]?(\d+\.?|\d*\.\d+)$/.test(plain) ? Number(plain) : typed;
}

/** A range has a field for each end, such as "alienHull.min". */
export function listNumberFields({ numbers }: Settings): [name: string, text: string][] {
  const { assignment } = given.checker;
  return listNumberKeys(assignment).flatMap((key): [string, string][] => {
    const value = numbers[key] ?? assignment.config[key];
    const ends = typeof value === "object" ? Object.entries(value ?? {}) : [["", value]];
    return ends.map(([end, number]) => [end ? `${key}.${end}` : key, String(number)]);
  });
}

export function listFields(): Fields {
  const settings = findSettings();
  const lines = given.checker.assignment.lines.flatMap(({ line }) => [
    [line, !settings.off.includes(line)],
    [`${line}.points`, String(settings.points[line] ?? 1)],
  ]);
  const fields = Object.fromEntries([...listNumberFields(settings), ...lines]);
  return { ...fields, title: settings.title, ...state.draft };
}

function readFields(fields: Fields): Settings {
  const { game, assignment } = given.checker;
  const settings = findSettings();
  const read = (name: string) => readNumber(String(fields[name]));
  const numbers: Record<string, unknown> = {};
  for (const [name] of listNumberFields(settings)) {
    const [key = "", end] = name.split(".");
    numbers[key] = end ? { ...Object(numbers[key]), [end]: read(name) } : read(name);
  }
  const lines = assignment.lines.map(({ line }) => line);
  const off = lines.filter((line) => !fields[line]);
  const points = Object.fromEntries(lines.map((line) => [line, read(`${line}.points`)]));
  return readSettings(
    { ...settings, title: fields.title, numbers, off, points },
    game.id,
    assignment,
  );
}

/** Why what is typed in the form can't be used, or else nothing. */
export function findFormProblem(): string {
  try {
    readFields(listFields());
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}

export function typeInForm(name: string, value: string | boolean): void {
  change({ draft: { ...state.draft, [name]: value } });
  if (findFormProblem() === "") {
    decideSettings(readFields(listFields()));
  }
}
