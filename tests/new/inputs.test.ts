import { largeDraftInputs, smallDraftInputs } from '../../src/engine/spec/edits';
import { keepingHabits } from '../../src/engine/spec/habits';
import { isValid } from '../../src/engine/spec/spec';
import { imported, pageOf } from './import';

const ARRAY = ['1 <= a.length <= 9', '0 <= a[i] <= 9'];

function specOf(params: string, constraints: string[], inputs: string[]) {
  const examples = inputs.map((input) => `Input: ${input}\nOutput: 0`);
  return imported(pageOf(`function f(${params}): number`, { constraints, examples })).spec;
}

test.each([
  ['a: number[]', 'No value of a repeats.', '[3,1]; [2,5,4]', '[9,8,0,1]', '[1,1]'],
  ['a: number[]', 'a 是 非递增 数组', '[3,1]; [5,5,4]', '[9]', '[1,2]'],
  ['a: number[]', 'a is a permutation.', '[2,1]; [1,3,2]', '[1]', '[1,3]'],
  ['a: number[]', 'a.length is even.', '[3,1]; [2,5,4,4]', '[0,0]', '[1]'],
  ['a: number[], k: number', 'k exists in a.', '[3,1], 1; [2], 2', '[7,8], 8', '[7,8], 1'],
  ['g: number[][]', 'g[i][j] == g[j][i]', '[[1,2],[2,1]]; [[1]]', '[[1,3],[3,1]]', '[[1,3],[2,1]]'],
  ['g: number[][]', 'Each row is a trip.', '[[1,2],[0,1]]; [[4,4]]', '[[7,0]]', '[[7]]'],
  ['s: string', 'The brackets are balanced.', '"()"; "(())()"', '"()()"', '")("'],
  ['s: string', 'There are no leading spaces.', '"a b"; "b"', '"b a a"', '" a"'],
])('%s with %j unread keeps what %s share', (params, line, examples, alike, unlike) => {
  const bounds = params.startsWith('a') ? ARRAY : [];
  const spec = specOf(params, [...bounds, line], examples.split('; '));
  const allows = (it, text) => isValid(it, spec.parse(text));
  expect([allows(keepingHabits(spec), alike), allows(keepingHabits(spec), unlike)]).toEqual([
    true,
    false,
  ]);
  expect(allows(spec, unlike)).toBe(true);
});

test.each([
  ['no unread line speaks of it', 'The answer fits in an int.', '[3,1]'],
  ['an example lacks it', 'Remove each value that repeats.', '[3,3]'],
])('a habit is not kept where %s', (_, line, example) => {
  const spec = specOf('a: number[]', [...ARRAY, line], ['[2,5,4]', example]);
  expect(isValid(keepingHabits(spec), { a: [1, 1] })).toBe(true);
});

test('with no bounds, inputs do not keep to the length of two examples', () => {
  const spec = specOf('a: number[]', [], ['[2,5]', '[3,1]']);
  expect(isValid(keepingHabits(spec), { a: [1, 2, 3] })).toBe(true);
});

test('small inputs have long runs of values at their bounds', () => {
  const spec = specOf('a: number[]', ['1 <= a.length <= 500', '1 <= a[i] <= 10^6'], ['[3,1]']);
  const inputs = smallDraftInputs(spec, 1) as { a: number[] }[];
  expect(inputs.filter((input) => !isValid(spec, input))).toEqual([]);
  expect(inputs.some(({ a }) => a.filter((it) => it >= 999_999).length > 41)).toBe(true);
});

test('the largest input is also tried with one value, and with two', () => {
  const spec = specOf('s: string', ['1 <= s.length <= 500', 's consists of digits.'], ['"1"']);
  const texts = largeDraftInputs(spec, 1).map(([, input]) => (input as { s: string }).s);
  expect(texts.map((s) => [s.length, new Set(s).size])).toEqual([
    [500, 10],
    [500, 1],
    [500, 2],
  ]);
});
