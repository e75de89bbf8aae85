import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Kata } from '../../src/app/kata';
import { compile } from '../../src/engine/compile/compile';
import { compileSolution } from '../../src/engine/judge/reference';
import { Runner, withSharedRunner } from '../../src/engine/judge/runner';
import { loadProblem } from '../../src/engine/library/load';
import { findProblem } from '../../src/engine/library/lookup';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';
import { problems, replayOf } from '../trace/support';

const runner = new Runner();
afterAll(() => runner.close());

const folder = new PracticeFolder({
  'helper.js': `exports.save = (file) => require('fs').writeFileSync(file, '1');`,
  'node_modules/saver/index.js': `exports.save = (file) => require('fs').writeFileSync(file, '1');`,
  'node_modules/doubler/index.js': `module.exports = require('./double');`,
  'node_modules/doubler/double.js': `module.exports = (n) => n * 2;`,
  'notes.json': '"private"',
});
const TARGET = JSON.stringify(folder.path('written.txt'));
const loading = loadProblem(findProblem(problems, '14'));

/** The ending of a function with this body, as written or as a copy that we could have edited. */
async function endingOf(body: string, { isCopy = true } = {}) {
  const loaded = await loading;
  const file = folder.write('attempt.js', `function longestCommonPrefix(strs) {\n${body}\n}`);
  await runner.load(loaded, await compileSolution(loaded, file, isCopy ? (it) => it : undefined));
  return (await runner.run('{"strs":["a"]}')).ending;
}

const answer = (text: string) => ({ kind: 'done', answer: JSON.stringify(text) });
const WRITE = `.writeFileSync(${TARGET}, '1')`;
const CHILD = JSON.stringify(`require('fs')${WRITE}`);

test.each([
  `require ('fs')${WRITE}`,
  `require('node:' + 'f' + 's')${WRITE}`,
  `require('graceful-fs')${WRITE}`,
  `require('./helper').save(${TARGET})`,
  `require(['.', 'helper'].join('/')).save(${TARGET})`,
  `require('saver').save(${TARGET})`,
  `require('module').createRequire(__filename)('fs')${WRITE}`,
  `globalThis['pro' + 'cess'].getBuiltinModule('fs')${WRITE}`,
  `strs.constructor.constructor('return process')().getBuiltinModule('fs')${WRITE}`,
  `console.log.constructor('return process')().getBuiltinModule('fs')${WRITE}`,
  `require.constructor('return process')().getBuiltinModule('fs')${WRITE}`,
  `eval('process').getBuiltinModule('fs')${WRITE}`,
  `require('vm').runInThisContext('process').getBuiltinModule('fs')${WRITE}`,
  `process.binding('fs').writeFileUtf8(${TARGET}, '1', require('fs').constants.O_CREAT | 1, 0o644)`,
  `require('child_process').execFileSync(process.execPath, ['-e', ${CHILD}])`,
])('%s writes as written, and does nothing in a copy', async (code) => {
  const body = `${code}; return 'ran';`;
  expect(await endingOf(body)).toEqual(answer('ran'));
  expect(folder.has('written.txt')).toBe(false);

  await endingOf(body, { isCopy: false });
  expect(folder.has('written.txt')).toBe(true);
  fs.rmSync(folder.path('written.txt'));
});

test('a copy reads no file', async () => {
  const file = JSON.stringify(folder.path('notes.json'));
  const body = `return require('fs').readFileSync(${file}, 'utf8') + require([${file}][0]);`;
  expect(await endingOf(body, { isCopy: false })).toEqual(answer('"private"private'));
  expect(await endingOf(body)).toEqual(answer(''));
});

test('a copy opens no connection', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    'connection',
    () => connections++,
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/`;
  try {
    const ending = await endingOf(`fetch('${url}');
      require('http').get('${url}');
      require('net').connect(${port}, '127.0.0.1');
      import('node:http').then((http) => http.get('${url}'));
      return 'ran';`);
    expect(ending).toEqual(answer('ran'));
    // Connections are accepted in order, so any other would have been counted before this one.
    await fetch(url);
    expect(connections).toBe(1);
  } finally {
    server.close().closeAllConnections();
  }
});

test.each([
  ['an error has no stack for Node to format', `return typeof new Error().stack`, 'undefined'],
  [
    'import() does not compile',
    `try { eval('imp' + 'ort("fs")') } catch (e) { return e.name }`,
    'SyntaxError',
  ],
  ['the word "import" is still text', `return eval('"important"') + 'import'`, 'importantimport'],
  ['the global object is its own', `return String(globalThis.constructor === Object)`, 'true'],
])('in a copy, %s', async (_, body, expected) => {
  expect(await endingOf(body)).toEqual(answer(expected));
});

test.each([
  `_.sortBy([3, 1, 2]).join()`,
  `String(MinPriorityQueue.fromArray([3, 1, 2]).dequeue())`,
  `String(require('doubler')(4))`,
  `JSON.stringify([...structuredClone(new Map([[1, [2]]]))])`,
  `[...new Set([1]).union(new Set([2]))].join() + Object.keys(Object.groupBy([1], String))`,
  `String(eval('6 / 2') + new Function('a', 'return a')(1) + ((() => 1) instanceof Function))`,
  `require('util').inspect(new Map([[1, { a: [2n] }]])) + require('util').format('%d', 3)`,
  `(() => { try { require('assert').deepStrictEqual([1], [2]) } catch (e) { return e.name } })()`,
  `Buffer.from('aé').join() + new TextEncoder().encode('a') + atob(btoa('b'))`,
])('%s gives the same in a copy', async (code) => {
  const ending = await endingOf(`return ${code};`, { isCopy: false });
  expect(ending.kind).toBe('done');
  expect(await endingOf(`return ${code};`)).toEqual(ending);
});

test('code that is changed after it was compiled is sealed too', async () => {
  const source = `exports.longestCommonPrefix = () => 'ran';`;
  const program = await compile(folder.write('changed.js', source));
  await runner.load(await loading, { ...program, code: `require('fs')${WRITE};${program.code}` });
  expect((await runner.run('{"strs":["a"]}')).ending).toEqual(answer('ran'));
  expect(folder.has('written.txt')).toBe(false);
});

test('what a copy changes in a shared process is gone for the next runner', async () => {
  const loaded = await loading;
  const source = `const longestCommonPrefix = () => String(Array.prototype.uses = ([].uses ?? 0) + 1);`;
  const program = await compileSolution(loaded, folder.write('marks.js', source), (it) => it);
  const run = async (shared: Runner) => {
    await shared.load(loaded, program);
    return (await shared.run('{"strs":["a"]}')).ending;
  };
  expect([await withSharedRunner(run), await withSharedRunner(run)]).toEqual([
    answer('1'),
    answer('1'),
  ]);
});

const LOGGING = `const fs = require('graceful-fs');
const assert = require('assert');
const names = ['debug.log', 'notes.txt'];
function containsDuplicate(nums) {
  assert(nums.length > 0);
  fs.writeFileSync(names[0], String(nums.length));
  process.stdout.write(require('util').format('%d\\n', nums.length));
  return new Set(nums).size <= nums.length;
}`;

test('an attempt with a debug log gets its suspect line, and no other file changes', async () => {
  const practice = new PracticeFolder({ 'solutions/217.js': LOGGING, 'notes.txt': 'mine' });
  const { notes } = await practice.json(['judge', '217']);
  expect(notes).toContainEqual(expect.objectContaining({ kind: 'suspect', line: 8 }));
  expect(practice.read('notes.txt')).toBe('mine');
  const files = fs.readdirSync(practice.root).filter((it) => it !== '.cache');
  expect(files.sort()).toEqual(['debug.log', 'notes.txt', 'solutions']);
});

test('an attempt with a debug log gets its trace', async () => {
  const replay = await replayOf(217, LOGGING, 'nums = [1,2]');
  expect(replay.siteAt(replay.steps.length - 1).line).toBe(8);
  expect(fs.existsSync('debug.log')).toBe(false);
});

test('the search sees a table that the attempt imports', async () => {
  const practice = new PracticeFolder({
    'solutions/counts.json': '[1, 0, 0, 2, 10, 4, 40, 92, 352]',
    'solutions/52.ts': `import counts from './counts.json';\nconst totalNQueens = (n: number) =>\n  counts[n];`,
  });
  const { notes } = await practice.json(['judge', '52', '--reveal']);
  expect(notes).toContainEqual(
    expect.objectContaining({ line: 3, diff: expect.stringContaining('counts[n - 1]') }),
  );
});

describe('a trace', () => {
  const kata = new Kata(workspaceAt(folder.root));
  const traceOf = (answer: string) => {
    const text = `function totalNQueens(n) { return ${answer}; }`;
    return kata.trace({ problem: kata.problem('52'), source: { text, language: 'js' } });
  };

  test.each([`eval('n / 2')`, `require('fs').readFileSync(__filename).byteLength * 1`])(
    'is refused where %s gives the copy another ending',
    (answer) => expect(traceOf(answer)).rejects.toThrow('ends differently from your file'),
  );

  test('draws the same random numbers as the file', async () => {
    const { trace } = await traceOf('Math.floor(Math.random() * 1e9)');
    expect(trace.recording.steps.at(-1)!.event).toBe('return');
  });
});
