// Builds the menu: a card for each game, with whatever pages that game has.

import { GAMES, readText } from "../project/files.ts";
import { type Edition, hasChecks, listEditions, readGameSlots } from "./pages.ts";
import { fillTemplate } from "./template.ts";

/** A poster may show the board's own artwork: {{pig}} stands for its flat <g id="pig">. */
export function drawPoster({ poster = "", board = "" }: Record<string, string>): string {
  return poster.replace(/\{\{([\w-]+)\}\}/g, (_slot, id) => {
    const group = new RegExp(`<g id="${id}"(.*?</g>)`, "s").exec(board);
    return group ? `<g${group[1]}` : "";
  });
}

export function findAccent(game: string): string {
  return /--accent: (#\w+)/.exec(readText(`${game}/src/full/style.css`))?.[1] ?? "gold";
}

function renderCard(game: string): string {
  const slots = readGameSlots(game);
  const has = (edition: Edition) => listEditions(game).includes(edition);
  const link = (path: string, text: string, kind = "") =>
    `<a${kind && ` class="${kind}"`} href="${game}/${path}" aria-label="${text}: ${slots.title}">${text}</a>`;
  const editions = [
    link("index.html", "Play the full game", "play"),
    has("coursework") && link("coursework/index.html", "Play just the assignment", "play"),
  ];
  const links = [
    link("index.html?ui=buttons", "Play with buttons"),
    has("coursework-bonuses") && link("coursework-bonuses/index.html", "Assignment with bonuses"),
    hasChecks(game) && link("hand-in.html", "Check and hand in"),
  ];
  return fillTemplate(readText("shared/menu/card.html"), {
    ...slots,
    accent: findAccent(game),
    poster: drawPoster(slots),
    editions: editions.filter(Boolean).join("\n"),
    links: links.filter(Boolean).join("\n"),
  }).trim();
}

export function renderMenu(): string {
  return fillTemplate(readText("shared/menu/menu.html"), {
    style: readText("shared/common/base.css") + readText("shared/menu/menu.css"),
    cards: GAMES.map(renderCard).join("\n"),
  });
}
