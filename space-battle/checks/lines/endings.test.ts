// From the last words of a win and of a loss to their verdicts, with no page.

import { readEndings } from "../reading/endings.ts";
import { judgeLoss, judgeWin } from "./endings.ts";

/** A flight in which the page says one usual thing, a hull falls, and the page has its last word. */
function makeFlight(lastWords) {
  const alien = { type: "Ship", variable: "", stats: {}, names: ["Omega"], hull: 0 };
  const messages = ["You hit Omega.", lastWords].map((text) => ({ kind: "console", text }));
  const findings = { sightings: [{ step: 0, said: 1 }], buttons: {} };
  return {
    ships: [alien],
    hits: [],
    orders: [],
    visit: { steps: [{ messages, looks: {} }], findings, cutShort: "" },
  };
}

test.each([
  ["You win!", "You lose.", "pass pass"],
  ["All aliens are destroyed.", "Game over", "pass pass"],
  ["The skies are quiet.", "Abandon ship!", "pass pass"],
  ["Congratulations!", "The aliens have won.", "pass pass"],
  ["You win! The aliens are gone.", "Omega takes the victory.", "pass pass"],
  ["You lose.", "You win!", "fail fail"],
  ["Game over", "Victory!", "fail fail"],
  ["You win!", "You win!", "pass fail"],
  ["You hit Omega.", "Your ship was destroyed.", "fail pass"],
  ["You win!", "You hit Omega.", "pass fail"],
  ["The game is over.", "You lose.", "can't tell pass"],
  ["The end.", "The end.", "can't tell can't tell"],
  ["You win!", "You did not win. Can you win next time?", "pass pass"],
])("a win that says %j and a loss that says %j get: %s", (winWords, lossWords, due) => {
  const flights = [winWords, lossWords].map(makeFlight);
  const [win, loss] = readEndings(
    flights.map((flight) => [flight, 0]),
    [],
  );
  const facts = { win, loss, duel: flights[0], dueKills: 1 };
  expect(`${judgeWin(facts).result} ${judgeLoss(facts).result}`).toBe(due);
});
