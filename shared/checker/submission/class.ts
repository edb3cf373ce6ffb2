// Sorts what was chosen into one submission for each student, and lists whatever is nobody's.

import {
  addSizes,
  checkCount,
  checkSize,
  type GivenFile,
  groupBy,
  isClutter,
  MOST_BYTES,
  pause,
} from "./files.ts";
import { findPlatform, type Student, sortByPlatform } from "./platforms.ts";
import { simplifyName } from "./submission.ts";
import { listLinks, readText } from "./text.ts";
import { isPage } from "./work.ts";
import { isOtherArchive, isZip, listZip } from "./zip.ts";

/** Whose the files are. The person who chooses them says so. */
export type Grouping = "one" | "class";

export interface Sorting {
  students: Student[];
  grouping: Grouping;
  /** Whether the files could also be taken the other way. */
  canBeEither: boolean;
  /** The paths of the files that belong to no student. */
  passedOver: string[];
}

/** The files inside a folder or a zip that holds everything, and its name. */
type Layer = { files: GivenFile[]; name: string; isFolder?: boolean };

const MOST = { students: 500, files: 50_000 };

function findTop({ path }: GivenFile): string {
  return path.split("/")[0] ?? "";
}

function dropTop(file: GivenFile): GivenFile {
  return { ...file, path: file.path.slice(file.path.indexOf("/") + 1) };
}

/** Goes into each folder or zip that holds everything, as far as a platform's files. */
async function listLayers(files: GivenFile[], signal?: AbortSignal): Promise<Layer[]> {
  const [first] = files;
  const top = first && !findPlatform(files) && findTop(first);
  let layer: Layer | undefined;
  if (top && files.every(({ path }) => path.startsWith(`${top}/`))) {
    layer = { files: files.map(dropTop), name: top, isFolder: true };
  } else if (top && files.length === 1 && isZip(first)) {
    checkSize(top, first.size, MOST_BYTES.class);
    layer = { files: await listZip(first, MOST.files, signal), name: top.slice(0, -".zip".length) };
  }
  return layer ? [layer, ...(await listLayers(layer.files, signal))] : [];
}

function makeStudent(name: string, files: GivenFile[]): Student {
  return { name, id: "", isLate: false, files: files.map((file) => ({ ...file, depth: 0 })) };
}

/** A page takes the folders that it draws on, and the loose files that it names. */
async function takeNamed(page: GivenFile, groups: GivenFile[][]): Promise<GivenFile[]> {
  const links = await readText(page).then(listLinks, (): string[] => []);
  const [paths, names] = [new Set(links), new Set(links.map(simplifyName))];
  const isUsed = (file: GivenFile) =>
    !isPage(file) &&
    !isZip(file) &&
    (file.path.includes("/") ? paths.has(file.path) : names.has(simplifyName(file.path)));
  return [page, ...groups.filter((group) => group.some(isUsed)).flat()];
}

/** Each folder, zip or page at the top is a student. A script or style beside them is everybody's. */
async function listStudents(files: GivenFile[], signal?: AbortSignal): Promise<Student[]> {
  const groups = groupBy(files, findTop);
  const atTop = files.filter(({ path }) => !path.includes("/"));
  const folders = groups.filter(([first]) => first?.path.includes("/"));
  const archives = atTop.filter((file) => isZip(file) || isOtherArchive(file));
  const pages = atTop.filter(isPage);
  checkCount("This class", pages.length + archives.length, MOST.students, "submissions");
  const students = archives.map((file) =>
    makeStudent(file.path.replace(/(\.tar)?\.\w+$/i, ""), [file]),
  );
  for (const page of pages) {
    await pause(signal);
    const name = /^index\b/i.test(page.path) ? "" : page.path.replace(/\.\w+$/, "");
    students.push(makeStudent(name, await takeNamed(page, groups)));
  }
  const taken = new Set(students.flatMap((student) => student.files.map(({ read }) => read)));
  const shared = atTop
    .filter(({ path }) => /\.(js|css)$/i.test(path))
    .map(({ path, size, read }) => ({ path: `../${path}`, size, read: () => read() }));
  for (const group of folders.filter(
    (own) => own.some(isPage) || !own.some(({ read }) => taken.has(read)),
  )) {
    students.push(makeStudent(findTop(group[0] as GivenFile), [...group.map(dropTop), ...shared]));
  }
  return students;
}

function checkClass(students: Student[]): void {
  checkCount("This class", students.length, MOST.students, "submissions");
  // A submission that is too large is refused by itself, and so does not count against the class.
  const counted = students.filter((student) => addSizes(student.files) <= MOST_BYTES.student);
  const size = addSizes([...new Set(counted.flatMap((student) => student.files))]);
  checkSize("This class", size, MOST_BYTES.class);
}

/** A file is renamed on its way to a student, and is still known by how it is read. */
function listUnowned(files: GivenFile[], owners: Student[]): string[] {
  const owned = new Set(owners.flatMap((owner) => owner.files.map(({ read }) => read)));
  return files.filter(({ read }) => !owned.has(read)).map(({ path }) => path);
}

export async function sortFiles(
  chosen: GivenFile[],
  grouping: Grouping,
  signal?: AbortSignal,
): Promise<Sorting> {
  const outer: Layer = { files: chosen.filter(({ path }) => !isClutter(path)), name: "" };
  checkCount("What was chosen", outer.files.length, MOST.files, "files");
  const layers = [outer, ...(await listLayers(outer.files, signal))];
  const [inner, wrapper] = [layers.at(-1) as Layer, layers.find(({ isFolder }) => isFolder)];
  const platform = findPlatform(inner.files);
  const canBeEither =
    !platform &&
    (grouping === "class" || inner.files.filter((file) => isPage(file) || isZip(file)).length > 1);
  if (grouping === "one" && !platform) {
    // A folder's name says more than a zip's.
    const name = (wrapper ?? layers[1] ?? outer).name;
    return {
      students: [{ ...makeStudent(name, []), files: inner.files }],
      grouping,
      canBeEither,
      passedOver: [],
    };
  }
  const { files } = platform ? inner : (wrapper ?? layers[1] ?? outer);
  const { students, others } = await sortByPlatform(files, platform);
  // Beside a platform's files, the like of a student is work that came by another way.
  students.push(...(await listStudents(others, signal)));
  students.sort((first, second) => first.name.localeCompare(second.name));
  checkClass(students);
  const passedOver = listUnowned(files, students);
  return {
    students,
    grouping: students.length === 1 ? grouping : "class",
    canBeEither,
    passedOver,
  };
}
