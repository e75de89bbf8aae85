import { imported, KINDS } from './import';

/** The judge's complaint about each example, when these are the attempt's functions. */
function complaints(page: string, entries: Record<string, unknown>) {
  const { spec, examples } = imported(page);
  const subject = { entry: (name) => entries[name], timed: (call) => call() };
  expect(examples).not.toEqual([]);
  return examples.flatMap(
    ({ input, output }) => spec.check(spec.run(subject as never, input), output, input) ?? [],
  );
}

test.each(Object.keys(KINDS))('a page of the kind "%s" has nothing unread', (kind) => {
  expect(imported(KINDS[kind]).unread).toEqual([]);
});

test('a count and a prefix fail code that leaves the array alone', () => {
  const dropOdd = (nums) =>
    nums.sort((a, b) => (a % 2) - (b % 2)).filter((it) => it % 2 === 0).length;
  const onlyCounts = (nums) => nums.filter((it) => it % 2 === 0).length;
  expect(complaints(KINDS.prefix, { dropOdd })).toEqual([]);
  expect(complaints(KINDS.prefix, { dropOdd: onlyCounts })).toHaveLength(1);
  const freeOrder = KINDS.prefix.replace('Keep', 'The order of the elements may be changed. Keep');
  expect(imported(freeOrder).specCode).toContain('check: anyOrder()');
});

test('an API that the entry takes', () => {
  const solution = (isWet) => (n) =>
    Array.from({ length: n + 1 }, (_, day) => isWet(day)).indexOf(true);
  expect(complaints(KINDS.wrapper, { solution })).toEqual([]);
  expect(imported(KINDS.wrapper).todo).toEqual([expect.stringContaining('answer day >= first')]);
});

test.each([
  '/**\n * Forward declaration of probe API.\n * var probe = function(depth) {}\n */\nfunction findOil(n: number): number {\n};',
  'declare function probe(depth: number): number;\nfunction findOil(n: number): number {}',
  '/* The probe API is in the parent class.\n   int probe(int depth); */\npublic class Solution extends Rig {\n  public int findOil(int n) {}\n}',
])('a global API in %j', (code) => {
  const { signature, specCode } = imported(KINDS.global.replace(/declare[^]*/, code));
  expect(signature.predefined).toMatchObject({ name: 'probe', returns: 'number' });
  expect(specCode).toContain('({ oil }, depth) => Math.sign(oil - depth)');
});

test('a wrapper with its types in JSDoc', () => {
  const code =
    '/**\n * @param {function} isWet()\n * @return {function}\n */\nvar solution = function(isWet) {\n  /**\n   * @param {integer} n\n   * @return {integer}\n   */\n  return function(n) {\n  };\n};';
  const { signature } = imported(KINDS.wrapper.replace(/\/\*\*[^]*/, code));
  expect(signature.wrapper!.params[0].name).toBe('isWet');
  expect(signature.declarations[0].params).toEqual([{ name: 'n', type: 'number' }]);
});

test.each([
  ['next', 'returns: nextPointersOf("root")', [1, '#', 2, 3, '#']],
  ['n-ary', 'naryTree(int(0, 9), { nodes: [0, 100] })', 2],
  ['quad', 'returns: quadTree()', [[1, 1]]],
  ['bigint', 'n: bigint(1n, 1000000000000000000n)', '18014398509481986'],
  ['shared state', 'sharedState: true', 'abc'],
  ['shared subtrees', 'tree(int(), { shared: true })', [[0, 0, 0]]],
])('a page of the kind "%s"', (kind, code, output) => {
  const { specCode, examples } = imported(KINDS[kind]);
  expect(specCode).toContain(code);
  expect(examples).toMatchObject([{ output }]);
});

test.each([
  ['shuffle', 'shuffleOf(items)'],
  ['weights', 'weighted(items)'],
  ['set', 'oneOf(values)'],
])('a random class of the kind "%s"', (kind, odds) => {
  const { specCode, todo } = imported(KINDS[kind]);
  expect(specCode).toContain(odds);
  expect(todo).toEqual([expect.stringContaining('is taken to return')]);
});

test('a random answer passes if it is possible', () => {
  const picking = (index) =>
    class {
      pickIndex = () => index;
    };
  expect(complaints(KINDS.weights, { Solution: picking(0) })).toEqual([]);
  expect(complaints(KINDS.weights, { Solution: picking(2) })).toHaveLength(1);
});

test('a _Node with no shape is named by its links', () => {
  const page = KINDS.next.replace('next: _Node', 'parent: _Node');
  expect(() => imported(page)).toThrow('the links left, right, parent');
});
