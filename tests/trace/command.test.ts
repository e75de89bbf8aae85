import { eventsIn, LOG, logOf } from '../practice/learner';
import { PracticeFolder } from '../support/practice-folder';
import { Terminal } from '../support/terminal';

const FILE = 'solutions/0035-search-insert-position.ts';
const WRONG = `interface Unused { lines: 'that the compiler drops' }

export function searchInsert(nums: number[], target: number): number {
  let [left, right] = [0, nums.length - 1];
  while (left < right) {
    const middle = (left + right) >> 1;
    if (nums[middle] < target) left = middle + 1;
    else right = middle;
  }
  return left;
}`;

const traceOf = (body: string, timeScale = 1) =>
  new PracticeFolder({ [FILE]: `function searchInsert(nums) {\n${body}\n}` }).json(
    ['trace', '35', '[1,3], 2'],
    { env: { KATA_TIME_SCALE: String(timeScale) } },
  );

test('it takes the first example, and then the last failure', async () => {
  const folder = new PracticeFolder({ [FILE]: WRONG });
  expect((await folder.kata(['trace', '35'])).stdout).toMatch(
    /first example[^]*while #1[^]*✓ Right/,
  );

  const { failure } = await folder.json(['judge', '35']);
  const trace = await folder.json(['trace', '35', FILE]);
  expect(trace).toMatchObject({
    input: failure.input,
    answer: failure.actual,
    expected: failure.expected,
    truncated: false,
  });
  expect(trace.steps[0]).toMatchObject({
    line: 3,
    depth: 1,
    event: 'call',
    function: 'searchInsert',
  });
  expect(trace.steps.at(-1)).toMatchObject({ line: 10, event: 'return', result: failure.actual });
});

test('the page marks the suspect line of the code as it is now, but not in a mock interview', async () => {
  const slip = WRONG.replace('nums.length - 1', 'nums.length').replace('< target', '<= target');
  const folder = new PracticeFolder({ [FILE]: slip });
  const suspectLine = async () => {
    await folder.kata(['trace', '35', '[1,3], 3', '--html', 'page.html']);
    return /"suspect":\{"file":0,"line":(\d+)/.exec(folder.read('page.html'))?.[1];
  };
  expect(
    (await folder.kata(['judge', '35'])).stdout.match(/Watch it run: +node kata trace 35/g),
  ).toHaveLength(1);
  expect(await suspectLine()).toBe('7');
  folder.write(FILE, `// One more line.\n${slip}`);
  expect(await suspectLine()).toBe('8');
  folder.write(LOG, logOf(0, { type: 'mock-start', problems: [35], minutes: 45 }));
  expect(await suspectLine()).toBeUndefined();
});

test('it follows imported helpers, closures and logs, but not a demo at the top level', async () => {
  const folder = new PracticeFolder({
    'solutions/lib/count.ts': `export function counter() {\n  let n = 0;\n  return function up() { return ++n; };\n}`,
    [FILE]: `import { counter } from './lib/count';
      export function searchInsert() { const up = counter(); up(); console.log(new ListNode(1, new ListNode(2))); return up(); }
      searchInsert();`,
  });
  const { steps, answer, logs } = await folder.json(['trace', '35']);
  const returns = steps.filter(
    (it: { event: string; function: string }) => it.event === 'return' && it.function === 'up',
  );
  expect(returns).toMatchObject(
    ['1', '2'].map((n) => ({
      file: 'solutions/lib/count.ts',
      line: 3,
      depth: 2,
      variables: { n },
    })),
  );
  expect([answer, logs, steps.flatMap(({ log = [] }) => log)]).toEqual([
    '2',
    '[1,2]\n',
    ['[1,2]\n'],
  ]);
});

test('both halves of a round trip are traced', async () => {
  const { steps } = await new PracticeFolder().json(['trace', '297', '--solution', '1', '--yes']);
  const calls = steps.filter(
    (it: { event: string; depth: number }) => it.event === 'call' && it.depth === 1,
  );
  expect(calls).toMatchObject([{ function: 'serialize' }, { function: 'deserialize' }]);
});

describe('a run that goes wrong keeps its steps', () => {
  test('a crash ends on the line that threw', async () => {
    const trace = await traceOf(
      'let row = [nums];\nwhile (row.length) {\nrow = row[0];\nrow = row[5]; }',
    );
    expect(trace).toMatchObject({ verdict: 'runtime-error', truncated: false });
    expect(trace.steps.at(-1)).toMatchObject({
      event: 'throw',
      line: 3,
      variables: { row: 'undefined' },
    });
  });

  test('an endless loop is cut, even if it catches everything', async () => {
    const trace = await traceOf('for (let i = 0; ; ) try { i++; } catch {}', 0.5);
    expect(trace).toMatchObject({ verdict: 'time-limit', truncated: true });
    expect(trace.steps).toHaveLength(10_000);
  });

  test('so is an endless recursion', async () => {
    const trace = await traceOf('return searchInsert(nums);');
    expect(trace.notes).toEqual([
      'The trace is cut after 500 steps, where the calls are 500 deep.',
    ]);
  });

  test('a built-in that never returns takes only its own step with it', async () => {
    const trace = await traceOf(`const text = 'a'.repeat(60);\n/(a+)+b/.test(text);`, 0.1);
    expect(trace).toMatchObject({
      verdict: 'time-limit',
      truncated: true,
      steps: [{ line: 1 }, { line: 2 }],
    });
  });

  test('a large value is cut, and the answer is still whole', async () => {
    const trace = await traceOf('const big = Array(1e6).fill(2n);\nreturn big.length;');
    expect(trace).toMatchObject({
      answer: '1000000',
      notes: [expect.stringContaining('200 items')],
    });
    expect(trace.steps[1].variables.big).toMatch(/^\[2n,2n,.*…$/);
  });
});

test('a file that does not compile is reported as the judge would', async () => {
  const ran = await new PracticeFolder({ [FILE]: 'function searchInsert( {' }).kata([
    'trace',
    '35',
  ]);
  expect([ran.status, ran.stdout]).toEqual([1, expect.stringContaining('Compile error')]);
});

test('a reference counts as the explanation, and is refused in a mock interview', async () => {
  const folder = new PracticeFolder();
  await folder.kata(['start', '1']);
  const args = ['trace', '1', '--solution', '1'];
  expect(await folder.kata(args)).toMatchObject({
    stdout: expect.stringContaining('solution1.ts'),
    stderr: expect.stringContaining('counts as reading the explanation'),
  });
  expect(eventsIn(folder).filter(({ type }) => type === 'explain')).toHaveLength(1);

  const mock = new PracticeFolder({
    [LOG]: logOf(0, { type: 'mock-start', problems: [1], minutes: 45 }),
  });
  expect(await mock.kata([...args, '--yes'])).toMatchObject({ status: 2, stdout: '' });
  const reference = require.resolve('../../problems/0001-two-sum/solution1.ts');
  expect(await mock.kata(['trace', '1', reference])).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  [['--html', FILE], 'put --html last'],
  [['--html', '[1], 2'], 'put --html last'],
  [['--solution', '9'], 'Choose from: 1'],
  [[FILE, '--solution', '1'], 'but not both'],
])('%j is refused', async (args, message) => {
  const folder = new PracticeFolder({ [FILE]: WRONG });
  expect(await folder.kata(['trace', '35', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(folder.read(FILE)).toBe(WRONG);
});

// Only on Linux can the browser be replaced by a program that does nothing.
(process.platform === 'linux' ? test : test.skip)('t in watch writes the page', async () => {
  const folder = new PracticeFolder({ [FILE]: WRONG });
  const env = {
    BROWSER: 'true',
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    XDG_CURRENT_DESKTOP: 'X-Generic',
  };
  const terminal = new Terminal(folder, ['watch', '35'], { env });
  await terminal.shows('Wrong answer');
  terminal.press('t');
  await terminal.shows('.html');
  expect(folder.read('.cache/traces/0035-search-insert-position.html')).toContain(
    '"isRight":false',
  );
});
