import {
  findBestKey,
  listLines,
  listWords,
  readFigures,
  removeNumbers,
  spellPlayers,
} from "./figures.ts";

test("a player's number is a name, not a figure", () => {
  expect(spellPlayers("Player 1, player#2, P2, PLAYER One, playertwo, P12, up1")).toBe(
    "player one, player two, player two, player one, player two, P12, up1",
  );
  expect(removeNumbers("P1 Has -3, 4-25, 0.75 or NaN, not NaNa")).toBe(
    "player one has #, #-#, # or #, not nana",
  );
});

test("words are letters of any script", () => {
  expect([listWords("Zoë's 3 WINS!"), listWords("42")]).toEqual([["zoë's", "wins"], []]);
});

const STEP = {
  screen: [
    { place: "#a", text: "Well done. Your own new total score: 5 of 100" },
    { place: "#b", text: "7" },
  ],
  messages: [
    { kind: "console", text: "8" },
    { kind: "page", text: "9" },
    { kind: "prompt", text: "Hi, of 6\nGo?" },
  ],
};

test("a pop-up's lines are placed from its end, since its news comes and goes at the top", () => {
  expect(listLines(STEP).slice(2)).toEqual([
    { place: "prompt 1", text: "Hi, of 6" },
    { place: "prompt 0", text: "Go?" },
  ]);
});

test("each number stands under its place from either end, and under the words before it", () => {
  const figures = readFigures(STEP);
  expect(Object.fromEntries([...figures].map(([key, { value }]) => [key, value]))).toEqual({
    "#a first 0": 5,
    "#a last 2": 5,
    '"own new total score" 0': 5,
    '"own new total score" latest': 5,
    "#a first 1": 100,
    "#a last 1": 100,
    '"of" 0': 100,
    "#b first 0": 7,
    "#b last 1": 7,
    "prompt 1 first 0": 6,
    "prompt 1 last 1": 6,
    '"of" 1': 6,
    '"of" latest': 6,
  });
  expect(figures.get('"of" latest')).toEqual({ value: 6, label: "of prompt 1", order: 3 });
});

test("the best key is the first with the highest score, and none if no score is above 0", () => {
  const rate = (key) => key.length;
  expect([findBestKey(["a", "bb", "cc", "d"], rate), findBestKey([""], rate)]).toEqual([
    "bb",
    undefined,
  ]);
});
