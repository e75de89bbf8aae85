import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import ts from 'typescript';
import type { Note } from '../judge/result';
import { languageOf } from '../syntax/parse';

const MAX_ERRORS = 10;

/** LeetCode's flags. It does not turn on `strict`, so a possible `null` is no error there. */
export const LEETCODE_FLAGS: ts.CompilerOptions = {
  strict: false,
  alwaysStrict: true,
  strictBindCallApply: true,
  strictFunctionTypes: true,
  target: ts.ScriptTarget.ES2024,
  lib: ['lib.es2024.d.ts'],
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  types: [],
  skipLibCheck: true,
  noEmit: true,
};

/** What LeetCode predefines. */
export function ambientFiles(): string[] {
  return [
    path.join(packageRoot, 'entries', 'globals.d.ts'),
    path.join(path.dirname(require.resolve('@types/node/package.json')), 'index.d.ts'),
  ];
}

/** The errors that LeetCode's compiler would raise. This module loads slowly, so import it late. */
export function typeNotes(file: string): Note[] {
  if (languageOf(file) === 'js') return [{ kind: 'types', isTypeScript: false }];
  const program = ts.createProgram([file, ...ambientFiles()], LEETCODE_FLAGS);
  const errors = program
    .getSourceFiles()
    .filter((source) => !source.isDeclarationFile)
    .flatMap((source) => program.getSemanticDiagnostics(source));
  if (errors.length === 0) return [{ kind: 'types', isTypeScript: true }];

  return errors.slice(0, MAX_ERRORS).map(({ file: source, start = 0, code, messageText }) => {
    const { line, character } = source!.getLineAndCharacterOfPosition(start);
    const location = {
      file: path.resolve(source!.fileName),
      line: line + 1,
      column: character + 1,
    };
    const message = ts.flattenDiagnosticMessageText(messageText, ' ');
    return { kind: 'type-error', location, code, message };
  });
}
