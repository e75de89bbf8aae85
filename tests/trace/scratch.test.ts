import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { traceJson } from '../../src/report/trace';
import { PracticeFolder } from '../support/practice-folder';
import { replayOf } from './support';

const folder = new PracticeFolder();
const kata = new Kata(workspaceAt(folder.root));
const traced = async (code: string, input?: string) =>
  traceJson(await kata.traceScratch(folder.write('scratch.ts', code), input), folder.root);

const SUM = `export function sum(nums: number[], from: number) { return nums.reduce(add, from); }
const add = (a: number, b: number) => a + b;`;

test('with no input, the top level of a scratch file has steps', async () => {
  const folder = new PracticeFolder({
    'notes.ts':
      'let list = null;\nfor (const v of [1, 2]) list = { v, rest: list };\nconsole.log(list.v);',
  });
  const { steps, figures, logs, verdict } = await folder.json(['trace', 'notes.ts']);
  expect([figures, logs, verdict]).toEqual([[{ kind: 'list', name: 'list' }], '2\n', undefined]);
  expect(steps.at(-1)).toMatchObject({ line: 3, variables: { list: '2→1' } });
});

test('an input goes to the function that no other one uses', async () => {
  expect(await traced(SUM, 'nums = [1,2], from = 10')).toMatchObject({ answer: '13' });
});

test('an error is told with its line, and an endless loop is only cut', async () => {
  expect(await traced('const a = [1];\na[1].x;')).toMatchObject({
    verdict: 'runtime-error',
    location: expect.stringContaining('scratch.ts:2'),
  });
  expect(await traced('for (let i = 0; ; i++);')).toMatchObject({
    verdict: undefined,
    truncated: true,
  });
});

test.each([
  [SUM, undefined, 'only declares things'],
  ['let a = 1;', '5', 'no function to hand the input to'],
  ['let a = ;', undefined, 'does not compile. Line 1'],
  ['f();\n'.repeat(601), undefined, '601 lines, and the limit is 600'],
])('bad scratch file %# is refused', async (code, input, message) => {
  await expect(traced(code, input)).rejects.toThrow(message);
});

test('a reference is no scratch file', async () => {
  const [reference] = kata.problem('1').references();
  await expect(kata.traceScratch(reference)).rejects.toThrow('belongs to 1. Two Sum');
});

test('what a trace keeps of the code grows in step with it, and has a limit', async () => {
  const code = (lines: number) =>
    `function climbStairs(n) {\n${Array.from({ length: lines }, (_, i) => `let v${i} = n + ${i};\n`).join('')}}`;
  const sizeOf = async (lines: number) =>
    JSON.stringify((await replayOf(70, code(lines), '1')).recording).length;
  expect((await sizeOf(560)) / (await sizeOf(280))).toBeLessThan(2.4);
  const source = { text: code(700), language: 'js' } as const;
  await expect(kata.trace({ problem: kata.problem('70'), source })).rejects.toThrow(
    'too large to trace',
  );
});
