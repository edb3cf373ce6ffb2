// What the checker can't load is never the student's fault, and a teacher's numbers are followed.

import { readText } from "../project/files.ts";
import { checkPage, checkSample } from "../testing/checking.ts";
import { applyEdits } from "../testing/edits.ts";

const OWN = "own-buttons.html";
const WIN = 'alert("Player " + (turn + 1) + " wins!")';

function hideBanners(link) {
  const banners = [0, 1].map(
    (seat) => `<h1 id="won${seat}" class="d-none">Player ${seat + 1} wins!</h1>`,
  );
  return [
    [
      "<style>",
      `<link rel="stylesheet" href="https://example.com/${link}">${banners.join("")}<style>`,
    ],
    [WIN, 'document.getElementById("won" + turn).classList.remove("d-none")'],
  ];
}

test.each([
  ["Bootstrap hides its banners", "", hideBanners("bootstrap@5/css/bootstrap.min.css")],
  ["an unknown style sheet hides its banners", "P7", hideBanners("other.css")],
  [
    "a library announces its winner",
    "P7",
    [
      ["<script>", '<script src="https://example.com/sweetalert2@11"></script><script>'],
      [WIN, 'Swal.fire("Winner")'],
    ],
  ],
  [
    "an id outweighs a later class",
    "",
    [
      [
        "<style>",
        "<style>#won { display: none } #won.on { display: block } .banner { display: block }",
      ],
      ["<p>Die", '<p id="won" class="banner">Player <b id="who">1</b> wins!</p><p>Die'],
      [WIN, '{ who.textContent = turn + 1; won.classList.add("on") }'],
    ],
  ],
])("a Pig in which %s has no fail and no error", async (_how, untold, edits) => {
  expect(await checkSample("pig-dice", OWN, ...edits)).toMatchObject({
    fails: "",
    untold,
    errors: [],
  });
});

test.each([
  ["odd-even", "loop.html", [/\* 4/g, "* 5"], { maxFingers: 5 }, "O3"],
  ["pig-dice", OWN, [">= 100", ">= 50"], { goal: 50 }, "P7"],
  ["space-battle", "classes.html", ["20, 5", "30, 5"], { hull: 30 }, "S4"],
])("%s's %s with the edit %j passes under %j alone", async (game, name, edit, numbers, line) => {
  const page = applyEdits(readText(`${game}/checks/samples/${name}`), [edit]);
  expect(await checkPage(game, page, { numbers })).toMatchObject({ fails: "", untold: "" });
  expect(await checkPage(game, page)).toMatchObject({ fails: line });
});
