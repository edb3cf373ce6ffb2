import ask from "./ask.js";
import { settle, wins, losses as lost } from "./rules.js";

const name = ask("What is your name?", (typed) => typed !== "", "A name, like Sam.");
let again = "yes";
while (again[0] === "y") {
  const call = ask(`${name}, is it even or odd?`, (typed) => /^(even|odd)$/i.test(typed), "Type even or odd.").toLowerCase();
  const { sum, kind, verdict } = settle(call);
  const result = `${name}, you chose ${call}, the sum was ${sum}, which is an ${kind} number, you ${verdict}!`;
  again = ask(`${result} That's ${wins} wins and ${lost} losses! Play again? yes/no`, (typed) => /^(yes|no)$/.test(typed), "Type yes or no.");
}
