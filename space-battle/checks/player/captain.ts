// What the player keeps in mind during one visit, whether it plays by pop-ups or by buttons.

import type { Act, Page } from "../../../shared/checker/in-page/page.ts";
import type { Control } from "../../../shared/checker/in-page/screen.ts";
import type { Answer } from "../../../shared/checker/playing/answers.ts";
import { SetUp } from "../../../shared/checker/playing/set-up.ts";
import type { Scenario } from "../scenarios.ts";
import { type Sighting, Watcher } from "./watcher.ts";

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

export const ATTACK =
  /\b(attack(ing)?|fire|fight(ing)?|shoot|engage|lasers?|continue|onwards?|stay|(we|to) battle)\b/i;
export const RETREAT =
  /\b(retreat|flee|run( away)?|surrender|concede|escape|give up|withdraw|leave|quit)\b/i;
export const MISSILE = /\b(missiles?|torpedo(es)?)\b/i;

export class Captain {
  page: Page<Findings>;
  scenario: Scenario;
  watcher: Watcher;
  setUp: SetUp;
  hasRetreated = false;
  hasPressedAttack = false;
  /** How many acts in a row have drawn nothing and changed no hull. */
  idleActs = 0;

  constructor(page: Page<Findings>, scenario: Scenario) {
    this.page = page;
    this.scenario = scenario;
    this.watcher = new Watcher(page);
    this.setUp = new SetUp(page, scenario.alienCount);
  }

  hasBegun(): boolean {
    return this.watcher.sightings.some(({ kind }) => kind === "hull");
  }

  /** By buttons, an attack is tried first, even where the first battle needed none. */
  mustRetreat(): boolean {
    const { byButtons, retreatGuess } = this.scenario;
    const mayLeave = this.watcher.kills > 0 && (!byButtons || this.hasPressedAttack);
    return retreatGuess !== undefined && mayLeave && !this.hasRetreated;
  }

  give(order: string, offersRetreat: boolean, act: { answer: Answer } | { press: Control }): Act {
    this.hasRetreated ||= order === "retreat";
    this.hasPressedAttack ||= order === "attack" && "press" in act;
    this.watcher.record({ kind: "order", order, offersRetreat });
    const shouted = this.scenario.shouts && "answer" in act && act.answer;
    return { aim: order, ...(shouted ? { answer: shouted.toUpperCase() } : act) };
  }
}
