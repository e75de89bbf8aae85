import { SPACE_HOOKS, SpaceMeter } from '../../src/engine/cost/space/meter';
import { spaceClassOf } from '../../src/engine/cost/space/space';
import { HOOKS } from '../../src/engine/syntax/hooks';
import { instrument } from '../../src/engine/syntax/instrument';
import { MINUTE_MS } from '../../src/app/time';
import { LOG, logOf } from '../practice/learner';
import { PracticeFolder, shipped } from '../support/practice-folder';

/** The class of a function's body, which is given `nums`. */
function spaceOf(body: string) {
  const source = `function solve(nums) { ${body} }`;
  const { code, sites } = instrument(source, { hooks: SPACE_HOOKS })!;
  const samples = [32, 64, 128, 256].map((n) => {
    const meter = new SpaceMeter(sites, Infinity);
    new Function(HOOKS, `${code}\nreturn solve;`)(meter.hooks)([...Array(n).keys()]);
    return { n, ...meter.peak(true) };
  });
  return spaceClassOf(samples);
}

test('a small temporary that only some runs meet is no growth', () => {
  const samples = [0, 2, 0, 2].map((cells, i) => ({
    n: 32 << i,
    cells,
    depth: 1,
    isSorting: false,
  }));
  expect(spaceClassOf(samples)).toBe('1');
});

test.each([
  ['log n', [10, 15, 20, 25]],
  ['sqrt n', [12, 17, 24, 33]],
])('%s is told by how the counts %j rise', (expected, counts) => {
  const samples = counts.map((cells, i) => ({ n: 32 << i, cells, depth: 0, isSorting: false }));
  expect(spaceClassOf(samples)).toBe(expected);
});

test.each([
  ['1', 'let sum = 0; for (const x of nums) sum += x; return sum;'],
  ['1', 'const counts = new Int32Array(5000); for (const x of nums) counts[x % 26]++;'],
  ['1', 'for (let i = 1; i < nums.length; i++) [nums[i], nums[0]] = [nums[0], nums[i]];'],
  ['1', 'const alias = nums.reverse(); alias.push(alias.shift());'],
  ['1', 'const rows = []; for (const x of nums) rows.push([x, x]); return rows;'],
  ['1', "let text = ''; for (const x of nums) text += x; return text;"],
  ['1', 'nums.reverse(); console.log(JSON.stringify(nums));'],
  ['1', 'for (const x of nums) console.error(`${x}: ${nums.join()}`, [...nums]);'],
  ['1', 'const { log } = console; log(nums.map((x) => [x]));'],
  ['1', 'const show = (i) => (i ? show(i - 1) + i : ""); console.log(show(nums.length));'],
  ['n', 'const copy = [...nums]; console.log(copy); nums[0] = copy[1];'],
  ['log n', 'const halve = (n) => (n > 1 ? halve(n >> 1) : 0); return halve(nums.length);'],
  ['n', 'const down = (n) => (n > 0 ? down(n - 1) : 0); return down(nums.length);'],
  ['n', 'return new Set(nums).size;'],
  ['n', 'for (const x of [...nums]) nums[0] = x;'],
  ['n', 'return nums.toSorted()[0];'],
  ['n', 'nums.sort((a, b) => b - a);'],
  ['n', 'nums.unshift(...nums.splice(nums.length / 2));'],
  ['n', 'const seen = {}; for (const x of nums) seen[x] = true;'],
  ['n', 'const seen = new WeakSet(); for (const x of nums) seen.add({ x });'],
  ['n', 'let head = null; for (const x of nums) head = { x, head };'],
  ['n', 'let bits = 0n; for (const x of nums) bits |= 1n << BigInt(x * 8);'],
  ['n', 'return nums.join().length;'],
  ['n', 'const { length } = nums; for (let i = 0; i < length; i++) nums.push(0); nums.length = 1;'],
  [
    'n',
    'class Box { #all = []; add(x) { this.#all.push(x); } } const box = new Box(); for (const x of nums) box.add(x);',
  ],
  ['n^2', 'const table = nums.map(() => new Uint8Array(nums.length)); return table.length;'],
])('O(%s): %s', (expected, body) => {
  expect(spaceOf(body)).toBe(expected);
});

const SECOND_MATRIX = `function rotate(matrix) {
  const turned = matrix.map((_, row) => matrix.map((it) => it[row]).reverse());
  turned.forEach((row, index) => (matrix[index] = row));
  return turned;
}`;

test('a demand changes the heading, and a follow-up does not', async () => {
  const folder = new PracticeFolder({
    'solutions/48.js': SECOND_MATRIX,
    'solutions/141.ts': shipped('0141-linked-list-cycle/solution1.ts'),
  });
  const [demand, followUp] = await Promise.all(
    ['48', '141'].map((it) => folder.kata(['judge', it])),
  );
  expect([demand.status, followUp.status]).toEqual([0, 0]);
  expect(demand.stdout).toMatch(/a rule is not met[^]*allows O\(1\) extra space.*about O\(n²\)/);
  expect(followUp.stdout).toMatch(/Accepted · [^]*As a follow-up, can you do it in O\(1\)/);
});

test.each([
  'function singleNumber() { var nums = arguments[0]; return nums.reduce((a, b) => a ^ b); }',
  'const singleNumber = (...args) => args[0].reduce((a, b) => a ^ b);',
])('the input is not extra space, however it is reached: %s', async (source) => {
  const folder = new PracticeFolder({ 'solutions/136.js': source });
  expect(await folder.json(['judge', '136'])).toMatchObject({ verdict: 'accepted', notes: [] });
});

test('--growth gives the space of a problem that has no rule about it', async () => {
  const folder = new PracticeFolder({ 'solutions/1.ts': shipped('0001-two-sum/solution2.ts') });
  const { growth, notes } = await folder.json(['judge', '1', '--growth']);
  expect([growth.space.measured, notes]).toEqual(['O(n)', []]);
});

test('a mock interview hides the note until the debrief', async () => {
  const folder = new PracticeFolder({
    'solutions/48.js': SECOND_MATRIX,
    [LOG]: logOf(MINUTE_MS, { type: 'mock-start', problems: [48, 1], minutes: 45 }),
  });
  expect((await folder.kata(['judge', '48'])).stdout).toMatch(/Accepted · .*\n +Passed all/);
  expect((await folder.kata(['mock', 'end'])).stdout).toMatch(/rule is not met[^]*allows O\(1\)/);
});
