// Readies a page's scripts for the sandbox: finds each, parses it and adds the guards.

import { type Options, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { isLibraryName, nameFile, resolvePath } from "../submission/files.ts";
import type { Submission } from "../submission/submission.ts";
import type { TextFile } from "../submission/text.ts";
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

export class ScriptList {
  /** What the page's script tags run, in the order of the tags. */
  scripts: PageScript[] = [];
  /** Each module, which only defines itself until it is imported. */
  modules = new Map<string, PageScript>();
  /** The student's own files as they were written, and the parsed scripts among them. */
  sources = new Map<string, string>();
  programs: Program[] = [];
  /** Whether the page's own style can lay one thing over another, or depends on the screen. */
  needsLayout = false;
  faults: SyntaxFault[] = [];
  /** The links that led to no file, and whose absence may change how the page plays. */
  missing: string[] = [];
  submission: Submission;
  jquery: string;

  constructor(submission: Submission, jquery: string) {
    this.submission = submission;
    this.jquery = jquery;
    this.sources.set(submission.page.path, submission.page.text);
  }

  readSources(): string {
    return [...this.sources.values()].join("\n");
  }

  /** A script with a syntax fault does not run, and the page's other scripts do, as in a browser. */
  guard({ path, text }: TextFile, options: Partial<Options> = {}): [MagicString, Program] | null {
    try {
      const program = parse(text, { ecmaVersion: "latest", ...options });
      const code = new MagicString(text);
      instrument(code, program);
      this.programs.push(program);
      return [code, program];
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
      if (loc === undefined) {
        throw error;
      }
      const openBrace = findOpenBrace(text);
      this.faults.push({ path, ...loc, message: message.replace(/ \(\d+:\d+\)$/, ""), openBrace });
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
      const cause = path === null ? "is on the internet" : "is not among the files";
      this.submission.notes.add(`${link} ${cause}, so the page was played without it.`);
      this.missing.push(...(isDecoration(link) ? [] : [link]));
    }
    return file;
  }

  addClassic(file: TextFile, isDeferred: boolean): void {
    const isOwn = file.path === this.submission.page.path;
    const isLibrary = !isOwn && (isLibraryName(file.path) || file.text.startsWith("/*!"));
    if (!isLibrary && !isOwn) {
      this.sources.set(file.path, file.text);
    }
    const code = isLibrary ? file.text : String(this.guard(file)?.[0] ?? "");
    this.scripts.push({ path: file.path, code, isDeferred });
  }

  async addModule(file: TextFile): Promise<void> {
    // A page may hold several modules, so each of those needs a name of its own.
    const id = file.path === this.submission.page.path ? `#${this.scripts.length}` : file.path;
    const canRun = await this.defineModule(id, file);
    const code = canRun ? `__import(${JSON.stringify(id)})` : "";
    this.scripts.push({ path: file.path, code, isDeferred: true });
  }

  /** Says whether the module and all that it imports are there, and free of faults. */
  async defineModule(id: string, file: TextFile): Promise<boolean> {
    if (this.modules.has(id)) {
      return true;
    }
    const { path } = file;
    if (id === path) {
      this.sources.set(path, file.text);
      this.submission.notes.add(
        "This page loads a module from a file. A browser does that from a server, but not when the page is double-clicked.",
      );
    }
    const guarded = this.guard(file, { sourceType: "module" });
    if (guarded === null) {
      return false;
    }
    const needs = unwrapModule(...guarded, id, (link) => resolvePath(link, path) ?? link);
    this.modules.set(id, { path, code: String(guarded[0]), isDeferred: false });
    for (const needed of needs) {
      const next = await this.fetch(needed, "");
      if (next === null || !(await this.defineModule(needed, next))) {
        return false;
      }
    }
    return true;
  }
}
