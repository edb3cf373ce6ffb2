// The page as a game's player meets it. A player is a generator: it looks at the page, yields
// an act, and is woken when the page waits again, at a pop-up or at rest.

import type { Step } from "../visit.ts";
import type { Control, Screen } from "./screen.ts";

export interface PopUp {
  kind: "prompt" | "confirm";
  text: string;
  prefill: string;
}

/** Some pages fill the field with what to type, such as "yes/no". That is part of the question. */
export function readQuestion(kind: PopUp["kind"], text: string, prefill: string): PopUp {
  const isAdvice = /\w\W*(\/|\bor\b)\W*\w|^(please )?(type|enter)\b/i.test(prefill);
  return isAdvice ? { kind, text: `${text} ${prefill}`, prefill: "" } : { kind, text, prefill };
}

/** An answer of null is Cancel. At a confirm, any other answer is OK. */
export type Act = { aim: string } & ({ answer: string | null } | { press: Control });

export type Acts<Result = void> = Generator<Act, Result, void>;

export interface Page<Findings = unknown> {
  /** The pop-up that is open, if any. */
  question: PopUp | null;
  screen: Screen;
  steps: Step[];
  findings: Findings;
  /** Gives the page's next random number. A player loads the dice by replacing it. */
  draw(): number;
  /** Is called with each object that the page makes, sets a property of, or calls a method on. */
  onObject(object: object, name: string): void;
  /** Whose method the page entered last, if it was a method. */
  lastThis: unknown;
  /** How many functions, and rounds of loops, the page has entered. */
  calls: number;
  /** Reads the page now, so that what it already shows is not taken for news later. */
  look(): void;
  /** Notes the line of the page's at which something of this kind is happening now. */
  witness(kind: string): void;
  /** Says in the transcript that the player has changed one of the game's own values. */
  meddle(words: string): void;
  /** Tells the runner that the game is moving, so that it goes on waiting for timers. */
  keepWaiting(): void;
  /** Ends the visit at once. */
  stop(): never;
}

/** It is called before the page's own scripts, and its acts are taken from the first wait on. */
export type Player<Scenario, Findings> = (page: Page<Findings>, scenario: Scenario) => Acts;
