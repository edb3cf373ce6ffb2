// Each sample as it stands. The tests in slow/ break them, one rule at a time.

import { checkSample } from "../../scripts/testing/checking.ts";

test.each(["loop.html", "recursive.html", "animated.html", "modules"])(
  "%s passes every line",
  async (name) => {
    expect(await checkSample("odd-even", name)).toMatchObject({
      fails: "",
      untold: "",
      errors: [],
    });
  },
);
