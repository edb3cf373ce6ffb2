// Opens a checked student's files again, for Play and the source.

import { openSubmission, type Submission } from "../checker/submission/submission.ts";
import { openWork } from "../checker/submission/work.ts";
import type { Graded } from "../marking/grades.ts";

export async function reopenPage({ member, report }: Graded): Promise<Submission> {
  const { files, pages, problems } = await openWork(member.files);
  const page = pages.find(({ path }) => path === report.file);
  if (!page) {
    throw new Error(problems[0] ?? "There is no page to play.");
  }
  return openSubmission(files, page);
}
