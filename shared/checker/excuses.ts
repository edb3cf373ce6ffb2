// What the checker lacks is never the student's fault: a file that it could not load, or the network.

import { readError } from "./errors/dialects.ts";
import type { ScriptList } from "./runner/scripts.ts";
import { lacksBootstrap } from "./runner/stand-ins.ts";
import type { Verdict } from "./verdicts.ts";
import type { Crash, Visit } from "./visit.ts";

type Lacks = Pick<ScriptList, "missing" | "sites">;

/** How each browser says that a script used something which is not there. Safari may not say why. */
const ABSENCE = /not defined|not a (function|constructor)|find variable|undefined|^Script error/;

/** How each says that the sandbox refused something. */
const REFUSAL = /Failed to fetch|NetworkError|Load failed|SecurityError|NotAllowedError|sandbox/;

function isStyle(link: string): boolean {
  return /\.css($|\?)|tailwind/i.test(link);
}

export function findMissingScript({ missing }: Lacks): string | undefined {
  return missing.find((link) => !isStyle(link));
}

export function isExcusedCrash({ message }: Crash, { missing }: Lacks): boolean {
  return (
    lacksBootstrap(message) ||
    REFUSAL.test(message) ||
    (!missing.every(isStyle) && ABSENCE.test(message))
  );
}

/** A crash in an attribute such as onclick cuts no script short. One that Safari hides has no stack. */
function cutsScript({ places, message, site }: Crash, { sites }: Lacks): boolean {
  const isHidden = readError(message).kind === "hidden";
  return places.length > 0 || (isHidden && !sites[site]?.script.isHandler);
}

export function findExcuse({ restsOn }: Verdict, visit: Visit, lacks: Lacks): string {
  const crash = visit.crashes.find(
    (each) => cutsScript(each, lacks) && isExcusedCrash(each, lacks),
  );
  const script = findMissingScript(lacks);
  const style = lacks.missing.find(isStyle);
  if (crash || (restsOn === "scripts" && script)) {
    return `But ${script ?? "something"} could not be loaded, and that may be the cause.`;
  }
  if (restsOn === "sight" && style) {
    return `But ${style} could not be loaded, so the checker can't be sure what shows.`;
  }
  return "";
}
