// A program whose edits can be run without the compiler, which would cost a hundred times more than
// the run. It is good for a search, but a verdict needs the real thing.
import path from 'node:path';
import { readText } from '../../support/decode';
import { applySplices, type Piece, type Span, type Splice } from './rules/edit';
import { type HookName, HOOKS, type Site } from '../syntax/hooks';
import { instrument } from '../syntax/instrument';
import { languageOf } from '../syntax/parse';
import { type Plain, plainScript } from './plain';
import type { Insertion } from '../syntax/rewriter';
import { footer, type Program, SOURCE_FILE } from '../compile/compile';

export interface SourceFile extends Plain {
  file: string;
  source: string;
  /** After edits: for each line, the line of the learner's own file that it came from. */
  origins?: number[];
}

/** Changes to some of a program's files. */
export type Patch = { file: string; splices: Splice[] }[];

/** The file and its local imports. Gives `undefined` if one of them does not parse. */
export function sourceFilesOf({
  file,
  source,
  imports,
}: Pick<Program, 'file' | 'source' | 'imports'>): SourceFile[] | undefined {
  const files = [file, ...imports.filter((it) => SOURCE_FILE.test(it))].map((name) => {
    const text = name === file ? source : readText(name);
    const plain = plainScript(text, languageOf(name));
    return plain && { ...plain, file: name, source: text };
  });
  return files.every((it) => it !== undefined) ? files : undefined;
}

/** The files with the patch made. Gives `undefined` if one of them no longer parses. */
export function patched(files: SourceFile[], patch: Patch): SourceFile[] | undefined {
  const after = files.map((it) => {
    const splices = patch.flatMap(({ file, splices }) => (file === it.file ? splices : []));
    if (splices.length === 0) return it;
    const source = applySplices(it.source, splices);
    const plain = plainScript(source, languageOf(it.file));
    return plain && { ...it, ...plain, source, origins: originsAfter(it, splices, source) };
  });
  return after.every((it) => it !== undefined) ? after : undefined;
}

/** Makes the same splices to a text whose every character is the number of its line. */
function originsAfter(
  { source, origins }: SourceFile,
  splices: Splice[],
  edited: string,
): number[] {
  const numbers = source
    .split('\n')
    .map((line, at) => String.fromCharCode(origins?.[at] ?? at + 1).repeat(line.length + 1))
    .join('');
  const moved = applySplices(
    numbers,
    splices.map(({ start, end, pieces }) => ({
      start,
      end,
      pieces: pieces.map((it) => (typeof it === 'string' ? numbers[start].repeat(it.length) : it)),
    })),
  );
  return [...edited.matchAll(/(?<=^|\n)[ \t]*/g)].map((it) =>
    moved.charCodeAt(it.index + it[0].length),
  );
}

/** Source files, instrumented and joined into one script. */
export class Editable {
  readonly code: string;
  readonly sites: Site[] = [];
  private readonly parts = new Map<string, { offset: number; insertions: Insertion[] }>();

  /** The first file is the program's own. `expose` is as for `compile`. */
  constructor(files: SourceFile[], expose: string[], hooks: readonly HookName[]) {
    const { sites } = this;
    const names = files.map(({ file }) => file);
    this.code = `const ${HOOKS}=globalThis.${HOOKS},__kataFiles=[`;
    for (const [index, { file, text, additions }] of files.entries()) {
      const hooked = instrument(text, { hooks, file, sites })?.insertions ?? [];
      const insertions = [...hooked, ...additions].sort(([a], [b]) => a - b);
      const strict = languageOf(file) === 'ts' ? '"use strict";' : '';
      // The brackets have V8 compile the function at once, rather than read it twice.
      this.code += `[${JSON.stringify(localImports(file, text, additions, names))},(function(module,exports,require){${strict}`;
      this.parts.set(file, { offset: this.code.length, insertions });
      const splices = insertions.map(([at, it]) => ({ start: at, end: at, pieces: [it] }));
      this.code += `${applySplices(text, splices)}${index === 0 ? footer(expose) : ''}\n})],`;
    }
    this.code += `];${files.length > 1 ? LOADER : LONE_LOADER}`;
  }

  /** The same change, made to `code`. It must have been instrumented with `step` alone. */
  translate(file: string, splices: Splice[]): Splice[] {
    const piece = (it: Piece): Piece =>
      typeof it === 'string'
        ? it.replaceAll('while (', `while (${HOOKS}.step(0),`)
        : this.locate(file, it);
    return splices.map((it) => ({ ...this.locate(file, it), pieces: it.pieces.map(piece) }));
  }

  /** What was inserted at either end stays outside, unless it closes a brace that opened inside. */
  private locate(file: string, { start, end, statementStart = start }: Span): Span {
    const { offset, insertions } = this.parts.get(file)!;
    let [before, inside, depth] = [offset, 0, 0];
    for (const [at, text] of insertions) {
      if (at > end || (at === end && depth <= 0)) break;
      if (at <= start) before += text.length;
      else inside += text.length;
      if (at > statementStart) depth += text.split('{').length - text.split('}').length;
    }
    return { start: start + before, end: end + before + inside };
  }
}

/** Each file is `[its local imports, its code]`, and is run once. */
const LOADER = `(function load(index,own){
const file=__kataFiles[index];
if(!file[2]){file[2]=own??{exports:{}};
file[1].call(file[2].exports,file[2],file[2].exports,Object.assign((id)=>Object.hasOwn(file[0],id)?load(file[0][id]):require(id),require))}
return file[2].exports})(0,module)`;

/** It is compiled again for every edit, so the usual program gets a short one. */
const LONE_LOADER = '__kataFiles[0][1].call(exports,module,exports,require)';

/** For each relative path that the file names, the index of the file that it leads to. */
function localImports(
  file: string,
  text: string,
  additions: Insertion[],
  files: string[],
): Record<string, number> {
  const stem = (name: string): string => name.replace(SOURCE_FILE, '').replace(/[\\/]index$/, '');
  const ids = `${text}${additions.join()}`.matchAll(/require\(\s*['"`](\.[^'"`]*)/g);
  const pairs = [...ids].map(([, id]): [string, number] => {
    const wanted = stem(path.resolve(path.dirname(file), id));
    return [id, files.findIndex((it) => stem(it) === wanted)];
  });
  return Object.fromEntries(pairs.filter(([, index]) => index >= 0));
}
