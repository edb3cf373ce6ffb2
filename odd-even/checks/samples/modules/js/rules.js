export let wins = 0;
let losses = 0;
const hand = () => Math.round(Math.random() * 3) + 1;
export function settle(call) {
  const sum = hand() + hand();
  const kind = sum % 2 ? "odd" : "even";
  kind === call ? wins++ : losses++;
  return { sum, kind, verdict: kind === call ? "Win" : "Lose" };
}
export { losses };
