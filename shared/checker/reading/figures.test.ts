import { findFigure, listFigures, listFresh, listKeys } from "./figures.ts";

const list = (...texts) => listFigures(texts.map((text, index) => ({ place: `#${index}`, text })));
const listValues = (figures) => figures.map(({ value }) => value);

test("a figure may be negative, a fraction or NaN, and a range is two figures", () => {
  expect(listValues(list("Has -3, 4-25, 0.75 or NaN, not NaNa"))).toEqual([-3, 4, 25, 0.75, NaN]);
});

test("each number stands under its place from either end, and under the words before it", () => {
  const figures = list("Well done. Your own new total score: 5 of 100", "7", "Hi, of 6");
  const keys = listKeys(figures).map((key) => [key, findFigure(figures, key).value]);
  expect(Object.fromEntries(keys)).toEqual({
    ...{
      "#0 first 0": 5,
      "#0 last 2": 5,
      '"own new total score" 0': 5,
      '"own new total score" latest': 5,
    },
    ...{ "#0 first 1": 100, "#0 last 1": 100, '"of" 0': 100, "#1 first 0": 7, "#1 last 1": 7 },
    ...{ "#2 first 0": 6, "#2 last 1": 6, '"of" 1': 6, '"of" latest': 6 },
  });
  expect(findFigure(figures, undefined)).toBeUndefined();
});

test("a figure is fresh if its value or its label has changed", () => {
  const before = list("Score 5", "Die 3", "Ann 9");
  expect(listValues(listFresh(list("Score 5", "Die 4", "Bo 9", "5"), before))).toEqual([4, 9, 5]);
});
