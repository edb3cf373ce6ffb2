// Puts one slip into a script that has none, so that the line to mend is known.

import { type AnyNode, parse } from "acorn";
import { listSpots, readName, type Spot } from "../../shared/checker/slips/nodes.ts";

/** A slip is an edit to one part of a script, such as a call or an if. */
export interface Kind {
  /** The type of that part, after the type of the part around it if that matters. */
  part: RegExp;
  from: RegExp;
  to: string | ((text: string) => string);
  fits?(node: AnyNode, script: string): boolean;
}

function isOwnFunction(node: AnyNode, script: string): boolean {
  const name = "callee" in node ? readName(node.callee).replaceAll("$", "") : "";
  const made = String.raw`function ${name}\b|\b${name} ?[=:] ?(function|\([\w, ]*\) ?=>)|^\s*${name} ?\([\w, ]*\) ?\{`;
  return name !== "" && new RegExp(made, "m").test(script);
}

function isChangedLater(node: AnyNode, script: string): boolean {
  const name = node.type === "VariableDeclaration" ? readName(node.declarations[0]?.id) : "";
  const change = new RegExp(String.raw`^\s*${name.replaceAll("$", "")} ?(\+\+|--|[-+]?=[^=])`, "m");
  return change.test(script.slice(node.end).replace(/\/\*.*?\*\//gs, ""));
}

/** With a variable of that name in reach, the script would still be right. */
function isOnlyAField(node: AnyNode, script: string): boolean {
  const variable = String.raw`(\b(let|const|var|function) |[(,] ?)${readName(node)}\b ?[=,;()]`;
  return !new RegExp(variable).test(script);
}

const [CALL, TEST] = [/CallExpression$/, /^IfStatement BinaryExpression/];
const SETTING = /^ExpressionStatement AssignmentExpression/;

// biome-ignore format: A table reads best with a row to a case.
export const KINDS: Record<string, Kind> = {
  "Math.random with no brackets": { part: CALL, from: /^(Math\.random)\(\)$/, to: "$1" },
  "toLowerCase with no brackets": { part: CALL, from: /(\.to(Lower|Upper)Case)\(\)$/, to: "$1" },
  "a call with no brackets": { part: /^ExpressionStatement Call/, from: /^([\w.]+)\(\)$/, to: "$1", fits: isOwnFunction },
  "Math.Floor": { part: CALL, from: /^Math\.floor/, to: "Math.Floor" },
  innerHtml: { part: SETTING, from: /(?<=^[^=]*\.)(innerHTML|innerText|textContent)(?= ?=)/, to: (name) => name === "innerHTML" ? "innerHtml" : name.toLowerCase() },
  "a function in small letters": { part: CALL, from: /(?<=^([\w.]+\.)?)[a-z]+[A-Z]\w*(?=\()/, to: (name) => name.toLowerCase(), fits: isOwnFunction },
  lenght: { part: /MemberExpression$/, from: /\.length$/, to: ".lenght" },
  "onclick as an event": { part: CALL, from: /(?<=^[^{]*addEventListener\(["'])click/, to: "onclick" },
  "a selector with no sign": { part: CALL, from: /(?<=^(\$|document\.querySelector)\(["'])[#.](?=[\w-]+["']\)$)/, to: "" },
  "an id with a sign": { part: CALL, from: /^document\.getElementById\(["'](?=[\w-]+["']\)$)/, to: "$&#" },
  "= for ===": { part: TEST, from: /^([^=!<>]+)===?/, to: "$1=" },
  "=> for >=": { part: TEST, from: /^([^=!<>]+)>=/, to: "$1=>" },
  "== for =": { part: SETTING, from: /^([^=]+[^-+*/])= ?0$/, to: "$1== 0" },
  "=+ for +=": { part: SETTING, from: /^([^=]+)([-+])= ?/, to: "$1=$2 " },
  "; after if": { part: /^IfStatement BlockStatement/, from: /^/, to: "; " },
  "a const that changes": { part: /^Program VariableDeclaration/, from: /^(let|var)(?= \w+ ?=[^,]*$)/, to: "const", fits: isChangedLater },
  "a field with no this": { part: /^BinaryExpression Member/, from: /^this\.(?=\w+$)/, to: "", fits: isOnlyAField },
  "a result with no return": { part: /ReturnStatement$/, from: /^return (?=.*Math\.)/, to: "" },
};

/** These came later, and the checker's families were not drawn up from them. */
// biome-ignore format: A table reads best with a row to a case.
export const OTHER_KINDS: Record<string, Kind> = {
  "<= for < a length": { part: /^ForStatement Binary/, from: /<(?= ?[\w.]+\.length$)/, to: "<=" },
  "a loop that counts down": { part: /^ForStatement Update/, from: /\+\+$/, to: "--" },
  "a call with no closing bracket": { part: /^ExpressionStatement Call/, from: /(?<=^.*[^(])\)$/, to: "" },
  "no comma between two arguments": { part: /(Call|New)Expression$/, from: /(?<=^[\w. ]+\([\w.]+),(?= \w)/, to: "" },
  "no new": { part: /NewExpression$/, from: /^new (?!Array|Date|Error|Promise)/, to: "" },
  "no document": { part: CALL, from: /^document\.(?=\w+\([^()]*\)$)/, to: "" },
  "round brackets for a list's place": { part: /MemberExpression Member/, from: /^(\w+)\[(\w+)\]$/, to: "$1($2)" },
  "square brackets for a call": { part: /^ExpressionStatement Call/, from: /^([\w.]+\.push)\((\w+)\)$/, to: "$1[$2]" },
  "a field that is set backwards": { part: SETTING, from: /^(this\.(\w+)) = \2$/, to: "$2 = $1" },
  "a word with no quotes": { part: /^(Call|Binary)Expression Literal/, from: /^["']([a-z]+)["']$/, to: "$1" },
};

function makeSlip({ node, outer, script: { text } }: Spot, { part, from, to, fits }: Kind) {
  const own = text.slice(node.start, node.end);
  const isElse = outer?.node.type === "IfStatement" && outer.node.alternate === node;
  const at = part.test(`${outer?.node.type} ${node.type}`) && !isElse ? own.search(from) : -1;
  if (at < 0 || fits?.(node, text) === false) {
    return [];
  }
  const slipped = typeof to === "string" ? own.replace(from, to) : own.replace(from, to);
  const line = text.slice(0, node.start + at).split("\n").length;
  return [{ line, text: text.slice(0, node.start) + slipped + text.slice(node.end) }];
}

/** The script with this kind of slip, at each place where it fits. */
export function listSlipped(text: string, kind: Kind): { line: number; text: string }[] {
  const sourceType = /^(import|export) /m.test(text) ? "module" : "script";
  const program = parse(text, { ecmaVersion: "latest", sourceType });
  return listSpots({ path: "", text, program }).flatMap((spot) => makeSlip(spot, kind));
}
