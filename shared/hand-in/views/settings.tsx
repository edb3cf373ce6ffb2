// The panel in which a teacher sets the assignment's numbers, and what each line is worth.

import { describeSettings, type Settings } from "../../checker/settings.ts";
import { findSettings, listSettings } from "../classroom.ts";
import { decideSettings } from "../deciding.ts";
import { downloadCopy } from "../downloads.ts";
import { findFormProblem, listFields, listNumberFields, typeInForm } from "../form.ts";
import { change, given } from "../state.ts";

function take({ target }: Event): void {
  const { name, type, checked, value } = target as HTMLInputElement;
  typeInForm(name, type === "checkbox" ? checked : value);
}

export function SettingsPanel() {
  const [fields, problem] = [listFields(), findFormProblem()];
  const show = (name: string) => ({ name, value: String(fields[name]), onInput: take });
  return (
    <details id="teacher" class="card">
      <summary>A teacher's settings</summary>
      <form id="settings-form" onSubmit={(event) => event.preventDefault()}>
        <label class="wide">
          A title, such as your course <input {...show("title")} maxLength={80} />
        </label>
        <fieldset id="numbers">
          <legend>The assignment's numbers</legend>
          {listNumberFields(findSettings()).map(([name]) => (
            <label key={name}>
              {name}
              <input {...show(name)} inputMode="decimal" />
            </label>
          ))}
        </fieldset>
        <fieldset id="judged">
          <legend>The lines to judge, and the points for each</legend>
          {given.checker.assignment.lines.map(({ line, requirement }) => (
            <div key={line}>
              <input
                {...show(`${line}.points`)}
                inputMode="decimal"
                aria-label={`Points for ${line}`}
              />
              <label>
                <input
                  type="checkbox"
                  name={line}
                  checked={fields[line] === true}
                  onChange={take}
                />{" "}
                {line}: {requirement}
              </label>
            </div>
          ))}
        </fieldset>
      </form>
      <p id="settings-problem" class="error loud" role="alert">
        {problem}
      </p>
      <div class="actions">
        <button type="button" id="copy" disabled={problem !== ""} onClick={downloadCopy}>
          Download a copy for your students
        </button>
        <p>The copy is this page with your settings in it. Here they apply at once.</p>
      </div>
    </details>
  );
}

export function SettingsQuestion() {
  const all = listSettings();
  function choose(settings: Settings): void {
    change({ draft: null });
    decideSettings(settings);
    document.getElementById("next")?.focus();
  }
  return all.length < 2 ? null : (
    <div id="settings-question" class="difference question actions" role="alert">
      <p class="loud">These markings were made by different settings. Which are right?</p>
      {all.map((settings) => (
        <button
          key={JSON.stringify(settings)}
          type="button"
          class="quiet"
          onClick={() => choose(settings)}
        >
          {describeSettings(settings) || "The assignment's own settings."}
        </button>
      ))}
    </div>
  );
}
