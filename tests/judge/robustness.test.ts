import fs from 'node:fs';
import path from 'node:path';
import { isUntouchedStub } from '../../src/engine/library/untouched';
import { judgeSource, PracticeFolder, runProcess, shipped } from '../support/practice-folder';
import { SHRUNK, verdictIn, verdictOn } from '../support/verdict';

const RIGHT = 'function totalNQueens(n) { return [0, 1, 0, 0, 2, 10, 4, 40, 92, 352][n]; }';
const judgeQuickly = (problem, source) => verdictOn(problem, source, 'js', { timeScale: 0.1 });

describe('the watchdog', () => {
  test.each([
    ['one long call of a built-in', 'const a = []; a[4e9] = 1; return a.lastIndexOf(7);'],
    ['patched clocks', 'process.cpuUsage = performance.now = Date.now = () => 0; for (;;);'],
    [
      'a stack trace that never ends',
      'Object.defineProperty(Error, "stackTraceLimit", { set() { for (;;); } }); for (;;);',
    ],
  ])('ends %s', async (_, body) => {
    expect((await judgeQuickly(52, `function totalNQueens() { ${body} }`)).verdict).toBe(
      'time-limit',
    );
  });

  test('calls endless recursion by its name, though time runs out first', async () => {
    const { verdict, failure } = await judgeQuickly(
      133,
      `function cloneGraph(node) {
        return node && new _Node(node.val, node.neighbors.map((other) => cloneGraph(other)));
      }`,
    );
    expect([verdict, failure.location]).toEqual([
      'runtime-error',
      expect.stringMatching(/js:[12]:/),
    ]);
  });
});

describe('right code is accepted', () => {
  test.each([
    [
      'the guard of an ES module',
      `import { fileURLToPath } from 'node:url';
      if (process.argv[1] === fileURLToPath(import.meta.url)) throw new Error('demo');`,
    ],
    [
      "LeetCode's packages",
      `new Stack(); new LinkedList(); new DoublyLinkedList(); new EnhancedSet();
      for (const name of ['binary-search-tree', 'graph', 'trie']) require('@datastructures-js/' + name);`,
    ],
  ])('with %s', async (_, preamble) => {
    expect((await verdictOn(52, `${preamble}\n${RIGHT}`)).verdict).toBe('accepted');
  });

  test.each([
    'Array.prototype.toJSON = () => "spoilt"; Object.prototype.toJSON = () => 1;',
    'JSON.stringify = JSON.parse = Array.prototype.push = Array.isArray = Atomics.add = () => 0;',
  ])('after %s', async (patch) => {
    const twoSum = shipped('0001-two-sum/solution2.ts');
    expect((await verdictOn(1, `${patch}\n${twoSum}`)).verdict).toBe('accepted');
  });

  test('with a node class of its own, used on the input', async () => {
    const source = `class ListNode { constructor(val, next = null) { this.val = val; this.next = next; }
        values() { const all = []; for (let node = this; node; node = node.next) all.push(node.val); return all; } }
      const reverseList = (head) =>
        head instanceof ListNode ? head.values().reduce((next, val) => new ListNode(val, next), null) : null;`;
    expect((await verdictOn(206, source, 'js')).verdict).toBe('accepted');
  });

  test('with a node type that a helper declares', async () => {
    const folder = new PracticeFolder({
      'solutions/206.ts': `import { ListNode, same } from './types';\nsame();\n${shipped('0206-reverse-linked-list/solution2.ts')}`,
      'solutions/types.ts':
        'export interface ListNode { val: number }\nexport const same = () => 1;',
    });
    expect((await verdictIn(folder, 206)).verdict).toBe('accepted');
  });

  test('with 1 and 0 for a boolean, but only in JavaScript', async () => {
    const source = 'var containsDuplicate = (nums) => Number(new Set(nums).size < nums.length);';
    expect(await judgeSource(217, source, 'js')).toMatchObject({
      verdict: 'accepted',
      notes: [{ kind: 'loose-boolean' }],
    });
    expect((await verdictOn(217, source, 'ts')).verdict).toBe('wrong-answer');
  });

  test('with the digits of an integer in a string, but only in JavaScript', async () => {
    const source = `function singleNumber(nums) {
      const counts = {};
      for (const num of nums) counts[num] = (counts[num] ?? 0) + 1;
      return Object.keys(counts).find((key) => counts[key] === 1);
    }`;
    const { verdict, notes } = await verdictOn(136, source, 'js');
    expect(verdict).toBe('accepted');
    expect(notes).toContainEqual({ kind: 'loose-number', text: expect.stringContaining('keys') });
    expect((await verdictOn(136, source, 'ts')).verdict).toBe('wrong-answer');
    const padded = source.replace('return Object', "return '0' + Object");
    expect((await verdictOn(136, padded, 'js', SHRUNK)).failure.message).toContain('(a string)');
  });

  test('with a fraction in a string, if it is near enough, but only in JavaScript', async () => {
    const roundedTo = (digits) => `function findMedianSortedArrays(a, b) {
      const all = [...a, ...b].sort((x, y) => x - y);
      return ((all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2).toFixed(${digits});
    }`;
    const { verdict, notes } = await verdictOn(4, roundedTo(5), 'js');
    expect(verdict).toBe('accepted');
    expect(notes).toContainEqual({
      kind: 'loose-number',
      text: expect.stringContaining('toFixed'),
    });
    expect((await verdictOn(4, roundedTo(0), 'js')).failure.message).toContain('off by more');
    expect((await verdictOn(4, roundedTo(5), 'ts')).failure.message).toContain('(a string)');
  });
});

test('an await outside a function is refused in plain words, with its line', async () => {
  const { failure } = await judgeSource(52, `${RIGHT}\nawait 1;`);
  expect(failure).toMatchObject({ location: 'solutions/52.ts:2:1' });
  expect(failure.message).toContain('await that is outside a function');
});

test('a huge wrong answer ends the run, and is not matched item by item', async () => {
  const result = await verdictOn(15, 'var threeSum = () => _.times(3e5, (i) => [i, i, i]);', 'js');
  expect(result.failure.message).toContain('It has 300,000 items');
  expect(result.cases[1].verdict).toBe('not-run');
});

test('a very long string does not keep a stub from being recognised', () => {
  expect(isUntouchedStub(`const text = "${'a'.repeat(5e6)}";`)).toBe(false);
});

describe('a failure of ours', () => {
  function toolCopy(files: Record<string, string>) {
    const folder = new PracticeFolder(files).copyProblem('0052-n-queens-ii').copyTool();
    const node = (...args) =>
      runProcess(process.execPath, args, { cwd: folder.root, env: folder.env });
    return { folder, node };
  }

  test('an emptied or deleted bundle is built again', async () => {
    const { folder, node } = toolCopy({ 'solutions/52.js': 'var totalNQueens = () => 2;' });
    const bundle = (
      await node('-p', 'require("./src/bootstrap/bundle.js").bundleFolder()')
    ).stdout.trim();
    for (const name of ['cli.js', 'worker.js']) {
      fs.writeFileSync(path.join(bundle, name), '');
      expect(await node('kata', 'judge', '52', '--no-suspect')).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('Wrong answer'),
      });
    }

    // As under a watch: the cache goes, and the sources change, after the process has started.
    folder.write(
      'outlive.js',
      `const { bundleFile, bundleFolder, restoreJudge } = require('./src/bootstrap/bundle.js');
      const { launch } = require('./src/bootstrap/launch.js');
      bundleFile('cli');
      restoreJudge();
      for (const name of [bundleFolder() + '/worker.js', 'src/engine/judge']) require('fs').rmSync(name, { recursive: true });
      process.argv.push('judge', '52');
      launch();`,
    );
    folder.write('solutions/52.js', RIGHT);
    expect((await node('outlive.js')).stdout).toContain('Accepted');
  });

  test('a process that is killed from outside gives no verdict and no record', async () => {
    const kill = `require('child_process').spawnSync(process.execPath, ['-e', 'process.kill(' + process.pid + ', "SIGKILL")']);`;
    const folder = new PracticeFolder({ 'solutions/52.js': `function totalNQueens() { ${kill} }` });
    expect(await folder.kataInNewProcess(['judge', '52'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a fault in your code'),
    });
    expect(folder.has('solutions/progress.jsonl')).toBe(false);
  });
});
