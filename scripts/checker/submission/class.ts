// Sorts what was chosen into one submission for each student, and lists whatever is nobody's.

import {
  addSizes,
  checkCount,
  checkSize,
  type GivenFile,
  groupBy,
  isClutter,
  isOwnScript,
  MOST_BYTES,
  pause,
} from "./files.ts";
import { listLinked } from "./pages.ts";
import { findPlatform, type Student, sortByPlatform } from "./platforms.ts";
import { simplifyName } from "./submission.ts";
import { hasScript, listLinks, readText, type TextFile } from "./text.ts";
import { isPage, openWork } from "./work.ts";
import { isZip, listZip } from "./zip.ts";

export type Grouping = "one" | "class";

export interface Sorting {
  /** The name of the folder or the zip that held everything, if one did. */
  source: string;
  students: Student[];
  grouping: Grouping;
  /** Whether the files could also be taken the other way. */
  isAmbiguous: boolean;
  /** The paths of the files that belong to no student. */
  passedOver: string[];
}

/** A folder, a zip or a page at the top, which in a class is one student's. */
interface Unit extends Student {
  top: string;
  /** For a page, the links in it, and the files that they lead to. */
  links: string[];
  named: GivenFile[];
}

const MOST = { students: 500, files: 50_000 };

function findTop({ path }: GivenFile): string {
  return path.split("/")[0] ?? "";
}

function dropTop(file: GivenFile): GivenFile {
  return { ...file, path: file.path.slice(file.path.indexOf("/") + 1) };
}

/** Goes into any folder or zip that holds everything. A folder's name says more than a zip's. */
async function unwrap(chosen: GivenFile[], signal?: AbortSignal): Promise<[GivenFile[], string]> {
  let files = chosen.filter(({ path }) => !isClutter(path));
  const [folders, zips]: [string[], string[]] = [[], []];
  for (let [first] = files; first && !findPlatform(files); [first] = files) {
    const top = findTop(first);
    if (files.every(({ path }) => path.startsWith(`${top}/`))) {
      folders.push(top);
      files = files.map(dropTop);
    } else if (files.length === 1 && isZip(first) && zips.length < 2) {
      checkSize(top, first.size, MOST_BYTES.class);
      zips.push(top.replace(/\.zip$/i, ""));
      files = await listZip(first, MOST.files, signal);
    } else {
      break;
    }
  }
  return [files, folders[0] ?? zips[0] ?? ""];
}

/** A page takes the folders that it draws on, and the loose files that it names. */
async function makePageUnit(page: GivenFile, others: GivenFile[][]): Promise<Unit> {
  const links = await readText(page).then(listLinks, (): string[] => []);
  const [paths, names] = [new Set(links), new Set(links.map(simplifyName))];
  const isUsed = (file: GivenFile) =>
    !isPage(file) &&
    !isZip(file) &&
    (file.path.includes("/") ? paths.has(file.path) : names.has(simplifyName(file.path)));
  const files = [page, ...others.filter((group) => group.some(isUsed)).flat()];
  const name = /^index\b/i.test(page.path) ? "" : page.path.replace(/\.\w+$/, "");
  const named = [page, ...files.filter(isUsed)];
  return { name, id: "", isLate: false, files, top: page.path, links, named };
}

async function listUnits(files: GivenFile[], signal?: AbortSignal): Promise<Unit[]> {
  const groups = groupBy(files, findTop);
  const pages = files.filter((file) => !file.path.includes("/") && isPage(file));
  const packed = groups.filter((group) =>
    group.some((file) => file.path.includes("/") || isZip(file)),
  );
  checkCount("What was chosen", pages.length + packed.length, MOST.students, "submissions");
  const units: Unit[] = [];
  for (const page of pages) {
    await pause(signal);
    units.push(await makePageUnit(page, groups));
  }
  const taken = new Set(units.flatMap((unit) => unit.files));
  for (const group of packed.filter((each) => !each.some((file) => taken.has(file)))) {
    const top = findTop(group[0] as GivenFile);
    const name = top.replace(/\.zip$/i, "");
    const own = group.map(dropTop);
    units.push({ name, id: "", isLate: false, files: own, top, links: [], named: [] });
  }
  return units;
}

/** A page that runs a script from outside its folder, as a page of tests does, is part of more. */
function borrowsScript(page: TextFile, top: string, chosen: Set<string>): boolean {
  const paths = listLinked({ ...page, path: `${top}/${page.path}` });
  return paths.some((path) => isOwnScript(path) && chosen.has(path) && !path.startsWith(`${top}/`));
}

/** Any page with a script, in a folder or a zip, may be a game. A loose one must draw or ask. */
async function mayHoldGame({ files, top, named }: Unit, chosen: Set<string>, signal?: AbortSignal) {
  try {
    const { pages, problems } = await openWork(files, signal);
    const code = named.filter(({ path }) => /\.(html?|js)$/i.test(path));
    const texts = await Promise.all(code.map((file) => readText(file)));
    const plays = code.length === 0 || texts.some(({ text }) => /random|prompt\(/i.test(text));
    return (
      (plays && pages.some((page) => hasScript(page) && !borrowsScript(page, top, chosen))) ||
      (problems.length > 0 && files.some((file) => isZip(file) || isPage(file)))
    );
  } catch {
    // What is too large to look into is still somebody's.
    return true;
  }
}

async function listGames(units: Unit[], files: GivenFile[], most: number, signal?: AbortSignal) {
  const chosen = new Set(files.map(({ path }) => path));
  const games: Unit[] = [];
  for (const unit of units) {
    games.push(...(games.length < most && (await mayHoldGame(unit, chosen, signal)) ? [unit] : []));
  }
  return games;
}

/** Two games are one student's if a page leads to both, they share a folder, or one is index.html. */
async function findGrouping(units: Unit[], files: GivenFile[], signal?: AbortSignal) {
  // Three games are enough to show a class.
  const games = await listGames(units, files, 3, signal);
  const leadsTo = (unit: Unit, game: Unit) =>
    unit === game || unit.links.some((link) => link.split("/")[0] === game.top);
  const indexes = games.filter(({ name }) => name === "");
  const isLinked = units.some((unit) => games.every((game) => leadsTo(unit, game)));
  const isShared = games[0]?.files.some(
    (file) => file.path.includes("/") && games[1]?.files.includes(file),
  );
  const isPair = games.length === 2 && (isLinked || isShared || indexes.length === 1);
  return games.length < 2 || isPair ? "one" : "class";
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

/** A class may lie in one folder or zip, with a list of marks or the like beside it. */
async function findInnerClass(units: Unit[], files: GivenFile[], signal?: AbortSignal) {
  const [only] = units;
  const isPacked =
    only && units.length === 1 && !isPage({ path: only.top }) && only.files.length < files.length;
  const inner = isPacked ? await sortFiles(only.files, undefined, signal).catch(() => null) : null;
  return inner && inner.students.length > 1
    ? {
        ...inner,
        isAmbiguous: true,
        passedOver: [...listUnowned(files, units), ...inner.passedOver],
      }
    : null;
}

export async function sortFiles(
  chosen: GivenFile[],
  wanted?: Grouping,
  signal?: AbortSignal,
): Promise<Sorting> {
  const [files, source] = await unwrap(chosen, signal);
  checkCount("What was chosen", files.length, MOST.files, "files");
  const platform = findPlatform(files);
  const { students, others } = await sortByPlatform(files, platform);
  const units = await listUnits(others, signal);
  const isProject = others.some(({ path }) => path === "package.json");
  const found = platform ? "class" : isProject ? "one" : await findGrouping(units, others, signal);
  const grouping = wanted ?? found;
  const isAmbiguous = !platform && units.length > 1;
  const inner =
    platform || isProject || wanted === "one" ? null : await findInnerClass(units, files, signal);
  if (inner || grouping === "one") {
    const student = { name: source, id: "", isLate: false, files };
    return inner ?? { source, students: [student], grouping, isAmbiguous, passedOver: [] };
  }
  // Beside a platform's files, a game is work that came by another way. The rest is nobody's.
  students.push(...(platform ? await listGames(units, others, MOST.students, signal) : units));
  students.sort((first, second) => first.name.localeCompare(second.name));
  checkClass(students);
  return { source, students, grouping, isAmbiguous, passedOver: listUnowned(files, students) };
}
