// Where each student's feedback lies in the zip.

import type { Graded } from "./grades.ts";

export function nameFeedback(students: Graded[]): { student: Graded; path: string }[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const { label, id } = student.member;
    // Windows refuses some signs in a name, and takes no notice of letter case.
    let name = `${label} ${id}`
      .trim()
      .replace(/[\\/:*?"<>|\p{C}]|^\./gu, "_")
      .slice(0, 100);
    while (taken.has(name.toLowerCase())) {
      name += "_";
    }
    taken.add(name.toLowerCase());
    return { student, path: `${name}.html` };
  });
}
