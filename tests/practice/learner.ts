import fs from 'node:fs';
import { type Action, formatEvent } from '../../src/app/progress/events';
import { DAY_MS, MINUTE_MS } from '../../src/app/time';
import { PracticeFolder, shipped } from '../support/practice-folder';

export const LOG = 'solutions/progress.jsonl';
export const QUEENS = 'solutions/0052-n-queens-ii.ts';
export const TWO_SUM = 'solutions/0001-two-sum.ts';

export const STUB = shipped('0052-n-queens-ii/stub.ts');
export const RIGHT = shipped('0052-n-queens-ii/solution2.ts');
export const RIGHT_TWO_SUM = shipped('0001-two-sum/solution2.ts');
export const returning = (answer: number) => `function totalNQueens(n) { return ${answer}; }\n`;
/** Passes both examples, and nothing else. */
export const EXAMPLES_ONLY = 'function totalNQueens(n) { return n === 4 ? 2 : 1; }\n';

/** A folder whose study list `drill` holds problems 1 and 52, whatever else the library has. */
export function drillFolder(files: Record<string, string> = {}) {
  const folder = new PracticeFolder(files);
  for (const name of ['0001-two-sum', '0052-n-queens-ii']) {
    const readme = `problems/${name}/README.md`;
    folder.copyProblem(name);
    folder.write(readme, folder.read(readme).replace(/^lists: .*/m, 'lists: [drill]'));
  }
  return folder;
}

/** Lines of a log, a minute apart, starting some time ago. */
export function logOf(msAgo: number, ...actions: Action[]) {
  const first = Date.now() - msAgo;
  return actions.map((it, index) => formatEvent({ ...it, at: first + index * MINUTE_MS })).join('');
}

export function solved(problem: number, daysAgo: number) {
  return logOf(
    daysAgo * DAY_MS,
    { type: 'start', problem, difficulty: 'hard' },
    { type: 'run', problem, file: 'solutions/old.ts', hash: 'old', verdict: 'accepted' },
  );
}

export function eventsIn(folder: PracticeFolder) {
  const lines = folder.has(LOG) ? folder.read(LOG).trimEnd().split('\n') : [];
  return lines.map((line) => JSON.parse(line));
}

export function verdictsIn(folder: PracticeFolder) {
  return eventsIn(folder).flatMap(({ verdict }) => verdict ?? []);
}

export async function statusOf(folder: PracticeFolder, problem: number) {
  return (await folder.json(['list'])).find(({ number }) => number === problem).status;
}

/** The content of every file under a folder, the archive included. */
export function contentsOf(folder: PracticeFolder, name = 'solutions') {
  if (!folder.has(name)) return [];
  return fs
    .readdirSync(folder.path(name), { recursive: true, encoding: 'utf8' })
    .filter((it) => fs.statSync(folder.path(`${name}/${it}`)).isFile())
    .map((it) => folder.read(`${name}/${it}`));
}

/**
 * Options that run `patch` in the command's process before it starts, with `fs` in scope. Tests
 * may run as root, whom no permission stops, so a disk's faults are injected.
 */
export function withPatch(folder: PracticeFolder, patch: string) {
  const file = folder.write('patch.cjs', `const fs = require('node:fs');\n${patch}`);
  const { NODE_OPTIONS = '' } = process.env;
  return { env: { NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(file)}` } };
}

/** A disk that refuses every write under `solutions/`, after taking the first `bytes` of it. */
export function failingDisk(folder: PracticeFolder, code: string, bytes = 0) {
  return withPatch(
    folder,
    `const { openSync, writeFileSync } = fs;
    const ours = new Set();
    const isOurs = (file) => ours.has(file) || String(file).includes('solutions');
    fs.openSync = (file, flags, ...rest) => {
      const descriptor = openSync(file, flags, ...rest);
      if (isOurs(file) && /^a/.test(flags)) ours.add(descriptor);
      return descriptor;
    };
    fs.writeFileSync = (file, data, options) => {
      if (!isOurs(file)) return writeFileSync(file, data, options);
      ours.delete(file);
      if (${bytes} > 0) writeFileSync(file, data.slice(0, ${bytes}), options);
      throw Object.assign(new Error('${code}: cannot write'), { code: '${code}', syscall: 'write' });
    };`,
  );
}
