// The places where files are chosen.

import type { Grouping } from "../../checker/submission/class.ts";
import type { GivenFile } from "../../checker/submission/files.ts";
import { readChooser } from "../choosing.ts";
import { findSettings } from "../classroom.ts";
import { decideSettings } from "../deciding.ts";
import { given, state } from "../state.ts";
import { takeChoice } from "../taking.ts";

interface ChooserProps {
  id: string;
  label: string;
  take(files: GivenFile[], input: HTMLInputElement): void;
  kind?: "files" | "folder" | "file";
  isLoud?: boolean;
}

export function Chooser({ id, label, take, kind = "files", isLoud }: ChooserProps) {
  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = readChooser(input);
    // Some browsers tell of a chooser that was cancelled too.
    if (files.length > 0) {
      take(files, input);
    }
  }
  const sort = kind === "folder" ? { webkitdirectory: true } : { multiple: kind === "files" };
  return (
    <label class={isLoud ? "chooser" : "chooser quiet"}>
      {label} <input id={id} type="file" {...sort} onChange={read} />
    </label>
  );
}

export function takeAs(grouping: Grouping): ChooserProps["take"] {
  return (files, input) => takeChoice({ grouping, list: async () => files, input });
}

function MyGame() {
  const settings = findSettings();
  return (
    <fieldset id="mine" class="card">
      <legend>My game</legend>
      <div class="actions">
        <Chooser id="files" label="Choose files" take={takeAs("one")} isLoud />
        <Chooser id="folder" label="Choose a folder" take={takeAs("one")} kind="folder" isLoud />
      </div>
      <p>
        Or drop your page, folder or zip here.
        {given.models.map((path, at) => [
          at > 0 ? " or " : " You can start from ",
          <a key={path} href={path}>
            {path}
          </a>,
        ])}
      </p>
      <label>
        <input
          id="own-config"
          type="checkbox"
          checked={!settings.strict}
          onChange={() => decideSettings({ ...settings, strict: !settings.strict })}
        />{" "}
        Judge each page by its own <code>CONFIG</code>
      </label>
    </fieldset>
  );
}

function AClass() {
  return (
    <fieldset id="class" class="card">
      <legend>A class</legend>
      <div class="actions">
        <Chooser id="class-files" label="Choose files" take={takeAs("class")} />
        <Chooser id="class-folder" label="Choose a folder" take={takeAs("class")} kind="folder" />
      </div>
      <details>
        <summary>For graders</summary>
        <p>
          Choose or drop here the zip that Canvas, Moodle or Blackboard exports. Or give a folder in
          which each folder, zip or page is one student's. To carry on marking, give your{" "}
          <code>marking.json</code> here too.
        </p>
      </details>
    </fieldset>
  );
}

/** With a class on show, they step aside. */
export function Choosers() {
  return (
    <details id="choosers" open={state.members.length === 0 || state.inHand === "own"}>
      <summary>Choose another class, or one game</summary>
      <div id="groups">
        <MyGame />
        <AClass />
      </div>
    </details>
  );
}
