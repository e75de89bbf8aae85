// The process behind `TypeService`. It checks with the flags and globals of `kata judge --types`.
import os from 'node:os';
import path from 'node:path';
import type TypeScript from 'typescript';
import type { TypeFact, TypeQuestion } from './type-service';

async function answerer(): Promise<(question: TypeQuestion) => TypeFact[]> {
  const { default: ts } = await import('typescript');
  const { ambientFiles, LEETCODE_FLAGS } = await import('../../engine/feedback/types');
  const ambient = ambientFiles();
  const open = { file: '', text: '' };
  const read = (file: string): string | undefined =>
    file === open.file ? open.text : ts.sys.readFile(file);
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => LEETCODE_FLAGS,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [open.file, ...ambient],
    // The learner's helpers may change too. Declarations do not.
    getScriptVersion: (file) => (file.endsWith('.d.ts') ? '' : (read(file) ?? '')),
    getScriptSnapshot: (file) => {
      const text = read(file);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
  });
  const words = ts.displayPartsToString;

  return ({ ask, text, offset, name, ...question }) => {
    // TypeScript writes paths with forward slashes on every system.
    const file = question.file.replaceAll(path.sep, '/');
    Object.assign(open, { file, text });
    const spanOf = ({ start = offset, length = 0 }: Partial<TypeScript.TextSpan> = {}) =>
      ({ from: start, to: start + length }) as const;

    if (ask === 'errors') {
      const syntax = service.getSyntacticDiagnostics(file);
      return (syntax.length > 0 ? syntax : service.getSemanticDiagnostics(file)).map((error) => ({
        ...spanOf(error),
        text: ts.flattenDiagnosticMessageText(error.messageText, '\n'),
      }));
    }
    if (ask === 'completions') {
      const found = service.getCompletionsAtPosition(file, offset, {});
      return (found?.entries ?? []).map(({ name, kind, sortText }) => ({
        ...spanOf(),
        text: name,
        kind,
        rank: Number(sortText.replace(/^z/, '9')),
      }));
    }
    const info = name
      ? service.getCompletionEntryDetails(file, offset, name, {}, undefined, {}, undefined)
      : service.getQuickInfoAtPosition(file, offset);
    if (!info) return [];
    const span = spanOf('textSpan' in info ? info.textSpan : undefined);
    return [{ ...span, text: words(info.displayParts), detail: words(info.documentation) }];
  };
}

// Before the compiler loads, which is most of its work.
os.setPriority(os.constants.priority.PRIORITY_LOW);
const ready = answerer();
process.on('message', async (question: TypeQuestion) => process.send!((await ready)(question)));
