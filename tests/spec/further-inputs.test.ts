import { array, int, INT32_MAX, LOWERCASE, PRINTABLE, spec, string } from '../../src/engine/spec';
import { FurtherInputs, valuesToPlant } from '../../src/engine/second-round/further-inputs';
import { randomInputs } from '../../src/engine/spec/inputs';
import { isValid } from '../../src/engine/spec/spec';
import { constantsIn } from '../../src/engine/second-round/constants';
import { parse } from '../../src/engine/syntax/parse';

const specOf = (params, more = {}) => spec({ entry: 'f', params, returns: int(), ...more });
const makerFor = (of) => new FurtherInputs(of, randomInputs(of, 1), 1);
const parsed = (inputs) => inputs.map(({ input }) => JSON.parse(input));
const furtherInputs = (of, maker = makerFor(of)) =>
  parsed([...maker.varied(), ...maker.exhaustive()]);

describe('near misses', () => {
  const word = string({ length: [1, 100], alphabet: LOWERCASE });
  const numbers = array(int(1, 1000), { length: [1, 100] });
  const codesOf = (text) => [...text].map((letter) => letter.charCodeAt(0) - 96);
  const sum = (items, weigh) => items.reduce((total, item) => total + weigh(BigInt(item)), 0n);
  const pairsIn = {
    'two strings': furtherInputs(specOf({ a: word, b: word })).map(({ a, b }) =>
      [a, b].map(codesOf),
    ),
    'two arrays': furtherInputs(specOf({ a: numbers, b: numbers })).map(({ a, b }) => [a, b]),
    'an array of words': furtherInputs(specOf({ words: array(word, { length: [2, 9] }) })).map(
      ({ words }) => words.map(codesOf),
    ),
  };

  test.each([256, 257])('a lone array gets %d equal values, which a byte cannot count', (count) => {
    const inputs = furtherInputs(specOf({ nums: array(int(1, 1000), { length: [1, 300] }) }));
    expect(inputs.map(({ nums }) => nums.filter((it) => it === nums[1]).length)).toContain(count);
  });

  describe.each(Object.entries(pairsIn))('in %s', (_, pairs) => {
    const unlike = pairs.filter(
      ([a, b]) => a.length === b.length && `${a.toSorted()}` !== `${b.toSorted()}`,
    );
    const collides = (hash) => unlike.some(([a, b]) => hash(a) === hash(b));
    const xor = (items) => items.reduce((a, b) => a ^ b);

    test('agree in XOR and in the sums of the first five powers, all at once', () => {
      const sums = (items) => [1n, 2n, 3n, 4n, 5n].map((power) => sum(items, (it) => it ** power));
      expect(collides((items) => `${xor(items)} ${sums(items)}`)).toBe(true);
    });

    test('agree in XOR, sum and product', () => {
      const product = (items) => items.reduce((all, item) => all * BigInt(item), 1n);
      expect(collides((it) => `${xor(it)} ${sum(it, (x) => x)} ${product(it)}`)).toBe(true);
    });

    test('carry in every base up to 32', () => {
      for (let base = 2n; base <= 32n; base++) {
        const hash = (items) => sum(items, (it) => (it <= 3n ? base ** it : it << 64n));
        expect(collides(hash)).toBe(true);
      }
    });
  });
});

test("JavaScript's traps appear where the constraints allow them", () => {
  const values = (element) =>
    furtherInputs(specOf({ x: array(element, { length: [1, 3] }) })).flatMap(({ x }) => x);
  expect(values(int(-1e12, 1e12))).toEqual(expect.arrayContaining([0, 9, 10, 2 ** 31, 2 ** 32]));
  expect(values(string({ length: [0, 20], alphabet: PRINTABLE }))).toEqual(
    expect.arrayContaining(['', 'constructor', '__proto__', 'toString']),
  );
});

test('every further input is valid and new, and the same each time', () => {
  const of = specOf(
    { x: array(int(0, INT32_MAX), { length: [1, 20], sorted: true }), k: int(1, 20) },
    { rules: { 'k <= x.length': ({ x, k }) => k <= x.length } },
  );
  const inputs = furtherInputs(of);
  const texts = [...randomInputs(of, 1), ...inputs].map((input) => JSON.stringify(input));
  expect(inputs.length).toBeGreaterThan(1000);
  expect(inputs.filter((input) => !isValid(of, input))).toEqual([]);
  expect(new Set(texts).size).toBe(texts.length);
  expect(furtherInputs(of)).toEqual(inputs);
});

test('a generator or a rule that throws on a rare value costs only that input', () => {
  const rejects = (rare, n) => {
    if (n === rare) throw new Error('Not foreseen.');
    return n;
  };
  const of = specOf(
    { n: int(1, 1e9) },
    {
      random: (random) => ({ n: rejects(4321, random.int(1, 1e9)) }),
      rules: { 'n is positive': ({ n }) => rejects(777, n) > 0 },
    },
  );
  expect(parsed(makerFor(of).withConstants([4321, 777, 55]))).toEqual([{ n: 4321 }, { n: 55 }]);
});

test("an open bound goes no further than the spec's own inputs do", () => {
  const of = specOf({ n: int(0) }, { random: (random) => ({ n: random.int(0, 5000) }) });
  expect(parsed(makerFor(of).withConstants([1e9, 4321]))).toEqual([{ n: 4321 }]);
});

test('constants are worked out, and their neighbours follow them', () => {
  const source = "const M = 1e3; f(-(2 ** 31), M * 7, Math.pow(3, 9), ~50, `#${x}`, 'a' + 'b');";
  expect(constantsIn(parse(source, 'js')!)).toEqual(
    expect.arrayContaining([-(2 ** 31), 7000, 19683, -51, '#', 'ab']),
  );
  expect(valuesToPlant([1, 500, 'a#'], [-1, 0, 1, 2, 'a'])).toEqual([
    500,
    'a#',
    -500,
    499,
    501,
    '#',
  ]);
});
