import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Deque } from '@datastructures-js/deque';
import {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from '@datastructures-js/priority-queue';
import { load } from 'js-yaml';
import ts from 'typescript';
import { ListNode, TreeNode } from '../../src/engine/spec/nodes';

const root = path.join(__dirname, '..', '..');
export const folder = path.join(root, 'patterns');

interface FrontMatter {
  title: string;
  summary: string;
  order: number;
  pattern?: boolean;
}

function readLesson(file: string) {
  const text = readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n');
  const [, frontMatter, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(text)!;
  const blocks = [...body.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code);
  return { name: path.basename(file, '.md'), ...(load(frontMatter) as FrontMatter), body, blocks };
}

export const lessons = readdirSync(folder)
  .filter((file) => file.endsWith('.md') && file !== 'README.md')
  .map(readLesson);

/** Runs one block alone, with what LeetCode predefines, and returns its exports. */
export function runBlock(code: string, extraGlobals = {}) {
  const { outputText } = ts.transpileModule(code, {
    compilerOptions: { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.CommonJS },
  });
  const exports = {};
  const queues = { MaxPriorityQueue, MinPriorityQueue, PriorityQueue };
  const scope = { exports, ListNode, TreeNode, Deque, ...queues, ...extraGlobals };
  new Function(...Object.keys(scope), `'use strict';${outputText}`)(...Object.values(scope));
  return exports;
}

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
