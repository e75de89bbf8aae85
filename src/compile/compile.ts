import path from 'node:path';
import { build, type Loader, type Message, type Plugin, transform } from 'esbuild';
import { readText } from '../support/decode';
import { codeOf, UserError } from '../support/errors';
import { EXPOSE } from './evaluate';

/** A source file and its local imports as one CommonJS script. */
export interface Program {
  file: string;
  source: string;
  code: string;
  /** A source map whose sources are relative to the file's folder. */
  map: string;
  /** The local files that it imports, directly or not. */
  imports: string[];
  /** What the file declares at its top level. Filled in only when names are exposed. */
  declared: string[];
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

export const SOURCE_FILE = /\.(?:[cm]?[jt]s|[jt]sx)$/i;

const LOCAL_PATH = /(?:\bfrom|\bimport|\brequire)[\s(]*['"`](?:[./]|[a-z]:)/i;
const DECLARATION = /^(?:async )?(?:function\*?|class|var|let|const) ([\p{ID_Continue}$]+)/gmu;

/** Changes the text of the file, and of each local import, before it is compiled. */
export type Rewrite = (source: string, file: string) => string;

/** Transpiles without checking types. `expose` names top-level values to hand out unexported. */
export async function compile(
  file: string,
  expose: string[] = [],
  rewrite: Rewrite = (source) => source,
): Promise<Program> {
  const source = readSource(file);
  const folder = path.dirname(file);
  const loader = loaderOf(file);
  const options = {
    format: 'cjs',
    target: `node${process.versions.node}`,
    charset: 'utf8',
    logLevel: 'silent',
    // Given here so that no nearby tsconfig.json counts: LeetCode's TypeScript is strict code, and
    // its JavaScript is sloppy.
    tsconfigRaw: { compilerOptions: { alwaysStrict: loader !== 'js', target: 'ES2024' } },
  } as const;
  const sourcefile = path.basename(file);

  try {
    // The file alone goes first, so that an unclosed bracket cannot swallow the footer.
    const alone =
      expose.length > 0 && (await transform(source, { ...options, loader, sourcefile }));
    const { outputFiles, metafile } = await build({
      ...options,
      stdin: {
        contents: rewrite(source, file) + footer(expose),
        loader,
        resolveDir: folder,
        sourcefile,
      },
      absWorkingDir: folder,
      outfile: 'program.js',
      write: false,
      // Bundling turns a top-level `const` into `var`, so a file that stands alone is spared it.
      ...(LOCAL_PATH.test(source) && { bundle: true, packages: 'external' }),
      platform: 'node',
      treeShaking: false,
      sourcemap: 'external',
      metafile: true,
      plugins: [decodeImports(rewrite)],
    });
    const [map, code] = outputFiles.map((output) => output.text);
    const inputs = Object.keys(metafile.inputs).map((input) => path.resolve(folder, input));
    return {
      file,
      source,
      code,
      map,
      imports: inputs.filter((input) => input !== file),
      declared: alone ? declaredIn(alone.code) : [],
    };
  } catch (error) {
    const [first] = (error as { errors?: Message[] }).errors ?? [];
    throw first ? toCompileError(first, folder) : error;
  }
}

export function isTypeScript(file: string): boolean {
  return /\.[cm]?tsx?$/i.test(file);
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

function loaderOf(file: string): Loader {
  return isTypeScript(file) ? 'ts' : 'js';
}

function footer(names: string[]): string {
  if (names.length === 0) return '';
  const fields = names.map((name) => `${name}: typeof ${name} === 'undefined' ? void 0 : ${name}`);
  return `\n;${EXPOSE}({ ${fields.join(', ')} });`;
}

/** esbuild starts top-level statements in the first column, and names its own helpers `__x`. */
function declaredIn(code: string): string[] {
  const names = [...code.matchAll(DECLARATION)].map((match) => match[1]);
  return [...new Set(names)].filter((name) => !/^__|^import_|_exports$|_default$/.test(name));
}

/** esbuild itself reads only UTF-8. */
function decodeImports(rewrite: Rewrite): Plugin {
  return {
    name: 'decode-imports',
    setup(bundler) {
      bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, (args) => ({
        contents: rewrite(readText(args.path), args.path),
        loader: loaderOf(args.path),
      }));
    },
  };
}

function toCompileError({ text, location }: Message, folder: string): CompileError {
  if (!location) return new CompileError(text);
  // esbuild counts columns in bytes.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length + 1;
  const file = path.resolve(folder, location.file);
  return new CompileError(text, { file, line: location.line, column });
}
