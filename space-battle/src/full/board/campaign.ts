// The campaign's strip: the waves, the points, the upgrades and the medals.

import { addElement, find, setText } from "../../../../shared/common/dom.ts";
import { describePowerUp } from "../messages.ts";
import { type Campaign, MEDALS, UPGRADES, type Upgrade, WAVES } from "../rules/campaign.ts";
import { drawBestScore } from "./best-score.ts";

/** Each icon is a picture from the page's <defs>, with a label for whoever can't see it. */
function addIcon(parent: Element, art: string, className: string, label: string): HTMLElement {
  const template = find("li", find<HTMLTemplateElement>("#icon").content);
  const item = parent.appendChild(template.cloneNode(true) as HTMLElement);
  item.className = className;
  item.title = label;
  find("svg", item).setAttribute("aria-label", label);
  find("use", item).setAttribute("href", `#${art}-icon`);
  return item;
}

function drawIcons(campaign: Campaign): void {
  for (const selector of ["#route", "#upgrades", "#medals"]) {
    find(selector).replaceChildren();
  }
  for (let wave = 1; wave <= WAVES.length; wave++) {
    const reached = wave === campaign.wave ? "here" : "passed";
    addElement(find("#route"), "li", wave > campaign.wave ? "ahead" : reached);
  }
  for (const part of Object.keys(UPGRADES) as Upgrade[]) {
    const count = campaign.upgrades.filter((each) => each === part).length;
    const item = addIcon(find("#upgrades"), part, count > 0 ? "" : "unearned", `${part} upgrades`);
    addElement(item, "b", "", String(count));
  }
  for (const medal of MEDALS) {
    const isEarned = campaign.medals.includes(medal);
    const state = isEarned ? "earned" : `at ${medal.points} points`;
    const label = `${medal.name} medal, ${state}: ${describePowerUp(medal)}`;
    const item = addIcon(find("#medals"), "medal", isEarned ? medal.name : "unearned", label);
    addElement(item, "b", "", isEarned ? "✓" : String(medal.points));
  }
}

export function drawCampaign(campaign: Campaign | null): void {
  find("#campaign").hidden = campaign === null;
  if (campaign) {
    setText("#wave-number", `Wave ${campaign.wave} of ${WAVES.length}`);
    setText("#points", campaign.countPoints());
    const risk = `${campaign.safePoints} safe, ${campaign.countPointsAtRisk()} at risk`;
    setText("#risk", `${risk}, kills ×${campaign.multiplier}`);
    drawIcons(campaign);
    drawBestScore();
  }
}
