// A variable that can't be reached from where it is used, or that can't be changed.

import { findLines } from "../runner/scripts.ts";
import type { Code } from "./code.ts";
import {
  type Finding,
  findOuter,
  isCalled,
  isFunction,
  isInside,
  nameFunction,
  type Spot,
} from "./nodes.ts";
import { isSetInCondition } from "./signs.ts";
import { findMisspelt, findNearest, tellOfCase } from "./spelling.ts";
import type { Variable } from "./variables.ts";

/** Says which file too, where that is not the one that the reader is in. */
export function tellLine(spot: Spot, from: Spot): string {
  const file = spot.script.path === from.script.path ? "" : ` of ${spot.script.path}`;
  return `line ${findLines(spot)[0]}${file}`;
}

function findChangedConstants(code: Code): Finding[] {
  return code.variables.all.flatMap(({ kind, name, declared: spot, writes }): Finding[] => {
    const changes = writes.filter(({ outer }) => !isSetInCondition(code, outer as Spot));
    return kind !== "const" || !spot
      ? []
      : changes.map((also) => ({
          spot,
          also,
          problem: `${name} is a const, which can't be changed, but ${tellLine(also, spot)} changes it.`,
          mend: `Declare ${name} with let in place of const.`,
        }));
  });
}

function tellShutIn(spot: Spot, { name, declared }: Variable): Finding {
  const also = declared as Spot;
  const declaration =
    also.node === Object(also.outer?.node).id && isFunction(also.outer?.node)
      ? (also.outer as Spot)
      : also;
  const owner = findOuter(declaration, isFunction);
  const isBlock = owner
    ? isInside(spot, owner)
    : findOuter(also, (node) => node.type === "BlockStatement" || /^For/.test(node.type));
  const home = isBlock
    ? "a pair of { }"
    : owner
      ? `the function ${nameFunction(owner)}`.trim()
      : "a module";
  const problem = `${name} is declared inside ${home} on ${tellLine(also, spot)}, and can't be reached from outside it.`;
  const mends = {
    given: `Pass ${name} to this function too, or keep it in a variable at the top of the script.`,
    function: `Move the function ${name} out to the top level of a plain script.`,
    variable: `Declare it once, outside and above both, with let. On ${tellLine(also, spot)}, leave out the let, const or var.`,
  };
  const kind =
    declaration !== also
      ? "function"
      : also.outer?.node.type === "VariableDeclarator"
        ? "variable"
        : "given";
  return { spot, problem, mend: mends[kind] };
}

function isInMethod(spot: Spot): boolean {
  const owner = findOuter(
    spot,
    (node) => isFunction(node) && node.type !== "ArrowFunctionExpression",
  );
  const isField = findOuter(spot, (node) => node.type === "ClassBody") !== undefined;
  if (!owner || isField) {
    return isField;
  }
  const text = owner.script.text.slice(owner.node.start, owner.node.end);
  return (
    /\bthis\./.test(text) || /^(Property|AssignmentExpression)$/.test(owner.outer?.node.type ?? "")
  );
}

/** Says why a name that nothing declares was used, if that can be told. */
export function explainStray(
  code: Code,
  spot: Spot,
  name: string,
  isSure: boolean,
): Finding | undefined {
  const { all } = code.variables;
  if (code.isOwnProperty(name) && isInMethod(spot)) {
    return {
      spot,
      problem: `${name} alone is no variable here. It belongs to the object.`,
      mend: `Write this.${name}.`,
    };
  }
  const [before] =
    spot.outer?.outer?.node.type === "SequenceExpression" ? spot.outer.outer.node.expressions : [];
  if (code.isOwnProperty(name) && before?.type === "Identifier") {
    const problem = `a comma stands between ${before.name} and ${name}, where a dot is meant.`;
    return { spot, problem, mend: `Write ${before.name}.${name}.` };
  }
  if (
    isCalled(spot) &&
    /^(getElement|querySelector|createElement)/.test(name) &&
    name in code.browser.realm.document
  ) {
    return { spot, problem: `${name} belongs to the document.`, mend: `Write document.${name}.` };
  }
  const namesakes = all.filter((each) => each.name === name && each.declared);
  const shutIn = namesakes.find(({ kind }) => kind !== "given") ?? namesakes[0];
  const isInReach = ({ isGlobal, declared, kind, writes }: Variable) => {
    const home =
      declared?.outer && findOuter(kind === "given" ? declared : declared.outer, isFunction);
    return (kind !== "stray" || writes.length > 0) && (isGlobal || !home || isInside(spot, home));
  };
  // A ship that was never made is no misspelling of its class.
  const isFit = ({ kind }: Variable) => kind !== "class" || isCalled(spot);
  const names = all.filter((each) => isInReach(each) && isFit(each)).map((each) => each.name);
  const nearest =
    (isSure
      ? findNearest(name, names, Math.round((name.length - 1) / 4))
      : findMisspelt(name, names)) ??
    findNearest(name, code.browser.listGlobals(), isSure && name.length > 4 ? 1 : 0);
  if (shutIn && nearest?.toLowerCase() !== name.toLowerCase()) {
    return tellShutIn(spot, shutIn);
  }
  const problem = `nothing is called ${name}. The nearest name is ${nearest}.`;
  return nearest
    ? { spot, problem, mend: `Write ${nearest}.${tellOfCase(name, nearest)}` }
    : undefined;
}

/** Every function has these of the browser's, so a field of that name fails without a word. */
const QUIET_GLOBALS = /^(name|length|status)$/;

function isKnownElsewhere(code: Code, { name, reads }: Variable): boolean {
  const isTested = reads.some(
    ({ outer }) => outer?.node.type === "UnaryExpression" && outer.node.operator === "typeof",
  );
  const isBrowsers = code.browser.hasGlobal(name) && !QUIET_GLOBALS.test(name);
  // A handler has the names of its element and of the document.
  const isElements =
    reads.every(({ script }) => script.isHandler) &&
    reads.length > 0 &&
    code.browser.hasProperty(name);
  const isExported =
    /^(\$|_|jQuery|bootstrap|Popper)$/.test(name) ||
    code.libraries.some(
      (text) =>
        new RegExp(`[.\\s]${name.replaceAll("$", "\\$")}\\s?=[^=]`).test(text) &&
        /^[A-Z]/.test(name),
    );
  return isTested || isBrowsers || isElements || isExported;
}

function findStrays(code: Code): Finding[] {
  const strays = code.variables.all.filter(
    (each) => each.kind === "stray" && !isKnownElsewhere(code, each),
  );
  return strays.flatMap(({ name, reads, writes }): Finding[] => {
    const sets = writes.filter((spot) => !reads.includes(spot));
    const [first = sets[0]] = reads;
    // Setting it makes it, unless each place that does so comes after a read in the same function.
    const owner = first && findOuter(first, isFunction);
    const isMade =
      reads.length > 0 &&
      sets.some(
        (set) =>
          !owner ||
          findOuter(set, isFunction) !== owner ||
          set.node.start < (first?.node.start ?? 0),
      );
    const isElement = code.listLooseWords().ids.has(name);
    const isBlamed = (spot: Spot) => !isElement || spot.outer?.node.type === "BinaryExpression";
    const finding =
      first && !isMade && isBlamed(first) ? explainStray(code, first, name, false) : undefined;
    const isField = finding?.mend === `Write this.${name}.`;
    const isHarmless = reads.length === 0 || isElement || QUIET_GLOBALS.test(name);
    const isNear = reads.length === 0 && finding?.mend.startsWith("Write");
    return finding && (isField || isNear || !isHarmless) ? [finding] : [];
  });
}

/** let total = 0 inside a function, where total = 0 was meant. */
function findTwins(code: Code): Finding[] {
  const { all } = code.variables;
  return all.flatMap(({ name, declared: spot, isGlobal, reads, values }): Finding[] => {
    const owner =
      spot?.outer?.node.type === "VariableDeclarator" ? findOuter(spot, isFunction) : undefined;
    if (!spot || !owner || isGlobal || reads.length > 0 || values.length === 0) {
      return [];
    }
    const outer = all.find(
      (each) =>
        each.name === name &&
        each.isGlobal &&
        each.kind !== "const" &&
        each.declared?.outer?.node.type === "VariableDeclarator" &&
        each.reads.length > 0,
    );
    const problem =
      outer?.declared &&
      `this makes a second ${name}, which nothing reads. The one on ${tellLine(outer.declared, spot)} stays as it was.`;
    return problem ? [{ spot, problem, mend: "Leave out the let, const or var here." }] : [];
  });
}

export function findScopeSlips(code: Code): Finding[] {
  return [
    ...findChangedConstants(code),
    ...(code.isWhole ? findStrays(code) : []),
    ...findTwins(code),
  ];
}
