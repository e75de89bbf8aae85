import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Deque } from '@datastructures-js/deque';
import {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from '@datastructures-js/priority-queue';
import { transformSync } from 'esbuild';
import { load } from 'js-yaml';
import { ListNode, TreeNode } from '../../src/engine/spec/nodes';

export const folder = path.join(__dirname, '..', '..', 'patterns');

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
  const script = transformSync(code, { loader: 'ts', format: 'cjs' }).code;
  const module = { exports: {} };
  const queues = { MaxPriorityQueue, MinPriorityQueue, PriorityQueue };
  const scope = { module, ListNode, TreeNode, Deque, ...queues, ...extraGlobals };
  new Function(...Object.keys(scope), `'use strict';${script}`)(...Object.values(scope));
  return module.exports;
}
