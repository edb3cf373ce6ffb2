// Finds what a page uses that the oldest browsers we support lack, by MDN's compatibility data.

import data from "@mdn/browser-compat-data";
import { parse } from "acorn";
import { full } from "acorn-walk";

const FLOOR = { chrome: 109, firefox: 115, safari: 15.6 };

function isSupported({ __compat: { support } }) {
  return Object.entries(FLOOR).every(([browser, floor]) =>
    [support[browser]]
      .flat()
      .some(
        (each) =>
          !each.flags &&
          !each.prefix &&
          !each.alternative_name &&
          Number.parseFloat(String(each.version_added).replace("≤", "")) <= floor &&
          !(Number.parseFloat(each.version_removed) <= floor),
      ),
  );
}

/** A page's script has no types, so a name counts as missing when nothing of that name is there. */
function listMissingNames() {
  const supported = new Map();
  for (const group of [data.api, data.javascript.builtins]) {
    for (const [owner, members] of Object.entries(group)) {
      for (const [key, feature] of [[owner, members], ...Object.entries(members)]) {
        const name = key.replace(/_static$/, "");
        if (feature.__compat && (!feature.__compat.status?.experimental || group !== data.api)) {
          supported.set(name, supported.get(name) || isSupported(feature));
        }
      }
    }
  }
  return new Set([...supported.keys()].filter((name) => !supported.get(name)));
}

const MISSING_NAMES = listMissingNames();

function checkScript(script) {
  const used = new Set();
  const own = new Set();
  const [called, declared] = [new Set(), new Set()];
  const found = [];
  // Later syntax than 2022 is newer than the floor, and makes this throw.
  full(parse(script, { ecmaVersion: 2022 }), (node, _state, type) => {
    used.add(node.type === "MemberExpression" && !node.computed ? node.property.name : "");
    called.add(node.callee?.name);
    declared.add(type === "VariablePattern" ? node.name : "");
    own.add(node.key?.name).add(node.id?.name);
    if (node.type === "StaticBlock" || /\(\?<[=!]/.test(node.regex?.pattern)) {
      found.push(node.regex ? "lookbehind" : "static block");
    }
  });
  // A minifier may give one of the script's variables the name of a feature.
  const names = [...used, ...[...called].filter((name) => !declared.has(name))];
  return [...found, ...names.filter((name) => MISSING_NAMES.has(name) && !own.has(name))];
}

function checkStyle(css) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const features = [];
  const list = (pattern, text = css) => [...text.matchAll(pattern)].map((match) => match.slice(1));
  for (const [property, value] of list(/([a-z][\w-]*):\s([^;{}]+);/g)) {
    features.push([property, properties[property]]);
    for (const [word] of list(/([a-z][\w-]*)/g, value)) {
      features.push([`${property}: ${word}`, properties[property]?.[word]]);
    }
    for (const [name] of list(/([a-z-]+)\(/g, value)) {
      features.push([`${name}()`, types[name] ?? types.color[name] ?? types.gradient[name]]);
    }
  }
  for (const [prelude] of list(/([^{};]+)\{/g)) {
    features.push(...list(/:([a-z-]+)/g, prelude).map(([name]) => [`:${name}`, selectors[name]]));
    features.push(...list(/@([a-z-]+)/g, prelude).map(([name]) => [`@${name}`, atRules[name]]));
    features.push(
      ...list(/\(([a-z-]+)[:)]/g, prelude).map(([name]) => [name, atRules.media[name]]),
    );
    features.push([
      "media range",
      /@media.*([<>]| or )/.test(prelude) && atRules.media.range_syntax,
    ]);
    features.push(["nesting", prelude.includes("&") && selectors.nesting]);
  }
  features.push([
    "container unit",
    /\dcq[whib]/.test(css) && types.length.container_query_length_units,
  ]);
  return features
    .filter(([, feature]) => feature?.__compat && !isSupported(feature))
    .map(([name]) => name);
}

export function listTooNew(page) {
  const styles = [...page.matchAll(/^ *<style>(.*?)^ *<\/style>/gms)].map(([, css]) =>
    css.replace(/\/\*.*?\*\//gs, ""),
  );
  const scripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);
  if (styles.length === 0) {
    throw new Error("The page's style was not found.");
  }
  return [...new Set([...styles.flatMap(checkStyle), ...scripts.flatMap(checkScript)])].sort();
}
