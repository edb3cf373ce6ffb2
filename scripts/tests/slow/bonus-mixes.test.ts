// The coursework page with bonuses has its own version of them, so all 64 mixes are compared.

import { CONFIG as BONUS_CONFIG } from "../../../space-battle/src/coursework-bonuses/config.ts";
import { expectSameGame } from "../../testing/editions.ts";

const names = Object.keys(BONUS_CONFIG.bonuses);
const mixes = Array.from({ length: 64 }, (_, bits) =>
  names.filter((_, place) => bits & (1 << place)).join(),
);

test.each(mixes)("plays the full page's game with the bonuses [%s]", (mix) => {
  const edits = names
    .filter((name) => !mix.includes(name))
    .map((name) => [`${name}: true`, `${name}: false`]);
  return expectSameGame(
    "space-battle",
    "coursework-bonuses",
    `rules=${mix || "classic"}`,
    mix,
    edits,
  );
});
