// The lines of the Odd or Even assignment, each with its check.

import type { Check } from "../../scripts/checker/verdicts.ts";
import { checkHands, checkSum } from "./hands.ts";
import { checkCall, checkName, checkPlayingOn, checkSlips } from "./questions.ts";
import type { OddEvenGame } from "./reading.ts";
import {
  checkFreshVisit,
  checkOnePrompt,
  checkSentence,
  checkTally,
  checkVerdict,
} from "./results.ts";

export const CHECKS: Check<OddEvenGame>[] = [
  {
    line: "O1",
    requirement: "The name is asked for first, and every later pop-up has it.",
    run: checkName,
  },
  {
    line: "O2",
    requirement: "Each round asks even or odd by prompt, in any letter case.",
    run: checkCall,
  },
  {
    line: "O3",
    requirement: "Each round draws two new numbers, each from the whole range of fingers.",
    run: checkHands,
  },
  { line: "O4", requirement: "The two numbers are added.", run: checkSum },
  checkVerdict("O5", "even", "even"),
  checkVerdict("O6", "odd", "even"),
  checkVerdict("O7", "odd", "odd"),
  checkVerdict("O8", "even", "odd"),
  {
    line: "O9",
    requirement:
      "The assignment's sentence gives the name, the call, the sum, even or odd, and the verdict.",
    run: checkSentence,
  },
  { line: "O10", requirement: "Wins and losses are counted.", run: checkTally },
  {
    line: "O11",
    requirement: "One prompt holds the result, the tally and the question.",
    run: checkOnePrompt,
  },
  {
    line: "O12",
    requirement: "Any number of rounds can be played, and the name is asked once.",
    run: checkPlayingOn,
  },
  {
    line: "O13",
    requirement: "An invalid or empty answer is asked for again, with an example.",
    run: checkSlips,
  },
  { line: "O14", requirement: "A new visit starts from 0.", run: checkFreshVisit },
];
