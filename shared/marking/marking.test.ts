import fc from "fast-check";
import { decide, findStanding, mergeMarkings, startMarking } from "./marking.ts";

const BLANK = startMarking("game");
const SUBJECTS = ["ann mark P1", "ann mark P2", "ann comment", "bo mark P1"];
const SEEDED = { seed: 40, numRuns: 200 };

function put(marking, subject, value, freshId) {
  const [key, ...topic] = subject.split(" ");
  return decide(marking, [key], { topic: topic.join(" "), stamp: "", value }, freshId);
}

function read({ decisions }, subject) {
  const [key, ...topic] = subject.split(" ");
  return findStanding(
    decisions.filter(({ student }) => student === key),
    topic.join(" "),
  ).values;
}

const mergeAll = (markings) => markings.reduce(mergeMarkings, BLANK);

/**
 * Three graders decide, and open each other's saves. Beside each marking stands a model: the set of
 * every decision that it has heard of, each with all that its maker had heard of.
 */
function playGraders(acts) {
  const graders = [0, 1, 2].map(() => ({ marking: BLANK, heard: new Set() }));
  const saves = [graders[0]];
  for (const [count, { who, subject, value, opens }] of acts.entries()) {
    const { marking, heard } = graders[who];
    const other = opens === null ? null : saves[opens % saves.length];
    graders[who] = other
      ? {
          marking: mergeMarkings(marking, other.marking),
          heard: new Set([...heard, ...other.heard]),
        }
      : {
          marking: put(marking, subject, value, `g${who}-${count}`),
          heard: new Set([...heard, { subject, value, heard }]),
        };
    saves.push(graders[who]);
  }
  return saves;
}

const SAVES = fc
  .array(
    fc.record({
      who: fc.nat(2),
      subject: fc.constantFrom(...SUBJECTS),
      value: fc.constantFrom("pass", "fail", "half", null),
      opens: fc.option(fc.nat(), { freq: 2 }),
    }),
    { minLength: 10, maxLength: 40 },
  )
  .map(playGraders);

test("saves that are merged in any order, in any groups, or twice give the same marking", () => {
  const orders = SAVES.chain((saves) =>
    fc.tuple(
      fc.constant(saves),
      fc.shuffledSubarray(saves, { minLength: saves.length }),
      fc.nat(9),
    ),
  );
  const property = fc.property(orders, ([saves, shuffled, cut]) => {
    const due = mergeAll(saves.map(({ marking }) => marking));
    const all = shuffled.map(({ marking }) => marking);
    expect(mergeAll([mergeAll(all.slice(cut)), mergeAll(all.slice(0, cut))])).toEqual(due);
    expect(mergeAll([due, ...all, due])).toEqual(due);
  });
  fc.assert(property, SEEDED);
});

test("what stands is each decision that nobody decided over", () => {
  const property = fc.property(SAVES, (saves) => {
    for (const { marking, heard } of saves) {
      const standing = SUBJECTS.map((subject) => {
        const all = [...heard].filter((each) => each.subject === subject);
        const live = all.filter((each) => !all.some((later) => later.heard.has(each)));
        return new Set(live.map(({ value }) => value));
      });
      expect(SUBJECTS.map((subject) => new Set(read(marking, subject)))).toEqual(standing);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test("a comment of many letters is one small decision, which replaces a save made halfway", () => {
  const typed = [BLANK];
  for (let count = 1; count <= 500; count++) {
    typed.push(put(typed.at(-1), "ann comment", "a".repeat(count), `me-${count}`));
  }
  const [decision, ...others] = mergeMarkings(typed[500], typed[250]).decisions;
  expect([others, decision.value.length, decision.replaces]).toEqual([[], 500, { "me-1": 499 }]);
});
