// The players' panels, all drawn from one template.

import { addElement, find, findAll, setText } from "../../../../shared/common/dom.ts";
import { NOT_YOUR_TURN } from "../../messages.ts";
import type { Player } from "../../rules.ts";
import type { Table } from "../play/table.ts";
import { drawDie } from "./dice.ts";

/** Each state of a panel is a CSS class, and is also spelt out on its badge. */
const BADGES = {
  active: "▶ To move",
  waiting: "Waiting",
  hold: "Held",
  bust: "Bust!",
  wipe: "Wiped out!",
  refused: NOT_YOUR_TURN,
  winner: "★ Winner!",
  loser: "Good game",
};

type PanelState = keyof typeof BADGES;

function addPanel(seat: number): void {
  const template = find(".seat", find<HTMLTemplateElement>("#panel").content);
  const panel = find("#board").appendChild(template.cloneNode(true) as HTMLElement);
  panel.id = `seat-${seat}`;
  panel.setAttribute("aria-labelledby", `name-${seat}`);
  find("h2", panel).id = `name-${seat}`;
  for (const button of panel.querySelectorAll("button")) {
    button.dataset.answer = `${button.name}-${seat}`;
    // This runs before the click is answered, and so before the turn can pass.
    button.addEventListener("click", () => {
      if (!panel.matches(".active")) {
        showPanelState(panel, "refused");
      }
    });
  }
}

function findPanelState({ match, series }: Table, seat: number): PanelState {
  if (match.winner !== null) {
    return match.winner === match.players[seat] ? "winner" : "loser";
  }
  if (match.turn === seat && series.people > 0) {
    return "active";
  }
  const kind = match.listTurn(seat).at(-1)?.kind ?? "add";
  return kind === "add" ? "waiting" : kind;
}

function showPanelState(panel: HTMLElement, state: PanelState): void {
  panel.className = `seat ${state}`;
  setText(".badge", BADGES[state], panel);
}

function drawPanel(table: Table, seat: number): void {
  const { match, series } = table;
  const { name, totalScore } = match.players[seat] as Player;
  const atRisk = match.turn === seat ? match.turnTotal : 0;
  const panel = find(`#seat-${seat}`);
  showPanelState(panel, findPanelState(table, seat));
  panel.style.setProperty("--banked", String(totalScore / match.goal));
  panel.style.setProperty("--at-risk", String((totalScore + atRisk) / match.goal));
  setText("h2", name, panel);
  setText(".total b", totalScore, panel);
  setText(".total i", atRisk > 0 ? `+${atRisk}` : "", panel);
  setText(".games b", series.wins[seat] ?? 0, panel);

  find(".rolls", panel).replaceChildren();
  for (const { dice } of match
    .listTurn(seat)
    .filter(({ kind }) => kind !== "hold")
    .reverse()) {
    const item = addElement(find(".rolls", panel), "li");
    for (const face of dice) {
      drawDie(item, face);
    }
  }

  // The keys belong to one person at a time.
  const ownsKeys = seat === (match.turn < series.people ? match.turn : 0);
  for (const button of panel.querySelectorAll("button")) {
    if (ownsKeys) {
      button.setAttribute("aria-keyshortcuts", button.name === "roll" ? "R" : "K");
    } else {
      button.removeAttribute("aria-keyshortcuts");
    }
  }
}

export function drawPanels(table: Table): void {
  const seats = table.match.players.length;
  find("#board").className = seats > 2 ? "crowded" : "";
  for (const panel of findAll(".seat").slice(seats)) {
    panel.remove();
  }
  for (let seat = findAll(".seat").length; seat < seats; seat++) {
    addPanel(seat);
  }
  for (let seat = 0; seat < seats; seat++) {
    drawPanel(table, seat);
  }
}
