import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import stringWidth from 'string-width';
import { readText } from '../support/decode';
import { isFile } from '../support/files';
import type { Location, Program } from './compile';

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
  const file = [entry.originalSource, safelyDecoded(entry.originalSource)]
    .map((name) => path.resolve(folder, name))
    .find(isFile);
  if (!file) return undefined;
  return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}

function safelyDecoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** The line with its neighbours, and a caret under the column. */
export function codeFrame({ file, line, column }: Location): string {
  const lines = isFile(file) ? readText(file).split('\n') : [];
  const numberWidth = String(line + 1).length;
  const plain = (text: string): string => text.replaceAll('\t', '  ');
  return lines
    .flatMap((text, index) => {
      const number = index + 1;
      if (Math.abs(number - line) > 1 || (number !== line && text.trim() === '')) return [];
      const row = `${number === line ? '>' : ' '} ${String(number).padStart(numberWidth)} | `;
      if (number !== line) return [row + plain(text)];
      const indent = ' '.repeat(stringWidth(plain(text.slice(0, column - 1))));
      return [row + plain(text), `  ${' '.repeat(numberWidth)} | ${indent}^`];
    })
    .join('\n');
}
