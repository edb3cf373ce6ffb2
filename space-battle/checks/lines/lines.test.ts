// Each line's verdict on facts that are written down here, with no page.

import { tellRow } from "../../../scripts/testing/checking.ts";
import { CONFIG } from "../../src/config.ts";
import { readWords } from "../reading/endings.ts";
import { LINES } from "./lines.ts";

const judge = (name, facts) => tellRow(LINES.find(({ line }) => line === name).judge(facts));
const ship = (hull, firepower, accuracy) => ({ hull, firepower, accuracy });
const [LOW, HIGH, MIDDLE] = [ship(3, 2, 0.6), ship(6, 4, 0.8), ship(4, 3, 0.7)];
const HIT = { firepower: 5, target: {}, from: 10, to: 6, draws: [{ aims: [{}] }] };
const WORST = { isPlayer: false, given: 0.8, draw: 0.74, hits: [], flight: { draws: [] } };
const ENDING = { news: [], bare: [], wasOffered: true, act: "Press R" };
const WON = { ...ENDING, saysWin: "You win!" };

/** Facts on which each line passes. */
const RIGHT = {
  S1: { asks: true, asksForOrders: true, logged: 3 },
  S2: { attacks: true, retreats: true },
  S3: { hits: [{ isMethod: true }] },
  S4: { config: CONFIG, stats: ship(20, 5, 0.7), givenAccuracy: 0.7 },
  S5: { config: CONFIG, firsts: [LOW, HIGH, MIDDLE], fair: [], areAlike: true, counts: [6, 6] },
  S6: { wrongDamages: [], isSeen: true },
  S7: { isSeen: true, kills: 6 },
  S8: { isSeen: true, battles: 6, breaches: [] },
  S9: { unasked: 0, choices: 5 },
  S10: { retreat: ENDING, win: WON },
  S11: { win: WON, beaten: 6, fleetSize: 6, dueKills: 6 },
};

// biome-ignore format: A table reads best with a row to a case.
test.each([
  ["S1", {}, /^pass: The orders/],
  ["S1", { logged: 2 }, /^can't tell: The battle/],
  ["S1", { asksForOrders: false }, /^can't/],
  ["S1", { logged: 0 }, /^fail: Battles.*console.log/],
  ["S1", { asks: false }, /^fail: .*without one prompt.*\(scripts\)/],
  ["S1", { asks: false, mayAskElsewhere: true }, /^can't tell: .*not tried/],
  ["S2", { lacksRetreat: true }, /^fail: .*no working button.*Retreat button.*\(scripts\)/],
  ["S3", { hits: [{}] }, /^fail: .*plain function.*Make the attack/],
  ["S3", { hits: [{ isMethod: true }, {}] }, /^can't tell: .*not every hit/],
  ["S3", { hits: [{ inObject: true }] }, /^can't/],
  ["S4", { stats: undefined }, /^can't tell: .*not the same/],
  ["S4", { stats: ship(20, 5, 0.8), isScaleUnsure: true }, /^fail: .*Expected accuracy 0.7/],
  ["S5", {}, /^pass: There were 6/],
  ["S5", { firsts: [LOW, HIGH] }, /^can't tell: No alien/],
  ["S5", { firsts: [ship(2, 2, 0.6), HIGH, HIGH] }, /^fail: .*hull came to 2. Expected 3 to 6.*Math.floor/],
  ["S5", { firsts: [LOW, ship(6, 5, 0.8), LOW] }, /^fail: .*firepower came to 5/],
  ["S5", { firsts: [LOW, ship(6, 4, 0.9), LOW] }, /^fail: .*0.9.*is 0.6 \+ Math.random\(\) \* 0.2\./],
  ["S5", { firsts: [LOW, ship(6, 4, 0.6), LOW] }, /^fail: .*accuracy came to 0.6 in every game/],
  ["S5", { firsts: [LOW, ship(6, 4, 0.79), LOW] }, /^pass/],
  ["S5", { firsts: [LOW, ship(5, 4, 0.8), LOW] }, /^fail: .*hull ran from 3 to 5/],
  ["S5", { firsts: [MIDDLE, HIGH, MIDDLE] }, /^fail: .*hull ran from 4 to 6/],
  ["S5", { firsts: [LOW, ship(5, 4, 0.8), HIGH] }, /^can't tell: .*hull ran from 3 to 6/],
  ["S5", { firsts: [LOW, ship(5, 4, 0.8), LOW], areAlike: false }, /^can't/],
  ["S5", { fair: Array(5).fill(LOW) }, /^fail: .*same hull.*anew for each alien/],
  ["S5", { fair: Array(4).fill(LOW) }, /^pass/],
  ["S5", { config: { ...CONFIG, alienHull: { min: 3, max: 3 } }, firsts: [LOW, ship(3, 4, 0.8), LOW], fair: [LOW, LOW, LOW, LOW, ship(3, 4, 0.8)] }, /^pass/],
  ["S5", { counts: [7, 7], fought: 6 }, /^pass/],
  ["S5", { counts: [7, 7], isCountSure: true }, /^fail: The game sent 7 aliens. Expected 6\.$/],
  ["S5", { counts: [7, 7] }, /^can't tell: .*count/],
  ["S5", { counts: [undefined, 7] }, /^can't/],
  ["S6", { isSeen: false, missesOnEqual: true }, /^can't tell: Not both sides were seen to hit and to miss.$/],
  ["S6", { hasTooFewDraws: true }, /^fail: .*for each shot/],
  ["S6", { worst: WORST }, /^fail: An alien had accuracy 0.8, and missed when Math.random gave 0.74. Expected a hit.*Math.random\(\) <=/],
  ["S6", { wrongDamages: [HIT] }, /^fail: The player, with firepower 5,.*once/],
  ["S6", { wrongDamages: [{ ...HIT, draws: [{ aims: [] }, ...HIT.draws] }] }, /^can't/],
  ["S6", { wrongDamages: [{ ...HIT, draws: [{ aims: [] }], to: NaN }] }, /^fail/],
  ["S7", { isSeen: false }, /^can't tell: Not both/],
  ["S7", { ghost: { target: { isPlayer: true } } }, /^fail: An alien had no hull.*> 0.$/],
  ["S7", { ghost: { target: {} } }, /^fail: The player.*\(sight\)/],
  ["S8", { isSeen: false }, /^can't tell: Too few/],
  ["S8", { breaches: [{ breach: "unclear" }] }, /^can't tell: Not every shot/],
  ["S8", { breaches: [{ breach: "unclear" }, { breach: "twice" }] }, /^fail: .*In each round/],
  ["S9", { offersNone: true }, /^fail: .*After each kill.*\(scripts\)/],
  ["S9", { unasked: 2 }, /^fail: .*alien 2.*After each kill/],
  ["S9", { unasked: 1, mayRunOn: true }, /^can't/],
  ["S9", { choices: 0 }, /^can't tell: No choice/],
  ["S10", { retreat: undefined }, /^can't tell: No way to retreat/],
  ["S10", { retreat: { ...ENDING, wasOffered: false, isFoughtOn: true } }, /^can't/],
  ["S10", { retreat: { ...ENDING, wasOffered: false } }, /^pass/],
  ["S10", { retreat: { ...ENDING, isFoughtOn: true } }, /^fail: .*could be fought.*the game is over.*\(sight\)/],
  ["S10", { retreat: WON }, /^fail: .*"You win!", as it does at a win\.$/],
  ["S10", { retreat: WON, win: undefined }, /^can't/],
  ["S11", { win: undefined }, /^can't tell: .*could not win/],
  ["S11", { win: ENDING }, /^fail: .*nothing new.*\(sight\)/],
  ["S11", { win: ENDING, beaten: 3, hasStopped: true }, /^fail: .*3 of 6.*Go on to.*\(scripts\)/],
  ["S11", { win: ENDING, beaten: 3 }, /^can't/],
  ["S11", { win: { news: ["The end."] }, beaten: 3, hasStopped: true }, /^can't/],
  ["S11", { beaten: 5, fleetSize: 5 }, /^pass/],
])("%s on %j says %s", (line, more, due) => {
  expect(judge(line, { ...RIGHT[line], ...more })).toMatch(due);
});

/** A flight in which the page says one usual thing, a hull falls, and the page has its last word. */
function makeEnd(lastWords) {
  const messages = ["You hit Omega.", lastWords].map((text) => ({ kind: "console", text }));
  const findings = { sightings: [{ step: 0, said: 1 }], buttons: {} };
  const visit = { steps: [{ messages, looks: {} }], findings, cutShort: "" };
  return [{ ships: [{ names: ["Omega"] }], hits: [], orders: [], visit }, 0];
}

test.each([
  ["You win!", "You lose.", "P P"],
  ["All aliens are destroyed.", "Game over", "P P"],
  ["You have defeated every alien.", "The game is over.", "P P"],
  ["Congratulations!", "The aliens have won.", "P P"],
  ["You are victorious.", "The enemy wins.", "P P"],
  ["Mission accomplished.", "Mission failed.", "P P"],
  ["Earth is saved.", "Your ship has been destroyed!", "P P"],
  ["Winner!", "Defeat.", "P P"],
  ["You won. You lost 7 hull.", "We're dead.", "P P"],
  ["You win! Game over.", "Loser.", "P P"],
  ["The skies are quiet.", "Abandon ship!", "? ?"],
  ["You destroyed them.", "You destroyed nothing.", "? ?"],
  ["You win!", "Omega takes the victory.", "P ?"],
  ["You win!", "Omega wins. Game over.", "P ?"],
  ["You lose.", "You died.", "? P"],
  ["The game is over.", "You lose.", "? P"],
  ["The end.", "The end.", "? ?"],
  ["That makes 12 wins.", "Wins: 0", "? ?"],
  ["Did you win?", "You can't lose.", "? ?"],
  ["Try to win again.", "You lose if you stay.", "? ?"],
  ["You lose.", "You win!", "F F"],
  ["Game over", "Victory!", "F F"],
  ["You lose.", "You win! You lost a wing.", "? ?"],
  ["Game over", "Omega wins.", "? ?"],
  ["Game over", "Zorg won.", "? ?"],
  ["You lost a wing there.", "Victory!", "? ?"],
  ["Game over", "Game over", "F P"],
  ["You lose. You win!", "You lose.", "? P"],
  ["You win!", "You win!", "P F"],
  ["You hit Omega.", "Your ship was destroyed.", "F P"],
  ["You win!", "You hit Omega.", "P F"],
])("a win that says %j and a loss that says %j get %s", (winWords, lossWords, due) => {
  const [win, loss] = readWords([winWords, lossWords].map(makeEnd), []);
  const facts = { ...RIGHT.S11, win, loss };
  const signs = ["S11", "S12"].map((line) => ({ p: "P", f: "F", c: "?" })[judge(line, facts)[0]]);
  expect(signs.join(" ")).toBe(due);
});
