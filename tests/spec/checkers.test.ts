import { anyOrder, exactly, within } from '../../src/engine/spec';

const verdictOf = (checker, actual, expected) => checker(JSON.parse(actual), JSON.parse(expected));

test.each([
  ['outer', '[[3],[1,2]]', undefined],
  ['outer', '[[2,1],[3]]', 'Missing: [1,2]. Extra: [2,1].'],
  ['outer', '[[1,2],[3],[3]]', 'Extra: [3].'],
  ['inner', '[[2,1],[3]]', undefined],
  ['inner', '[[3],[1,2]]', 'Item 0 differs, and not only in its order.'],
  ['inner', '[[2,1]]', 'It has 1 item, and should have 2.'],
  ['outer', 'null', 'The answer is not the expected one.'],
  ['both', '[[3],[2,1]]', undefined],
  ['both', '[[3],[2,1,1]]', 'Missing: [1,2]. Extra: [2,1,1].'],
  ['both', '[[3],[12]]', 'Missing: [1,2]. Extra: [12].'],
] as const)('any %s order: %s against [[1,2],[3]]', (level, actual, message) => {
  expect(verdictOf(anyOrder(level), actual, '[[1,2],[3]]')).toBe(message);
});

test('a tolerance holds at every depth, and no further', () => {
  expect(verdictOf(within(1e-5), '[null,2.500009]', '[null,2.5]')).toBeUndefined();
  expect(verdictOf(within(1e-5), '2.50002', '2.5')).toContain('off by more than');
  expect(verdictOf(within(1e-5), 'true', 'false')).toBe('The answer is not the expected one.');
});

test.each([
  ['[[1],[2,9]]', 'at [1][1]: expected 3, got 9.'],
  ['[[1]]', 'at [1]: expected [2,3], got nothing.'],
  ['[[1],[2,3],[]]', 'at [2]: expected nothing, got [].'],
])('the first difference of %s is named', (actual, message) => {
  expect(verdictOf(exactly(), actual, '[[1],[2,3]]')).toContain(message);
});
