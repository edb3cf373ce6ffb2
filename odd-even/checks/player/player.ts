// Plays anyone's Odd or Even, from inside the page.

import type { Act, Acts, Page, PopUp } from "../../../shared/checker/in-page/page.ts";
import {
  asksForName,
  asksToPlayAgain,
  findAsking,
  listAnswers,
  sayYesOrNo,
} from "../../../shared/checker/playing/answers.ts";
import { loadDraws } from "../../../shared/checker/playing/chance.ts";
import { findControls, SetUp } from "../../../shared/checker/playing/set-up.ts";
import { NAME, type Scenario, type Topic } from "../scenarios.ts";

/** The topic of each question that was met, by the number of the step that asked it. */
export interface Findings {
  topics: Record<number, Topic>;
}

const [EVEN, ODD] = [/\beven\b/i, /\bodd\b/i];
const BOTH_OPTIONS = /\b(even|odd)s?\b\W*(\w+\W+){0,4}?(?!\1)(even|odd)s?\b/i;
const GO_ON = /\b(y|yes)\b.*\b(n|no)\b|keep playing|continue|one more|\bagain\?/i;
/** A page that asks this many things in a row, and never for a call, is no Odd or Even. */
const MOST_DETOURS = 12;

function findTopic(question: PopUp): Topic {
  const asking = findAsking(question.text);
  if (asksToPlayAgain(question) || (GO_ON.test(asking) && !BOTH_OPTIONS.test(asking))) {
    return "again";
  }
  if (asksForName(question)) {
    return "name";
  }
  return BOTH_OPTIONS.test(asking) ? "call" : "other";
}

/** The call as the scenario spells it, unless the question wants a key such as 1 or 2. */
function typeCall(question: PopUp, call: string): string | null {
  const [wanted, other] = EVEN.test(call) ? [EVEN, ODD] : [ODD, EVEN];
  const [answer = null] = listAnswers({ ...question, prefill: "" }, wanted, other, call);
  return answer?.toLowerCase() === call.toLowerCase() ? call : answer;
}

class OddEvenPlayer {
  page: Page<Findings>;
  scenario: Scenario;
  setUp: SetUp;
  played = 0;
  /** The question at which the last typo was made, until it has been answered. */
  mistyped: PopUp | undefined;

  constructor(page: Page<Findings>, scenario: Scenario) {
    this.page = page;
    this.scenario = scenario;
    this.setUp = new SetUp(page);
    page.findings.topics = {};
    this.loadHands();
  }

  /** A page may draw before the call or after it, so a round's draws are ready for both. */
  loadHands(): void {
    this.page.draw = loadDraws(this.scenario.rounds[this.played]?.draws ?? [0.1, 0.9]);
  }

  answer(asked: PopUp): Act | undefined {
    // A retry, however it is worded, wants the same answer as the question that it repeats.
    const isRetry = this.mistyped && ["other", findTopic(this.mistyped)].includes(findTopic(asked));
    const question = (isRetry && this.mistyped) || asked;
    const topic = findTopic(question);
    const round = this.scenario.rounds[this.played];
    this.page.findings.topics[this.page.steps.length - 1] = topic;
    const { typos, typosAfter = 0 } = this.scenario;
    const isDue = this.played >= (topic === "again" ? 1 : typosAfter);
    const typo = isDue ? typos?.[topic]?.shift() : undefined;
    this.mistyped = typo === undefined ? undefined : question;
    if (typo !== undefined && question.kind === "prompt") {
      return { aim: typo === null ? "cancel" : `typo ${topic}`, answer: typo };
    }
    if (topic === "call") {
      return round && { aim: "call", answer: typeCall(question, round.call) };
    }
    if (topic === "again" && this.played > 0) {
      // Where a page does not say what to type, it is taken to want the assignment's y or n.
      const text = /\byes\b/i.test(question.text) ? question.text : `${question.text} y/n`;
      return {
        aim: round ? "again" : "stop",
        answer: sayYesOrNo({ ...question, text }, round !== undefined)[0] ?? null,
      };
    }
    // Before the first call, "Hello! Who is this?" wants a name too.
    const hasNoName =
      this.setUp.namesUsed === 0 && this.page.steps.every(({ aim }) => aim !== "name");
    const isName =
      topic === "name" || (topic === "other" && question.kind === "prompt" && hasNoName);
    // A page may ask for several names, and only it knows which is the player's. So all are alike.
    return isName ? { aim: "name", answer: NAME } : this.setUp.answer(question);
  }

  press(): Act | undefined {
    const { buttons } = this.page.screen;
    const round = this.scenario.rounds[this.played];
    const [wanted, other] = EVEN.test(round?.call ?? "") ? [EVEN, ODD] : [ODD, EVEN];
    const [call] = findControls(buttons, wanted, other);
    const start = this.played === 0 ? this.setUp.findAct(call ? [call] : []) : undefined;
    const [again] = findControls(buttons, /\b(again|yes|next|play|start|new|another)\b/i);
    if (start || round === undefined) {
      return start;
    }
    const press = call ?? (this.played > 0 ? again : undefined);
    return press && { aim: call ? "call" : "again", press };
  }

  *play(): Acts {
    for (let detours = 0; detours < MOST_DETOURS; detours++) {
      const act = this.page.question ? this.answer(this.page.question) : this.press();
      if (act === undefined) {
        return;
      }
      if (act.aim === "call" || act.aim === "again") {
        this.loadHands();
      }
      if (act.aim === "call") {
        this.played++;
        detours = 0;
      }
      yield act;
    }
  }
}

export function startPlayer(page: Page<Findings>, scenario: Scenario): Acts {
  return new OddEvenPlayer(page, scenario).play();
}
