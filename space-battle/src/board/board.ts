// The board: the USS Schwarzenegger facing the enemy.

import { addElement, find, setText } from "../../../shared/browser/dom.ts";
import type { Tally } from "../../../shared/scoring.ts";
import { describeTally, ENDINGS } from "../messages.ts";
import { listTargets } from "../rules/bonuses.ts";
import type { Ending, Mission } from "../rules/mission.ts";
import { buildPlayer, type Ship, type Shot } from "../rules/ship.ts";
import { drawBonusPicker } from "./bonus-picker.ts";
import { drawShip, makeTargetable } from "./ship-card.ts";
import { drawShots } from "./shots.ts";

const REDRAWN_PARTS = ["#ours", "#wave", "#reserve", "#beams", "#shots", "#banner", "#missiles"];

function clearBoard(state: string): void {
  find("#board").className = state;
  for (const selector of REDRAWN_PARTS) {
    find(selector).replaceChildren();
  }
}

export function showBriefing(): void {
  clearBoard("briefing");
  drawShip(find("#ours"), buildPlayer());
  // The boxes start from the field, which may still hold the last game's answer.
  find<HTMLInputElement>("#field").value = "";
  drawBonusPicker(find("#briefing .bonuses"), find("#field"));
  drawBonusPicker(find("#form-bonuses"), find("[name=rules]"));
}

function drawEnemies(mission: Mission, cards: Map<Ship, HTMLElement>): void {
  const wave = mission.listWave();
  const targets = listTargets(mission.rules, mission.listLivingEnemies());
  const columns = wave.length > 4 ? Math.ceil(wave.length / 2) : 4;
  find("#wave").style.setProperty("--columns", String(columns));
  for (const enemy of mission.enemies) {
    const card = drawShip(find(wave.includes(enemy) ? "#wave" : "#reserve"), enemy);
    card.classList.toggle("next", targets.length === 1 && enemy === targets[0]);
    if (wave.includes(enemy)) {
      makeTargetable(card, enemy);
    }
    cards.set(enemy, card);
  }
}

export function showMission(
  mission: Mission,
  { boost, shots = [] }: { boost?: number; shots?: Shot[] } = {},
): void {
  const ending = mission.findEnding();
  clearBoard(ending ?? "fighting");
  setText("#banner", ending ? ENDINGS[ending] : "");
  if (mission.rules.includes("missiles")) {
    setText("#missiles", `Missiles left: ${mission.missiles} ${"➤".repeat(mission.missiles)}`);
  }
  find("[data-answer=retreat]").setAttribute("aria-disabled", String(!mission.canRetreat()));

  const cards = new Map([[mission.player, drawShip(find("#ours"), mission.player)]]);
  if (boost !== undefined) {
    addElement(find("#ours .art"), "span", "shield", `Shields +${boost}`);
  }
  drawEnemies(mission, cards);
  drawShots(shots, cards);
}

export function showTally(tally: Tally<Ending>): void {
  setText("#tally", describeTally(tally));
}
