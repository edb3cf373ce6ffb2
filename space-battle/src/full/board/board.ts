// The board: the player's ship facing the enemy.

import { addElement, find, setText } from "../../../../shared/common/dom.ts";
import { ENDINGS } from "../../messages.ts";
import { buildPlayer, type Ship } from "../../rules.ts";
import { describeRules, describeTally } from "../messages.ts";
import { WAVES } from "../rules/campaign.ts";
import { findKind } from "../rules/mega-ship.ts";
import type { Scene, SpaceEvent } from "../scene.ts";
import { drawCampaign } from "./campaign.ts";
import { drawShip, makeTargetable } from "./ship-card.ts";
import { listShots } from "./shots.ts";

const REDRAWN_PARTS = ["#ours", "#wave", "#reserve", "#beams", "#shots", "#banner", "#stores"];
const MOST_CARDS = 8;

function clearBoard(state: string): void {
  find("#board").className = state;
  for (const selector of REDRAWN_PARTS) {
    find(selector).replaceChildren();
  }
}

/** Of a very large fleet, only the ships that are next to fight get a card. */
function chooseCards({ mission }: Scene): Ship[] {
  const front = mission.listFront();
  const firstAlive = front.findIndex((ship) => !ship.isDestroyed());
  const isWhole = front.length <= MOST_CARDS || mission.bonuses.includes("targeting");
  const start = Math.max(0, Math.min(firstAlive - 1, front.length - MOST_CARDS));
  return isWhole ? front : front.slice(start, start + MOST_CARDS);
}

function drawEnemies(scene: Scene): void {
  const { mission, battle } = scene;
  const cards = chooseCards(scene);
  const targets = mission.findTargets();
  const next = targets.length === 1 ? targets[0] : targets.find((ship) => ship === battle.target);
  const columns = cards.length > MOST_CARDS || cards.length <= 4 ? 4 : Math.ceil(cards.length / 2);
  find("#wave").style.setProperty("--columns", String(columns));
  find("#wave").className = cards.length > MOST_CARDS ? "crowded" : "";
  find("#wave").tabIndex = cards.length > MOST_CARDS ? 0 : -1;
  for (const enemy of mission.enemies) {
    const place = find(cards.includes(enemy) ? "#wave" : "#reserve");
    const card = drawShip(place, enemy, findKind(enemy));
    card.classList.toggle("next", enemy === next);
    if (cards.includes(enemy)) {
      makeTargetable(card, enemy, mission.findNumber(enemy));
    }
  }
}

function drawPlayer({ mission, campaign, battle }: Scene): void {
  const card = drawShip(find("#ours"), mission.player, "player", campaign?.fullHull);
  if (battle.boost !== undefined) {
    card.classList.add("shielded");
    addElement(find("#stores"), "span", "shield", `Shields +${battle.boost}`);
  }
  if (mission.bonuses.includes("missiles")) {
    const missiles = campaign && !campaign.mission ? campaign.missiles : mission.missiles;
    addElement(find("#stores"), "span", "missiles", `Missiles left: ${missiles}`);
  }
}

function drawScene(scene: Scene): void {
  const { mission, campaign, series, battle } = scene;
  const ending = mission.findEnding();
  const isRefit = ending === "win" && campaign !== null && campaign.wave < WAVES.length;
  clearBoard(isRefit ? "refit" : (ending ?? "fighting"));
  if (ending) {
    setText("#banner", isRefit ? `Wave ${campaign.wave} is beaten!` : ENDINGS[ending]);
  }
  setText(
    "#tally",
    campaign ? "" : `${describeRules(series.rules)} ${describeTally(series.tally)}`,
  );
  find("[data-answer=retreat]").setAttribute("aria-disabled", String(!mission.canRetreat()));
  drawPlayer(scene);
  drawEnemies(scene);
  listShots(mission, battle.shots ?? []);
}

export function drawEvent(event: SpaceEvent): void {
  drawCampaign(event.scene?.campaign ?? null);
  if (event.type === "briefing") {
    clearBoard("briefing");
    setText("#tally", "");
    drawShip(find("#ours"), buildPlayer(), "player");
  } else {
    drawScene(event.scene);
  }
}
