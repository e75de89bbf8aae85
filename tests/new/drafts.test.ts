import { Kata } from '../../src/app/kata';
import type { Result } from '../../src/engine/judge/result';
import { workspaceAt } from '../../src/engine/library/workspace';
import { noteText } from '../../src/report/notes';
import { AuthorFolder } from './author-folder';
import { pageOf } from './import';

const SIGNATURE = 'function pick(nums: number[]): number';
const EVEN = 'At least one value of nums is even.';
const code = (body: string) => `export ${SIGNATURE} { ${body} }`;

/** The first even value's index. On an input with none, the two right ones differ. */
const REFERENCE = code('return nums.findIndex((it) => it % 2 === 0);');
const ALSO_RIGHT = code('return Math.max(0, nums.findIndex((it) => it % 2 === 0));');
const LAST_EVEN = code('return nums.findLastIndex((it) => it % 2 === 0);');

async function draft({
  statement = 'Find it.',
  constraints = [] as string[],
  reference = REFERENCE,
}) {
  const folder = new AuthorFolder();
  const page = pageOf(SIGNATURE, {
    statement,
    examples: ['Input: nums = [1,4,3]', 'Output: 1'],
    constraints: ['1 <= nums.length <= 20', '1 <= nums[i] <= 50', ...constraints],
  });
  await folder.create({ page });
  folder.write('problems/9100-a-title/solution1.ts', reference);
  const kata = new Kata(workspaceAt(folder.root));
  const problem = kata.problem('9100');
  const judge = async (source: string) => {
    const file = folder.write('solutions/9100.ts', source);
    // The first event has the verdict and these notes. The explanations that follow cost more.
    const stop = new AbortController();
    const result: Result = await kata
      .judge({ problem, file }, { signal: stop.signal, onEvent: (it) => stop.abort(it.result) })
      .catch((error) => (stop.signal.aborted ? stop.signal.reason : Promise.reject(error)));
    const textOf = (kind: string) =>
      result.notes
        .filter((it) => it.kind === kind)
        .map((it) => noteText(it, result, folder.root))[0];
    return { ...result, textOf };
  };
  return { folder, kata, problem, judge };
}

test('with nothing unread, a difference is a wrong answer', async () => {
  const { judge } = await draft({});
  expect((await judge(LAST_EVEN)).verdict).toBe('wrong-answer');
});

test('with a line unread, it is a disagreement, and a saved case makes it a wrong answer', async () => {
  const { kata, problem, judge } = await draft({ constraints: [EVEN] });
  expect((await judge(REFERENCE)).textOf('disagreement')).toBeUndefined();

  const { verdict, textOf } = await judge(LAST_EVEN);
  expect(verdict).toBe('accepted');
  expect(textOf('disagreement')).toContain(`- ${EVEN}`);
  const [, input] = /node kata run 9100 "(nums = \[\d+,\d+\])".* --save/.exec(
    textOf('disagreement'),
  )!;

  await kata.run({ problem, input, save: true });
  expect(await judge(LAST_EVEN)).toMatchObject({
    verdict: 'wrong-answer',
    failure: { texts: { input } },
  });
  await kata.markInvalid({ problem, input });
  expect((await judge(LAST_EVEN)).verdict).toBe('accepted');
});

test('an input that is marked invalid is not shown again', async () => {
  const { folder, kata, problem, judge } = await draft({ constraints: [EVEN] });
  expect((await judge(ALSO_RIGHT)).textOf('disagreement')).toContain('nums = [1]');
  await kata.markInvalid({ problem });
  expect(folder.read('solutions/9100-a-title.cases.txt')).toBe('invalid: nums = [1]\n');
  expect((await judge(ALSO_RIGHT)).textOf('disagreement')).toContain('nums = [3]');
  await expect(kata.markInvalid({ problem, input: '[1,4,3]' })).rejects.toThrow('own cases');
  await expect(kata.markInvalid({ problem: kata.problem('1') })).rejects.toThrow('you added');
});

test('marking an input shows that a line was missed, so generated inputs stop deciding', async () => {
  const { kata, problem, judge } = await draft({});
  expect((await judge(ALSO_RIGHT)).verdict).toBe('wrong-answer');
  await kata.markInvalid({ problem });
  expect((await judge(ALSO_RIGHT)).verdict).toBe('accepted');
});

test('a disagreement is shown on an input that keeps the habits of the examples', async () => {
  const { judge } = await draft({ constraints: ['No two values of nums repeat.'] });
  const needsDistinct = code('return [...new Set(nums)].findIndex((it) => it % 2 === 0);');
  expect((await judge(needsDistinct)).textOf('disagreement')).toBeUndefined();
  // The simplest input of all would be [2,2].
  expect((await judge(LAST_EVEN)).textOf('disagreement')).toMatch(/nums = \[(\d+),(?!\1\])\d+\]/);
});

test('edits of the examples reach inputs that random ones miss', async () => {
  const { judge } = await draft({ constraints: [EVEN] });
  const nearExample = code(
    `if (nums.join() === '3,4,1') return 0; return nums.findIndex((it) => it % 2 === 0);`,
  );
  expect((await judge(nearExample)).textOf('disagreement')).toContain('nums = [3,4,1]');
});

test.each([
  ['throws', "throw new Error('No even value');"],
  ['hangs', 'for (;;);'],
])('an input on which the reference %s is dropped', async (_, otherwise) => {
  const reference = code(
    `const at = nums.findIndex((it) => it % 2 === 0); if (at >= 0) return at; ${otherwise}`,
  );
  const { judge } = await draft({ constraints: [EVEN], reference });
  const { verdict, textOf } = await judge(ALSO_RIGHT);
  expect([verdict, textOf('disagreement')]).toEqual(['accepted', undefined]);
  expect((await judge(LAST_EVEN)).textOf('disagreement')).toBeDefined();
});

describe('where several answers may be right', () => {
  const statement = 'Return the index of any even value.';

  test.each([[[]], [[EVEN]]])(
    'a different one is unchecked, with %j unread',
    async (constraints) => {
      const { folder, judge } = await draft({ statement, constraints });
      const { verdict, textOf } = await judge(LAST_EVEN);
      expect(verdict).toBe('unchecked');
      expect(textOf('missing-check')).toContain('check(actual, expected, { nums }) {');
      expect(folder.read('solutions/progress.jsonl')).toContain('"verdict":"unchecked"');
      expect((await judge(code('return nums[9].length;'))).verdict).toBe('runtime-error');
    },
  );

  test('a checker settles it', async () => {
    const { folder, judge } = await draft({ statement });
    const spec = 'problems/9100-a-title/spec.ts';
    const check =
      "check: (at, expected, { nums }) => at === expected || nums[at] % 2 === 0 ? undefined : 'Odd.',";
    folder.write(spec, folder.read(spec).replace('todo:', `${check} todo:`));
    expect((await judge(LAST_EVEN)).verdict).toBe('accepted');
    expect((await judge(code('return 0;'))).verdict).toBe('wrong-answer');
  });

  test('a checker that turns down the reference shows that the input is invalid', async () => {
    const { folder, judge } = await draft({ statement, constraints: [EVEN] });
    const spec = 'problems/9100-a-title/spec.ts';
    const check = "check: (at, _, { nums }) => (nums[at] % 2 === 0 ? undefined : 'Odd.'),";
    folder.write(spec, folder.read(spec).replace('todo:', `${check} todo:`));
    expect((await judge(ALSO_RIGHT)).textOf('disagreement')).toBeUndefined();
    expect((await judge(code('return 1;'))).textOf('disagreement')).toContain('Odd.');
  });

  test('npm test is not green', async () => {
    const { folder } = await draft({ statement });
    folder.write('solutions/9100.ts', LAST_EVEN);
    const { status, output } = await folder.kata(['test', '9100']);
    expect({ status, output }).toEqual({
      status: 1,
      output: expect.stringContaining('? Unchecked'),
    });
  });
});
