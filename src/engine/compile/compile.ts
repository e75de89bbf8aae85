import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import type { BuildResult, Message, Plugin } from 'esbuild';
import { engineCache } from '../../support/cache';
import { readText } from '../../support/decode';
import { codeOf, UserError } from '../../support/errors';
import { isFile } from '../../support/files';
import { languageOf } from '../syntax/parse';
import { forEsbuild } from './esbuild-faults';
import { EXPOSE, NODE_CLASSES } from './script';

/** A source file and its local imports as one CommonJS script. */
export interface Program {
  file: string;
  source: string;
  code: string;
  /** A source map whose sources are relative to the file's folder. */
  map: string;
  /** The local files that it imports, directly or not. */
  imports: string[];
  /** A hash of the code, where it is only the files as they were written. See `isAsWritten`. */
  stamp?: string;
}

/** Any other code is ours, and may do what its author never meant, so the runner seals it in. */
export function isAsWritten({ code, stamp }: Program): boolean {
  return stamp === stampOf(code);
}

function stampOf(code: string): string {
  return createHash('sha1').update(code).digest('base64');
}

export interface Location {
  file: string;
  line: number;
  /** Counts from 1. */
  column: number;
}

export class CompileError extends Error {
  constructor(
    message: string,
    readonly location?: Location,
  ) {
    super(message);
  }
}

const NO_AWAIT =
  'The judge cannot run an await that is outside a function. Remove it, or move it into an async function that the judge does not call.';

export const SOURCE_FILE = /\.(?:[cm]?[jt]s|[jt]sx)$/i;

/** Changes the text of the file, and of each local import, before it is compiled. */
export type Rewrite = (source: string, file: string) => string;

/** Transpiles without checking types. `expose` names top-level values to hand out unexported. */
export async function compile(
  file: string,
  expose: string[] = [],
  rewrite?: Rewrite,
): Promise<Program> {
  const source = readSource(file);
  if (rewrite) return compileText(file, source, expose, rewrite);
  const slot = `${path.basename(path.dirname(file))}.${path.basename(file)}.program`;
  const sources = [file, source, ...expose];
  const known = engineCache.recall<{ program: Program; helpers: Helpers }>(slot, sources);
  if (known && areUnchanged(known.helpers, file)) return known.program;

  const helpers: Helpers = { texts: new Map(), neighbours: neighboursOf(file) };
  const program = await compileText(file, source, expose, (text, name) => {
    if (name !== file) helpers.texts.set(name, text);
    return text;
  });
  program.stamp = stampOf(program.code);
  const isBeside = (it: string): boolean => path.dirname(it) === path.dirname(file);
  if (program.imports.every((it) => isBeside(it) && helpers.texts.has(it))) {
    engineCache.store(slot, sources, { program, helpers });
  }
  return program;
}

/** The files that a program imports, and those beside it, since a new one may win an import. */
interface Helpers {
  texts: Map<string, string>;
  neighbours: string;
}

function areUnchanged({ texts, neighbours }: Helpers, file: string): boolean {
  if (texts.size > 0 && neighbours !== neighboursOf(file)) return false;
  return [...texts].every(([name, text]) => isFile(name) && readSource(name) === text);
}

function neighboursOf(file: string): string {
  return readdirSync(path.dirname(file)).join('/');
}

async function compileText(
  file: string,
  source: string,
  expose: string[],
  rewrite: Rewrite,
): Promise<Program> {
  if (source.slice(0, 2).includes('\0')) {
    throw new CompileError('The file is UTF-16 with no byte order mark. Save it as UTF-8.');
  }
  const { build, transform } = await import('esbuild');
  const folder = path.dirname(file);
  const loader = languageOf(file);
  const options = {
    format: 'cjs',
    target: `node${process.versions.node}`,
    charset: 'utf8',
    logLevel: 'silent',
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(file).href),
      'import.meta.filename': JSON.stringify(file),
      'import.meta.dirname': JSON.stringify(folder),
      'import.meta.main': 'false',
    },
    // Given here so that no nearby tsconfig.json counts: LeetCode's TypeScript is strict code, and
    // its JavaScript is sloppy.
    tsconfigRaw: { compilerOptions: { alwaysStrict: loader !== 'js', target: 'ES2024' } },
  } as const;
  const sourcefile = path.basename(file);

  const prepare: Rewrite = (text, name) => forEsbuild(rewrite(text, name), name);
  const rewritten = prepare(source, file);
  let names = expose;
  const transpile = (bundle: boolean): Promise<BuildResult<{ write: false; metafile: true }>> =>
    build({
      ...options,
      stdin: {
        contents: rewritten + footer(names),
        loader,
        resolveDir: folder,
        sourcefile,
      },
      absWorkingDir: folder,
      outfile: 'program.js',
      write: false,
      ...(bundle && { bundle, packages: 'external', plugins: [decodeImports(prepare)] }),
      platform: 'node',
      treeShaking: false,
      sourcemap: 'external',
      metafile: true,
    });

  try {
    // The file alone goes first, so that an unclosed bracket cannot swallow the footer.
    if (expose.length > 0) {
      const { code } = await transform(forEsbuild(source, file), {
        ...options,
        loader,
        sourcefile,
      });
      // Not those that are only types, which an import may bring in but the footer cannot name.
      const words = new Set(code.split(/\W/));
      names = [...expose, ...NODE_CLASSES.filter((name) => words.has(name))];
    }
    // Bundling turns a top-level `const` into `var`, so a file that stands alone is spared it.
    const alone = await transpile(false);
    const hasHelpers = alone.metafile.outputs['program.js'].imports.some(
      (it) => it.path.startsWith('.') || path.isAbsolute(it.path),
    );
    const { outputFiles, metafile } = hasHelpers ? await transpile(true) : alone;
    const [map, code] = outputFiles.map((output) => output.text);
    const inputs = Object.keys(metafile.inputs).map((input) => path.resolve(folder, input));
    const imports = inputs.filter((input) => input !== file);
    return { file, source, code, map, imports };
  } catch (error) {
    const [first] = (error as { errors?: Message[] }).errors ?? [];
    throw first ? toCompileError(first, folder) : error;
  }
}

function readSource(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw new UserError(
      `Cannot read ${file} (${codeOf(error)}). Check the path and its permissions.`,
    );
  }
}

/** The code that hands out these top-level values. */
export function footer(names: string[]): string {
  if (names.length === 0) return '';
  const fields = names.map((name) => `${name}: typeof ${name} === 'undefined' ? void 0 : ${name}`);
  return `\n;${EXPOSE}({ ${fields.join(', ')} });`;
}

/** esbuild itself reads only UTF-8. */
function decodeImports(rewrite: Rewrite): Plugin {
  return {
    name: 'decode-imports',
    setup(bundler) {
      bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, (args) => ({
        contents: rewrite(readText(args.path), args.path),
        loader: languageOf(args.path),
      }));
    },
  };
}

function toCompileError({ text, location }: Message, folder: string): CompileError {
  if (!location) return new CompileError(text);
  // esbuild counts columns in bytes.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length + 1;
  const file = path.resolve(folder, location.file);
  return new CompileError(text.startsWith('Top-level await') ? NO_AWAIT : text, {
    file,
    line: location.line,
    column,
  });
}

/** A place in compiled code. Both count from 1, as in a stack trace. */
export interface Position {
  line: number;
  column: number;
}

/** Where a place in the compiled code came from, if it came from a source file at all. */
export function locate(program: Program, { line, column }: Position): Location | undefined {
  const map = new SourceMap(JSON.parse(program.map) as SourceMapPayload);
  const entry = map.findEntry(line - 1, column - 1);
  if (!('originalSource' in entry) || entry.generatedLine !== line - 1) return undefined;
  const folder = path.dirname(program.file);
  // esbuild may write a source's name as a URL.
  const file = [entry.originalSource, unescape(entry.originalSource)]
    .map((name) => path.resolve(folder, name))
    .find(isFile);
  if (!file) return undefined;
  return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}

/** esbuild numbers a variable that hides another, and an error's message then has that name. */
export function withOwnNames({ source, code, map }: Program, message: string): string {
  const { names } = JSON.parse(map) as SourceMapPayload;
  const [written, compiled] = [source, code].map((it) => new Set(it.split(/[^\w$]/)));
  return message.replace(/[\w$]+\d\b/g, (word) => {
    if (written.has(word) || !compiled.has(word)) return word;
    const stems = names.filter((it) => word.startsWith(it) && /^\d+$/.test(word.slice(it.length)));
    return stems.sort().at(-1) ?? word;
  });
}
