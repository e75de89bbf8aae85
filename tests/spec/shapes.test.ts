import fc from 'fast-check';
import * as vocabulary from '../../src/engine/spec';
import { drawnInputs, randomInputs } from '../../src/engine/spec/inputs';
import { Random } from '../../src/engine/spec/random';
import { Scene } from '../../src/engine/spec/scene';
import { brokenConstraint } from '../../src/engine/spec/spec';
import { isUntouchedStub } from '../../src/engine/library/untouched';
import { renderStub } from '../../src/engine/spec/stub';

const { array, char, classSpec, graph, grid, int, interval, list, spec, string, tree } = vocabulary;
const specOf = (shape) => spec({ entry: 'f', params: { x: shape }, returns: shape, examples: [] });
const digit = int(0, 9);

describe.each(
  Object.entries({
    int: int(-5, 1e9),
    float: vocabulary.float(-1.5, 100),
    'unique floats': array(vocabulary.float(0.5, 2.25), { unique: true }),
    boolean: vocabulary.boolean(),
    nullable: vocabulary.nullable(digit),
    string: string({ length: [1, 20], alphabet: 'abc' }),
    'sorted unique array': array(int(-50, 50), { length: [2, 30], sorted: true, unique: true }),
    intervals: array(interval(0, 9, { strict: true }), { sorted: true }),
    grid: grid(char('01'), { rows: [1, 5], columns: [2, 9] }),
    square: grid(digit, { rows: [1, 6], square: true }),
    lists: array(list(digit, { sorted: true })),
    'random list': vocabulary.randomList(digit),
    tree: tree(digit, { nodes: [0, 40] }),
    'search tree': tree(int(-99, 99), { nodes: [1, 40], search: true }),
    graph: graph({ nodes: [0, 12] }),
    bigints: array(vocabulary.bigint(-(10n ** 30n), 10n ** 30n), { sorted: true }),
    tuples: array(vocabulary.tuple(int(1, 5), string({ length: [1, 3] }), vocabulary.bigint())),
    permutation: vocabulary.permutation({ length: [1, 9] }),
    'shared tree': tree(digit, { shared: true }),
    'next tree': vocabulary.nextTree(digit),
    'perfect tree': vocabulary.nextTree(digit, { perfect: true }),
    'N-ary tree': vocabulary.naryTree(int(0, 99), { maxDepth: 4, unique: true }),
    'quad tree': vocabulary.quadTree(),
  }),
)('%s', (_, shape: vocabulary.Shape) => {
  const forEveryDraw = (check) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 15 }), (seed, size) => {
        check(shape.random(new Random(seed).begin(size)));
      }),
      { seed: 1, numRuns: 60 },
    );

  test('draws only values that it allows', () =>
    forEveryDraw((x) => expect(brokenConstraint(specOf(shape), { x })).toBeUndefined()));

  test('reads back what it builds', () =>
    forEveryDraw((x) => {
      const scene = new Scene({ x });
      expect(shape.read(shape.build(x, scene, 'x'), scene)).toEqual(x);
    }));

  test('parses what it formats', () =>
    forEveryDraw((x) => expect(specOf(shape).parse(specOf(shape).format({ x }))).toEqual({ x })));

  test('shrinks to other values, and leaves the original alone', () =>
    forEveryDraw((x) => {
      const before = JSON.stringify(x);
      expect([...shape.shrink(x)].map((it) => JSON.stringify(it))).not.toContain(before);
      expect(JSON.stringify(x)).toBe(before);
    }));
});

test.each([
  [int(1, 9), 10, '1 <= x <= 9, but it is 10'],
  [string({ alphabet: 'ab' }), 'abc', 'only the characters "ab"'],
  [array(digit, { sorted: true }), [2, 1], 'sorted'],
  [array(array(digit), { unique: true }), [[1], [1]], 'no repeated element'],
  [array(array(digit)), [[1, 10]], 'x[i][j] <= 9'],
  [grid(digit), [[1], [1, 2]], 'equally long'],
  [grid(digit, { square: true }), [[1, 2]], 'square'],
  [interval(0, 9, { strict: true }), [3, 3], 'starts before it ends'],
  [tree(digit, { search: true }), [5, 1, 7, null, null, 4], 'search tree'],
  [tree(digit, { search: true }), [5, 5], 'no repeated value'],
  [vocabulary.randomList(digit), [[1, 1]], 'random is null or in the list'],
  [graph(), [[2], []], 'both of its ends'],
  [graph(), [[], []], 'connected'],
  [graph(), [[1]], 'loop'],
  [vocabulary.bigint(0n, 2n ** 64n), String(2n ** 64n + 1n), 'but it is 18446744073709551617'],
  [array(vocabulary.bigint(), { sorted: true }), ['10', '9'], 'sorted'],
  [array(vocabulary.tuple(digit, int(1, 3))), [[9, 4]], '1 <= x[i][1] <= 3'],
  [vocabulary.permutation(), [1, 3, 3], 'each integer from 1 to 3 once'],
  [vocabulary.nextTree(digit, { perfect: true }), [1, 2], 'every level of x is full'],
  [vocabulary.naryTree(digit, { maxDepth: 2 }), [1, null, 2, null, 3], 'x.depth <= 2'],
  [vocabulary.quadTree(), [[0, 1], ...Array(4).fill([1, 0])], 'four equal sibling leaves'],
])('a broken constraint is named %#', (shape, x, constraint) => {
  expect(brokenConstraint(specOf(shape), { x })).toContain(constraint);
});

test.each([
  [int(), 1.5, 'x must be an integer'],
  [tree(digit), [1, null, null, 2], 'every value has a parent'],
  [graph(), [[3], [1]], 'nodes 1 to 2'],
])('a value of the wrong type cannot be run %#', (shape, x, message) => {
  expect(() => brokenConstraint(specOf(shape), { x })).toThrow(message);
});

test.each([
  ['list', list(int()), vocabulary.range(1e5)],
  ['tree', tree(int()), vocabulary.treeOf(vocabulary.range(1e5), new Random(1), 'zigzag')],
])('a %s 100,000 deep does not overflow our own code', (_, shape: vocabulary.Shape, x) => {
  const scene = new Scene({ x });
  expect(brokenConstraint(specOf(shape), { x })).toBeUndefined();
  expect(JSON.stringify(shape.read(shape.build(x, scene, 'x'), scene))).toBe(JSON.stringify(x));
});

describe('random inputs', () => {
  test('are distinct, smallest first, and rich in ties, zeros and bounds', () => {
    const inputs = randomInputs(specOf(array(int(-1e9, 1e9))), 1) as { x: number[] }[];
    const texts = inputs.map(({ x }) => JSON.stringify(x));
    const count = (holds) => inputs.filter(({ x }) => holds(x)).length;
    expect(new Set(texts).size).toBe(300);
    expect(texts).toEqual(texts.toSorted((a, b) => a.length - b.length));
    expect(count((x) => new Set(x).size < x.length)).toBeGreaterThan(60);
    for (const value of [0, -1e9, 1e9]) expect(count((x) => x.includes(value))).toBeGreaterThan(10);
  });

  const near = int(0, 1e9);
  const numbers = array(near, { length: [4, 1e5] });
  const word = string({ length: [4, 1e5] });
  const inOrder = (items) => [...items].sort().join();
  const isWide = (values) => new Set(values).size > 3 && Math.max(...values) > 1000;

  // Each of these is next to impossible where every value is drawn alone.
  test.each([
    ['a target that is there', { a: numbers, b: near }, ({ a, b }) => isWide(a) && a.includes(b)],
    ['a position', { a: numbers, b: near }, ({ a, b }) => isWide(a) && b <= a.length],
    ['a palindrome', { a: word }, ({ a }) => new Set(a).size > 2 && vocabulary.isPalindrome(a)],
    [
      'an anagram',
      { a: word, b: word },
      ({ a, b }) => new Set(a).size > 2 && a !== b && inOrder(a) === inOrder(b),
    ],
    [
      'equal trees',
      { a: tree(near), b: tree(near) },
      ({ a, b }) => a.length > 4 && a.join() === b.join(),
    ],
    ['a number of middling size', { a: near }, ({ a }) => a > 1000 && a < 1e6],
  ])('often hold %s', (_, params, holds) => {
    const inputs = randomInputs(spec({ entry: 'f', params, returns: int() }), 1, 600);
    expect(inputs.filter(holds).length).toBeGreaterThan(4);
  });

  test('of a class are long, although most drawn calls would break its rule', () => {
    const count = (calls, method) => calls.filter(([name]) => name === method).length;
    const stack = classSpec({
      entry: 'Stack',
      methods: { push: { params: { digit } }, pop: {} },
      rules: {
        'no pop finds it empty': (calls) =>
          calls.every((_, i) => 2 * count(calls.slice(0, i + 1), 'pop') <= i),
      },
    });
    const drawn = [...drawnInputs(stack, new Random(1), 50)];
    expect(drawn.map((calls) => brokenConstraint(stack, calls)).filter(Boolean)).toEqual([]);
    expect(drawn.filter((calls) => count(calls, 'pop') > 2).length).toBeGreaterThan(10);
  });

  test('are found for a rule that needs several calls, and for a shape of your own', () => {
    const log = classSpec({
      entry: 'Log',
      methods: { add: { params: { digit } } },
      rules: { 'there are three calls or more': (calls) => calls.length > 3 },
    });
    const digits = { ...int(0, 1e9), type: 'number[]', build: (n) => [...`${n}`].map(Number) };
    for (const it of [log, specOf(digits)]) expect(randomInputs(it, 1, 20)).toHaveLength(20);
  });

  test('are the whole domain where that is small', () => {
    expect(randomInputs(specOf(int(1, 3)), 1)).toEqual([{ x: 1 }, { x: 2 }, { x: 3 }]);
  });
});

describe('stubs', () => {
  const long = Object.fromEntries([...'abcdef'].map((name) => [name, tree(digit)]));
  const stubs = [
    spec({ entry: 'f', params: long, returns: digit, examples: [] }),
    classSpec({ entry: 'C', methods: { m: { params: { a: digit } } }, examples: [] }),
  ].map(({ signature }) => renderStub(signature));

  test.each(stubs)('are untouched until there is code in them %#', (stub) => {
    expect(isUntouchedStub(`// notes\n${stub.replaceAll("'", '"')}`)).toBe(true);
    expect(isUntouchedStub(stub.replace('throw', 'let x;\nthrow'))).toBe(false);
    expect(isUntouchedStub(`${stub}\nvar f = () => 1;`)).toBe(false);
  });
});
