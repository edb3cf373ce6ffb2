// Turns a module into a plain script, since a page with no address can import nothing.
//
// The body runs inside `with (imports)`, so an imported name stays live, as it does in a browser.

import type { AnyNode, Identifier, Literal, Program } from "acorn";
import { simple } from "acorn-walk";
import type MagicString from "magic-string";
import { findAddress } from "../submission/files.ts";

export interface Linking {
  /** Each imported name, with the module and the export that it stands for. "*" is all of them. */
  imports: [name: string, from: string, exported: string][];
  /** The modules to run first, and those whose exports this one passes on. */
  needs: string[];
  passesOn: string[];
}

function spell(name: Identifier | Literal): string {
  return name.type === "Identifier" ? name.name : String(name.value);
}

function listDeclared(declaration: AnyNode): string[] {
  if (declaration.type !== "VariableDeclaration") {
    return "id" in declaration && declaration.id ? [(declaration.id as Identifier).name] : [];
  }
  const names: string[] = [];
  for (const { id } of declaration.declarations) {
    const visitors = { VariablePattern: ({ name }: Identifier) => names.push(name) };
    simple(id, visitors as object, undefined, undefined);
    names.push(...(id.type === "Identifier" ? [id.name] : []));
  }
  return names;
}

/** Gives the paths of the modules that this one needs. */
export function unwrapModule(
  code: MagicString,
  program: Program,
  path: string,
  resolve: (link: string) => string,
): string[] {
  const linking: Linking = { imports: [], needs: [], passesOn: [] };
  const getters: string[] = [];
  const share = (name: string, local: string) => getters.push(`get "${name}"(){return ${local}}`);
  const erase = (start: number, end: number, text = ";") =>
    code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ""));

  simple(program, {
    MetaProperty({ meta, start, end }) {
      if (meta.name === "import") {
        erase(start, end, `({url:${JSON.stringify(findAddress(path))}})`);
      }
    },
  });
  for (const node of program.body) {
    const from = "source" in node && node.source ? resolve(spell(node.source)) : "";
    linking.needs.push(...(from ? [from] : []));
    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const whole = each.type === "ImportDefaultSpecifier" ? "default" : "*";
        linking.imports.push([
          each.local.name,
          from,
          "imported" in each ? spell(each.imported) : whole,
        ]);
      }
      erase(node.start, node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      const [name] = node.declaration.type.endsWith("Declaration")
        ? listDeclared(node.declaration as AnyNode)
        : [];
      const end = code.original.indexOf("default", node.start) + "default".length;
      erase(node.start, end, name ? ";" : "const __default=");
      code.appendLeft(node.end, ";");
      share("default", name ?? "__default");
    } else if (node.type === "ExportNamedDeclaration") {
      erase(node.start, node.declaration?.start ?? node.end);
      for (const name of node.declaration ? listDeclared(node.declaration) : []) {
        share(name, name);
      }
      for (const { local, exported } of node.specifiers) {
        share(
          spell(exported),
          from ? `__import(${JSON.stringify(from)})["${spell(local)}"]` : spell(local),
        );
      }
    } else if (node.type === "ExportAllDeclaration") {
      erase(node.start, node.end);
      if (node.exported) {
        share(spell(node.exported), `__import(${JSON.stringify(from)})`);
      } else {
        linking.passesOn.push(from);
      }
    }
  }
  const start = `async function(){"use strict";__link({${getters.join(",")}});`;
  code.prepend(
    `__module(${JSON.stringify(path)},${JSON.stringify(linking)},function(__imports,__link){with(__imports)return ${start}`,
  );
  code.append("\n}})");
  return linking.needs;
}
