// Why a value was null or undefined: where it came from.

import type { AnyNode } from "acorn";
import type { Code } from "../slips/code.ts";
import { findLookup } from "../slips/lookups.ts";
import { isFunction, nameFunction, readCode, readName, type Spot } from "../slips/nodes.ts";
import { tellLine } from "../slips/scope.ts";
import { Selectors } from "../slips/selectors.ts";
import type { Miss } from "../visit.ts";

const MOST_STEPS_BACK = 4;

/** What a value is taken from: what its name is given, as a variable, a property or a parameter. */
function listSources(code: Code, node: AnyNode): (AnyNode | undefined)[] {
  if (node.type === "MemberExpression") {
    const settings = node.computed ? [] : (code.settings.get(readName(node)) ?? []);
    return [node.computed ? node.object : undefined, ...settings.map(({ value }) => value)];
  }
  if (node.type === "CallExpression") {
    // Every lookup has much the same name, so that says nothing of which value this is.
    return findLookup(code, node) ? [] : [node.callee];
  }
  const { values = [], declared } = code.findVariable(node) ?? {};
  const owner = declared?.outer;
  const params: unknown[] = isFunction(owner?.node) ? owner.node.params : [];
  const at = params.indexOf(declared?.node);
  const calls = code
    .list("CallExpression", "NewExpression")
    .filter((call) => at >= 0 && readName(call.node.callee) === nameFunction(owner as Spot));
  return [...values, ...calls.map((call) => call.node.arguments[at])];
}

/** The names that a value has had on its way here. A call's name is its whole code. */
export function traceNames(code: Code, start: AnyNode): string[] {
  const nodes = new Set([start]);
  for (let step = 0; step < MOST_STEPS_BACK; step++) {
    for (const source of [...nodes].flatMap((node) => listSources(code, node))) {
      nodes.add(source ?? start);
    }
  }
  return [...nodes].map((node) =>
    node.type === "CallExpression" ? readCode(code.find(node)) : readName(node),
  );
}

function explainLookup(code: Code, spot: Spot, value: AnyNode, misses: Miss[]): string | undefined {
  const selectors = new Selectors(code);
  const lookup = findLookup(
    code,
    value.type === "MemberExpression" && value.computed ? value.object : value,
  );
  const miss = lookup && misses.find((each) => selectors.findMissed(each)?.spot === lookup.spot);
  if (!lookup || !miss) {
    return undefined;
  }
  const search = `The search for "${miss.selector.slice(lookup.sign.length)}" on ${tellLine(lookup.spot, spot)} found nothing`;
  if (miss.isThereLater) {
    const mend =
      "Look for it after it has been made: for one in the HTML, move the <script> tag to just before </body>.";
    return `${search}, because that element came only later. ${mend}`;
  }
  const mend =
    selectors.explain(lookup, miss.selector)?.mend ??
    "Compare that name with the ids and classes in your HTML.";
  return `${search}. ${mend}`;
}

function explainCall(
  code: Code,
  { callee }: { callee: AnyNode },
  isNull: boolean,
): string | undefined {
  const [owner] = code.listFunctions(callee);
  if (isNull && readName(callee) === "prompt") {
    return "prompt gives null when the player presses Cancel. Test for null before using the answer.";
  }
  const name = readName(callee);
  const never = `${name} has no return, so it gives nothing back. End it with return and a value.`;
  return owner && !isNull && !code.listGivers().has(owner) ? never : undefined;
}

/** `spot` is the code before the dot. Gives nothing where the cause was not seen. */
export function explainOrigin(
  code: Code,
  spot: Spot,
  isNull: boolean,
  misses: Miss[],
): string | undefined {
  const variable = code.findVariable(spot.node);
  const value = code.follow(spot.node);
  const [text, name] = [readCode(spot), readName(value)];
  const lookup = explainLookup(code, spot, value, misses);
  if (lookup || value.type === "CallExpression") {
    return lookup ?? explainCall(code, value as { callee: AnyNode }, isNull);
  }
  if (isNull) {
    return undefined;
  }
  if (value.type === "MemberExpression" && value.computed) {
    const [list, index] = [value.object, value.property].map((each) =>
      readCode(code.find(value), each),
    );
    return `${list} had nothing at ${index}. A list's places run from 0 to one less than its length, so test that there is something there first.`;
  }
  if (
    value.type === "MemberExpression" &&
    code.isWhole &&
    !code.settings.has(name) &&
    !code.browser.hasProperty(name)
  ) {
    return `Nothing in the script sets ${name}. Check its spelling, or give it a value first.`;
  }
  if (variable?.kind === "given") {
    return `${text} is a parameter, and the call gave it no value. Look at what that call passes in its brackets.`;
  }
  const isBlank = variable?.declared && variable.values.length === 0;
  return isBlank
    ? `${text} is declared on ${tellLine(variable.declared as Spot, spot)}, but nothing ever gives it a value.`
    : undefined;
}
