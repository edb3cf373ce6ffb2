// Runs the judged page for a person to play, in the sandbox of a check.

import { listFaults } from "../checker/errors/errors.ts";
import type { Chance, ConsoleLine, PlayNews, PlayOrder } from "../checker/play-line.ts";
import { addHost, dropIdleHosts, listenTo } from "../checker/runner/frame.ts";
import { listPictures, preparePage } from "../checker/runner/prepare.ts";
import type { GivenFile } from "../checker/submission/files.ts";
import type { Graded } from "../marking/grades.ts";
import { reopenPage } from "./reopening.ts";
import { given } from "./state.ts";

export interface Stage {
  box: Element;
  chance: Chance;
  hear(news: PlayNews): void;
  signal: AbortSignal;
}

async function readAsAddress(file: GivenFile): Promise<string> {
  const type = /\.svg$/i.test(file.path) ? "image/svg+xml" : "image/png";
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await file.read().catch(() => "")], { type }));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}

/** Gives the way to send the game an order. */
export async function startGame(student: Graded, { box, chance, hear, signal }: Stage) {
  const submission = await reopenPage(student);
  const pictures: Record<string, string> = {};
  for (const { key, file } of listPictures(submission)) {
    pictures[key] = await readAsAddress(file);
  }
  const { write, list } = await preparePage(submission, given.checker.bundles, signal);
  signal.throwIfAborted();
  const host = addHost(box, write({ pictures, chance }), "allow-modals");
  host.title = `${student.name}: the game`;
  function close(): void {
    host.remove();
    dropIdleHosts();
  }
  function receive(text: string): void {
    const news: PlayNews = JSON.parse(text);
    if (news.end) {
      close();
    }
    hear(news);
  }
  const send = listenTo(host, receive, signal);
  signal.addEventListener("abort", close);
  hear({ lines: listFaults(list).map(({ message }): ConsoleLine => ["error", message]) });
  return (order: PlayOrder) => {
    // A typed line gets the guards of any script, so an endless loop in it is stopped too.
    const code = "typed" in order && list.guard({ path: "", text: order.typed })?.[0];
    return send(JSON.stringify(code ? { ...order, code: String(code) } : order));
  };
}
