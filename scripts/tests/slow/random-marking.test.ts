// A seeded run of a grader's acts in a real browser, beside a plain model of what they must lead to.

import { seedRandom } from "../../../shared/common/seeds.ts";
import { describeChromium } from "../../testing/chromium.ts";
import { makeZip } from "../../testing/files.ts";
import {
  choose,
  download,
  LOOP,
  openHandIn,
  press,
  readSpreadsheet,
  settle,
} from "../../testing/hand-in.ts";

/** A page whose hands go up to `fingers`. O3 passes if the teacher says the same. O14 always passes. */
const write = (fingers, name) => `${LOOP.replaceAll("* 4", `* ${fingers}`)}<!-- ${name} -->`;
const FINGERS = { "index.html": 4, "final.html": 5 };
const ACTS = [
  "mark",
  "mark",
  "mark",
  "comment",
  "settings",
  "page",
  "late",
  "again",
  "keep",
  "reload",
  "save",
  "save",
  "open",
  "open",
  "new tab",
];

/** Every decision that the tab has heard of, each with all that had been heard of when it was made. */
class Model {
  heard = new Set();
  /** How often each student has handed in. */
  versions = { ann: 1, bo: 1 };

  decide(subject, value, files) {
    this.heard = new Set([...this.heard, { subject, value, files, heard: this.heard }]);
  }

  listLive(subject) {
    const all = [...this.heard].filter((each) => each.subject === subject);
    return all.filter((each) => !all.some((later) => later.heard.has(each)));
  }

  listValues(subject, files) {
    const live = this.listLive(subject).filter((each) => each.files === files);
    return [...new Set(live.map(({ value }) => value))].sort();
  }

  listStale(subject, files) {
    const isFresh = this.listValues(subject, files).length > 0;
    return isFresh
      ? []
      : [...new Set(this.listLive(subject).flatMap(({ value }) => value ?? []))].sort();
  }

  get fingers() {
    return this.listValues("settings")[0] ?? 4;
  }

  /** Marks are made under some settings, which are then part of the marking. */
  fixSettings() {
    if (this.listLive("settings").length === 0) {
      this.decide("settings", 4);
    }
  }

  findPage(name) {
    const chosen = this.listValues(`${name} page`);
    return chosen.length === 1 ? chosen[0] : "index.html";
  }

  findFiles(name) {
    return `${this.findPage(name)} ${this.versions[name]}`;
  }

  decideFor(name, topic, value) {
    this.fixSettings();
    this.decide(`${name} ${topic}`, value, topic === "page" ? undefined : this.findFiles(name));
  }

  findResult(name, line) {
    const [subject, files] = [`${name} ${line}`, this.findFiles(name)];
    const marks = this.listValues(subject, files);
    const verdict =
      line === "O3" && FINGERS[this.findPage(name)] !== this.fingers ? "fail" : "pass";
    if (this.listStale(subject, files).length > 0) {
      return "out of date";
    }
    return marks.length > 1 ? "can't tell" : (marks[0] ?? verdict);
  }

  listRows() {
    return Object.keys(this.versions).map((name) => ({
      Name: name,
      File: `${name}.zip/${this.findPage(name)}`,
      O3: this.findResult(name, "O3"),
      O14: this.findResult(name, "O14"),
      Comment: this.listValues(`${name} comment`, this.findFiles(name)).join(" "),
      Settings: this.fingers === 4 ? "" : "Settings: maxFingers is 5.",
    }));
  }

  writeFiles(names = Object.keys(this.versions)) {
    const zip = (name) =>
      makeZip(
        Object.fromEntries(
          Object.entries(FINGERS).map(([path, fingers]) => [
            path,
            write(fingers, name + this.versions[name]),
          ]),
        ),
      );
    return Object.fromEntries(names.map((name) => [`${name}.zip`, zip(name)]));
  }
}

function keepStale(model, name) {
  const files = model.findFiles(name);
  for (const topic of ["O3", "O14", "comment"]) {
    const stale = model.listStale(`${name} ${topic}`, files);
    if (stale.length === 1 || (stale.length > 1 && topic === "comment")) {
      model.decideFor(name, topic, stale.join(" "));
    }
  }
}

describeChromium("a grader's random acts", () => {
  test.each(["a", "b"])("of seed %s leave what the model says", async (seed) => {
    const random = seedRandom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const [model, saves] = [new Model(), []];
    let page = await openHandIn("odd-even");
    const chooseClass = () => choose(page, model.writeFiles(), "#class-files");
    const acts = {
      async mark(name) {
        const [line, mark] = [pick(["O3", "O14"]), pick(["pass", "fail", "half"])];
        const old = model.listValues(`${name} ${line}`, model.findFiles(name));
        const isSame = old.length === 1 && old[0] === mark;
        await press(page, `Mark ${line} as ${mark}`);
        model.decideFor(name, line, isSame ? null : mark);
      },
      async comment(name, step) {
        await page.getByLabel("Comment for the student").fill(`c${step + 100}`);
        model.decideFor(name, "comment", `c${step + 100}`);
      },
      async settings() {
        model.decide("settings", 9 - model.fingers);
        await page.$eval("#teacher", (panel) => Object.assign(panel, { open: true }));
        await page.fill("[name=maxFingers]", String(model.fingers));
      },
      async page(name) {
        const other = Object.keys(FINGERS).find((path) => path !== model.findPage(name));
        await press(page, `${name}.zip/${other}`);
        model.decideFor(name, "page", other);
      },
      late() {
        model.versions.cy ??= 1;
        return choose(page, model.writeFiles(["cy"]), "#add-files");
      },
      again(name) {
        model.versions[name]++;
        return choose(page, model.writeFiles([name]), "#add-files");
      },
      async keep(name) {
        const files = model.findFiles(name);
        if (
          ["O3", "O14", "comment"].some(
            (topic) => model.listStale(`${name} ${topic}`, files).length > 0,
          )
        ) {
          await press(page, "Keep these marks");
          keepStale(model, name);
        }
      },
      async reload() {
        await page.reload();
        await chooseClass();
      },
      async save() {
        model.fixSettings();
        saves.push({
          heard: model.heard,
          text: await download(page, "marking.json", "Save marking"),
        });
      },
      async open() {
        const { heard, text } = pick(saves);
        model.heard = new Set([...model.heard, ...heard]);
        await choose(page, { "saved.json": text }, "#open");
        if (model.listValues("settings").length > 1) {
          model.decide("settings", 5);
          await press(page, "Settings: maxFingers is 5.");
        }
      },
      async "new tab"() {
        await acts.save();
        await page.close();
        page = await openHandIn("odd-even");
        model.heard = new Set();
        await chooseClass();
      },
    };
    await chooseClass();
    await acts.save();
    const done = [];
    for (let step = 0; step < Number(process.env.ACTS ?? 30); step++) {
      const [act, name] = [pick(ACTS), pick(Object.keys(model.versions))];
      done.push(`${act} ${name}`);
      await press(page, name);
      await acts[act](name, step);
      await settle(page);
      expect({ done, rows: await readSpreadsheet(page) }).toMatchObject({
        done,
        rows: model.listRows(),
      });
    }
  });
});
