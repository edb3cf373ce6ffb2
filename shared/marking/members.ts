// Makes the students who were chosen into the members of a class.

import { checkClass, sortByName } from "../checker/submission/class.ts";
import { nameFile } from "../checker/submission/files.ts";
import type { Student } from "../checker/submission/platforms.ts";
import { surveyFiles } from "../checker/submission/stamps.ts";
import { tidyText } from "../common/text.ts";
import type { Member } from "./grades.ts";
import { foldName, VERSION_1 } from "./identity.ts";

/** Namesakes are told apart by their ids, or else by a number. */
function findLabel({ name, id, files }: Student, classmates: Member[]): string {
  const plain = tidyText(name || nameFile(files[0]?.path ?? "")) || "No name";
  const taken = new Set(
    classmates.filter((each) => each.id === id).map(({ label }) => foldName(label)),
  );
  let label = plain;
  for (let number = 2; taken.has(foldName(label)); number++) {
    label = `${plain} (${number})`;
  }
  return label;
}

export async function makeMember(student: Student, classmates: Member[], signal?: AbortSignal) {
  const { work, whole, pages } = await surveyFiles(student.files, signal);
  const [label, id] = [findLabel(student, classmates), tidyText(student.id)];
  // Version 1 of the marking knew a student by their name and id as one text.
  const identity = { id, names: [label, `${label} ${id}`], files: [work, VERSION_1 + whole] };
  return { ...student, id, label, identity, whole, pages } satisfies Member;
}

/** The member who hands in again: the one of that id, or else the only one of that name. */
function findEarlier({ id, name }: Student, members: Member[]): Member | undefined {
  const named = members.filter(
    (each) => name && foldName(each.name) === foldName(name) && !(id && each.id),
  );
  return (
    members.find((each) => id && each.id === id) ?? (named.length === 1 ? named[0] : undefined)
  );
}

/** Gives the whole class. A student who is in it already has their files replaced. */
export async function addMembers(members: Member[], students: Student[], signal?: AbortSignal) {
  let all = members;
  for (const student of students) {
    const earlier = findEarlier(
      student,
      members.filter((each) => all.includes(each)),
    );
    // Work that came by another way keeps the student's place on their platform.
    const known = earlier && !student.id ? { ...earlier, files: student.files } : student;
    all = all.filter((each) => each !== earlier);
    all.push(await makeMember(known, all, signal));
  }
  checkClass(all);
  return sortByName(all);
}
