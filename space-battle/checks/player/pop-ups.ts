// Answers a Space Battle's questions.

import type { Act, PopUp } from "../../../shared/checker/in-page/page.ts";
import * as answers from "../../../shared/checker/playing/answers.ts";
import { ATTACK, type Captain, MISSILE, RETREAT } from "./captain.ts";

const TARGET = /\btarget\b|\b(which|choose|select|pick)\b.{0,12}\b(ship|alien|enemy|one|pod)\b/i;
const LASER = /\b(lasers?|attack)\b/i;

/** Takes the first ship on offer. Where the numbers never shift, it is one past the last kill. */
function chooseTarget({ page, watcher: { kills }, idleActs }: Captain, asking: string): string {
  const guesses = [/\d+|\w(?= = )/.exec(asking)?.[0] ?? 1, kills + 1, 1, 0, kills];
  const isRefused = page.steps.at(-1)?.aim === "target";
  return String(guesses[isRefused ? idleActs % guesses.length : 0]);
}

function giveBattleOrder(captain: Captain, question: PopUp, asking: string): Act {
  const { guess, retreatGuess = 0 } = captain.scenario;
  const attacks = answers.listAnswers(question, ATTACK, RETREAT, "attack");
  const isOffered = RETREAT.test(asking) || /^(y|yes|ok)$/i.test(attacks[0] ?? "");
  const retreats = isOffered
    ? answers.listAnswers(question, RETREAT, ATTACK, "retreat")
    : ["retreat", "r"];
  return captain.mustRetreat()
    ? captain.give("retreat", isOffered, {
        answer: retreats[retreatGuess % retreats.length] ?? null,
      })
    : captain.give("attack", isOffered, { answer: attacks[guess % attacks.length] ?? null });
}

function chooseWeapon(captain: Captain, question: PopUp, asking: string): Act {
  const { usesMissiles = false } = captain.scenario;
  const weapon = usesMissiles ? "missile" : "laser";
  const [wanted, other] = usesMissiles ? [MISSILE, LASER] : [LASER, MISSILE];
  const [answer = null] = LASER.test(asking)
    ? answers.listAnswers(question, wanted, other, weapon)
    : answers.sayYesOrNo(question, usesMissiles);
  return captain.give(weapon, false, { answer });
}

export function answerPopUp(captain: Captain, question: PopUp): Act {
  const asking = answers.findAsking(question.text);
  const asks = (words: RegExp) => words.test(asking);
  const say = (aim: string, isYes: boolean) => ({
    aim,
    answer: answers.sayYesOrNo(question, isYes)[0] ?? null,
  });
  const isBattle = asks(RETREAT) || (asks(ATTACK) && !asks(TARGET) && !asks(MISSILE));
  const isSetUp = asks(/how many/i) || (question.prefill !== "" && !isBattle);
  if (captain.page.steps.at(-1)?.aim === "retreat" && asks(/\b(sure|really)\b/i)) {
    return say("go on", true);
  }
  if (captain.hasBegun() && answers.asksToPlayAgain(question) && !asks(RETREAT)) {
    return say("stop", false);
  }
  if (answers.asksForName(question) || (!captain.hasBegun() && isSetUp)) {
    return captain.setUp.answer(question);
  }
  if (asks(/\b(base|repair|heal)\b/i) && !asks(RETREAT) && !asks(/attack/i)) {
    return say("go on", false);
  }
  if (isBattle) {
    return captain.scenario.byButtons && question.kind === "prompt"
      ? { aim: "cancel", answer: null }
      : giveBattleOrder(captain, question, asking);
  }
  if (asks(TARGET) && question.kind === "prompt") {
    return captain.give("target", false, { answer: chooseTarget(captain, asking) });
  }
  return MISSILE.test(question.text)
    ? chooseWeapon(captain, question, asking)
    : captain.setUp.answer(question);
}
