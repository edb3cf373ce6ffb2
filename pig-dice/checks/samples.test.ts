// Each sample as it stands. The tests in slow/ break them, one rule at a time.

import { checkSample } from "../../scripts/testing/checking.ts";

test.each([
  ["own-buttons.html", ""],
  ["prompts.html", "P10"],
  ["jquery-form.html", "P10"],
  ["panels", "P10"],
])("%s passes every line that can be tried", async (name, untold) => {
  expect(await checkSample("pig-dice", name)).toMatchObject({ fails: "", untold, errors: [] });
});
