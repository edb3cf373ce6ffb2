// The lines of the Odd or Even assignment. Each gives its verdict from the facts that it needs.

import type { Line } from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import { judgeHands, judgeSum } from "./hands.ts";
import * as looks from "./looks.ts";
import { judgeCall, judgeName, judgePlayingOn, judgeTypos } from "./questions.ts";
import {
  judgeFreshVisit,
  judgeOnePrompt,
  judgeSentence,
  judgeTally,
  judgeVerdicts,
} from "./results.ts";

function writeVerdictLine(line: string, parity: string, call: string): Line<Facts> {
  return {
    line,
    requirement: `An ${parity} sum, called ${call}, ${parity === call ? "wins" : "loses"}.`,
    byHand: `call ${call} until the sum is ${parity}, and read the verdict.`,
    looksAt: [looks.PARITY, looks.VERDICT, looks.SENTENCE],
    needs: "throws",
    judge: (throws: Facts["throws"]) => judgeVerdicts(throws, parity, call),
  };
}

export const LINES: Line<Facts>[] = [
  {
    line: "O1",
    requirement: "The name is asked for first, and every later pop-up has it.",
    byHand: "play two rounds with a typo, and look for the name in each pop-up.",
    looksAt: [looks.NAME, looks.POP_UP],
    needs: "naming",
    judge: judgeName,
  },
  {
    line: "O2",
    requirement: "Each round asks even or odd by prompt, in any letter case.",
    byHand: "type EVEN. Then type a typo, and Odd.",
    looksAt: [looks.CALL, looks.LETTER_CASE, looks.VALIDITY],
    needs: "calls",
    judge: judgeCall,
  },
  {
    line: "O3",
    requirement: "Each round draws two new numbers, each from the whole range of fingers.",
    byHand: "read the two lines that use Math.random.",
    looksAt: [looks.DRAW, looks.SUM],
    needs: "hands",
    numbers: ["minFingers", "maxFingers"],
    judge: judgeHands,
  },
  {
    line: "O4",
    requirement: "The two numbers are added.",
    byHand: "read the line that makes the sum.",
    looksAt: [looks.SUM, looks.DRAW],
    needs: "sums",
    judge: judgeSum,
  },
  writeVerdictLine("O5", "even", "even"),
  writeVerdictLine("O6", "odd", "even"),
  writeVerdictLine("O7", "odd", "odd"),
  writeVerdictLine("O8", "even", "odd"),
  {
    line: "O9",
    requirement:
      "The assignment's sentence gives the name, the call, the sum, even or odd, and the verdict.",
    byHand: "play a round, and compare its words with the assignment's.",
    looksAt: [looks.SENTENCE, looks.PARITY],
    needs: "throws",
    judge: judgeSentence,
  },
  {
    line: "O10",
    requirement: "Wins and losses are counted.",
    byHand: "play five rounds, and keep count yourself.",
    looksAt: [looks.COUNT, looks.TALLY],
    needs: "tally",
    judge: judgeTally,
  },
  {
    line: "O11",
    requirement: "One prompt holds the result, the tally and the question.",
    byHand: "play a round, and read its last pop-up.",
    looksAt: [looks.AGAIN, looks.SENTENCE, looks.TALLY],
    needs: "lastPopUps",
    judge: judgeOnePrompt,
  },
  {
    line: "O12",
    requirement: "Any number of rounds can be played, and the name is asked once.",
    byHand: "say yes to five more rounds, and then no.",
    looksAt: [looks.LOOP, looks.AGAIN, looks.NAME],
    needs: "playingOn",
    judge: judgePlayingOn,
  },
  {
    line: "O13",
    requirement: "An invalid or empty answer is asked for again, with an example.",
    byHand: "type banana, and then nothing, at each question.",
    looksAt: [looks.VALIDITY, looks.RETRY, looks.CALL],
    needs: "typos",
    judge: judgeTypos,
  },
  {
    line: "O14",
    requirement: "A new visit starts from 0.",
    byHand: "play a round, reload, and play another.",
    looksAt: [looks.STORAGE, looks.COUNT],
    needs: "secondVisit",
    judge: judgeFreshVisit,
  },
];
