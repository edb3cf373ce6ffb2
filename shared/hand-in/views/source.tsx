// The student's own files, one at a time.

import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSource, readOrExplain } from "../../checker/submission/stamps.ts";
import type { TextFile } from "../../checker/submission/text.ts";
import { openWork } from "../../checker/submission/work.ts";
import type { Graded } from "../../marking/grades.ts";
import type { Pane } from "../state.ts";
import { openViewer } from "../viewer.ts";

/** The game is likelier to be in the longest script that its page loads than in the page. */
function findMain(files: TextFile[], sources: string[]): TextFile | undefined {
  const loaded = sources.flatMap((path) => files.filter((each) => each.path === path));
  const [page, ...scripts] = loaded;
  return (
    scripts.sort((first, second) => second.text.length - first.text.length)[0] ?? page ?? files[0]
  );
}

export function Source({ student, place }: { student: Graded; place: Pane["place"] }) {
  const { member, report } = student;
  const [files, setFiles] = useState<TextFile[]>([]);
  const [chosen, setChosen] = useState({ place, path: "" });
  const [box, viewer] = [useRef<HTMLDivElement>(null), useRef<EditorView | undefined>(undefined)];
  useEffect(() => {
    openWork(member.files)
      .then((work) => Promise.all(work.files.filter(isSource).map(readOrExplain)))
      .then(setFiles, ({ message }: Error) => setFiles([{ path: "", text: message }]));
  }, []);
  const path = (chosen.place === place && chosen.path) || place?.path;
  const file = files.find((each) => each.path === path) ?? findMain(files, report.sources);
  const neverRan = report.neverRan[file?.path ?? ""] ?? [];
  useLayoutEffect(() => {
    const marks = file?.path === place?.path ? (place?.marks ?? []) : [];
    const view = file && openViewer(box.current as Element, { ...file, marks, neverRan });
    viewer.current = view;
    return () => view?.destroy();
  }, [file, place, report]);
  return (
    <div class="source">
      <div class="actions">
        <select
          aria-label="File"
          value={file?.path}
          onChange={({ currentTarget }) => setChosen({ place, path: currentTarget.value })}
        >
          {files.map((each) => (
            <option key={each.path}>{each.path}</option>
          ))}
        </select>
        <button
          type="button"
          class="quiet"
          onClick={() => viewer.current && openSearchPanel(viewer.current)}
        >
          Search
        </button>
        {neverRan.length > 0 && (
          <small class="dimmed">Code like this never ran in any check.</small>
        )}
      </div>
      <div class="viewer" ref={box} />
    </div>
  );
}
