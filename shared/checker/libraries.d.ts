// The types of the libraries that bring none, as far as they are used.

declare module "html-encoding-sniffer" {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: { defaultEncoding?: string; transportLayerEncodingLabel?: string },
  ): string;
}

declare module "eslint-scope" {
  import type { AnyNode, Identifier, Program } from "acorn";

  export interface Variable {
    name: string;
    scope: Scope;
    defs: { type: string; name: Identifier; node: AnyNode; parent?: AnyNode }[];
  }

  export interface Reference {
    identifier: Identifier;
    resolved: Variable | null;
    /** Whether this is the value that a declaration gives. */
    init?: boolean;
    isRead(): boolean;
    isWrite(): boolean;
  }

  export interface Scope {
    type: string;
    variables: Variable[];
    references: Reference[];
  }

  export function analyze(program: Program, options: object): { scopes: Scope[] };
}
