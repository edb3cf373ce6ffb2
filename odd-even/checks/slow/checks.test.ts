// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { checkSample, testBreaks } from "../../../scripts/testing/checking.ts";

const [LOOP, RECURSIVE] = ["loop.html", "recursive.html"];
const FIRST = "first = Math.floor(Math.random() * 4) + 1";
const HANDS = /var first.*\n.*second.*/;

test("a page that first asks for another name passes every line", async () => {
  const edit = ["<script>", '<script>document.title = prompt("What is your team\'s name?");'];
  expect(await checkSample("odd-even", LOOP, edit)).toMatchObject({ fails: "", untold: "" });
});

testBreaks("odd-even", [
  ["O1", LOOP, "a goodbye with no name", ['"Bye, " + who', '"Bye"']],
  ["O1", LOOP, "a retry with no name", ['who + ", y or n, please."', '"y or n, please."']],
  ["O1", RECURSIVE, "a count with no name", ["three, ${player}!", "three!"]],
  [
    "O2",
    LOOP,
    "no taste for capitals",
    [/(?<=odd\?"\))\.toLowerCase\(\)/, ""],
    [/(?<=odd\."\))\.toLowerCase\(\)/, ""],
  ],
  [
    "O2",
    LOOP,
    "capitals that are taken and always lose",
    [/(?<=odd\?"\))\.toLowerCase\(\)/, ""],
    ['call != "even" && call != "odd"', "!/^(even|odd)$/i.test(call)"],
  ],
  ["O3", LOOP, "a hand of 1 to 3", [FIRST, "first = Math.floor(Math.random() * 3) + 1"]],
  [
    "O3",
    LOOP,
    "a hand that never shows 2",
    [FIRST, "first = [1, 3, 3, 4][Math.floor(Math.random() * 4)]"],
  ],
  ["O3", LOOP, "hands of 0 to 3", [/ \* 4\) \+ 1/g, " * 4)"]],
  [
    "O3",
    LOOP,
    "hands that are drawn once",
    [
      HANDS,
      "var first = first || Math.ceil(Math.random() * 4), second = second || Math.ceil(Math.random() * 4);",
    ],
  ],
  ["O4", LOOP, "a product", ["first + second", "first * second"]],
  ["O4", LOOP, "one hand twice", ["first + second", "first + first"]],
  ["O4", LOOP, "a difference", ["first + second", "first - second"]],
  ["O5", LOOP, "no win for even", ["won = call == kind", 'won = call == kind && call == "odd"']],
  ["O5", LOOP, "no win at 8", ["won = call == kind", "won = call == kind && sum < 8"]],
  ["O6", LOOP, "no loss for even", ["won = call == kind", 'won = call == kind || call == "even"']],
  ["O7", LOOP, "no win for odd", ["won = call == kind", 'won = call == kind && call == "even"']],
  ["O8", LOOP, "a win for odd at 2", ["won = call == kind", "won = call == kind || sum == 2"]],
  ["O6 O7", LOOP, "every sum judged as even", ["won = call == kind", 'won = call == "even"']],
  ["O5 O6 O7 O8", LOOP, "the verdict reversed", ["won = call == kind", "won = call != kind"]],
  ["O9", LOOP, "other words", ["which is an", "and that is an"]],
  ["O9", LOOP, "the call in place of the parity", ['an " + kind', 'an " + call']],
  ["O9", RECURSIVE, "no call in the sentence", [", you chose ${call}", ""]],
  ["O10", LOOP, "wins that stay at 1", ["wins++", "wins = 1"]],
  ["O10", LOOP, "wins and losses swapped", ["if (won)", "if (!won)"]],
  [
    "O10",
    RECURSIVE,
    "a tally that starts afresh",
    ["hands = [", "score.won = score.lost = 0; hands = ["],
  ],
  [
    "O11",
    LOOP,
    "the result in an alert",
    ["more = prompt(result + tally", "alert(result); more = prompt(who + tally"],
  ],
  [
    "O11",
    LOOP,
    "the tally in an alert",
    ["more = prompt(result + tally", "alert(who + tally); more = prompt(result"],
  ],
  [
    "O12",
    LOOP,
    "an end after three wins",
    ['while (more == "y")', 'while (more == "y" && wins < 3)'],
  ],
  [
    "O12",
    RECURSIVE,
    "the name asked in each round",
    ['"YES") round()', '"YES") { player = prompt(`${player}, your name?`) && player; round(); }'],
  ],
  ["O12", LOOP, "no way to stop", ['while (more == "y")', "while (more)"]],
  ["O13", LOOP, "any call taken", [/while \(call != .*/, ""]],
  ["O13", LOOP, "a typo taken for no", [/while \(more != .*/, ""]],
  ["O13", LOOP, "a blank name taken", [/while \(who == .*/, ""]],
  ["O13", LOOP, "no example", [" Type even or odd.", ""]],
  [
    "O14",
    LOOP,
    "a tally in localStorage",
    ["wins = 0,", "wins = +localStorage.wins || 0,"],
    ["alert(", "localStorage.wins = wins; alert("],
  ],
  [
    "O14",
    LOOP,
    "a tally in a cookie",
    ["losses = 0", "losses = +document.cookie.slice(2)"],
    ["alert(", 'document.cookie = "n=" + losses; alert('],
  ],
]);

test("O3 uneven odds are a note, and so is a crash at Cancel", async () => {
  expect((await checkSample("odd-even", "modules")).rows[2].notes).toEqual([
    expect.stringContaining("more often"),
  ]);
  expect((await checkSample("odd-even", LOOP)).notes).toEqual([
    expect.stringMatching(/Cancel crashes.*index.html, line 9/),
  ]);
});

test("O3 hands that can't be loaded are not judged", async () => {
  // The page has a generator of its own, which gives the same numbers at each run of this test.
  const edit = [
    /Math\.random\(\)/g,
    "((window.seed = ((window.seed ?? 11) * 16807) % 65537) / 65537)",
  ];
  expect(await checkSample("odd-even", LOOP, edit)).toMatchObject({ fails: "", untold: "O3 O4" });
});
