// Opens saved markings, and adds them to the one in hand.

import type { Grouping } from "../checker/submission/class.ts";
import { checkSize, findFolder, type GivenFile, nameFile } from "../checker/submission/files.ts";
import { isPlatformName } from "../checker/submission/platforms.ts";
import { decodeText } from "../checker/submission/text.ts";
import { isPage } from "../checker/submission/work.ts";
import { isZip } from "../checker/submission/zip.ts";
import { FORMAT, MOST_MARKING } from "../marking/file.ts";
import { addSightings, isSameClass, listPeople } from "../marking/identity.ts";
import { type Marking, mergeMarkings } from "../marking/marking.ts";
import { readOwnMarking } from "./keeping.ts";
import { change, state } from "./state.ts";

async function looksLikeMarking(file: GivenFile): Promise<boolean> {
  const blob =
    isZip(file) || file.size > 10 * MOST_MARKING.bytes ? null : await file.read().catch(() => null);
  const { text } = await decodeText(blob?.slice(0, MOST_MARKING.bytes) ?? new Blob());
  return /^\s*\{/.test(text) && text.includes(`"${FORMAT}"`);
}

/** The files that lie loose, or in the one folder that holds a class. No student owns those. */
function listLoose(all: GivenFile[]): GivenFile[] {
  const folder = `${all[0]?.path.split("/")[0]}/`;
  const top = all.every(({ path }) => path.startsWith(folder)) ? folder : "";
  const loose = all.filter(({ path }) => findFolder(path) === top);
  // A folder with all of its pages at its top, and an index.html among them, may be one student's.
  const isOneGame =
    top !== "" &&
    loose.some(({ path }) => /^index\.html?$/i.test(nameFile(path))) &&
    all.every((file) => loose.includes(file) || !(isPage(file) || isZip(file)));
  return isOneGame ? [] : loose.filter(({ path }) => !isPlatformName(nameFile(path)));
}

/** Beside one student's files, a marking is that student's, and is never opened. */
export async function findMarkingFiles(all: GivenFile[], grouping: Grouping): Promise<GivenFile[]> {
  const found: GivenFile[] = [];
  for (const file of listLoose(all)) {
    const isAlone = all.length === 1 && /^[^/]+\.json$/i.test(file.path);
    if (isAlone || (await looksLikeMarking(file))) {
      found.push(file);
    }
  }
  const isAllLoose = found.length === all.length && all.every(({ path }) => !path.includes("/"));
  return grouping === "class" || isAllLoose ? found : [];
}

async function readFile(file: GivenFile): Promise<Marking> {
  checkSize("", file.size, MOST_MARKING.bytes);
  const saved = readOwnMarking((await decodeText(await file.read())).text);
  const { members, marking } = state;
  const people = members.length > 0 ? members.map(({ identity }) => identity) : listPeople(marking);
  if (!isSameClass(saved, people)) {
    throw new Error("is the marking of another class");
  }
  return saved;
}

/** What is open is unsaved if it holds a decision that the file lacks. */
function addMarking(saved: Marking): void {
  const people = state.members.map(({ identity }) => identity);
  const marking = addSightings(mergeMarkings(state.marking, saved), people);
  const inFile = new Set(saved.decisions.map(({ id, edit }) => `${id} ${edit}`));
  const isUnsaved = marking.decisions.some(
    ({ id, edit, topic }) => topic !== "seen" && !inFile.has(`${id} ${edit}`),
  );
  const notice = `The marking is open.${people.length > 0 ? "" : " It shows with its class."}`;
  change({ marking, isUnsaved, notice, draft: null });
}

export async function openMarkings(files: GivenFile[]): Promise<void> {
  const refusals: string[] = [];
  for (const file of files) {
    await readFile(file).then(addMarking, ({ message }: Error) => {
      refusals.push(`${file.path} ${message.trim().replace(/\.$/, "")}. It changed no mark.`);
    });
  }
  change({ refusal: refusals.join(" ") });
}
