// What every full page does with its loop: pop-ups, buttons, the form, reloads and Undo.

import fc from "fast-check";
import { packSaved } from "../../../shared/full-games/record.ts";
import { drawHands } from "../../testing/draws.ts";
import { openGame } from "../../testing/page.ts";
import { checkProperty } from "../../testing/properties.ts";

/** For each game, answers that meet every kind of question, as [typed, button]. */
const TOURS = [
  [
    "odd-even",
    "seed=arcade",
    [["Phil"], ["even", "even"], ["y", "yes"], ["odd", "odd"], ["n", "no"]],
  ],
  [
    "pig-dice",
    "seed=arcade&goal=10",
    [
      ["easy", "easy"],
      ["Ann"],
      ["roll", "roll-0"],
      ["hold", "hold-0"],
      ["hold", "hold-0"],
      ["n", "no"],
    ],
  ],
  [
    "space-battle",
    "seed=arcade",
    [["all"], ["attack", "attack"], ["2", "2"], ["y", "yes"], ["retreat", "retreat"], ["n", "no"]],
  ],
];

async function playOnPage(page, moves) {
  for (const [text, button] of moves) {
    await (button ? page.click(button) : page.enter(text));
    await page.settle(Infinity);
  }
}

function summarise(page) {
  return [page.log, page.read("#board"), page.read("#question"), page.offered];
}

describe.each(TOURS)("%s", (game, query, tour) => {
  const typed = tour.map(([text]) => text);
  const open = (options) => openGame(game, { query, ...options });

  test("any mix of pop-ups, buttons and reloads is the same game", async () => {
    const whole = await open({ answers: typed });
    const step = fc.record({ byPrompt: fc.boolean(), reloads: fc.boolean() });
    const plan = fc.array(step, { minLength: tour.length, maxLength: tour.length });
    const property = fc.asyncProperty(plan, async (steps) => {
      let page = await open();
      for (const [index, { byPrompt, reloads }] of steps.entries()) {
        if (reloads && index > 0) {
          const before = summarise(page);
          page = await open(page.saved);
          expect(summarise(page)).toEqual(before);
          expect([page.read("#notice"), page.alerts]).toEqual([
            "Carrying on where you left off.",
            [],
          ]);
        }
        await (byPrompt ? page.answer(typed[index]) : playOnPage(page, [tour[index]]));
      }
      expect(summarise(page)).toEqual(summarise(whole));
    });
    await checkProperty(property, 2);
  });

  test("where dialogs throw, the game plays on the page to its goodbye", async () => {
    function block() {
      throw new Error("not supported");
    }
    const page = await open({
      patch: (window) => Object.assign(window, { prompt: block, alert: block }),
    });
    await page.click("#use-popups");
    expect(page.read("#notice")).toContain("blocked");
    await playOnPage(page, tour);
    expect([page.read("#question"), page.offered]).toEqual([
      expect.stringMatching(/^Goodbye.*\d/),
      [],
    ]);
    await page.click("#use-popups");
    expect(page.read("#notice")).toContain("This game is over");
  });

  test("New game restarts the seed, and Undo brings the game back, even after a reload", async () => {
    const page = await open({ query: `${query}&ui=buttons` });
    await playOnPage(page, tour.slice(0, -1));
    const before = summarise(page);
    await page.click("#new-game", "#new-game");
    expect(page.log.length).toBeLessThan(2);
    const reloaded = await open(page.saved);
    await reloaded.click("#undo");
    await playOnPage(page, tour.slice(0, -1));
    expect([summarise(reloaded), summarise(page), page.prompts]).toEqual([before, before, []]);
  });

  test("the link deals the game that is being played, set-up and all", async () => {
    const page = await open({ answers: [...typed.slice(0, -1), "y"] });
    const link = page.find("#deal-again:not([hidden])").search.slice(1);
    const again = await open({ query: link, answers: game === "odd-even" ? ["Phil"] : [] });
    for (const each of [page, again]) {
      await playOnPage(each, [["", each.offered[0]]]);
    }
    expect([again.log.at(-1), again.read("#question").slice(0, 40)]).toEqual([
      page.log.at(-1),
      page.read("#question").slice(0, 40),
    ]);
  });

  test("Math.random is looked up when it is needed, and a replay draws nothing", async () => {
    const page = await open({ query: query.replace("seed=arcade", "ui=buttons") });
    page.window.Math.random = jest.fn(() => 0.7);
    await playOnPage(page, tour.slice(0, game === "pig-dice" ? 4 : -1));
    // Two rounds of two hands; three rolls; the fleet size, 7 aliens, 3 pods and one shield.
    const draws = { "odd-even": 4, "pig-dice": 3, "space-battle": 26 };
    expect(page.window.Math.random).toHaveBeenCalledTimes(draws[game]);
    expect((await open(page.saved)).log).toEqual(page.log);
  });
});

test("the first prompt waits for a paint, but for 3 seconds at most", async () => {
  let now = 0;
  const patch = (window) =>
    Object.assign(window.performance, { getEntriesByType: () => [], now: () => (now += 100) });
  const page = await openGame("odd-even", { patch, prompt: () => (now >= 3000 ? null : "early") });
  expect(page.prompts).toHaveLength(1);
});

const MISFIT = {
  game: { config: {}, query: "", series: null, drawn: 0, log: [], steps: [0.5], marks: [] },
  choices: {},
};

test.each([
  ["damaged", { state: { version: 1, json: "{}" } }, /damaged.*new game/],
  ["too new", { state: { version: 3 } }, /newer version.*new game/],
  ["for other rules", { state: packSaved(MISFIT) }, /no longer fits.*new game/],
])(
  "a record that is %s starts a playable game, with a message",
  async (_kind, options, message) => {
    const page = await openGame("odd-even", { answers: ["Phil"], ...options });
    expect([page.prompts[0], page.alerts]).toEqual([
      expect.stringMatching(message),
      ["Hi Phil, let's play!"],
    ]);
  },
);

test("after an edit to CONFIG, a reload starts afresh by the new values", async () => {
  const page = await openGame("pig-dice", { answers: ["easy", "Ann"] });
  const edited = await openGame("pig-dice", { ...page.saved, edits: [["goal: 100", "goal: 20"]] });
  expect(edited.read("#words")).toMatch(/CONFIG has changed.*Opponent/s);
  await edited.click("#new-game");
  expect([edited.read("#goal"), edited.find("[name=goal]").value]).toEqual([
    "First to 20, classic rules",
    "20",
  ]);
});

test("where history and audio are refused, play is unaffected", async () => {
  function refuse() {
    throw new Error("refused");
  }
  const patch = (window) => {
    window.history.replaceState = refuse;
    window.AudioContext = refuse;
  };
  const page = await openGame("odd-even", {
    query: "sound=on&seed=a",
    answers: ["Phil", "odd"],
    patch,
  });
  await page.click("#new-game", "#undo");
  expect(page.read("#question")).toContain("Phil, you chose odd");
});

/** A stand-in for the browser's audio, which lists the sounds that are still connected. */
function fakeAudio(state) {
  const sounds = new Set();
  const level = {
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
  };
  class AudioContext {
    state = state;
    destination = "speakers";
    resume = async () => {};
    createOscillator = () => this.createGain();
    createGain() {
      const node = { context: this, gain: level, frequency: level, start() {}, stop() {} };
      node.connect = (next) => (next === "speakers" ? sounds.add(node) : next);
      node.disconnect = () => sounds.delete(node);
      return node;
    }
  }
  return { sounds, patch: (window) => Object.assign(window, { AudioContext }) };
}

test.each(TOURS)("%s is silent unless asked, and in a replay", async (game, query, tour) => {
  async function countSounds(options) {
    const { sounds, patch } = fakeAudio("running");
    const page = await openGame(game, { ...options, patch });
    return { count: sounds.size, saved: page.saved };
  }
  const answers = tour.slice(0, -1).map(([text]) => text);
  const loud = await countSounds({ query: `${query}&sound=on`, answers });
  const others = [await countSounds({ query, answers }), await countSounds(loud.saved)];
  expect([loud.count > 1, ...others.map(({ count }) => count)]).toEqual([true, 0, 0]);
});

test("where every prompt interrupts the audio, each roll's sound takes the last one's place", async () => {
  const { sounds, patch } = fakeAudio("interrupted");
  const query = "sound=on&seed=dice4515&opponent=friend&player1=A&player2=B";
  const page = await openGame("pig-dice", { query, patch });
  const heard = [];
  for (let roll = 0; roll < 4; roll++) {
    await page.answer("roll");
    heard.push(...sounds);
  }
  expect([heard.length, new Set(heard).size]).toEqual([4, 4]);
});

test.each([
  ["odd-even", "left + right;", "left + right + 1;"],
  ["pig-dice", "this.turnTotal += this.die;", "this.turnTotal += this.die - 1;"],
  ["space-battle", "const boost = pickNumber(", "const boost = 1 + pickNumber("],
])("after an edit to a rule of %s, a reload does not rewrite the past", async (game, ...edit) => {
  const [, query, tour] = TOURS.find(([name]) => name === game);
  const page = await openGame(game, { query, answers: tour.slice(0, -2).map(([text]) => text) });
  await playOnPage(page, game === "odd-even" ? [tour.at(-2)] : []);
  const notices = [];
  for (const edits of [[edit], [["// Start reading", "// My rules"]]]) {
    notices.push((await openGame(game, { ...page.saved, edits })).read("#notice"));
  }
  expect(notices).toEqual([
    expect.stringContaining("no longer fits"),
    expect.stringContaining("Carrying on"),
  ]);
});

test("a prompt that a reload closed comes back", async () => {
  const patch = (window) => Object.defineProperty(window.performance, "timeOrigin", { value: 0 });
  const page = await openGame("odd-even", { answers: ["Phil"] });
  const reloaded = await openGame("odd-even", { ...page.saved, patch });
  expect(reloaded.prompts).toEqual([expect.stringContaining("even or odd?")]);
});

test("a bad setting is text on the page and in the prompt, until play goes on", async () => {
  const page = await openGame("space-battle", {
    query: `seed=a&rules=${encodeURIComponent("<b>x</b>")}`,
  });
  expect(page.read("#problems")).toContain('Bad setting for rules: "<b>x</b>" is not classic');
  expect(page.prompts[0]).toContain("Bad setting for rules");
  await page.enter("classic");
  expect(page.read("#problems")).toBe("");
});

test("a slip in the form keeps the game, and a good form sets the address", async () => {
  const page = await openGame("pig-dice", {
    query: "seed=arcade",
    answers: ["friend", "Ann", "Bob", "roll"],
  });
  for (const [name, value] of [
    ["player1", "Ada"],
    ["player2", "ada"],
    ["seed", "two"],
  ]) {
    page.find(`[name=${name}]`).value = value;
  }
  await page.click("#start");
  expect([page.read("#problems"), page.read("#turn-total b")]).toEqual([
    expect.stringContaining("is taken"),
    "6",
  ]);
  page.find("[name=player2]").value = "";
  await page.click("#start");
  expect(page.saved.query).toBe("player1=Ada&ui=buttons&seed=two");
});

test("a name is only ever text", async () => {
  const name = "<b>x</b>$&%c{{script}}__proto__";
  const odd = await openGame("odd-even", { query: "ui=buttons", draws: drawHands(1, 2) });
  await odd.enter(name);
  expect(odd.read("#notice")).toBe(`Hi ${name}, let's play!`);
  const query = `seed=arcade&goal=10&opponent=easy&player1=${encodeURIComponent(name)}`;
  const pig = await openGame("pig-dice", { query, answers: ["roll", "roll", "hold"] });
  await pig.click("#open-review");
  expect([pig.alerts, pig.read("#seat-0 h2"), pig.read("#mistakes h3")]).toEqual([
    [`${name} is the winner!`],
    name,
    `Costliest decisions: ${name}`,
  ]);
  expect(pig.find("#log b, #review b")).toBeNull();
});

test("a refused name stays in the field to be corrected", async () => {
  const page = await openGame("odd-even");
  await page.enter("x".repeat(41));
  expect([page.read("#note"), page.find("#field").value]).toEqual([
    expect.stringContaining("too long"),
    "x".repeat(41),
  ]);
});
