import fc from 'fast-check';
import {
  array,
  boolean,
  char,
  characters,
  float,
  graph,
  grid,
  int,
  interval,
  list,
  nullable,
  pair,
  randomList,
  type Shape,
  string,
  tree,
} from '../src/engine/spec';
import {
  formatValue,
  NotationError,
  parseItems,
  parseLeadingValue,
  parseValue,
  type Value,
} from '../src/engine/spec/notation';
import { Random } from '../src/engine/spec/random';

const SEEDED = { seed: 1, numRuns: 300 };

const SHAPES: Record<string, Shape> = {
  int: int(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  float: float(-1e4, 1e4),
  boolean: boolean(),
  string: string({ alphabet: `${characters(0, 255)}“”，数` }),
  array: array(array(nullable(int()))),
  grid: grid(char('"\'\\[], ')),
  pair: pair(),
  interval: interval(-9, 9),
  list: list(int()),
  tree: tree(int()),
  graph: graph(),
  randomList: randomList(int()),
};

const { value: anyValue } = fc.letrec<{ value: Value }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, false),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((it) => it + 0),
    fc.string({ unit: 'binary' }),
    fc.array(tie('value'), { maxLength: 5 }),
  ),
}));

test.each(Object.keys(SHAPES))('every %s survives a round trip', (name) => {
  const survives = fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), (seed, size) => {
    const text = formatValue(SHAPES[name].random(new Random(seed).begin(size)));
    expect(parseValue(text)).toEqual(JSON.parse(text));
  });
  fc.assert(survives, { ...SEEDED, numRuns: 100 });
});

test('items survive a round trip, named or not and in any layout', () => {
  const items = fc.array(
    fc.record(
      { name: fc.constantFrom('n', 'e1', 'nullable'), value: anyValue },
      { requiredKeys: ['value'] },
    ),
  );
  const survives = fc.property(
    items,
    fc.constantFrom(', ', ' ', '\n', '，', '; '),
    fc.nat(2),
    (written, gap, indent) => {
      const texts = written.map(
        ({ name, value }) => (name ? `${name} = ` : '') + JSON.stringify(value, undefined, indent),
      );
      expect(parseItems(texts.join(gap))).toEqual(written);
    },
  );
  fc.assert(survives, SEEDED);
});

test('damaged text is read as JSON would read it, or gives an error that says where', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'[]",\'\\-.e=1 x'), maxLength: 3 });
  let refused = 0;
  const isClear = fc.property(anyValue, fc.nat(), fc.nat(3), noise, (value, at, cut, inserted) => {
    const text = formatValue([value]);
    const start = at % text.length;
    const damaged = text.slice(0, start) + inserted + text.slice(start + cut);
    let read: Value;
    try {
      read = parseValue(damaged);
    } catch (error) {
      refused++;
      expect(error).toBeInstanceOf(NotationError);
      expect((error as Error).message).toMatch(/^Expected .+ at character \d+, but found [^]+\.$/);
      return;
    }
    expect(formatValue(read)).toBe(formatValue(asJson(damaged) ?? read));
  });
  fc.assert(isClear, { ...SEEDED, numRuns: 2000 });
  expect(refused).toBeGreaterThan(500);
});

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

test.each([
  ["['a', “b”, ‘c’]", ['a', 'b', 'c']],
  ['[[1]\n,[2],\n]', [[1], [2]]],
  ['[TRUE，\u200bNull,\u00a0−3]', [true, null, -3]],
  ['2.00000', 2],
  ['-0', 0],
])('%j is read', (text, value) => {
  expect(parseValue(text)).toEqual(value);
});

test.each(['', '[1 2]', '[1,,2]', '"open', '10^4', '1e999', 'nothing'])('%j is refused', (text) =>
  expect(() => parseLeadingValue(text)).toThrow(NotationError),
);

test('brackets may nest 100 levels deep and no more', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(formatValue(parseValue(nested(100)))).toBe(nested(100));
  expect(() => parseValue(nested(101))).toThrow('more than 100 levels');
});

test('a leading value hands back the prose after it', () => {
  expect(parseLeadingValue('[1] as shown')).toEqual({ value: [1], rest: ' as shown' });
});
