// The code in a lesson, and a call with which to watch it run.
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { readText } from '../../support/decode';
import { UserError } from '../../support/errors';
import { parse } from '../syntax/parse';
import type { Lesson } from './lessons';

export interface Template {
  /** Of the first function or class that it exports. */
  name: string;
  code: string;
  /** From `patterns/calls.txt`. */
  call?: string;
}

export function templatesOf({ text }: Lesson): Template[] {
  const calls = readText(path.join(packageRoot, 'patterns', 'calls.txt')).split('\n');
  return [...text.matchAll(/^```ts\n([^]*?)\n```$/gm)].flatMap(([, code]) => {
    const name = /^export (?:function|class) (\w+)/m.exec(code)?.[1];
    if (!name) return [];
    return { name, code, call: calls.find((it) => new RegExp(`\\b${name}\\(`).test(it)) };
  });
}

/** A file that runs the statements of `call`, and prints the value of the last one. */
export function withCall({ code, name }: Template, call: string): string {
  const last = parse(call, 'ts')?.program.body.at(-1);
  if (last?.type !== 'ExpressionStatement') {
    throw new UserError(`Write JavaScript that ends in a call, such as ${name}(…).`);
  }
  const value = call.slice(last.expression.start!, last.expression.end!);
  return `${code}\n\n${call.slice(0, last.start!)}console.log(${value});\n`;
}
