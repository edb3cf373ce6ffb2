// The class as a whole: its grid, what can be added to it, and what can be taken away.

import { formatCount } from "../../scoring.ts";
import { listAbsent, listSettings } from "../classroom.ts";
import { downloadSpreadsheet } from "../downloads.ts";
import { downloadFeedback, fillGradebook } from "../handing-back.ts";
import { openMarkings } from "../opening.ts";
import { change, given, type Receipt, state } from "../state.ts";
import { clearClass, readInTurn } from "../taking.ts";
import { Chooser, takeAs } from "./choosers.tsx";
import { Grid } from "./grid.tsx";
import { NameList } from "./parts.tsx";
import { countLeft } from "./toolbar.tsx";

function print(isPrintingAll: boolean): void {
  change({ isPrintingAll, inHand: null, pane: null });
  window.print();
  change({ isPrintingAll: false });
}

function Actions() {
  // Until the settings are agreed on, there are no results to give.
  const isOff = listSettings().length > 1;
  return (
    <div class="actions">
      <button type="button" id="spreadsheet" disabled={isOff} onClick={downloadSpreadsheet}>
        Download results.csv
      </button>
      <button type="button" id="feedback" disabled={isOff} onClick={downloadFeedback}>
        Download feedback.zip
      </button>
      {!isOff && (
        <Chooser
          id="gradebook"
          label="Fill in a gradebook"
          take={([file]) => file && fillGradebook(file)}
          kind="file"
          isLoud
        />
      )}
      <Chooser id="add-files" label="Add students" take={takeAs("more")} />
      <Chooser id="add-folder" label="Add a student's folder" take={takeAs("more")} kind="folder" />
      <Chooser
        id="open"
        label="Open marking"
        take={(files) => readInTurn(() => openMarkings(files))}
      />
      <button type="button" id="print-overview" class="quiet" onClick={() => print(false)}>
        Print this overview
      </button>
      <button type="button" id="print-all" class="quiet" onClick={() => print(true)}>
        Print every report
      </button>
      <button type="button" id="clear" class="quiet" onClick={clearClass}>
        Clear
      </button>
    </div>
  );
}

function ReceiptView({ receipt: { title, lists, choices = [] } }: { receipt: Receipt }) {
  return (
    <div id="receipt" class="difference" tabIndex={-1}>
      <p class="loud">{title}</p>
      <div class="actions">
        {choices.map(({ label, choose }, at) => (
          <button key={at} type="button" class="quiet" onClick={choose}>
            {label}
          </button>
        ))}
      </div>
      {Object.entries(lists).map(([heading, names], at) => (
        <NameList key={heading} id={`receipt-${at}`} title={heading} names={names} />
      ))}
    </div>
  );
}

export function Overview() {
  return (
    <section id="overview" class="card" aria-labelledby="overview-title">
      <h2 id="overview-title">{given.checker.game.title}: checked so far</h2>
      <Actions />
      {state.receipt && <ReceiptView receipt={state.receipt} />}
      <div id="grid-box">
        <Grid />
      </div>
      <p id="overview-left" class="note">
        {formatCount(countLeft(), "open line is", "open lines are")} left to mark. ✓ is a pass, ✗ a
        fail, ½ a half and ? an open line. One with a frame was marked by hand.
      </p>
      <NameList
        id="absent"
        title="Marked, but not among these files. Their marks are kept."
        names={listAbsent()}
      />
      <NameList
        id="passed-over"
        title="Passed over, as no student's latest work"
        names={state.passedOver}
      />
    </section>
  );
}
