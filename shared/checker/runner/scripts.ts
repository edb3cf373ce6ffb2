// Readies a page's scripts for the sandbox: finds each, parses it and adds the guards.

import { type AnyNode, type Options, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { isLibraryName, isOwnScript, nameFile, resolvePath } from "../submission/files.ts";
import type { Submission } from "../submission/submission.ts";
import { listLinks, type TextFile } from "../submission/text.ts";
import type { PageScript } from "../visit.ts";
import { findOpenBrace } from "./braces.ts";
import { instrument } from "./instrument.ts";
import { unwrapModule } from "./modules.ts";
import { findStandIn, isDecoration } from "./stand-ins.ts";

/** A script that a browser would refuse. Its lines count from 1, and its columns from 0. */
export interface SyntaxFault {
  path: string;
  line: number;
  column: number;
  message: string;
  /** The line of a { that is never closed, if there is one. */
  openBrace?: number;
}

/** A script's file, or a piece of the page that starts on its `firstLine`. */
interface Piece extends TextFile {
  firstLine?: number;
  /** Where its text starts in the page's. An attribute's text is not as it was written, so has none. */
  offset?: number;
  /** Whether it is the code in an attribute such as onclick. */
  isHandler?: boolean;
  /** How far into the page's text a browser has read when it runs this. By default, to the end. */
  runsAt?: number;
}

export type ParsedScript = Piece & { program: Program };

/** A statement of the student's. A visit says which ran by their numbers in the page's list. */
export interface Site {
  script: ParsedScript;
  node: AnyNode;
}

/** The lines of its file on which a part of a script starts and ends. */
export function findLines({ script: { firstLine = 1 }, node: { loc } }: Site): [number, number] {
  return [(loc?.start.line ?? 1) + firstLine - 1, (loc?.end.line ?? 1) + firstLine - 1];
}

function listNamedScripts(program: Program): string[] {
  const links: string[] = [];
  fullAncestor(program, (found, _state, ancestors) => {
    const node = found as AnyNode;
    const isImport = /^(Import|Export)/.test(ancestors.at(-2)?.type ?? "");
    if (node.type === "Literal" && !isImport) {
      links.push(...listLinks({ path: "", text: `"${node.value}"` }));
    }
  });
  return links.filter((link) => link.endsWith(".js"));
}

export class ScriptList {
  scripts: PageScript[] = [];
  modules = new Map<string, PageScript>();
  /** The student's own files as they were written, and the parsed scripts among them. */
  sources = new Map<string, string>();
  parsed: ParsedScript[] = [];
  sites: Site[] = [];
  faults: SyntaxFault[] = [];
  /** The text of each library that the page loads. */
  libraries: string[] = [];
  /** The links that led to no file, and whose absence may change how the page plays. */
  missing: string[] = [];
  /** Why each script of the student's own was not where the page asked for it. */
  lost: string[] = [];
  /** The path that the page's links start from. */
  base: string;
  submission: Submission;
  jquery: string;

  constructor(submission: Submission, jquery: string) {
    this.submission = submission;
    this.jquery = jquery;
    this.base = submission.page.path;
    this.sources.set(submission.page.path, submission.page.text);
  }

  readSources(): string {
    return [...this.sources.values()].join("\n");
  }

  /** A script with a syntax fault does not run, and the page's other scripts do, as in a browser. */
  guard(piece: Piece, options: Partial<Options> = {}): [MagicString, Program] | null {
    const { path, text, firstLine = 1 } = piece;
    try {
      const program = parse(text, {
        ecmaVersion: "latest",
        locations: true,
        ranges: true,
        ...options,
      });
      const [code, script] = [new MagicString(text), { ...piece, program }];
      instrument(code, program, (node) => this.sites.push({ script, node }) - 1);
      this.parsed.push(script);
      return [code, program];
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
      if (loc === undefined) {
        throw error;
      }
      const brace = findOpenBrace(text);
      const [line, openBrace] = [loc.line + firstLine - 1, brace && brace + firstLine - 1];
      const words = message.replace(/ \(\d+:\d+\)$/, "").slice(0, 200);
      this.faults.push({ path, line, column: loc.column, message: words, openBrace });
      return null;
    }
  }

  /** A missing file is a note, and the page is played without it, as it would be offline. */
  async fetch(link: string, from: string): Promise<TextFile | null> {
    const path = resolvePath(link, from);
    const file = path === null ? null : await this.submission.read(path);
    const standIn = file ? undefined : findStandIn(link, this.jquery);
    if (standIn) {
      return { path: nameFile(link), text: standIn };
    }
    if (file === null) {
      const absence = this.submission.explainAbsence(link, path);
      this.submission.notes.add(absence);
      this.missing.push(...(isDecoration(link) ? [] : [link]));
      this.lost.push(...(path !== null && isOwnScript(path) ? [absence] : []));
    }
    return file;
  }

  ready(file: Piece): PageScript {
    const { path, firstLine = 1 } = file;
    const isInPage = path === this.submission.page.path;
    const isLibrary = !isInPage && (isLibraryName(path) || file.text.startsWith("/*!"));
    if (isLibrary) {
      this.libraries.push(file.text);
    } else if (!isInPage) {
      this.sources.set(path, file.text);
    }
    const code = isLibrary ? file.text : String(this.guard(file)?.[0] ?? "");
    return { path, code, firstLine, isDeferred: file.runsAt === undefined, isLibrary };
  }

  addClassic(file: Piece): void {
    this.scripts.push(this.ready(file));
  }

  /** A script that names another may add a tag for it. That one's own names count too. */
  async listSpares(): Promise<Record<string, PageScript>> {
    const spares = new Map<string, PageScript>();
    for (const { program } of this.parsed) {
      for (const link of listNamedScripts(program).filter((each) => !spares.has(each))) {
        const path = resolvePath(link, this.base) ?? link;
        const isThere = this.submission.has(path) || findStandIn(link, this.jquery);
        const file = isThere && !this.sources.has(path) && (await this.fetch(link, this.base));
        if (file) {
          spares.set(link, this.ready(file));
        }
      }
    }
    return Object.fromEntries(spares);
  }

  async addModule(file: Piece): Promise<void> {
    // A page may hold several modules, so each of those needs a name of its own.
    const id = file.path === this.submission.page.path ? `#${this.scripts.length}` : file.path;
    const canRun = await this.defineModule(id, file);
    const code = canRun ? `__import(${JSON.stringify(id)})` : "";
    this.scripts.push({ path: file.path, code, firstLine: 1, isDeferred: true });
  }

  /** Says whether the module and all that it imports are there, and free of faults. */
  async defineModule(id: string, file: Piece): Promise<boolean> {
    if (this.modules.has(id)) {
      return true;
    }
    const { path, firstLine = 1 } = file;
    if (id === path) {
      this.sources.set(path, file.text);
      this.submission.serverNeeds.add(
        "This page loads a module from a file. A browser does that from a server, but not when the page is double-clicked.",
      );
    }
    const guarded = this.guard(file, { sourceType: "module" });
    if (guarded === null) {
      return false;
    }
    const needs = unwrapModule(...guarded, id, (link) => resolvePath(link, path) ?? link);
    this.modules.set(id, { path, code: String(guarded[0]), firstLine, isDeferred: false });
    for (const needed of needs) {
      const next = await this.fetch(needed, "");
      if (next === null || !(await this.defineModule(needed, next))) {
        return false;
      }
    }
    return true;
  }
}
