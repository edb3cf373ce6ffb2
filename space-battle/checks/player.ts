// Plays anyone's Space Battle, from inside the page. It attacks for as long as it can.

import type { Act, Acts, Page, Question } from "../../scripts/checker/in-page/page.ts";
import { type Control, fill, isCovered, isWired } from "../../scripts/checker/in-page/screen.ts";
import { listCalls } from "../../scripts/checker/in-page/scripts.ts";
import {
  type Answer,
  asksForName,
  asksToPlayAgain,
  findAsking,
  listAnswers,
  sayYesOrNo,
} from "../../scripts/checker/playing/answers.ts";
import { findControls, SetUp } from "../../scripts/checker/playing/set-up.ts";
import { seedRandom } from "../../shared/full-games/seeds.ts";
import { type Sighting, Watcher } from "./watcher.ts";
import { ATTACK, GO_ON, LOSS, MISSILE, NO_ATTACK, RETREAT, TARGET, WIN } from "./words.ts";

export interface Scenario {
  /** What makes every draw that the scenario leaves open. */
  seed: string;
  alienCount: number;
  /** Which of the likely answers to give for attack, and for retreat. */
  guess: number;
  retreatGuess?: number;
  /** The chains of calls whose draws build ships, and the one draw that they all get. */
  shipyards?: string[][];
  shipDraw?: number;
  /** The other draws in turn. The last one repeats. With `shotCycle`, these repeat in each battle. */
  shotDraws?: number[];
  shotCycle?: number[];
  byButtons?: true;
  usesMissiles?: true;
}

export interface Findings {
  sightings: Sighting[];
  /** Each button that showed, and whether a script listens to it. */
  buttons: Record<string, boolean>;
  hasRested: boolean;
  hasStalled: boolean;
}

/** A game has ended, or hangs, after this many acts or draws that change no hull. */
const MOST = {
  idleActs: 12,
  actsAfterShots: 5,
  harmlessActs: 30,
  blindDraws: 30,
  idleDraws: 400,
  kills: 50,
  drawsAtOnePlace: 100,
};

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
    return { aim: order, ...act };
  }

  /** Takes the first ship on offer. Where the numbers never shift, that is one past the last kill. */
  chooseTarget({ text, prefill }: Question): string {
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

  answerBattle(question: Question): Act {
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

  answer(question: Question): Act {
    const asking = findAsking(question.text);
    if (this.page.steps.at(-1)?.aim === "retreat" && /\bsure\b/i.test(asking)) {
      return {
        aim: "go on",
        answer: sayYesOrNo(question, true)[0] ?? null,
      };
    }
    const isBattle =
      RETREAT.test(asking) ||
      (ATTACK.test(asking) && !TARGET.test(asking) && !MISSILE.test(asking));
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
    if (MISSILE.test(asking)) {
      const [wanted, other] = this.scenario.usesMissiles
        ? [MISSILE, /\b(lasers?|attack)\b/i]
        : [/\b(lasers?|attack)\b/i, MISSILE];
      return this.giveOrder(this.scenario.usesMissiles ? "missile" : "laser", false, {
        answer: listAnswers(question, wanted, other, "laser")[0] ?? null,
      });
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
    const { screen, steps } = this.page;
    const found = [ATTACK, GO_ON].flatMap((job) => findControls(screen.buttons, job, NO_ATTACK));
    const said =
      steps
        .at(-1)
        ?.messages.map(({ text }) => text)
        .join(" ") ?? "";
    const mayBeOver = this.hasRetreated || (this.hasBegun() && (WIN.test(said) || LOSS.test(said)));
    return found.find((button) => !mayBeOver || !isCovered(button));
  }

  press(): Act | undefined {
    const { buttons, fields } = this.page.screen;
    const attack = this.findAttackButton();
    const [retreat] = findControls(buttons, RETREAT);
    const [missile] = findControls(buttons, MISSILE);
    const targets = findControls(
      buttons,
      /\b(alien|enemy|target|pod)\b|^\d+$/i,
      /turn|attack|fire/i,
    );
    const [field, ...otherFields] = fields;
    const isTyped =
      field?.element.matches("input") && otherFields.length === 0 && buttons.length < 2;
    if (field && isTyped && !attack && this.page.steps.length > 1) {
      return this.typeOnPage(field, buttons[0] ?? field);
    }
    const isSettingUp = !this.hasBegun() && this.page.steps.every(({ by }) => by !== "cancel");
    const start = isSettingUp ? this.setUp.findAct(attack !== undefined) : undefined;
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

  *play(): Acts {
    const { page, watcher } = this;
    for (let harmless = 0; harmless < MOST.harmlessActs && watcher.kills < MOST.kills; harmless++) {
      for (const button of page.screen.buttons) {
        page.findings.buttons[`${button.label} ${button.hints}`.trim()] ||= isWired(button);
      }
      // A script may wire its buttons after its last pop-up, but it can't wire what is not there.
      const hasNone =
        document.readyState !== "loading" && document.querySelector("button, input") === null;
      page.findings.hasRested ||= page.question === null || hasNone;
      const isOver =
        this.idleActs >= (this.hasBegun() ? MOST.actsAfterShots : MOST.idleActs) ||
        page.steps.at(-1)?.aim === "stop";
      const act = isOver ? undefined : page.question ? this.answer(page.question) : this.press();
      if (act === undefined) {
        return;
      }
      const seen = watcher.sightings.length;
      const { wounds } = watcher;
      yield act;
      harmless = watcher.wounds > wounds ? 0 : harmless;
      const fresh = watcher.sightings.slice(seen);
      this.idleActs = fresh.length > 0 ? 0 : this.idleActs + 1;
      this.lastToFire =
        "press" in act && fresh.some(({ kind }) => kind === "hull")
          ? act.press.element
          : this.lastToFire;
    }
  }
}

function isBlindDraw(sighting: Sighting): boolean {
  return sighting.kind === "draw" && (sighting.aimBefore ?? sighting.aimAfter) === undefined;
}

function loadChance(page: Page<Findings>, scenario: Scenario, watcher: Watcher): () => number {
  const drawFairly = seedRandom(scenario.seed);
  const uses = new Map<string, number>();
  const count = { shots: 0, inBattle: 0, kills: 0, wounds: 0, idle: 0 };

  function drawForShip(place: string): number | undefined {
    // A page that draws until each name is new would never end on one draw.
    uses.set(place, (uses.get(place) ?? 0) + 1);
    return (uses.get(place) ?? 0) > MOST.drawsAtOnePlace ? undefined : scenario.shipDraw;
  }

  function drawForShot(): number | undefined {
    const { shotDraws = [], shotCycle } = scenario;
    count.inBattle = count.kills === watcher.kills ? count.inBattle + 1 : 1;
    count.kills = watcher.kills;
    count.idle = count.wounds === watcher.wounds ? count.idle + 1 : 0;
    count.wounds = watcher.wounds;
    if (count.idle > MOST.idleDraws && scenario.shipyards) {
      page.findings.hasStalled = true;
      page.stop();
    }
    // A page that draws until its number differs from the last one never gets to a shot.
    if (
      watcher.sightings.length > MOST.blindDraws &&
      watcher.sightings.slice(-MOST.blindDraws).every(isBlindDraw)
    ) {
      return undefined;
    }
    return (
      shotCycle?.[(count.inBattle - 1) % shotCycle.length] ??
      shotDraws[count.shots++] ??
      shotDraws.at(-1)
    );
  }

  return () => {
    // The calls that led here tell a ship's draw from a shot's.
    const calls = listCalls(new Error());
    const isForShip = scenario.shipyards?.some((yard) =>
      yard.every((call, depth) => calls[depth] === call),
    );
    const value = (isForShip ? drawForShip(String(calls)) : drawForShot()) ?? drawFairly();
    // Only the first visit has to tell where its draws came from.
    watcher.recordDraw(value, scenario.shipyards ? [] : calls);
    return value;
  };
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  Object.assign(Error, { stackTraceLimit: 20 });
  return new SpacePlayer(page, scenario).play();
}
