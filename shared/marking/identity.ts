// Finds the students of a marking among the people who were chosen now.

import { hashText } from "../common/seeds.ts";
import { tidyText } from "../common/text.ts";
import { type Marking, type Sighting, unite } from "./marking.ts";

/** The first name, and the first hash of the files, are those that a new sighting gets. */
export interface Identity {
  id: string;
  names: string[];
  files: string[];
}

/** Starts a hash that was made as version 1 of the marking made it. */
export const VERSION_1 = "v1-";

export function foldName(name: string): string {
  return tidyText(name).normalize("NFKC").toLowerCase();
}

/** The ways to know a student, the surest first. Each gives a text that both sides must share. */
const RULES = {
  idAndName: ({ id, name }) => id && `${id}\n${name}`,
  id: ({ id }) => id,
  nameAndFiles: ({ name, files }) => files && `${name}\n${files}`,
  files: ({ files }) => files,
  name: ({ name }) => name,
} satisfies Record<string, (looks: Omit<Sighting, "key">) => string>;

type Rule = keyof typeof RULES;

/** Gives each text of a rule with the person whom it fits, or with null if it fits several. */
function indexPeople(people: Identity[], rule: Rule): Map<string, Identity | null> {
  const index = new Map<string, Identity | null>();
  for (const person of people) {
    const looks = person.names.flatMap((name) =>
      person.files.map((files) => ({ id: person.id, name: foldName(name), files })),
    );
    for (const text of new Set(looks.map(RULES[rule]).filter(Boolean))) {
      index.set(text, index.has(text) ? null : person);
    }
  }
  return index;
}

function matchKeys(students: Sighting[], people: Identity[]) {
  const found = new Map<string, { person: Identity; rule: Rule }>();
  const withIds = new Set(students.filter(({ id }) => id).map(({ key }) => key));
  const looks = students.map((each) => ({ ...each, name: foldName(each.name) }));
  const renamed = new Set<Identity>();
  for (const rule of Object.keys(RULES) as Rule[]) {
    const index = indexPeople(people, rule);
    for (const sighting of looks.filter(({ key }) => !found.has(key))) {
      const person = index.get(RULES[rule](sighting));
      const isOther = !rule.startsWith("id") && person?.id && withIds.has(sighting.key);
      // Where folders were numbered afresh, a name may have passed to someone else.
      if (person && !isOther && !(rule === "name" && renamed.has(person))) {
        found.set(sighting.key, { person, rule });
        if (rule === "files") {
          renamed.add(person);
        }
      }
    }
  }
  return found;
}

/** Gives each person's keys. There are several where two graders came to know one student apart. */
export function findKeys(students: Sighting[], people: Identity[]): string[][] {
  const keys = new Map(people.map((person): [Identity, string[]] => [person, []]));
  for (const [key, { person }] of matchKeys(students, people)) {
    keys.get(person)?.push(key);
  }
  return [...keys.values()].map((own) => own.sort());
}

/** Notes how each person looks now, under the keys that they have, or else under a new one. */
export function addSightings(marking: Marking, people: Identity[]): Marking {
  const [keys, owners] = [findKeys(marking.students, people), indexPeople(people, "files")];
  const sightings = people.flatMap(({ id, names: [name = ""], files: [own = ""] }, at) => {
    const files = owners.get(own) ? own : "";
    const fresh = `${foldName(name).slice(0, 40)} ${hashText(`${id} ${name} ${own}`).toString(36)}`;
    return (keys[at]?.length ? keys[at] : [fresh]).map((key) => ({ key, name, id, files }));
  });
  return { ...marking, students: unite([...marking.students, ...sightings]) };
}

/** The students of a marking, as they would be if they were chosen. */
export function listPeople({ students }: Marking): Identity[] {
  const byKey = new Map(students.map((each) => [each.key, each]));
  return [...byKey.values()].map(({ id, name, files }) => ({ id, names: [name], files: [files] }));
}

/**
 * Two classes may share a namesake or a number, so most of the smaller one has to be in the other.
 * Version 1 kept only the students who were marked, and of any class, so there one is enough.
 */
export function isSameClass({ students }: Marking, people: Identity[]): boolean {
  const matches = [...matchKeys(students, people)];
  const sure = new Set(matches.flatMap(([, { person, rule }]) => (rule === "id" ? [] : person)));
  const names = new Set(students.map(({ name, id }) => `${foldName(name)} ${id}`));
  const smaller = Math.min(names.size, people.length);
  const isOld = students.every(({ key }) => key.startsWith(VERSION_1));
  return smaller === 0 || sure.size > (isOld ? 0 : smaller / 2);
}
