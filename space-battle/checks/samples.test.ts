// Each sample as it stands. The tests in slow/ break them, one rule at a time.

import { checkSample } from "../../scripts/testing/checking.ts";

test.each([
  ["classes.html", []],
  ["timed.html", []],
  ["bonuses.html", ["fleet", "targeting", "shields", "missiles", "megaship"]],
])("%s passes every line, with the bonuses %j", async (name, bonuses) => {
  expect(await checkSample("space-battle", name)).toMatchObject({
    fails: "",
    untold: "",
    errors: [],
    seen: { bonuses },
  });
});
