// What a dialog says of the game itself, as opposed to wording that may improve.

const FACTS = [
  /you chose \w+, the sum was \d+/g,
  /you (Win|Lose)! That's .*?!/g,
  /(?<=Total Score: )\d+$/gm,
  /(?<=^Turn Total: )\d+$/gm,
  /^.*(?=, roll or hold)/gm,
  /.* is the winner!/g,
  /(?<=Schwarzenegger hull: )\d+/g,
  /You (win|lose|retreat)/g,
  /Which target: .*\?/g,
  /Open with a missile at .*\?/g,
  /\d+\.\d%/g,
  /play again/g,
  /For example/g,
];

export function listFacts({ text, prefill = "" }) {
  return [prefill, ...FACTS.flatMap((pattern) => text.match(pattern) ?? [])].join(" ").trim();
}
