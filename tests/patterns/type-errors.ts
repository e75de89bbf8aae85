import path from 'node:path';
import ts from 'typescript';

const root = path.join(__dirname, '..', '..');

/** Type-checks each source as a module of its own, all in one strict program. */
export function typeErrors(sources: Record<string, string>) {
  // TypeScript writes paths with forward slashes on every system.
  const inRoot = (file: string) => path.join(root, file).replaceAll(path.sep, '/');
  const files = new Map(Object.entries(sources).map(([name, code]) => [inRoot(name), code]));
  const options: ts.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2024.d.ts'],
    module: ts.ModuleKind.CommonJS,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    noUnusedLocals: true,
    noUnusedParameters: true,
    skipLibCheck: true,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const globals = inRoot('entries/practice.d.ts');
  const program = ts.createProgram([...files.keys(), globals], options, host);
  return ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host));
}
