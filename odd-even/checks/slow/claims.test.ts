// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.
// What the checker says of a game, where saying more would be false. Each special case has a row.

import { testClaims } from "../../../scripts/testing/checking.ts";

const [LOOP, RECURSIVE] = ["loop.html", "recursive.html"];
const HANDS = /var first.*\n.*second.*/;
const DRAW = "Math.floor(Math.random() * 4) + 1";
const RESULT = /var result = .*/;
const TALLY = /var tally = .*/;
const VERDICT = '(won ? "win" : "lose")';
const result = (words) => [RESULT, `var result = who + ${words};`];
const tally = (words) => [TALLY, `var tally = ${words};`];
const sum = (words) => result(`${words} + ". You " + ${VERDICT} + "!"`);
const verdict = (win, loss) =>
  result(`": the sum was " + sum + ". " + (won ? "${win}" : "${loss}")`);
const ALL = "PPPPPPPPPPPPPP";
const OTHER_WORDS = "PPPPPPPPFPPPPP";

// biome-ignore format: A table reads best with a row to a case.
testClaims("odd-even", [
  ["nothing changed", LOOP, ALL, { O1: "Zelda was in each of the 11 later", O3: /1 to 4, and no other.$/, O5: "such rounds was a win", O6: "such rounds was a loss", O9: /"Zelda, you chose \w+, the sum was \d, which is an \w+ number, you (win|lose)!/, O11: "(prompt) said", O12: "name was asked once", O13: /counted.$/, O14: "It counted from 0." }],

  // Questions
  ["a retry that gives one example", LOOP, ALL, {}, ["that won't do. Type even or odd.", "Example: even"]],
  ["a retry that gives the other", LOOP, ALL, {}, ["y or n, please.", "Example: n"]],
  ["no example of a name", LOOP, ALL, { O13: "an example of a name would help" }, [", like Sam", ""]],
  ["no example at playing again", LOOP, "PPPPPPPPPPPPFP", { O13: /typed "banana". Expected an example.*"Zelda, once more."/ }, ["y or n, please.", "once more."]],
  ["a blank call that is taken", LOOP, "PPPPPPPPPPPPFP", { O13: /typed nothing. Expected to be asked again, but the page went on with.*for as long as/ }, ['while (call != "even"', 'while (call && call != "even"']],
  ["a typo that ends the game", LOOP, "PPPPPPPPPPPPFP", { O13: "said no more." }, [/while \(more != .*/, ""], ['alert("Bye, " + who);', ""]],
  ["a typo that is played, and then the same question", LOOP, "PPPPPPPPPPPPFP", {}, [/while \(call != .*/, 'while (call != "even" && call != "odd") call = prompt(who + ", the sum was 4. You lose! Even or odd?").toLowerCase();']],
  ["a retry that forgets its answer", RECURSIVE, "PPPPPPPPPPPPFP", { O13: /did not count.*Mend the slip on line 10/ }, [/return answers.includes\(typed\) \? typed :/, "if (answers.includes(typed)) return typed;"]],
  ["a retry of the name that is lost", LOOP, "PPPPPPPPPPPPFP", {}, ['while (who == "") who =', 'if (who == "")']],
  ["capitals that fail at a retry", LOOP, "PFPPPPPPPPPPPP", { O2: /at a retry, and.*toLowerCase/ }, [/(?<=odd\."\))\.toLowerCase\(\)/, ""]],
  ["capitals that fail at first", LOOP, "PFPPPPPPPPPPPP", { O2: "with capitals, and it" }, [/(?<=odd\?"\))\.toLowerCase\(\)/, ""], ['call != "even" && call != "odd"', "!/^(even|odd)$/i.test(call)"]],
  ["a call by confirm", LOOP, "PFPPPPPPPPPP?P", { O2: "a button or a confirm", O13: "No call was seen" }, [/var call = .*/, 'var call = confirm(who + ", OK for even, Cancel for odd") ? "even" : "odd";']],
  ["no name", LOOP, "FPPPPPPPFPPPPP", { O1: "without having asked" }, [/var who = .*/, 'var who = "Sam";']],
  ["a call that is asked without the name", LOOP, "FPPPPPPPPPPPPP", { O1: 'one said "Even or odd?"' }, ['who + ", even or odd?"', '"Even or odd?"']],
  ["a name that is asked after the call", LOOP, "F----------F--", { O1: "without having asked" }, [/var who = .*/, 'var who = "Sam";'], ["var first", 'who = prompt("Your name?"); var first']],
  ["a question of its own between rounds", LOOP, "-----------?--", {}, ["var call", 'if (wins + losses && prompt(who + ", the password?") != "swordfish") break; var call']],
  ["a name in a field", LOOP, ALL, {}, ["<script>", '<input id="me"><button onclick="go()">Start</button><script>function go() {'], [/var who = .*/, "var who = me.value;"], ["</script>", "}</script>"]],
  ["a goodbye with no name", LOOP, "FPPPPPPPPPPPPP", { O1: 'one said "Bye"' }, ['"Bye, " + who', '"Bye"']],
  ["one round", LOOP, "PP?PPP??P?PF-P", { O12: "ended after round 1", O3: "too few" }, ['while (more == "y")', "if (more)"]],
  ["a crash in the third round", LOOP, "-----------?--", { O12: "Only 2 rounds" }, ["var sum", "if (wins + losses == 2) boom(); var sum"]],
  ["a reload for another round", LOOP, "-----------?--", {}, ['while (more == "y")', "if (more)"], ['alert("Bye, " + who)', "location.reload()"]],
  ["a way to play on that is not known", LOOP, "-----------?--", {}, ['while (more != "y" && more != "n")', 'while (more != "ja" && more != "n")']],
  ["no way to stop", LOOP, "PPPPPPPPPPPFPP", { O12: "said no to playing again" }, ['while (more == "y")', "while (more)"]],
  ["the name in each round", LOOP, "PPPPPPPPPPPFPP", { O12: /name again.*Ask for it once/ }, ["var call", 'if (wins + losses) who = prompt(who + ", what is your name?"); var call']],

  // Hands
  ["hands that are drawn a round ahead", LOOP, ALL, {}, ["var more", `var next = [${DRAW}, ${DRAW}]; var more`], [HANDS, "var first = next[0], second = next[1];"], ["var kind", `next = [${DRAW}, ${DRAW}]; var kind`]],
  ["a tilt drawn for each hand", LOOP, ALL, {}, [HANDS, `var first = ${DRAW}, a = Math.random(), second = ${DRAW}, b = Math.random();`]],
  ["hands that are drawn once", LOOP, "PPFPPPPPPPPPPP", { O3: /in all \d+ rounds.*and never again/ }, [HANDS, `var first = first || ${DRAW}, second = second || ${DRAW};`]],
  ["one draw for both hands", LOOP, "PPF-----PPPPPP", { O3: "only one random number" }, [HANDS, `var first = ${DRAW}, second = first;`]],
  ["hands of 1 to 5", LOOP, "PPFPPPPPPPPPPP", { O3: /showed 5 different numbers. The sums ran from 2 to 10. Expected two hands, each of 1 to 4. \| A fair hand is Math.floor\(Math.random\(\) \* 4\) \+ 1/ }, [/\* 4/g, "* 5"]],
  ["hands of 0 to 3", LOOP, "PPFPPPPPPPPPPP", { O3: "fail: The sums ran from 0 to 6" }, [/4\) \+ 1/g, "4)"]],
  ["hands of 1, 2, 3 and 5", LOOP, "PPFPPPPPPPPPPP", { O3: "from 2 to 10" }, [HANDS, `var first = [1, 2, 3, 5][${DRAW} - 1], second = [1, 2, 3, 5][${DRAW} - 1];`]],
  ["a sum that is 1 too high", LOOP, "P???PPPPPPPPPP", { O3: "lowest sum was 3, not 2" }, ["first + second", "first + second + 1"]],
  ["a sum that is 1 too high, beside both hands", LOOP, "P?PFPPPPPPPPPP", { O4: /hands were 1 and 1, and the page gave their sum as 3. Expected 2/ }, ["first + second", "first + second + 1"], ["prompt(result", 'prompt("Left " + first + ", right " + second + ". " + result']],
  ["a retry that reads like another question", LOOP, "------------?-", {}, ["that won't do. Type even or odd.", "have another go?"]],
  ["the round before on the page behind", LOOP, ALL, {}, ["<script>", '<p id="board"></p><script>'], ["  var first", '  board.textContent = result ? "Before, the sum was " + sum : "";\n  var first']],
  ["a hand that is turned over in every other round", LOOP, "--??----------", {}, ["var sum", "if ((wins + losses) % 2) first = 5 - first; var sum"]],
  ["one hand that can't be loaded", LOOP, "PP??----PPPPPP", {}, [HANDS, `var first = ${DRAW}, second = (Math.random(), 1 + (wins + losses) % 4);`]],
  ["hands that fall as their draws rise", LOOP, "PP??PPPPPPPPPP", { O3: "could not be told", O4: "did not follow" }, [/Math.floor\(Math.random\(\) \* 4\) \+ 1/g, "4 - Math.floor(Math.random() * 4)"]],

  // Results
  ["Sum: 5", LOOP, OTHER_WORDS, {}, sum('", Sum: " + sum')],
  ["the sum of both hands is 5", LOOP, OTHER_WORDS, {}, sum('", the sum of both hands is " + sum')],
  ["the sum is 2 + 3 = 5", LOOP, OTHER_WORDS, {}, sum('", the sum is " + first + " + " + second + " = " + sum')],
  ["a sum with no word for it", LOOP, OTHER_WORDS, {}, sum('", I count " + sum + " fingers"')],
  ["wrong hands that make 5", LOOP, "PPFPPPPPFPPPPP", {}, [/\* 4/g, "* 5"], sum('", they make " + sum')],
  ["wrong hands that add up to 5", LOOP, "PPFPPPPPFPPPPP", {}, [/\* 4/g, "* 5"], sum('", they add up to " + sum')],
  ["wrong hands whose total is 5", LOOP, "PPFPPPPPFPPPPP", {}, [/\* 4/g, "* 5"], sum('", the total is " + sum')],
  ["no sum", LOOP, "PP??PPPPFPPPPP", { O4: "No sum was found" }, sum('""')],
  ["Correct and Wrong", LOOP, OTHER_WORDS, {}, verdict("Correct!", "Wrong!")],
  ["You have won and You've lost", LOOP, OTHER_WORDS, {}, verdict("You have won.", "You've lost.")],
  ["a verdict in words of its own", LOOP, "P?PP????F??P-?", { O5: "No win or loss was found" }, verdict("Hooray.", "Alas.")],
  ["neither sum nor verdict", LOOP, "P??????????P-?", { O9: "No win or loss was found" }, result('", well."')],
  ["its rules before each result", LOOP, ALL, {}, ["prompt(result", 'prompt("You win if you call it. " + result']],
  ["a motto on every pop-up", LOOP, ALL, {}, ["Welcome!", "Welcome! Play and you win."], ["prompt(result", 'prompt("Play and you win. " + result']],
  ["its rules between the sum and the verdict", LOOP, OTHER_WORDS, {}, sum('", the sum was " + sum + ". You win if you call it"')],
  ["its motto between the sum and the verdict", LOOP, OTHER_WORDS, {}, ["Welcome!", "Welcome! Play and you win."], sum('", the sum was " + sum + ". Play and you win"')],
  ["notes in the console", LOOP, ALL, {}, ["var kind", 'console.log("sum 0, you lose"); var kind']],
  ["a verdict only at the goodbye", LOOP, "P?PP????F??P-?", {}, verdict("Hooray.", "Alas."), ['"Bye, " + who', 'who + ", you win my thanks"']],
  ["a crash in place of the last pop-up", LOOP, "----------?---", {}, ["<script>", "<body><script>"], ["more = prompt(result", "document.body.append(result); boom(); more = prompt(result"]],
  ["the result on the page, and no pop-up", LOOP, "----------F---", { O11: "never came" }, ["<script>", "<body><script>"], ["more = prompt(result", "document.body.append(result); break; more = prompt(result"], ['alert("Bye, " + who);', ""]],
  ["a stored tally with no words", LOOP, "-------------?", {}, tally('" " + wins + "-" + losses + ", round 1 of 0."'), ["wins = 0,", "wins = +localStorage.wins || 0,"], ["alert(", "localStorage.wins = wins; alert("]],
  ["a word on the round before", LOOP, ALL, {}, ["prompt(result", 'prompt("Last time you lost. " + result']],
  ["the result on the page too, a round late", LOOP, ALL, {}, ["<script>", "<body><script>"], ["var result", 'document.body.textContent = result || ""; var result']],
  ["a wrong verdict", LOOP, "PPPPFPPPPPPPPP", { O5: /called even, and the sum was 8. Expected a win, but the page said "Zelda/ }, ["won = call == kind", "won = call == kind && sum < 8"]],
  ["a tally of Won 3, Lost 2", LOOP, ALL, {}, tally('" Won " + wins + ", lost " + losses + "."')],
  ["a wrong tally of Wins: 3", LOOP, "PPPPPPPPPFPPP?", { O10: /had won 1 and lost 0, but the page counted 0 won and 1 lost/ }, tally('" Wins: " + losses + " Losses: " + wins + "."')],
  ["a tally of 3-2", LOOP, ALL, {}, tally('" Score " + wins + "-" + losses + "."')],
  ["a tally only at the end", LOOP, "PPPPPPPPPPFPP?", { O11: "It lacks the tally.", O14: "No tally" }, tally('""'), ['"Bye, " + who', 'who + ": " + wins + " wins, " + losses + " losses"']],
  ["no tally", LOOP, "PPPPPPPPP?FPP?", { O10: "No tally was found" }, tally('""')],
  ["the result in an alert", LOOP, "PPPPPPPPPPFPPP", { O11: "It lacks the result and the tally." }, ["more = prompt(result + tally", "alert(result + tally); more = prompt(who"]],
  ["a confirm to play again", LOOP, "PPPPPPPPPPFPPP", { O11: "It lacks a prompt that asks" }, [/more = prompt\(result.*/, 'more = confirm(result + tally + " Play again?") ? "y" : "n";']],
  ["a tally that is stored", LOOP, "PPPPPPPPPPPPPF", { O14: /counted 3. Expected 1.*localStorage/ }, ["wins = 0,", "wins = +localStorage.wins || 0,"], ["alert(", "localStorage.wins = wins; alert("]],
  ["a call that is never accepted", LOOP, "-?---------??-", { O12: "No win or loss was found" }, ['"even" && call', '"even" || call']],
  ["sums of NaN", LOOP, "----?????-----", { O9: "no whole number" }, ["first + second", "first + window.third"]],
  ["hands of 1 to 5, and no toLowerCase", LOOP, "-FF-----------", {}, [/\* 4/g, "* 5"], ['odd?").toLowerCase()', 'odd?")'], ['while (call != "even" && call != "odd")', "while (!/^(even|odd)$/i.test(call))"]],
  ["the sentence in capitals", LOOP, ALL, { O9: "ZELDA, YOU CHOSE" }, ["prompt(result +", "prompt(result.toUpperCase() +"]],
]);
