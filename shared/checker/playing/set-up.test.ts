import { JSDOM } from "jsdom";
import { findControls, SetUp } from "./set-up.ts";

const { window } = new JSDOM();
globalThis.Event = window.Event;
// The page hears every click, as one does that listens in one place for all of its buttons.
globalThis.window = { onclick() {} };

/** A control's label is its text or title, and its hints are its class. */
function showPage(html) {
  window.document.body.innerHTML = html;
  const list = (selector) =>
    [...window.document.querySelectorAll(selector)].map((element) => ({
      element,
      label: element.title || element.textContent,
      hints: element.className,
    }));
  return { screen: { buttons: list("button, b"), fields: list("input, select") }, steps: [] };
}

function writeButtons(labels) {
  return labels.map((label) => `<button>${label}</button>`).join("");
}

/** Sets the page up for as long as there is something to press, and gives what was pressed. */
function listPresses(page, canPlay = false, count = 2) {
  const setUp = new SetUp(page, count, 100);
  const labels = [];
  const moves = canPlay ? [{}] : [];
  for (let act = setUp.findAct(moves); act; act = setUp.findAct(moves)) {
    expect([act.aim, labels.length < 9]).toEqual(["set up", true]);
    labels.push(act.press.label);
    page.steps.push({ act: `Press "${act.press.label}"`, by: "control" });
  }
  return labels;
}

function readValues({ screen }) {
  return screen.fields.map(({ element }) => element.value);
}

test.each([
  ['<button class="roll">Go</button><button>Roll</button>', ["Roll"]],
  ['<button class="roll">Go</button><button>Stop</button>', ["Go"]],
  ['<button>Roll rules</button><button class="roll">Go</button>', ["Go"]],
  ['<button class="roll rules">Go</button><button class="roll">rules</button>', []],
  ['<button title="Roll box"><b>Roll</b></button><button>Roll 2</button>', ["Roll", "Roll 2"]],
])("in %s, the controls for rolling are %j", (html, labels) => {
  const found = findControls(showPage(html).screen.buttons, /roll/i, /rules/);
  expect(found.map(({ label }) => label)).toEqual(labels);
});

test.each([
  ["Your name?", "Ann", "name", "Zelda"],
  ["Which rules?", "classic", "set up", "classic"],
  ["How many players?", "", "set up", "6"],
  ["Number of aliens?", "", "set up", "6"],
  ["Play a friend or the computer?", "", "set up", "friend"],
  ["Type 1 for one player, 2 for two players", "", "set up", "2"],
  ["Play against the AI, or not? 1/2", "", "set up", "no"],
  ["Ready?", "", "set up", "yes"],
  ...[
    "Goal?",
    "Play to?",
    "Playing up to?",
    "Winning score?",
    "Max points?",
    "Maximum score?",
    "Points to win?",
  ].map((text) => [text, "50", "set up", "100"]),
])("the prompt %j, pre-filled %j, is a %s and gets %j", (text, prefill, aim, answer) => {
  const setUp = new SetUp(showPage(""), 6, 100);
  expect(setUp.answer({ kind: "prompt", text, prefill })).toEqual({ aim, answer });
});

test("a goal is typed only into a prompt, and only in a game that has one", () => {
  const answer = (kind, goal) =>
    new SetUp(showPage(""), 2, goal).answer({ kind, text: "Play to 100?", prefill: "" }).answer;
  expect([answer("confirm", 100), answer("prompt")]).toEqual(["ok", "yes"]);
});

test("each field gets what it asks for, and each name is a new one", () => {
  const page = showPage(`<input><input value="Ham" title="Name"><input value="Zelda">
    <input value="keep"><input type="color"><input title="High score"><input class="goal" value="5">
    <input title="How many?"><input class="count"><input title="Number of aliens" value="3">
    <input title="Country"><input>
    <select><option>Two players and a computer<option>2 people</select>
    <select><option>Red<option selected>Blue</select>`);
  expect(listPresses(page, false, 6)).toEqual([]);
  expect(readValues(page).join()).toBe(
    "Zelda,Quincy,Xavier,keep,#000000,,100,6,6,3,Yolanda,Zelda,2 people,Blue",
  );
});

test.each([
  [["Computer", "Easy", "Friend"], -1, ["Friend"]],
  [["Computer", "Friend"], 0, ["Friend"]],
  [["Computer", "Two dice", "2 dice", "Plain"], -1, ["Plain"]],
  [["Easy", "Hard"], 1, []],
])("of the radio buttons %j, with number %d ticked, it ticks %j", (titles, ticked, labels) => {
  const radios = titles.map(
    (title, index) =>
      `<input type="radio" name="mode" title="${title}" ${index === ticked ? "checked" : ""}>`,
  );
  const other = '<input type="radio" name="colour" title="Red" checked>';
  expect(listPresses(showPage(other + radios.join("")))).toEqual(labels);
});

test.each([
  ...["Two players", "2-player", "2P", "Twoplayer", "Multiplayer", "Multi-player", "PvP"].map(
    (label) => [["Start", label], false, [label, "Start"]],
  ),
  ...["CPU", "One player", "1-player", "1player"].map((label) => [
    [`Play ${label}`, "Help"],
    false,
    [],
  ]),
  [["How to play", "Play again", "Begin"], false, ["Begin"]],
  [["Got it", "Close", "New game", "Renew"], false, ["Got it", "Close", "New game"]],
  [["New game", "Roll"], true, []],
  [["Zap"], false, ["Zap"]],
  [["Zap"], true, []],
  [["Zap", "Zip"], false, []],
])("of the buttons %j, with a move on offer: %s, it presses %j", (labels, canPlay, pressed) => {
  expect(listPresses(showPage(writeButtons(labels)), canPlay)).toEqual(pressed);
});

test("beside moves, a class is no reason to press, and only the first press may be a new game", () => {
  const html = `<button class="play">Zap</button><button class="newGame">Start</button>
    <button class="new-game">Submit</button><button class="newGame">OK</button><button>Done</button>`;
  expect(listPresses(showPage(html), true)).toEqual(["Start", "Done"]);
  expect(listPresses(showPage(html), false)).toEqual(["Start", "Submit", "OK", "Done", "Zap"]);
});

test.each([
  [["Add", "Start"], 2, ["Add", "Add", "Start"], "Quincy"],
  [["Add", "Start"], 6, ["Add", "Start"], "Zelda"],
])("with one field, %j and %d to count, it presses %j", (labels, count, pressed, name) => {
  const page = showPage(`<input>${writeButtons(labels)}`);
  expect([listPresses(page, false, count), readValues(page)]).toEqual([pressed, [name]]);
});
