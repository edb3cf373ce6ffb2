// Reads an error as Chromium, Firefox or WebKit words it.

export type Kind = keyof typeof DIALECTS;

export interface Reading {
  kind: Kind | undefined;
  /** The name that the error is about, the code before a dot, and whether that was null or undefined. */
  name?: string;
  holder?: string;
  value?: string;
}

const DIALECTS = {
  "no value": [
    /Cannot (read|set) propert\w+ of (?<value>null|undefined) \(\w+ '(?<name>.*)'\)/,
    /can't access property "?(?<name>[^",]*)"?, (?<holder>.*) is (?<value>null|undefined)$/,
    /(?<value>null|undefined) is not an object \(evaluating '.*?(\.(?<name>[\w$]+))?( = .*)?'\)/,
    /^TypeError: (?<holder>.*) is (?<value>null|undefined)$/,
  ],
  "too soon": [
    /access (lexical declaration )?[`'](?<name>.+)' before init/,
    /access uninitialized variable/,
  ],
  undeclared: [/(?<name>\S+) is not defined/, /(undeclared variable|find variable:) (?<name>\S+)/],
  constant: [
    /Assignment to constant/,
    /invalid assignment to const [`'](?<name>.+)'/,
    /assign to readonly property/,
  ],
  "no function": [/(?<name>[\w$]+)(\(\.\.\.\))? is not a function/, /is not a function/],
  "no class": [/(?<name>[\w$]*) is not a constructor/],
  "no list": [/(?<name>[\w$]*) is not iterable/],
  "no new": [/invoked with(out)? 'new'/, /call a class constructor without/],
  "no super": [/super.* before (accessing|using)/i],
  twice: [
    /Identifier '(?<name>.+)' has already/,
    /redeclaration of \w+ (?<name>\S+)/,
    /duplicate variable.*'(?<name>.+)'/,
  ],
  bottomless: [/Maximum call stack|too much recursion/],
  "bad selector": [
    /not a valid selector|unrecognized expression|did not match the expected pattern/,
  ],
  "no element": [
    /not of type 'Node'|not implement interface Node|Node\.\w+: Argument 1 is not|instance of Node/,
  ],
  hidden: [/^Script error\.$/],
  "no listener": [/addEventListener.*(parameter|Argument) 2|addEventListener.*2 arguments/],
};

export function readError(message: string): Reading {
  for (const [kind, patterns] of Object.entries(DIALECTS)) {
    const found = patterns.map((pattern) => pattern.exec(message)).find(Boolean);
    if (found) {
      return { kind: kind as Kind, ...found.groups };
    }
  }
  return { kind: undefined };
}
