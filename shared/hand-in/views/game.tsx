// Play: runs the judged page beside its report, in the sandbox of a check, with its console on show.

import { useEffect, useRef, useState } from "preact/hooks";
import { sortErrors } from "../../checker/errors.ts";
import { addHost, listenTo } from "../../checker/runner/frame.ts";
import { listPictures, preparePage } from "../../checker/runner/prepare.ts";
import type { GivenFile } from "../../checker/submission/files.ts";
import type { Graded } from "../../marking/grades.ts";
import { reopenPage } from "../reopening.ts";
import { given } from "../state.ts";

const MOST_LINES = 500;
const TIP = "To leave endless pop-ups, press Cancel twice. There is no sound.";

async function readAsAddress(file: GivenFile): Promise<string> {
  const type = /\.svg$/i.test(file.path) ? "image/svg+xml" : "image/png";
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await file.read().catch(() => "")], { type }));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}

export function Game({ student, isHidden }: { student: Graded; isHidden: boolean }) {
  const stage = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState<string[]>([]);
  const [tip, setTip] = useState(TIP);
  useEffect(() => {
    const closer = new AbortController();
    async function start(): Promise<void> {
      const submission = await reopenPage(student);
      const pictures: Record<string, string> = {};
      for (const { key, file } of listPictures(submission)) {
        pictures[key] = await readAsAddress(file);
      }
      const { write, list } = await preparePage(submission, given.checker.bundles, closer.signal);
      const host = addHost(stage.current as Element, write({ pictures }), "allow-modals");
      host.title = `${student.name}: the game`;
      setLines(sortErrors([], list).errors.map(({ message }) => `error ${message}`));
      function hear(message: string): void {
        if (message.startsWith("end ")) {
          host.remove();
          setTip(`${message.slice(4)} Press Play to start it again.`);
        } else {
          setLines((old) => [...old, message].slice(-MOST_LINES));
        }
      }
      listenTo(host, hear, closer.signal);
    }
    start().catch(({ message }: Error) => setTip(message));
    return () => closer.abort();
  }, []);
  return (
    <div class="game" hidden={isHidden}>
      <p class="note">{tip}</p>
      <div class="stage" ref={stage} />
      <div class="console" role="log" aria-label="The game's console" tabIndex={0}>
        {lines.map((line, at) => (
          <p key={at} class={line.startsWith("error") ? "problem" : ""}>
            {line.slice(line.indexOf(" ") + 1)}
          </p>
        ))}
      </div>
    </div>
  );
}
