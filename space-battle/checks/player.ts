// Plays anyone's Space Battle, from inside the page. It attacks for as long as it can.

import type { Act, Acts, Page, PopUp } from "../../scripts/checker/in-page/page.ts";
import {
  type Control,
  fill,
  isCovered,
  isWired,
  takesOtherInput,
} from "../../scripts/checker/in-page/screen.ts";
import {
  type Answer,
  asksForName,
  asksToPlayAgain,
  findAsking,
  listAnswers,
  sayYesOrNo,
} from "../../scripts/checker/playing/answers.ts";
import { findControls, SetUp } from "../../scripts/checker/playing/set-up.ts";
import { loadChance } from "./playing/loading.ts";
import { markShip, type Sighting, Watcher } from "./playing/watcher.ts";
import type { Scenario } from "./scenarios.ts";

export interface Findings {
  sightings: Sighting[];
  /** Each button that showed and that a script listens to, by the job that its words give it. */
  buttons: Record<string, "attack" | "retreat" | "missile" | "other" | "start" | "unknown">;
  /** Whether the page was seen with no pop-up open, so that its buttons could be seen. */
  hasRested: boolean;
  takesOtherInput: boolean;
  /** Whether the player gave up, because a battle did not end. */
  hasStalled: boolean;
}

const ATTACK =
  /\b(attack(ing)?|fire|fight(ing)?|shoot|engage|lasers?|continue|onwards?|stay|(we|to) battle)\b/i;
const GO_ON = /\b(next|battle|go on|keep going|yes|ok)\b/i;
const RETREAT =
  /\b(retreat|flee|run( away)?|surrender|concede|escape|give up|withdraw|leave|quit)\b/i;
const MISSILE = /\b(missiles?|torpedo(es)?)\b/i;
const TARGET = /\btarget\b|\b(which|choose|select|pick)\b.{0,12}\b(ship|alien|enemy|one|pod)\b/i;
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

/** A game has ended, or hangs, after this many acts that draw nothing, or that destroy nobody. */
const MOST = { idleActs: 12, actsInBattle: 30, kills: 50 };

function nameButton({ label, place }: Control): string {
  return `${label} ${place}`;
}

function findJob({ label, hints }: Control): Findings["buttons"][string] {
  const jobs = Object.keys(JOBS) as (keyof typeof JOBS)[];
  const find = (text: string) => jobs.find((job) => JOBS[job].test(text));
  const job = find(label) ?? find(hints) ?? "unknown";
  // With a button for the alien's shot, the person at the keyboard decides when it fires.
  return job === "attack" && NO_ATTACK.test(label) ? "unknown" : job;
}

class SpacePlayer {
  page: Page<Findings>;
  scenario: Scenario;
  watcher: Watcher;
  setUp: SetUp;
  hasRetreated = false;
  hasPressedAttack = false;
  /** How many acts in a row have drawn nothing and changed no hull. */
  idleActs = 0;
  firstTargets = "";
  lastToFire: Element | undefined;

  constructor(page: Page<Findings>, scenario: Scenario) {
    this.page = page;
    this.scenario = scenario;
    this.watcher = new Watcher(page);
    this.setUp = new SetUp(page, scenario.alienCount);
    Object.assign(page.findings, { sightings: this.watcher.sightings, buttons: {} });
    page.draw = loadChance(page, scenario, this.watcher);
  }

  hasBegun(): boolean {
    return this.watcher.sightings.some(({ kind }) => kind === "hull");
  }

  /** A new ship for the player, once shots have been fired, is a new game. */
  hasRestarted(): boolean {
    const { sightings } = this.watcher;
    const last = sightings.findLastIndex(
      (each) => each.kind === "ship" && markShip(each.build) === this.scenario.playerMark,
    );
    return sightings.some(({ kind }, at) => kind === "hull" && at < last);
  }

  mustRetreat(): boolean {
    // By buttons, an attack is tried first, even where the first battle needed none.
    const mayLeave = !this.scenario.byButtons || this.hasPressedAttack;
    return (
      this.scenario.retreatGuess !== undefined &&
      this.watcher.kills > 0 &&
      mayLeave &&
      !this.hasRetreated
    );
  }

  giveOrder(
    order: string,
    offersRetreat: boolean,
    act: { answer: Answer } | { press: Control },
  ): Act {
    this.hasRetreated ||= order === "retreat";
    this.hasPressedAttack ||= order === "attack" && "press" in act;
    this.watcher.record({ kind: "order", order, offersRetreat });
    const shouted = this.scenario.shouts && "answer" in act && act.answer;
    return { aim: order, ...(shouted ? { answer: shouted.toUpperCase() } : act) };
  }

  /** Takes the first ship on offer. Where the numbers never shift, that is one past the last kill. */
  chooseTarget({ text, prefill }: PopUp): string {
    const asking = findAsking(text);
    const [range, low] = /(\d+) ?(?:-|to|and) ?\d+/.exec(asking) ?? [];
    this.firstTargets ||= range ?? "";
    const { kills } = this.watcher;
    const first = range
      ? Number(low) + (range === this.firstTargets ? kills : 0)
      : /\d+|\w(?= = )/.exec(asking)?.[0];
    const guesses = [prefill || (first ?? 1), kills + 1, 1, 0, kills];
    const isRefused = this.page.steps.at(-1)?.aim === "target";
    return String(guesses[isRefused ? this.idleActs % guesses.length : 0]);
  }

  answerBattle(question: PopUp): Act {
    const asking = findAsking(question.text);
    const attacks = listAnswers(question, ATTACK, RETREAT, "attack");
    const isYesOrNo = /^(y|yes|ok)$/i.test(attacks[0] ?? "");
    const offersRetreat = RETREAT.test(asking) || isYesOrNo;
    if (this.mustRetreat()) {
      const retreats = offersRetreat
        ? listAnswers(question, RETREAT, ATTACK, "retreat")
        : ["retreat", "r"];
      return this.giveOrder("retreat", offersRetreat, {
        answer: retreats[(this.scenario.retreatGuess ?? 0) % retreats.length] ?? null,
      });
    }
    return this.giveOrder("attack", offersRetreat, {
      answer: attacks[this.scenario.guess % attacks.length] ?? null,
    });
  }

  answer(question: PopUp): Act {
    const asking = findAsking(question.text);
    if (this.page.steps.at(-1)?.aim === "retreat" && /\b(sure|really)\b/i.test(asking)) {
      return {
        aim: "go on",
        answer: sayYesOrNo(question, true)[0] ?? null,
      };
    }
    const isBattle =
      RETREAT.test(asking) ||
      (ATTACK.test(asking) && !TARGET.test(asking) && !MISSILE.test(asking));
    const offersMissile = MISSILE.test(asking) || (!isBattle && MISSILE.test(question.text));
    if (this.hasBegun() && asksToPlayAgain(question) && !RETREAT.test(asking)) {
      return { aim: "stop", answer: sayYesOrNo(question, false)[0] ?? null };
    }
    if (
      asksForName(question) ||
      (!this.hasBegun() && /how many|which rules|difficulty/i.test(asking))
    ) {
      return this.setUp.answer(question);
    }
    if (
      /\b(base|repair|heal)\b/i.test(asking) &&
      !RETREAT.test(asking) &&
      !/attack/i.test(asking)
    ) {
      return { aim: "go on", answer: sayYesOrNo(question, false)[0] ?? null };
    }
    if (isBattle) {
      return this.scenario.byButtons && question.kind === "prompt"
        ? { aim: "cancel", answer: null }
        : this.answerBattle(question);
    }
    if (offersMissile && !TARGET.test(asking)) {
      const { usesMissiles = false } = this.scenario;
      const laser = /\b(lasers?|attack)\b/i;
      const [wanted, other] = usesMissiles ? [MISSILE, laser] : [laser, MISSILE];
      const [answer = null] = !laser.test(asking)
        ? sayYesOrNo(question, usesMissiles)
        : listAnswers(question, wanted, other, usesMissiles ? "missile" : "laser");
      return this.giveOrder(usesMissiles ? "missile" : "laser", false, { answer });
    }
    if (TARGET.test(asking) && question.kind === "prompt") {
      return this.giveOrder("target", false, { answer: this.chooseTarget(question) });
    }
    return this.setUp.answer(question);
  }

  /** Some pages ask on the page itself, with a text field and a button. */
  typeOnPage(field: Control, button: Control): Act {
    const asked =
      this.page.steps
        .at(-1)
        ?.messages.filter(({ kind }) => kind === "page")
        .map(({ text }) => text) ?? [];
    const standing = this.page.screen.lines
      .map(({ text }) => text)
      .filter((text) => text.endsWith("?"));
    asked.unshift(...standing.slice(-1));
    const lines = asked.slice(
      Math.max(
        0,
        asked.findLastIndex((text) => /[?:]$/.test(text) || RETREAT.test(findAsking(text))),
      ),
    );
    const act = this.answer({ kind: "prompt", text: lines.join(" "), prefill: "" });
    fill(field, ("answer" in act && act.answer) || "");
    return { aim: act.aim, press: button };
  }

  /** A button that an ending has covered is out of the player's reach. */
  findAttackButton(): Control | undefined {
    const { buttons } = this.page.screen;
    const wired = buttons.filter(isWired);
    const found = [ATTACK, GO_ON].flatMap((job) => findControls(wired, job, NO_ATTACK));
    const mayBeOver = this.hasRetreated || this.watcher.kills > 0;
    return found.find((button) => !mayBeOver || !isCovered(button));
  }

  press(): Act | undefined {
    const { buttons, fields } = this.page.screen;
    const attack = this.findAttackButton();
    const [retreat] = findControls(buttons.filter(isWired), RETREAT);
    const [missile] = findControls(buttons, MISSILE);
    const targets = findControls(
      buttons,
      /\b(alien|enemy|target|pod)\b|^\d+$/i,
      /turn|attack|fire\b/i,
    );
    const [field, ...otherFields] = fields;
    const isTyped =
      field?.element.matches("input") && otherFields.length === 0 && buttons.length < 2;
    if (field && isTyped && !attack && this.page.steps.length > 1) {
      return this.typeOnPage(field, buttons[0] ?? field);
    }
    const isSettingUp = !this.hasBegun() && this.page.steps.every(({ by }) => by !== "cancel");
    const start = isSettingUp ? this.setUp.findAct(attack ? [attack] : []) : undefined;
    if (start) {
      return start;
    }
    if (retreat && this.mustRetreat()) {
      return this.giveOrder("retreat", true, { press: retreat });
    }
    if (missile && this.scenario.usesMissiles && this.idleActs === 0) {
      return this.giveOrder("missile", false, { press: missile });
    }
    // Where attacking does nothing, a target may have to be chosen first.
    const target =
      attack && this.idleActs % 2 === 0
        ? undefined
        : targets[Math.floor(this.idleActs / 2) % targets.length];
    if (target) {
      return this.giveOrder("target", retreat !== undefined, { press: target });
    }
    // A button of any name that has fired a shot may fire the next, until the first battle is over.
    const known =
      this.watcher.kills === 0
        ? buttons.find(({ element }) => element === this.lastToFire)
        : undefined;
    const button = attack ?? known;
    return button && this.giveOrder("attack", retreat !== undefined, { press: button });
  }

  noteButtons(): void {
    const { findings, screen, question } = this.page;
    for (const button of screen.buttons.filter(isWired)) {
      const key = nameButton(button);
      const job = findings.buttons[key] ?? findJob(button);
      findings.buttons[key] =
        job === "unknown" && button.element === this.lastToFire ? "attack" : job;
    }
    // A script may wire its buttons after its last pop-up, but it can't wire what is not there.
    const hasNone = document.readyState !== "loading" && !document.querySelector("button, input");
    findings.hasRested ||= question === null || hasNone;
    findings.takesOtherInput = takesOtherInput();
  }

  *play(): Acts {
    const { page, watcher } = this;
    for (let acts = 0; acts < MOST.actsInBattle && watcher.kills < MOST.kills; acts++) {
      this.noteButtons();
      const isOver =
        this.idleActs >= MOST.idleActs || page.steps.at(-1)?.aim === "stop" || this.hasRestarted();
      const act = isOver ? undefined : page.question ? this.answer(page.question) : this.press();
      if (act === undefined) {
        return;
      }
      if ("press" in act && page.findings.buttons[nameButton(act.press)] === "start") {
        page.findings.buttons[nameButton(act.press)] = "other";
      }
      const seen = watcher.sightings.length;
      const { kills } = watcher;
      yield act;
      acts = watcher.kills > kills ? 0 : acts;
      const fresh = watcher.sightings.slice(seen);
      this.idleActs = fresh.length > 0 ? 0 : this.idleActs + 1;
      this.lastToFire =
        "press" in act && fresh.some(({ kind }) => kind === "hull")
          ? act.press.element
          : this.lastToFire;
    }
    page.findings.hasStalled = true;
  }
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  Object.assign(Error, { stackTraceLimit: 20 });
  return new SpacePlayer(page, scenario).play();
}
