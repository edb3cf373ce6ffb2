// The battle in the browser's console.

import type { Tone } from "../../../shared/io.ts";

/** Each style sets both colours, so that it reads in a light or a dark console. */
const CONSOLE_STYLES: Record<Tone, string> = {
  plain: "color: #d5dcf5; background: #1b2347",
  good: "color: #8dffc0; background: #0b3323",
  bad: "color: #ffc2c9; background: #4a0f1b",
  loud: "color: #201a33; background: #ffd75e; font-weight: bold; font-size: 1.2em",
};

export function logToConsole(line: string, tone: Tone): void {
  // %c applies the style. The line goes in through %s, so that it can only ever be text.
  console.log("%c%s", `${CONSOLE_STYLES[tone]}; padding: 2px 6px`, line);
}
