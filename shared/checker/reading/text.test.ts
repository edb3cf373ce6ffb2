import { hasNewLook, listNews, listScreenLines, listShown, listWords, matchNames } from "./text.ts";

const STEP = {
  screen: [{ place: "#a", text: "7" }],
  messages: [
    { kind: "console", text: "8" },
    { kind: "page", text: "9" },
    { kind: "prompt", text: "Hi\nGo?" },
  ],
};

test("words are letters of any script", () => {
  expect([listWords("Zoë's 3 WINS!"), listWords("42")]).toEqual([["zoë's", "wins"], []]);
});

test("a pop-up's lines are placed from its end, and the console is not on show", () => {
  expect(listScreenLines(STEP).map(({ place, text }) => `${place}: ${text}`)).toEqual([
    "#a: 7",
    "prompt 2: Hi",
    "prompt 1: Go?",
  ]);
  expect(listShown([STEP, STEP])).toEqual(["9", "Hi\nGo?", "7"]);
});

test.each([
  ["Bo banked 12 points. Bo wins!", ["Bo wins!"]],
  ["ANN (2) BANKED -1,000.5  POINTS.", []],
  ["Rambo banked 1 point.", ["Rambo banked 1 point."]],
  ["Wait!\nWait!", ["Wait!"]],
])("beside a usual hold, the news in %j is %j", (text, news) => {
  expect(
    listNews([text], ["Ann banked 1 point."], matchNames(["Ann", "", "Ann (2)", "Bo"])),
  ).toEqual(news);
});

test.each([
  ["panel winner", true],
  ["panel width:80.5%", false],
])("beside a panel with a bar, the look %j is new: %s", (look, isNew) => {
  expect(hasNewLook([{ looks: { a: look } }], [{ looks: { a: "panel", b: "width:5%" } }])).toBe(
    isNew,
  );
});
