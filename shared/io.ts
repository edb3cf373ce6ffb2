// All that a play loop knows of the player: no game touches a dialog or checks for Cancel.

import type { Question } from "./question.ts";

export interface Io {
  /** False while the player uses the page's buttons. */
  readonly usesPopups: boolean;
  /** Asks until the answer is valid. */
  ask<T>(question: Question<T>): Promise<T>;
  /** Announces on the page, and also in an alert if pop-ups are in use. */
  tell(message: string): Promise<void>;
  /** Opens an alert, however the player is playing. */
  alert(message: string): Promise<void>;
  /** Adds a line to the page's log. The tone is a CSS class. */
  log(line: string, tone?: Tone): void;
  /** A loop must do all other waiting through this, so that New game can end it. */
  waitFor<T>(work: Promise<T>): Promise<T>;
}

export type Tone = "plain" | "good" | "bad" | "loud";
