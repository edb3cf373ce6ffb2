// Sorts a course platform's export into its students, by how the platform names their files.

import { type GivenFile, groupBy, MOST_BYTES } from "./files.ts";

export type Platform = "Moodle" | "Blackboard" | "Canvas";

export interface Student {
  /** Empty where the files don't say whose they are. */
  name: string;
  /** The student's id on the course platform, if they came from one. */
  id: string;
  platform?: Platform;
  /** Canvas's number for each file, by which feedback finds its way back. */
  uploads?: { id: string; path: string }[];
  isLate: boolean;
  files: GivenFile[];
}

type Parts = Partial<
  Record<"name" | "id" | "late" | "entry" | "attempt" | "upload" | "path", string>
>;

const CANVAS_FILE = String.raw`((?<upload>\d+)_(?<path>[^/]+)|(?<entry>link|text)\.html)$`;

/** Each platform's ways to name a file, the most particular first. */
const PLATFORMS: Record<Platform, RegExp[]> = {
  Moodle: [
    /^(?<name>[^/]+?)(_(?<id>\d+))?_assignsubmission_((?<entry>onlinetext)|[a-z]+)_?\/?(?<path>.*)$/,
  ],
  // A .txt with no file name of its own describes the attempt. The word "attempt" is translated.
  Blackboard: [
    /^(?<name>[^/]+_(?<id>[^_/]+))_[^_/]+_(?<attempt>\d{4}(-\d\d){5})(_(?<path>.+)|\.txt)$/,
  ],
  Canvas: [
    new RegExp(`^(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z\\d]+)_${CANVAS_FILE}`),
    new RegExp(`^(?<name>[^/]+?)(?<late>_LATE|_late)?_(?<id>\\d+)_${CANVAS_FILE}`),
  ],
};

function readParts(path: string, patterns: RegExp[]): Parts | undefined {
  return patterns.find((pattern) => pattern.test(path))?.exec(path)?.groups;
}

/** Whether some platform may have given this name to a student's file. */
export function isPlatformName(path: string): boolean {
  return readParts(path, Object.values(PLATFORMS).flat()) !== undefined;
}

/** Moodle's names are like no other. A picture may have one of the rest, so those must be common. */
export function findPlatform(files: GivenFile[]): Platform | undefined {
  const tops = [...new Set(files.map(({ path }) => path.split("/")[0] ?? ""))];
  return (Object.keys(PLATFORMS) as Platform[]).find((platform) => {
    const matches = tops.filter((top) => readParts(top, PLATFORMS[platform]));
    const works = matches.filter((top) => /\.(html?|zip)$|-\d\d\.txt$/i.test(top));
    const isCommon = works.length > 1 || (works.length > 0 && matches.length > tops.length / 2);
    return platform === "Moodle" ? matches.length > 0 : isCommon;
  });
}

/** Blackboard's note on an attempt has a line such as "Name: Ada (Augusta) Byron (abyron)". */
async function readAttemptNote(note: GivenFile | undefined): Promise<string[]> {
  const blob = note && note.size < MOST_BYTES.file && (await note.read().catch(() => null));
  return /^\W?Name:(.{1,200})\((.{1,99})\)/m.exec(blob ? await blob.text() : "")?.slice(1) ?? [];
}

/** Only Blackboard has several attempts, and there the last counts. */
async function makeStudent(group: { file: GivenFile; parts: Parts }[]): Promise<Student> {
  const last = group
    .map(({ parts }) => parts.attempt)
    .sort()
    .at(-1);
  const counted = group.filter(({ parts }) => parts.attempt === last);
  const { name = "", id = "" } = counted[0]?.parts ?? {};
  const note = last ? counted.find(({ parts }) => !parts.path)?.file : undefined;
  const [fullName = last ? id : name, fullId = id] = await readAttemptNote(note);
  const isLoose = counted.every(({ parts }) => !parts.path?.includes("/"));
  const files = counted.map(({ file, parts: { path, entry } }): GivenFile => {
    const kind = entry === "link" ? "link" : "text";
    return {
      ...file,
      path: path || file.path,
      isLoose,
      depth: 0,
      entry: entry || file === note ? kind : undefined,
    };
  });
  return {
    name: fullName.trim(),
    id: fullId,
    isLate: group.some(({ parts }) => parts.late),
    uploads: counted.flatMap(({ parts: { upload: id, path = "" } }) => (id ? { id, path } : [])),
    files,
  };
}

/** Gives the students, and the files that are not named as the platform's are. */
export async function sortByPlatform(files: GivenFile[], platform: Platform | undefined) {
  const parsed = files.map((file) => ({
    file,
    parts: platform && readParts(file.path, PLATFORMS[platform]),
  }));
  const named = parsed.flatMap(({ file, parts }) => (parts ? [{ file, parts }] : []));
  const groups = groupBy(named, ({ parts }) => `${parts.name} ${parts.id}`);
  const others = parsed.flatMap(({ file, parts }) => (parts ? [] : [file]));
  const students = await Promise.all(groups.map(makeStudent));
  return { students: students.map((student): Student => ({ ...student, platform })), others };
}
