// The first question: which rules to play by.

import { listChoices } from "../../../../shared/common/text.ts";
import type { Question } from "../../../../shared/full-games/question.ts";
import { STORY } from "../../messages.ts";
import { explainBonus } from "../messages.ts";
import { BONUSES } from "../rules/bonuses.ts";
import { readRules } from "../settings.ts";

export function makeRulesQuestion(): Question {
  const explanations = BONUSES.map((bonus) => `${bonus}: ${explainBonus(bonus)}.`);
  return {
    topic: "rules",
    news: STORY,
    aside: "For the console: Cancel, F12, then Use pop-ups.",
    text: `Which rules: classic, campaign, all, or any of the bonuses ${listChoices(BONUSES)}?`,
    help: `${explanations.join(" ")} all: all six. campaign: five waves, for points.`,
    prefill: "classic",
    example: "classic",
    words: ["classic", "campaign", "all", ...BONUSES],
    buttons: new Map(),
    read: readRules,
  };
}
