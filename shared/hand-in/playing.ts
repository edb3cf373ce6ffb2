// Play: runs the judged page beside its report, in the sandbox of a check, with its console on show.

import { sortErrors } from "../checker/errors.ts";
import { addHost, listenTo } from "../checker/runner/frame.ts";
import { type Bundles, listPictures, preparePage } from "../checker/runner/prepare.ts";
import type { GivenFile } from "../checker/submission/files.ts";
import { openSubmission } from "../checker/submission/submission.ts";
import { openWork } from "../checker/submission/work.ts";
import { addElement } from "../common/dom.ts";
import { addScroller } from "./report-view.ts";
import type { Entry } from "./state.ts";

const MOST_LINES = 500;
const TIP = "To leave endless pop-ups, press Cancel twice. There is no sound.";

async function readAsAddress(file: GivenFile): Promise<string> {
  const type = /\.svg$/i.test(file.path) ? "image/svg+xml" : "image/png";
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await file.read().catch(() => "")], { type }));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}

async function prepareGame({ student, report }: Entry, bundles: Bundles) {
  const { files, pages, problems } = await openWork(student.files);
  const page = pages.find(({ path }) => path === report.file);
  if (!page) {
    throw new Error(problems[0] ?? "There is no page to play.");
  }
  const submission = openSubmission(files, page);
  const pictures: Record<string, string> = {};
  for (const { key, file } of listPictures(submission)) {
    pictures[key] = await readAsAddress(file);
  }
  const { write, list } = await preparePage(submission, bundles);
  return { html: write({ pictures }), errors: sortErrors([], list).errors };
}

export async function addGame(
  parent: Element,
  entry: Entry,
  bundles: Bundles,
  signal: AbortSignal,
) {
  const { html, errors } = await prepareGame(entry, bundles);
  const tip = addElement(parent, "p", "note", TIP);
  const host = addHost(parent, html, "allow-modals");
  host.title = `${entry.name}: the game`;
  addElement(parent, "h3", "", "Its console");
  const log = addScroller(parent, "console", "The game's console");
  function hear(message: string): void {
    const [kind = ""] = message.split(" ", 1);
    const text = message.slice(kind.length + 1);
    if (kind === "end") {
      host.remove();
      tip.textContent = `${text} Press Play to start it again.`;
    } else {
      addElement(log, "p", kind === "error" ? "problem" : "", text);
      log.children[log.children.length - MOST_LINES]?.remove();
      log.scrollTop = log.scrollHeight;
    }
  }
  for (const { message } of errors) {
    hear(`error ${message}`);
  }
  listenTo(host, hear, signal);
}
