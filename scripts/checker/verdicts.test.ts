import { cantTell, once, quote } from "./verdicts.ts";

test.each([
  [undefined, /^No die\.$/],
  [{ cutShort: "", crashes: [] }, /^No die\.$/],
  [{ cutShort: "", crashes: [{}] }, /^No die\. The page met an error\.$/],
  [{ cutShort: "left", crashes: [] }, /^No die\. The page reloaded itself/],
  [{ cutShort: "endless loop", crashes: [] }, /endless loop/],
  [{ cutShort: "endless pop-ups", crashes: [] }, /pop-ups without end/],
  [{ cutShort: "out of time", crashes: [] }, /computer may be busy/],
  [{ cutShort: "checker's fault", crashes: [] }, /no fault of the page/],
])("after the visit %j, can't tell gives the likelier cause too", (visit, reason) => {
  expect(() => cantTell("No die.", visit)).toThrow(reason);
});

test("a quote is one line, and of a long text only its end", () => {
  const end = "y".repeat(300);
  expect([" You\n\twin ", end, `x${end}`].map(quote)).toEqual([
    '"You win"',
    `"${end}"`,
    `"…${end}"`,
  ]);
});

test("work that is asked for twice is done once, even if it gives nothing", () => {
  const work = jest.fn();
  const get = once(work);
  expect([get(), get(), once(() => 7)(), work.mock.calls.length]).toEqual([
    undefined,
    undefined,
    7,
    1,
  ]);
});
