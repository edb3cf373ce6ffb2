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
import { findPlatform, isPlatformName, type Student, sortByPlatform } from "./platforms.ts";
import { simplifyName } from "./submission.ts";
import { listLinks, readText } from "./text.ts";
import { isPage } from "./work.ts";
import { isOtherArchive, isZip, listZip } from "./zip.ts";

/**
 * Whose the files are. The person who chooses them says so. Among "more" students for a class,
 * each thing that was chosen is a student, so no folder or zip is taken for a wrapping.
 */
export type Grouping = "one" | "class" | "more";

export interface Sorting {
  students: Student[];
  isClass: boolean;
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

export function checkClass(students: Student[]): void {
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

/** What a grader keeps beside a class, and what this page gave them. It is nobody's work. */
function isPaperwork({ path }: GivenFile): boolean {
  return (
    /^([^/]+\.(csv|xlsx?|ods)$|feedback( ?\(\d+\))?(\.zip$|\/))/i.test(path) &&
    !isPlatformName(path)
  );
}

/** Gives the files in a zip or a folder, if that is a platform's export. */
async function openExport(group: GivenFile[], signal?: AbortSignal) {
  const layers = await listLayers(group, signal).catch((): Layer[] => []);
  const files = layers.at(-1)?.files ?? [];
  const platform = findPlatform(files);
  // One file that is named as Canvas would name it may be a student's own doing.
  const isSure =
    platform !== "Canvas" ||
    /^submissions/i.test(layers[0]?.name ?? "") ||
    (await sortByPlatform(files, platform)).students.length > 1;
  return platform && isSure ? files : undefined;
}

/** Gives the files of each export among these, and those that lie in none. */
async function splitExports(files: GivenFile[], signal?: AbortSignal) {
  const [exports, others]: [GivenFile[][], GivenFile[][]] = [[], []];
  for (const group of groupBy(files, findTop)) {
    const isOwned = group.some((file) => isPlatformName(file.path) || isPaperwork(file));
    const inside = isOwned ? undefined : await openExport(group, signal);
    signal?.throwIfAborted();
    (inside ? exports : others).push(inside ?? group);
  }
  return { exports, others: others.flat() };
}

async function listAllStudents(files: GivenFile[], signal?: AbortSignal): Promise<Student[]> {
  const work = files.filter((file) => !isPaperwork(file));
  const { students, others } = await sortByPlatform(work, findPlatform(work));
  // Beside a platform's files, the like of a student is work that came by another way.
  return [...students, ...(await listStudents(others, signal))];
}

export function sortByName<T extends Student>(students: T[]): T[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...students].sort((first, second) => compare(first.name, second.name));
}

export async function sortFiles(
  chosen: GivenFile[],
  grouping: Grouping,
  signal?: AbortSignal,
): Promise<Sorting> {
  const all = chosen.filter(({ path }) => !isClutter(path));
  checkCount("What was chosen", all.length, MOST.files, "files");
  const paperwork = grouping === "one" ? [] : all.filter(isPaperwork);
  const outer: Layer = { files: all.filter((file) => !paperwork.includes(file)), name: "" };
  const layers = [outer, ...(await listLayers(outer.files, signal))];
  const [inner, wrapper] = [layers.at(-1) as Layer, layers.find(({ isFolder }) => isFolder)];
  // A folder's name says more than a zip's.
  const wrapping = grouping === "more" ? outer : (wrapper ?? layers[1] ?? outer);
  const top = findPlatform(inner.files) ? inner : wrapping;
  const { exports, others } = await splitExports(top.files, signal);
  const hasExport = exports.length > 0 || findPlatform(others) !== undefined;
  if (grouping === "one" && !hasExport) {
    return {
      students: [{ ...makeStudent(wrapping.name, []), files: inner.files }],
      isClass: false,
      canBeEither: inner.files.filter((file) => isPage(file) || isZip(file)).length > 1,
      passedOver: [],
    };
  }
  const lots = [...exports, others];
  const found = (await Promise.all(lots.map((files) => listAllStudents(files, signal)))).flat();
  // Of a student who is in two exports, the later counts.
  const students = groupBy(found, (each) => (each.id ? `${each.id} ${each.name}` : each)).map(
    (same) => same.at(-1) as Student,
  );
  if (students.length === 1) {
    (students[0] as Student).name ||= wrapping.name;
  }
  checkClass(students);
  return {
    students: sortByName(students),
    isClass: grouping !== "one" || students.length > 1,
    canBeEither: grouping === "class" && !hasExport,
    passedOver: listUnowned([...lots.flat(), ...paperwork], students),
  };
}
