// What goes back to a course platform: the feedback, and the gradebook with the grades in it.

import {
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { checkSize, type GivenFile } from "../checker/submission/files.ts";
import { decodeText } from "../checker/submission/text.ts";
import { nameFeedback } from "../marking/feedback-names.ts";
import { listTargets, type Target } from "../marking/gradebooks/gradebooks.ts";
import { writeSheet } from "../marking/gradebooks/sheets.ts";
import { ZIP_OPTIONS } from "../planning/pack.ts";
import { formatCount } from "../scoring.ts";
import { gradeClass } from "./classroom.ts";
import { download } from "./downloads.ts";
import { focusOn } from "./moving.ts";
import { change, given, type Receipt } from "./state.ts";
import { writeFeedback } from "./views/feedback.tsx";

const MOST_SHEET_BYTES = 20_000_000;

function showReceipt(receipt: Receipt): void {
  change({ receipt, refusal: "", inHand: null, line: "", pane: null });
  focusOn("#receipt");
}

function startZip() {
  return new ZipWriter(new Uint8ArrayWriter(), { ...ZIP_OPTIONS, lastModDate: new Date() });
}

async function wrapInZip(page: TextReader): Promise<Uint8ArrayReader> {
  const zip = startZip();
  await zip.add("feedback.html", page);
  return new Uint8ArrayReader(await zip.close());
}

export async function downloadFeedback(): Promise<void> {
  const [zip, deliveries] = [startZip(), nameFeedback(gradeClass())];
  const style = document.querySelector("#report-style")?.textContent ?? "";
  for (const { student, path } of deliveries) {
    const page = new TextReader(writeFeedback(student, style));
    await zip.add(path, path.endsWith(".zip") ? await wrapInZip(page) : page);
  }
  download("feedback.zip", await zip.close());
  change({ hasUnsavedResults: false, receipt: null });
  const lists = {
    "The platform can't pass these on. Send each by hand.": deliveries.flatMap(
      ({ student, path, obstacle }) => (obstacle ? `${student.name}: ${obstacle} See ${path}` : []),
    ),
    "These pages say that there is no grade yet.": deliveries.flatMap(({ student }) =>
      student.points === undefined ? student.name : [],
    ),
  };
  if (Object.values(lists).flat().length > 0) {
    showReceipt({
      title: `feedback.zip has ${formatCount(deliveries.length, "page", "pages")}.`,
      lists,
    });
  }
}

function refuse(name: string, { message }: Error): void {
  change({
    receipt: null,
    refusal: `${name} ${message.trim().replace(/\.$/, "")}. Nothing was filled in.`,
  });
  focusOn("#refusal");
}

function fillIn(name: string, target: Target): void {
  try {
    const { sheet, count, unfilled, remarks } = target.fill(gradeClass());
    const filled = `${name.replace(/\.\w+$/, "")} filled.csv`;
    if (count > 0) {
      download(filled, writeSheet(sheet));
    }
    showReceipt({
      title:
        count > 0
          ? `${filled} has ${formatCount(count, "grade", "grades")}, under ${target.heading}.`
          : "Nobody has a grade to fill in yet.",
      lists: {
        "Not filled in, and left as they are.": unfilled,
        "Filled in, but worth a look.": remarks,
      },
    });
  } catch (error) {
    refuse(name, error as Error);
  }
}

export async function fillGradebook(file: GivenFile): Promise<void> {
  try {
    checkSize("", file.size, MOST_SHEET_BYTES);
    const { text } = await decodeText(await file.read());
    const choices = listTargets(text, given.checker.game.title).map((target) => ({
      label: target.heading,
      choose: () => fillIn(file.path, target),
    }));
    if (choices.length === 1) {
      choices[0]?.choose();
    } else {
      showReceipt({
        title: `Which column of ${file.path} is for these grades?`,
        lists: {},
        choices,
      });
    }
  } catch (error) {
    refuse(file.path, error as Error);
  }
}
