// Sorts what a grader chose into one submission for each student.

import { addSizes, checkSize, type GivenFile, isClutter, MOST_BYTES, nameFile } from "./files.ts";
import { isPage, isPlanning } from "./submission.ts";
import { isZip, listZip } from "./zip.ts";

export interface Student {
  /** Empty where the files don't say whose they are. */
  name: string;
  /** The student's id on the course platform, if they came from one. */
  id: string;
  files: GivenFile[];
}

const MOST_STUDENTS = 500;

/** How each course platform names a student's file in its zip. */
const PLATFORMS = [
  // Moodle
  /^(?<name>[^/]+)_(?<id>\d+)_assignsubmission_[a-z]+_?\/?(?<path>.*)$/,
  // Blackboard, where a .txt with no file name of its own describes the attempt
  /^[^/]+_(?<id>[^_/]+)_attempt_(?<attempt>\d{4}(-\d\d){5})(_(?<path>.+)|\.txt)$/,
  // Canvas
  /^(?<name>[^/]+?)(_LATE|_late)?_(?<id>\d+)_\d+_(?<path>[^/]+)$/,
];

/** The folders of one project, which are no students. */
const PROJECT_FOLDER =
  /^(\..*|src|dist|build|public|docs|specs?|tests?|js|scripts?|css|styles?|img|images|assets|sounds?|audio|lib|coursework.*)$/i;

function findTop({ path }: GivenFile): string {
  return path.split("/")[0] ?? "";
}

function dropTop(file: GivenFile): GivenFile {
  return { ...file, path: file.path.slice(file.path.indexOf("/") + 1) };
}

/** Goes into a folder that holds everything, and gives the innermost such folder's name too. */
function unwrap(files: GivenFile[], name: string): [GivenFile[], string] {
  const [first] = files;
  const isWrapped =
    first && files.every((file) => file.path.includes("/") && findTop(file) === findTop(first));
  const isPlatform = PLATFORMS.some((pattern) => pattern.test(first?.path ?? ""));
  return isWrapped && !isPlatform
    ? unwrap(files.map(dropTop), name || findTop(first))
    : [files, name];
}

function groupBy<T>(items: T[], findKey: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(findKey(item)) ?? [];
    groups.set(findKey(item), group);
    group.push(item);
  }
  return [...groups.values()];
}

/** Blackboard's note on an attempt has a line such as "Name: Ada Byron (abyron)". */
async function readAttemptNote(note: GivenFile | undefined): Promise<string[]> {
  const text =
    note && note.size < MOST_BYTES.file
      ? await note.read().then(
          (blob) => blob.text(),
          () => "",
        )
      : "";
  return /^\W?Name: *(.+?) *\((.+)\)/m.exec(text)?.slice(1) ?? [];
}

async function sortByPlatform(files: GivenFile[], pattern: RegExp): Promise<Student[]> {
  const parsed = files.flatMap((file) => {
    const parts = pattern.exec(file.path)?.groups;
    return parts
      ? [{ file, parts, owner: parts.attempt ? file.path.split("_attempt_")[0] : parts.id }]
      : [];
  });
  const students: Student[] = [];
  for (const group of groupBy(parsed, ({ owner = "" }) => owner)) {
    const last = group
      .map(({ parts }) => parts.attempt)
      .sort()
      .at(-1);
    const counted = group.filter(({ parts }) => parts.attempt === last);
    const parts = counted[0]?.parts ?? {};
    const [name = parts.name ?? parts.id ?? "", id = parts.id ?? ""] = await readAttemptNote(
      counted.find((each) => !each.parts.path)?.file,
    );
    students.push({
      name,
      id,
      files: counted.flatMap(({ file, parts: { path } }) => (path ? [{ ...file, path }] : [])),
    });
  }
  return students;
}

/** Each folder, zip or page at the top is a student's. Loose scripts and styles may serve any loose page. */
function sortByFolder(files: GivenFile[]): Student[] {
  const loose = files.filter(({ path }) => !path.includes("/"));
  const pages = loose.filter(isPage);
  const zips = loose.filter((file) => isZip(file) && !isPlanning(file));
  const folders = groupBy(
    files.filter((file) => file.path.includes("/") && !isPlanning(file)),
    findTop,
  );
  const [own, shared] = [false, true].map((isProject) =>
    folders.filter(([file]) => PROJECT_FOLDER.test(findTop(file as GivenFile)) === isProject),
  );
  // A lone index.html at the top, with other pages or folders around it, is one project.
  const indexes = pages.filter(({ path }) => /^index\b/i.test(path));
  if (indexes.length === 1 && folders.length + (loose.length - pages.length) > 0) {
    return [];
  }
  const common = [
    ...loose.filter((file) => !isPage(file) && !isZip(file)),
    ...(shared?.flat() ?? []),
  ];
  const nameAfter = ({ path }: GivenFile) =>
    /^index\b/i.test(path) ? "" : path.replace(/\.\w+$/, "");
  return [
    ...(own ?? []).map((group) => ({
      name: findTop(group[0] as GivenFile),
      id: "",
      files: group.map(dropTop),
    })),
    ...zips.map((zip) => ({ name: nameAfter(zip), id: "", files: [zip] })),
    ...pages.map((page) => ({ name: nameAfter(page), id: "", files: [page, ...common] })),
  ];
}

export async function listStudents(chosen: GivenFile[]): Promise<Student[]> {
  const given = chosen.filter(({ path }) => !isClutter(path));
  const zip =
    given.length === 1 && isZip(given[0] as GivenFile) && !isPlanning(given[0] as GivenFile)
      ? given[0]
      : undefined;
  if (zip) {
    checkSize(nameFile(zip.path), zip.size, MOST_BYTES.class);
  }
  const [files, name] = unwrap(zip ? await listZip(zip) : given, "");
  const platform = PLATFORMS.find(
    (pattern) => files.filter(({ path }) => pattern.test(path)).length > files.length / 2,
  );
  const students = platform ? await sortByPlatform(files, platform) : sortByFolder(files);
  if (!platform && students.length < 2) {
    return [{ name: name || (zip?.path.replace(/\.zip$/i, "") ?? ""), id: "", files }];
  }
  if (students.length > MOST_STUDENTS) {
    throw new Error(
      `These are ${students.length} submissions, and the limit is ${MOST_STUDENTS}. Check them in parts.`,
    );
  }
  // A submission that is too large is refused by itself, and so does not count against the class.
  const counted = students.filter((student) => addSizes(student.files) <= MOST_BYTES.student);
  checkSize(
    "This class",
    addSizes([...new Set(counted.flatMap((student) => student.files))]),
    MOST_BYTES.class,
  );
  return students.sort((first, second) => first.name.localeCompare(second.name));
}
