// The shapes of what each game's planning/ folder gives to the hand-in pack.

/** A table whose rows come from running the real rules. */
export interface Table {
  title: string;
  note: string;
  headings: string[];
  rows: (string | number)[][];
}

/** How a grader can see one line of the assignment at work. */
export interface Check {
  /** The line's label in the game's README, which holds its wording. */
  line: string;
  functions: string[];
  /** The link's settings. */
  query: string;
  /** What to type into the prompts, in order. */
  type: string[];
  /** A button to press afterwards, once the next prompt is cancelled. */
  press?: { answer: string; label: string };
  /** Where to look. A dialog is one that opens after the last answer. */
  where: "dialog" | "page" | "console";
  see: string[];
  note?: string;
}

export function repeatAnswer(answer: string, times: number): string[] {
  return new Array<string>(times).fill(answer);
}
