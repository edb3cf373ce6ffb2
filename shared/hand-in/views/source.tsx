// The student's own files, as text.

import { useEffect, useState } from "preact/hooks";
import type { Place } from "../../checker/report.ts";
import { isSource, readOrExplain } from "../../checker/submission/stamps.ts";
import type { TextFile } from "../../checker/submission/text.ts";
import { openWork } from "../../checker/submission/work.ts";
import type { Graded } from "../../marking/grades.ts";

export function Source({ student, place }: { student: Graded; place?: Place }) {
  const [texts, setTexts] = useState<TextFile[]>([]);
  useEffect(() => {
    openWork(student.member.files)
      .then(({ files }) => Promise.all(files.filter(isSource).map(readOrExplain)))
      .then(setTexts, ({ message }: Error) => setTexts([{ path: "", text: message }]));
  }, []);
  return (
    <div class="source" role="group" aria-label="The source" tabIndex={0}>
      {texts.map(({ path, text }) => (
        <pre key={path}>
          {text.split("\n").map((line, at) => {
            const numbered = `${at + 1} ${line}\n`;
            return path === place?.path && at + 1 === place.line ? (
              <mark key={at}>{numbered}</mark>
            ) : (
              numbered
            );
          })}
        </pre>
      ))}
    </div>
  );
}
