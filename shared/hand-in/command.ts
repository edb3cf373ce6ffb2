// The door by which the commands use this page's checker, from a browser that they drive.

import type { Report } from "../checker/report.ts";
import { readSettings } from "../checker/settings.ts";
import { once } from "../checker/study.ts";
import { sortFiles } from "../checker/submission/class.ts";
import { canHavePack, writePack, writeReadme } from "../planning/pack.ts";
import { checkInTime, lighten } from "./checking.ts";
import { given } from "./state.ts";

export interface Request {
  files: { path: string; size: number; base64: string }[];
  settings: object;
  page?: string;
  wantsPack?: boolean;
}

export interface Answer {
  report: Report;
  zip?: number[];
  readme?: string;
}

export async function answerCommand(request: Request): Promise<Answer> {
  const { checker, planning } = given;
  const settings = readSettings(request.settings, checker.game.id, checker.assignment);
  const files = request.files.map(({ path, size, base64 }) => {
    const read = async () =>
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    return { path, size, read: once(read) };
  });
  const { students } = await sortFiles(files, "one");
  if (students.length > 1) {
    throw new Error(
      `This export holds ${students.length} submissions. For a class, use hand-in.html.`,
    );
  }
  const choices = { settings, page: request.page };
  const report = (await checkInTime(students[0]?.files ?? [], choices)) as Report;
  if (!request.wantsPack || !canHavePack(report)) {
    return { report: lighten(report) };
  }
  const zip = [...(await writePack(planning, report))];
  return { report: lighten(report), zip, readme: writeReadme(planning, report) };
}
