// Finds and presses a Space Battle's buttons.

import type { Act } from "../../../shared/checker/in-page/page.ts";
import { type Control, fill, isCovered, isWired } from "../../../shared/checker/in-page/screen.ts";
import { findAsking } from "../../../shared/checker/playing/answers.ts";
import { findControls } from "../../../shared/checker/playing/set-up.ts";
import { ATTACK, type Captain, type Findings, MISSILE, RETREAT } from "./captain.ts";
import { answerPopUp } from "./pop-ups.ts";

const GO_ON = /\b(next|battle|go on|keep going|yes|ok)\b/i;
const NO_ATTACK =
  /missile|retreat|again|restart|new game|(alien|enemy)('s)? (attack|fire|turn)|space battle/i;
const JOBS = {
  retreat: RETREAT,
  missile: MISSILE,
  other: /again|new|reset|restart|sound|music|help|rules/i,
  /** Until such a button has been pressed, it may lead to another way to play. */
  start: /start|begin|play|confirm|submit/i,
  attack: new RegExp(`${ATTACK.source}|${GO_ON.source}`, "i"),
};

export function findJob({ label, hints }: Control): Findings["buttons"][string] {
  const jobs = Object.keys(JOBS) as (keyof typeof JOBS)[];
  const find = (text: string) => jobs.find((job) => JOBS[job].test(text));
  const job = find(label) ?? find(hints) ?? "unknown";
  // With a button for the alien's shot, the person at the keyboard decides when it fires.
  return job === "attack" && NO_ATTACK.test(label) ? "unknown" : job;
}

/** Some pages ask on the page itself, with a text field and a button. */
function typeOnPage(captain: Captain, field: Control, button: Control): Act {
  const { steps, screen } = captain.page;
  const fresh = steps.at(-1)?.messages.filter(({ kind }) => kind === "page") ?? [];
  const standing = screen.lines.filter(({ text }) => text.endsWith("?")).slice(-1);
  const asked = [...standing, ...fresh].map(({ text }) => text);
  const start = asked.findLastIndex((text) => /[?:]$/.test(text) || RETREAT.test(findAsking(text)));
  const text = asked.slice(Math.max(0, start)).join(" ");
  const act = answerPopUp(captain, { kind: "prompt", text, prefill: "" });
  fill(field, ("answer" in act && act.answer) || "");
  return { aim: act.aim, press: button };
}

/** A button that an ending has covered is out of the player's reach. */
function findAttack({ page, hasRetreated, watcher }: Captain): Control | undefined {
  const wired = page.screen.buttons.filter(isWired);
  const found = [ATTACK, GO_ON].flatMap((job) => findControls(wired, job, NO_ATTACK));
  return found.find((button) => !(hasRetreated || watcher.kills > 0) || !isCovered(button));
}

export function pressButton(captain: Captain): Act | undefined {
  const { page, idleActs } = captain;
  const { buttons, fields } = page.screen;
  const attack = findAttack(captain);
  const [retreat] = findControls(buttons.filter(isWired), RETREAT);
  const [missile] = findControls(buttons, MISSILE);
  const [field] = fields;
  const isTyped = field?.element.matches("input") && fields.length === 1 && buttons.length < 2;
  if (isTyped && field && !attack && page.steps.length > 1) {
    return typeOnPage(captain, field, buttons[0] ?? field);
  }
  const isSettingUp = !captain.hasBegun() && page.steps.every(({ by }) => by !== "cancel");
  const start = isSettingUp ? captain.setUp.findAct(attack ? [attack] : []) : undefined;
  if (start) {
    return start;
  }
  if (retreat && captain.mustRetreat()) {
    return captain.give("retreat", true, { press: retreat });
  }
  if (missile && captain.scenario.usesMissiles && idleActs === 0) {
    return captain.give("missile", false, { press: missile });
  }
  // Where attacking does nothing, a target may have to be chosen first.
  const targets = findControls(
    buttons,
    /\b(alien|enemy|target|pod)\b|^\d+$/i,
    /turn|attack|fire\b/i,
  );
  const target = targets[Math.floor(idleActs / 2) % targets.length];
  const press = attack && (idleActs % 2 === 0 || !target) ? attack : target;
  return press && captain.give(press === attack ? "attack" : "target", Boolean(retreat), { press });
}
