// Plays anyone's Space Battle, from inside the page. It attacks for as long as it can.

import type { Acts, Page } from "../../../shared/checker/in-page/page.ts";
import { type Control, isWired, takesOtherInput } from "../../../shared/checker/in-page/screen.ts";
import type { Scenario } from "../scenarios.ts";
import { findJob, pressButton } from "./buttons.ts";
import { Captain, type Findings } from "./captain.ts";
import { loadChance } from "./loading.ts";
import { answerPopUp } from "./pop-ups.ts";
import { findNewGame } from "./watcher.ts";

/** A game has ended, or hangs, after this many acts that draw nothing, or that destroy nobody. */
const MOST = { idleActs: 12, actsInBattle: 30, kills: 50 };

function nameButton({ label, place }: Control): string {
  return `${label} ${place}`;
}

function noteButtons({ findings, screen, question }: Page<Findings>): void {
  for (const button of screen.buttons.filter(isWired)) {
    findings.buttons[nameButton(button)] ??= findJob(button);
  }
  // A script may wire its buttons after its last pop-up, but it can't wire what is not there.
  const hasNone = document.readyState !== "loading" && !document.querySelector("button, input");
  findings.hasRested ||= question === null || hasNone;
  findings.takesOtherInput = takesOtherInput() || screen.fields.length > 0;
}

function isOver({ page, watcher, scenario, idleActs }: Captain): boolean {
  const hasRestarted = findNewGame(watcher.sightings, scenario.playerMark) >= 0;
  return idleActs >= MOST.idleActs || page.steps.at(-1)?.aim === "stop" || hasRestarted;
}

function* play(captain: Captain): Acts {
  const { page, watcher } = captain;
  for (let acts = 0; acts < MOST.actsInBattle && watcher.kills < MOST.kills; acts++) {
    noteButtons(page);
    const { question, findings } = page;
    const act =
      !isOver(captain) && (question ? answerPopUp(captain, question) : pressButton(captain));
    if (!act) {
      return;
    }
    if ("press" in act && findings.buttons[nameButton(act.press)] === "start") {
      findings.buttons[nameButton(act.press)] = "other";
    }
    const [seen, kills] = [watcher.sightings.length, watcher.kills];
    yield act;
    acts = watcher.kills > kills ? 0 : acts;
    captain.idleActs = watcher.sightings.length > seen ? 0 : captain.idleActs + 1;
  }
  page.findings.hasStalled = true;
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  const captain = new Captain(page, scenario);
  Object.assign(page.findings, { sightings: captain.watcher.sightings, buttons: {} });
  page.draw = loadChance(page, scenario, captain.watcher);
  return play(captain);
}
