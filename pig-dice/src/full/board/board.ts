// The board: the players' panels, the dice between them, and the sound of each event.

import { find, setText } from "../../../../shared/common/dom.ts";
import { openAlert } from "../../../../shared/full-games/page/popups.ts";
import {
  type Beep,
  LOSS_TUNE,
  playSound,
  WIN_TUNE,
} from "../../../../shared/full-games/page/sound.ts";
import { state, usesPopups } from "../../../../shared/full-games/page/state.ts";
import { CONFIG } from "../../config.ts";
import { announceWinner } from "../../messages.ts";
import type { PigEvent, Table } from "../play/table.ts";
import type { PlayedMove } from "../rules/match.ts";
import { countDice } from "../rules/variants.ts";
import { drawDie } from "./dice.ts";
import { drawPanels } from "./panels.ts";
import { offerReview } from "./review.ts";
import { runBlockingWork } from "./slow-work.ts";
import { togglePause } from "./watching.ts";

const RATTLE: Beep[] = [
  [0, 0.04, 900, 500],
  [0.06, 0.04, 700, 400],
  [0.13, 0.06, 820, 350],
];
const MOVE_SOUNDS: Partial<Record<PlayedMove["kind"], Beep[]>> = {
  hold: [
    [0, 0.08, 988, 988],
    [0.07, 0.2, 1319, 1319],
  ],
  bust: [...RATTLE, [0.2, 0.3, 260, 110]],
  wipe: [...RATTLE, [0.2, 0.6, 330, 70]],
};

/** The roll that the big dice show. */
let shownRoll: unknown;

/** Dice tumble when they are drawn, so they are left alone until the next roll. */
function drawBigDice({ match }: Table): void {
  const latest = match.history.findLast(({ dice }) => dice.length > 0);
  if (shownRoll !== (latest ?? match)) {
    shownRoll = latest ?? match;
    find("#dice").replaceChildren();
    for (const face of latest?.dice ?? new Array<number>(countDice(match.variant)).fill(0)) {
      drawDie(find("#dice"), face);
    }
  }
}

export function prepareBoard(): void {
  find("[name=goal]").setAttribute("value", String(CONFIG.goal));
  // While the odds are worked out, there is no question for Pause to answer.
  find("[data-answer=pause]").addEventListener("click", () => state.asking ?? togglePause());
}

export function drawEvent({ table }: PigEvent): void {
  const { match } = table;
  drawPanels(table);
  drawBigDice(table);
  setText("#turn-total b", match.turnTotal);
  setText("#goal", `First to ${match.goal}, ${match.variant} rules`);
  offerReview(table);
}

export async function performEvent(event: PigEvent): Promise<void> {
  const { match, series, solver } = event.table;
  const isWatched = !event.table.isHurried && !usesPopups();
  if (event.type === "think") {
    await runBlockingWork(series.opponent === "optimal" && solver ? solver.work : []);
  } else if (event.type === "move" && (event.played.seat < series.people || isWatched)) {
    playSound(MOVE_SOUNDS[event.played.kind] ?? RATTLE);
  } else if (event.type === "win" && match.winner) {
    playSound(match.players.indexOf(match.winner) < series.people ? WIN_TUNE : LOSS_TUNE, 0.25);
    // The assignment wants this one alert in play by buttons too.
    if (!usesPopups()) {
      await openAlert(announceWinner(match.winner));
    }
  }
}
