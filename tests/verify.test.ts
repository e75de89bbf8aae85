import fs from 'node:fs';
import { manifest } from '#bootstrap/bundle';
import { verifyProblem } from '../src/authoring/verify/verify';
import { Problem } from '../src/engine/library/problem';
import { PracticeFolder } from './support/practice-folder';

const FOLDER = 'problems/9001-sum';
const reference = (body) =>
  `/** Time O(n), space O(1). */\nexport function sum(nums: number[]): number { ${body} }`;
const hint = (number) => `<details><summary>Hint ${number}</summary>Add.</details>\n`;

/** These two lines hold a problem to all that a shipped one has. */
const SHIPPED = 'lists: [hot100]\npatterns: [hashing]\n';

const SOUND = {
  'README.md': `---\ntitle: Sum\ndifficulty: easy\ntopic: Any\n${SHIPPED}---\n\`\`\`\nInput: nums = [1,2]\nOutput: 3\n\`\`\`\n`,
  'stub.ts': "function sum(nums: number[]): number {\n  throw new Error('Not implemented');\n}\n",
  'spec.ts': `import { array, int, range, spec } from 'interview-kata/spec';
    export default spec({
      entry: 'sum',
      params: { nums: array(int(-9, 9), { length: [0, 100] }) },
      returns: int(),
      edges: { empty: { input: { nums: [] }, output: 0 } },
      /* more */
    });`,
  'solution1.ts': reference('let total = 0; for (const x of nums) total += x; return total;'),
  'solution2.ts': reference('return nums.reduce((a, b) => a + b, 0);'),
  'mistakes.ts': `export default [
    { flaw: 'has no start', verdict: 'runtime-error', solution: (nums) => nums.reduce((a, b) => a + b) },
    { flaw: 'joins digits', verdict: 'wrong-answer', solution: (nums) => +nums.join('') },
  ];`,
  'explanation.md': `${hint(1)}${hint(2)}${hint(3)}solution1.ts solution2.ts\n## Follow-ups\nWhy?\n`,
};

function problemWith(file = 'README.md', from: string | RegExp = '', to: string | null = '') {
  const folder = new PracticeFolder();
  for (const [name, text] of Object.entries(SOUND)) {
    folder.write(`${FOLDER}/${name}`, name === file ? text.replace(from, to ?? '') : text);
  }
  if (to === null) fs.rmSync(folder.path(`${FOLDER}/${file}`));
  return folder;
}

async function findingsOf(folder: PracticeFolder) {
  const problem = new Problem(folder.path(FOLDER));
  return (await verifyProblem(problem, 1, false)).findings;
}

afterEach(() => delete process.env.KATA_TIME_SCALE);

test('a sound problem passes', async () => {
  const { status, stdout } = await problemWith().kata(['verify', '9001', '--json']);
  expect(JSON.parse(stdout)).toEqual([
    { problem: 'sum', folder: '9001-sum', ok: true, draft: false, cases: 303, findings: [] },
  ]);
  expect(status).toBe(0);
});

test('a second verify skips a problem until one of its files changes', async () => {
  const folder = problemWith();
  const verify = (...flags) => folder.kata(['verify', '9001', ...flags]);
  expect((await verify()).stdout).not.toContain('Skipped');
  expect((await verify()).stdout).toContain('Skipped 1 problem');
  expect((await verify('--no-cache')).stdout).not.toContain('Skipped');
  folder.write(`${FOLDER}/solution1.ts`, SOUND['solution1.ts'].replace('+= x', '-= x'));
  expect([(await verify()).status, (await verify()).status]).toEqual([1, 1]);
});

test('a mistake whose time doubles with each element is shown to be too slow', async () => {
  const doubling =
    "'time-limit', solution: (nums) => { const f = (n) => (n ? f(n - 1) + f(n - 1) : 0); return f(nums.length >> 1) + _.sum(nums); } },";
  const folder = problemWith('mistakes.ts', /'wrong-answer'.*/, doubling);
  // With so long a limit, waiting for it would never end.
  process.env.KATA_TIME_SCALE = '20';
  expect(await findingsOf(folder)).toEqual([]);
});

const withSlowMistake = (body) =>
  problemWith(
    'mistakes.ts',
    /'wrong-answer'.*/,
    `'time-limit', solution: (nums) => { ${body} } },`,
  );

test('a loop that comes back to its own state is shown to be endless', async () => {
  const folder = withSlowMistake(
    'for (let i = 0; nums[0] === -9; ) i = 1 - i; return _.sum(nums);',
  );
  process.env.KATA_TIME_SCALE = '20';
  expect(await findingsOf(folder)).toEqual([]);
});

test.each(['solution1.ts', 'solution2.ts'])(
  'a fault in %s that only the second round shows is found',
  async (file) => {
    const folder = problemWith(
      file,
      /\{ (?=let|return)/,
      "{ if (nums.join('') === '122121') return 0; ",
    );
    expect(await findingsOf(folder)).toEqual([
      { file: 'solution1.ts', message: expect.stringContaining('nums = [1,2,2,1,2,1]') },
    ]);
  },
);

test('a reference cannot lean on a built-in that another has added', async () => {
  const adds = 'Array.prototype.total = function () { return _.sum(this); };';
  const folder = problemWith('solution2.ts', /$/, adds);
  folder.write(`${FOLDER}/solution1.ts`, reference('return nums.total();'));
  expect(await findingsOf(folder)).toEqual([
    { file: 'solution1.ts', message: expect.stringContaining('nums.total is not a function') },
  ]);
});

const MORE = '/* more */';
const BURN =
  'for (const start = process.cpuUsage(); nums.length === 100 && _.sum(Object.values(process.cpuUsage(start))) < 1e5; );';

test.each([
  ['README.md', '', null, 'It is missing'],
  ['README.md', 'easy', 'simple', 'easy, medium or hard'],
  ['README.md', 'nums =', 'numbers =', 'Example 1 cannot be read'],
  ['explanation.md', hint(3), '', 'It needs 3 hints'],
  ['explanation.md', 'solution2.ts', '', 'links solution2.ts'],
  ['explanation.md', 'Why?', '', 'Follow-ups'],
  ['spec.ts', '', null, 'It is missing'],
  ['spec.ts', 'returns:', 'returns', 'Line 5'],
  ['spec.ts', /edges:.*/, '', 'Add edges'],
  ['spec.ts', 'nums: [] }', 'nums: [10, -10] }', '"empty" breaks a constraint: -9 <= nums[i] <= 9'],
  ['spec.ts', MORE, "rules: { 'is not empty': ({ nums }) => nums.length > 0 },", 'is not empty'],
  ['spec.ts', MORE, 'large: { long: () => ({ nums: range(101, 0, 0) }) },', '"long" breaks'],
  ['spec.ts', MORE, 'large: {},', "No case reaches the bound 'nums.length = 100'"],
  ['spec.ts', MORE, 'random: (r) => ({ nums: [r.int(0, 9)] }),', 'Only 10 distinct'],
  [
    'spec.ts',
    MORE,
    'random: (r, draw, { nums } = draw()) => ({ nums: nums.flatMap((x) => [x, 0 - x]) }),',
    'have the answer 0',
  ],
  ['spec.ts', MORE, "check: (actual) => (actual === 5 ? 'no' : undefined),", 'check rejects'],
  ['spec.ts', MORE, "slowReferences: ['solution9'],", 'is no reference'],
  ['spec.ts', MORE, "unread: ['nums is tidy'],", 'Write "nums is tidy" as a shape or a rule'],
  ['spec.ts', MORE, "todo: ['the order'],", 'remove it from todo: the order'],
  ['stub.ts', '', null, "It must be the spec's signature"],
  ['stub.ts', 'nums:', 'values:', "It must be the spec's signature"],
  ['stub.ts', /throw.*/, 'return 3;', 'npm start 9001'],
  ['solution2.ts', '', null, 'two references'],
  ['solution2.ts', 'Time', 'Quick', 'must give the cost'],
  ['solution2.ts', 'a + b', 'a - b', 'README.md expects 3'],
  ['solution1.ts', '+= x', '+= Math.abs(x)', 'It gets wrong-answer'],
  [
    'solution2.ts',
    /return.*;/,
    'let s = 0; for (const y of nums) s += y; return s;',
    'under other names',
  ],
  ['solution1.ts', 'let total', `${BURN} let total`, 'under a quarter'],
  ['mistakes.ts', '', null, 'It is missing'],
  ['mistakes.ts', /.*joins digits.*/, '', 'at least 2'],
  ['mistakes.ts', 'a + b', 'a.b.c', 'Every mistake fails an example'],
  ['mistakes.ts', "'runtime-error'", "'wrong-answer'", 'but gets runtime-error'],
  ['mistakes.ts', "+nums.join('')", '_.sum(nums)', 'but is accepted'],
  [
    'mistakes.ts',
    /'wrong-answer'.*/,
    `'time-limit', solution: (nums) => { ${BURN.replace('1e5', '4e5')} return _.sum(nums); } },`,
    'ends within 4 times the limit',
  ],
])('%s: %s → %s fails with "%s"', async (file, from, to, message) => {
  process.env.KATA_TIME_SCALE = '0.15';
  expect(await findingsOf(problemWith(file, from, to))).toContainEqual({
    file,
    message: expect.stringContaining(message),
  });
});

test("examples that a spec lists must be the statement's", async () => {
  const listed = 'examples: [{ input: { nums: [1, 3] }, output: 4 }],';
  expect(await findingsOf(problemWith('spec.ts', MORE, listed))).toEqual([
    { file: 'README.md', message: expect.stringContaining('Example 1 is nums = [1,2] → 3 here') },
  ]);
});

describe('a personal problem', () => {
  function personal(more = '') {
    const folder = problemWith('README.md', SHIPPED, '');
    folder.write(`${FOLDER}/spec.ts`, SOUND['spec.ts'].replace(/edges:.*/, more));
    for (const name of ['solution2.ts', 'mistakes.ts', 'explanation.md']) {
      fs.rmSync(folder.path(`${FOLDER}/${name}`));
    }
    return folder;
  }

  test('is complete with a statement and one solution, whatever is unread', async () => {
    expect(await findingsOf(personal())).toEqual([]);
    expect(await findingsOf(personal("unread: ['nums is tidy'],"))).toEqual([]);
  });

  test.each([
    ['solution1.ts', SOUND['stub.ts'], 'Write a solution'],
    ['solution1.ts', reference('return 0;'), 'README.md expects 3'],
    ['solution2.ts', reference('return nums.length + 1;'), 'It gets wrong-answer'],
  ])('fails if its %s is %j', async (file, code, message) => {
    const folder = personal();
    folder.write(`${FOLDER}/${file}`, code);
    expect(await findingsOf(folder)).toEqual([
      { file: 'solution1.ts', message: expect.stringContaining(message) },
    ]);
  });
});

test('a brute force may be declared too slow for the large cases', async () => {
  const folder = problemWith('spec.ts', MORE, "slowReferences: ['solution1'],");
  const hangs = SOUND['solution1.ts'].replace('let total', 'while (nums.length === 100); $&');
  folder.write(`${FOLDER}/solution1.ts`, hangs);
  expect(await findingsOf(folder)).toEqual([]);
});

test('examples that only the README has are judged, and an edit to them is noticed', async () => {
  const folder = problemWith();
  folder.write('solutions/9001.ts', SOUND['solution1.ts']);
  expect((await folder.json(['judge', '9001'])).cases[0]).toEqual({
    name: 'nums = [1,2]',
    kind: 'example',
    verdict: 'accepted',
  });

  folder.write(`${FOLDER}/README.md`, SOUND['README.md'].replace('Output: 3', 'Output: 4'));
  const { output } = await folder.kata(['judge', '9001']);
  expect(output).toMatch(/problem itself is broken[^]*README.md\s+expects\s+4/);
});

test("an expected answer past 2^53 is the problem's fault, not a verdict", async () => {
  const folder = problemWith('spec.ts', 'int(-9, 9)', 'int(0, 1e15)');
  folder.write('solutions/9001.ts', SOUND['solution1.ts']);
  for (const args of [
    ['judge', '9001'],
    ['run', '9001', `[${Array(10).fill(1e15)}]`],
  ]) {
    expect((await folder.kata(args)).output).toMatch(/problem itself is broken[^]*2\^53/);
  }
});

test('a verification outlives a change to a front end, but not to the engine or the folder', async () => {
  const folder = problemWith();
  const isKept = async () => (await verifyProblem(new Problem(folder.path(FOLDER)), 1)).unchanged;
  const { versions } = manifest();
  await isKept();
  const changes = ['src/front', 'src/report', 'src/app'].map((it) =>
    jest.replaceProperty(versions, it, 'new'),
  );
  expect(await isKept()).toBe(true);
  changes.push(jest.replaceProperty(versions, 'src/engine', 'new'));
  expect(await isKept()).toBeUndefined();
  expect(await isKept()).toBe(true);
  folder.write(`${FOLDER}/solution2.ts`, `${SOUND['solution2.ts']}\n`);
  expect(await isKept()).toBeUndefined();
  for (const change of changes) change.restore();
});
