// Where each student's feedback lies in the zip, so that their platform takes it back.

import { nameFile } from "../checker/submission/files.ts";
import type { Graded } from "./grades.ts";

export interface Delivery {
  student: Graded;
  /** One that ends in .zip is for a zip that holds the page. */
  path: string;
  /** Why the platform will not take it, in a class that came from Moodle or Canvas. */
  obstacle?: string;
}

/** At four bytes a letter, this many still make a name that any disk takes. */
const MOST_LETTERS = 50;

/** Windows refuses some signs, a dot or space at the end, and the names of its devices. */
function makeSafe(name: string): string {
  const signs = name.replace(/[\\/:*?"<>|\p{C}]|^\./gu, "_");
  const short = [...signs]
    .slice(0, MOST_LETTERS)
    .join("")
    .replace(/[. ]+$/, "");
  return short.replace(/^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)/i, "$1_");
}

function nameForMoodle({ member: { name, id } }: Graded): Omit<Delivery, "student"> {
  const path = `${makeSafe(name).replaceAll("_", " ")}_${id}_assignfeedback_file/feedback.html`;
  return id ? { path } : { path: "", obstacle: "Moodle gives this group no id." };
}

/** The student gets the feedback under the name of a file of theirs, so it must be of that kind. */
function nameForCanvas({ member, report }: Graded): Omit<Delivery, "student"> {
  const { name, id, uploads = [] } = member;
  const upload =
    uploads.find(({ path }) => path === nameFile(report.file)) ??
    uploads.find(({ path }) => /\.html?$/i.test(path)) ??
    uploads.find(({ path }) => /\.zip$/i.test(path));
  const ending = /\.zip$/i.test(upload?.path ?? "") ? "zip" : "html";
  return upload
    ? { path: `${makeSafe(name).replaceAll("_", "")}_${id}_${upload.id}_feedback.${ending}` }
    : { path: "", obstacle: "Canvas can answer only a page or a zip that the student uploaded." };
}

export function nameFeedback(students: Graded[]): Delivery[] {
  const namers = { Moodle: nameForMoodle, Canvas: nameForCanvas, Blackboard: undefined };
  const findNamer = ({ member: { platform } }: Graded) => platform && namers[platform];
  const stray = students.some(findNamer) ? "This work did not come in the export." : undefined;
  const taken = new Set<string>();
  return students.map((student) => {
    const { path = "", obstacle = stray } = findNamer(student)?.(student) ?? {};
    if (path) {
      return { student, path };
    }
    const { label, id } = student.member;
    let name = makeSafe(`${makeSafe(label.replace(/\.html?(?=$| \()/i, ""))} ${id}`.trim());
    // Windows takes no notice of letter case.
    while (taken.has(name.toLowerCase())) {
      name += "_";
    }
    taken.add(name.toLowerCase());
    return { student, path: `${name}.html`, obstacle };
  });
}
