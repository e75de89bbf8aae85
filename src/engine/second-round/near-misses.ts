// Pairs of sequences that differ, but that a home-made hash takes for equal.
import { range, repeated } from '../spec/generators/arrays';
import { isNumber, isText, partsOf, withParts } from '../spec/parts';
import type { Random } from '../spec/random';
import type { Spec } from '../spec/spec';

/** Each item is a symbol's distance from the first symbol, so `[0, 2]` is "ac". */
type Pair = [number[], number[]];

const SYMBOLS = 26;
const BASES = [...range(32, 2), 64, 100, 101, 128, 256];
const PAIRS_PER_SEARCH = 3;
const TRIES = 3;

/**
 * The nth pair has equal sums of every power up to n, however the symbols are numbered. These are
 * solutions of the Prouhet–Tarry–Escott problem.
 */
// prettier-ignore
const EQUAL_POWER_SUMS: Pair[] = [
  [[0, 3], [1, 2]],
  [[0, 4, 5], [1, 2, 6]],
  [[0, 4, 7, 11], [1, 2, 9, 10]],
  [[0, 4, 8, 16, 17], [1, 2, 10, 14, 18]],
  [[0, 5, 6, 16, 17, 22], [1, 2, 10, 12, 20, 21]],
];

/** Triples with equal sums and equal products, where the first symbol counts as `first`. */
function equalProducts(first: number): Pair[] {
  const pairs: Pair[] = [];
  const seen = new Map<string, number[]>();
  for (let a = 0; a < SYMBOLS; a++) {
    for (let b = a; b < SYMBOLS; b++) {
      for (let c = b; c < SYMBOLS; c++) {
        const key = `${a + b + c} ${(a + first) * (b + first) * (c + first)}`;
        const twin = seen.get(key);
        if (twin && pairs.push([twin, [a, b, c]]) === PAIRS_PER_SEARCH) return pairs;
        seen.set(key, [a, b, c]);
      }
    }
  }
  return pairs;
}

/** The pairs that fool sums, products, XOR, sets and joined keys. `code` is the first symbol's. */
function equalTotals(code: number): Pair[] {
  const pairs = [...EQUAL_POWER_SUMS, ...equalProducts(1), ...equalProducts(code)];
  const doubled = (items: number[]): number[] => items.flatMap((item) => [item, item]);
  // prettier-ignore
  return [
    ...pairs,
    // With every symbol twice, the XORs are equal too.
    ...pairs.map(([a, b]): Pair => [doubled(a), doubled(b)]),
    // The same symbols, in other amounts or in another order.
    [[0, 0, 1], [0, 1, 1]],
    [[0, 1, 1, 0], [1, 0, 0, 1]],
    [[1], [0, 1]],
    // Joined with no separator, 1 and 11 read as 11 and 1 do: as values, then as counts.
    [[0, 10], [10, 0]],
    [[0, 22], [11, 2]],
    [[0, ...repeated(11, 1)], [...repeated(11, 0), 1]],
    [[0, ...repeated(10, 2)], [...repeated(10, 0), 1]],
  ];
}

/** The pairs that are equal when read as numbers in some base. */
function carries(): Pair[] {
  // prettier-ignore
  const inEachBase = BASES.flatMap((base): Pair[] => [
    // The digits are the counts of the symbols, from either end; then the same, at equal lengths.
    [repeated(base, 0), [1]],
    [repeated(base, 1), [0]],
    [[...repeated(base, 0), 2], repeated(base + 1, 1)],
    [[...repeated(base, 2), 0], repeated(base + 1, 1)],
    // The digits are the symbols themselves, as in a polynomial hash.
    [[1, 0], [0, base]],
    [[0, 1], [base, 0]],
  ]);
  const thueMorse = range(128).map((index) => index.toString(2).replaceAll('0', '').length % 2);
  // prettier-ignore
  return [
    ...inEachBase,
    // A count wraps round in a byte, a product wraps round to zero, and a product is rounded.
    [repeated(256, 0), repeated(256, 1)],
    [[...repeated(64, 0), 1], [...repeated(64, 0), 2]],
    [[...repeated(20, 25), 0, 1], [...repeated(20, 25), 1, 1]],
    // These collide in every polynomial hash that has an odd base and keeps 32 bits.
    [thueMorse, thueMorse.map((bit) => 1 - bit)],
  ];
}

/** For an input that has one sequence: a symbol's count wraps round to 0 or 1 in a byte. */
function longRuns(): number[][][] {
  return [256, 257].flatMap((count) => [
    [[...repeated(count, 0), 1]],
    [[0, ...repeated(count, 1), 2, 2]],
  ]);
}

const MAX_HASHES = 8;
const COLLISION_LENGTH = 10;
/** Two of about √m sequences collide, so a greater modulus would take too long to search. */
const MAX_MODULUS = 2 ** 33;

/** Pairs that collide in a positional hash whose base and modulus are both among these numbers. */
export function collisions(numbers: number[], random: Random): Pair[] {
  const whole = numbers
    .filter((it) => Number.isInteger(it) && it > 1 && it <= MAX_MODULUS)
    .sort((a, b) => b - a);
  const hashes = whole
    .filter((modulus) => modulus > 100)
    .flatMap((modulus) =>
      whole
        .filter((base) => base < modulus && base * modulus < 2 ** 53)
        .map((base) => [base, modulus]),
    );
  return hashes.slice(0, MAX_HASHES).flatMap(([base, modulus]): Pair[] => {
    const seen = new Map<number, number[]>();
    for (;;) {
      const items = random.array(COLLISION_LENGTH, () => random.int(0, SYMBOLS - 1));
      const hash = items.reduce((total, item) => (total * base + item) % modulus);
      const twin = seen.get(hash);
      // The powers may rise from either end.
      if (twin)
        return [
          [twin, items],
          [twin.toReversed(), items.toReversed()],
        ];
      seen.set(hash, items);
    }
  });
}

type Sequence = string | number[];

const isNumbers = (part: unknown): part is number[] =>
  Array.isArray(part) && part.length > 0 && part.every(isNumber);

/** Inputs like the `samples`, whose strings or arrays are near misses of one another, or the `given`. */
export function nearMisses(
  spec: Spec,
  samples: unknown[],
  random: Random,
  isAllowed: (input: unknown) => boolean,
  given?: Pair[],
): unknown[] {
  const plant = (
    isSequence: (part: unknown) => part is Sequence,
    code: number,
    spell: (codes: number[]) => Sequence,
  ): unknown[] => {
    const countIn = (input: unknown): number => partsOf(spec, input, isSequence).length;
    const several = samples.filter((input) => countIn(input) > 1);
    const hasSeveral = several.length > 0;
    // The samples come smallest first.
    const hosts = (hasSeveral ? several : samples.filter(countIn)).slice(0, 20);
    if (hosts.length === 0) return [];

    const layouts = [
      ...(given ?? equalTotals(code)).flatMap(hasSeveral ? inWindows : sideBySide),
      ...(given ? [] : hasSeveral ? carries() : longRuns()),
    ];
    return layouts.flatMap((layout) => {
      const sequences = layout.map((symbols) => spell(symbols.map((symbol) => code + symbol)));
      for (let tries = 0; tries < TRIES; tries++) {
        let planted = 0;
        const input = withParts(spec, random.pick(hosts), (part) =>
          isSequence(part) ? sequences[planted++ % sequences.length] : undefined,
        );
        if (isAllowed(input)) return [input];
      }
      return [];
    });
  };

  const text = samples.flatMap((input) => partsOf(spec, input, isText)).join('');
  const firstLetter = [...'aA0'].find((letter) => text.includes(letter)) ?? text[0] ?? 'a';
  return [
    ...plant(isText, firstLetter.charCodeAt(0), (codes) => String.fromCharCode(...codes)),
    ...plant(isNumbers, 1, (codes) => codes),
  ];
}

/** The two as they are, then with one as a later window of a longer sequence. */
function inWindows([a, b]: Pair): number[][][] {
  return [
    [a, b],
    [[0, ...a], b],
    [a, [0, ...b]],
  ];
}

/** For an input that has one sequence, whose halves or windows may be compared. */
function sideBySide([a, b]: Pair): number[][][] {
  return [[[...a, ...b]], [[...a, ...b.toReversed()]]];
}
