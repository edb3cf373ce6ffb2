// What the page is doing, and what it last did or refused to do.

import { describeSettings } from "../../checker/settings.ts";
import { formatCount } from "../../scoring.ts";
import { findNextCheck, isPlaying, stopChecking } from "../checking.ts";
import { findSettings, gradeClass, listSettings } from "../classroom.ts";
import { change, state } from "../state.ts";
import { takeOtherWay } from "../taking.ts";

function describeDone(done: number, left: number): string {
  const isWaiting = isPlaying() && !state.isStopped;
  const rest = isWaiting
    ? ". The rest wait until this game is closed"
    : `, and stopped with ${left} left`;
  const texts = {
    "": "",
    nothing: "Checked nothing.",
    own: state.isStopped
      ? "Checked nothing, because the check was stopped."
      : "Checked 1 submission.",
    class: `Checked ${formatCount(done, "submission", "submissions")}${left > 0 ? rest : ""}.`,
  };
  return `${texts[state.subject]} ${state.notice}`.trim();
}

export function Status() {
  const { isReading, isStopped, refusal, otherWay, members } = state;
  const done = gradeClass().filter(({ isChecked }) => isChecked).length;
  const left = members.length - done;
  const isBusy = isReading || findNextCheck() !== undefined;
  const checking = left > 0 ? `Checking ${done + 1} of ${members.length}…` : "Checking…";
  const isAsking = listSettings().length > 1;
  return (
    <div id="news">
      <p id="refusal" class="error loud" role="alert" tabIndex={-1}>
        {refusal}
      </p>
      <div class="actions">
        <p id="status" role="status">
          {isReading
            ? "Reading the files…"
            : isBusy
              ? checking
              : describeDone(done, isAsking ? 0 : left)}
        </p>
        {isBusy && <progress aria-label="Submissions checked" value={done} max={members.length} />}
        {isBusy && (
          <button type="button" id="stop" class="quiet" onClick={stopChecking}>
            Stop
          </button>
        )}
        {isStopped && left > 0 && (
          <button type="button" onClick={() => change({ isStopped: false, subject: "class" })}>
            Check the rest
          </button>
        )}
        {otherWay && !isBusy && (
          <button type="button" id="other-way" class="quiet" onClick={() => takeOtherWay(otherWay)}>
            Take them for {otherWay.grouping === "one" ? "one student's" : "a class's"}
          </button>
        )}
      </div>
      <p id="in-force" class="difference" role="status">
        {isAsking ? "" : describeSettings(findSettings())}
      </p>
    </div>
  );
}
