// What all the examples have in common. Where an unread line speaks of such a thing, it is probably
// the rule that the line states, so generated inputs keep to it.
import { ascending, isSorted, isUnique } from './shapes/arrays';
import type { Call, Spec } from './spec';

/** A kind of habit: the words of a line that may state it, and the ways in which a value has it. */
type Habit<T> = [words: RegExp, traitsOf: (value: T) => unknown[]];

/** Each is asked of an array, or of the characters of a string. */
const OF_SEQUENCES: Habit<unknown[]>[] = [
  [/bounds of \S+length/, ({ length }) => [length, length > 0]],
  [
    /length\b.{0,20}(?:even|% ?[23])|even length|长度.{0,8}偶数|偶数长度|[23] ?\* ?n\b/,
    ({ length }) => [length % 2 === 0, length % 3 === 0],
  ],
  [/length|长度/, (rows) => [rows.every((row) => sizeOf(row) === sizeOf(rows[0]))]],
  [
    /distinct|unique|permutation|repeat|duplicate|strict|不相?同|唯一|排列|重复|严格/,
    (items) => [isUnique(items), isUnique(leavesOf(items)), isUnique(items.map(firstOf))],
  ],
  [
    /sort|creasing|scending|序|递[增减]/,
    (items) => [isSorted(items), isSorted(items.toReversed())],
  ],
  [/permutation|排列|from 1 to|1 ?到/, (items) => [0, 1].map((first) => isRange(items, first))],
  [/\[i\]\[i\]|\[j\]\[i\]/, (rows) => [isSymmetric(rows), diagonalOf(rows)]],
];

const OF_STRINGS: Habit<string>[] = [
  [/space|空格/, (text) => [!/^ | $/.test(text), !text.includes('  ')]],
  [/leading|前导/, (text) => [!/(?<!\d)0\d/.test(text)]],
  [/parenthes|bracket|valid|括号|有效/, (text) => [isBalanced(text)]],
  [/format|valid|格式|有效|合法/, (text) => [text.replace(/\d/g, '0').replace(/[a-z]/g, 'a')]],
];

const OF_NUMBERS: Habit<number>[] = [
  [/bounds of \S+(?<!length)$|positive|negative|正整?数|非负/, (value) => [value >= 0, value > 0]],
];

type Pair = [unknown, unknown];

/** Each is asked of two inputs, of two arguments of a call, or of two fields of a short row. */
const OF_PAIRS: Habit<Pair>[] = [
  [/length|长度/, ([a, b]) => [0, 1].map((gap) => sizeOf(a) === sizeOf(b) + gap)],
  [
    /<=?\s*[a-z]/,
    ([a, b]) => [
      leavesOf(a).every((it) => Number(it) < sizeOf(b)),
      leavesOf(a).every((it) => Number(it) <= sizeOf(b)),
    ],
  ],
  [/!=|differ|不同/, ([a, b]) => [a !== b]],
  [/exist|node|permutation|subset|存在|[节结]点|排列|子集/, ([a, b]) => [isSubset(a, b)]],
];
const MAX_FIELDS = 5;
/** Two examples often have one length by chance, and keeping to it would leave little to test. */
const MIN_SIGHTINGS = 3;

/** The spec, less the inputs that break a habit of its examples. */
export function keepingHabits(spec: Spec): Spec {
  const { examples, unread = [], random } = spec.definition;
  // An author's own generator knows better.
  if (unread.length === 0 || examples.length === 0 || random) return spec;

  const traitsIn = traitFinder(spec, unread);
  const seen = new Map<string, unknown[][]>();
  for (const [path, traits] of examples.flatMap(({ input }) => [...traitsIn(input)])) {
    if (!seen.has(path)) seen.set(path, []);
    seen.get(path)!.push(traits);
  }
  const shared = new Map([...seen].map(([path, lists]) => [path, sharedBy(lists)]));
  return {
    ...spec,
    audit(input, audit) {
      spec.audit(input, audit);
      for (const [path, traits] of audit.broken ? [] : traitsIn(input)) {
        const isBroken = shared.get(path)?.some((it, at) => it !== false && it !== traits[at]);
        if (isBroken) return audit.require(false, 'it is like the examples');
      }
    },
  };
}

/** The traits that all the lists have, with `false` in place of the others. */
function sharedBy(lists: unknown[][]): unknown[] {
  return lists[0].map((trait, at) => {
    const isTrusted = trait === true || lists.length >= MIN_SIGHTINGS;
    return isTrusted && lists.every((list) => list[at] === trait) && trait;
  });
}

/** The traits of each part of an input, under a path that the same part of any input has. */
type Traits = Iterable<[path: string, traits: unknown[]]>;

function traitFinder({ params, signature }: Spec, unread: string[]): (input: unknown) => Traits {
  const declared = signature.declarations.flatMap((it) => it.params.map(({ name }) => name));
  const names = params ? Object.keys(params) : declared;
  // A line that names some inputs says nothing of the others.
  const linesOn = (name: string): string[] =>
    unread.filter((line) => {
      const named = line.split(/[^\w$]+/).filter((word) => names.includes(word));
      return named.length === 0 || named.includes(name);
    });
  const finders = new Map(names.map((name) => [name, finderFor(linesOn(name))]));
  const ofPair = spokenOf(OF_PAIRS, unread);

  return function* (input) {
    const calls = params ? [['', ...names.map((name) => (input as never)[name])]] : input;
    for (const [index, [method, ...args]] of (calls as Call[]).entries()) {
      const own = signature.declarations.find(
        ({ name }) => name === (index ? method : 'constructor'),
      );
      for (const [place, arg] of args.entries()) {
        const name = params ? names[place] : own!.params[place].name;
        yield* finders.get(name)!(arg, `${method} ${name}`);
      }
      yield* pairsIn(args, method, ofPair);
    }
  };
}

function finderFor(lines: string[]): (value: unknown, path: string) => Traits {
  const [ofSequence, ofString] = [spokenOf(OF_SEQUENCES, lines), spokenOf(OF_STRINGS, lines)];
  const [ofNumber, ofPair] = [spokenOf(OF_NUMBERS, lines), spokenOf(OF_PAIRS, lines)];
  return function* traitsIn(value, path): Traits {
    if (typeof value === 'number') yield [path, ofNumber(value)];
    if (typeof value === 'string') yield [path, [...ofSequence([...value]), ...ofString(value)]];
    if (!Array.isArray(value)) return;
    yield [path, ofSequence(value)];
    for (const item of value) yield* traitsIn(item, `${path}[]`);
    if (path.endsWith('[]') && value.length <= MAX_FIELDS) yield* pairsIn(value, path, ofPair);
  };
}

function* pairsIn(fields: unknown[], path: string, ofPair: (pair: Pair) => unknown[]): Traits {
  for (const [i, a] of fields.entries()) {
    for (const [j, b] of fields.entries()) if (i !== j) yield [`${path} ${i} ${j}`, ofPair([a, b])];
  }
}

/** Gives a value's traits, of only those kinds that the lines speak of. */
function spokenOf<T>(habits: Habit<T>[], lines: string[]): (value: T) => unknown[] {
  const chosen = habits.filter(([words]) => lines.some((line) => words.test(line.toLowerCase())));
  return (value) => chosen.flatMap(([, traitsOf]) => traitsOf(value));
}

/** A number's value, or the length of anything else. */
function sizeOf(value: unknown): number {
  return typeof value === 'number' ? value : ((value as unknown[] | null)?.length ?? NaN);
}

function leavesOf(value: unknown): unknown[] {
  return [value].flat(Infinity).filter((it) => it !== null);
}

function firstOf(item: unknown): unknown {
  return Array.isArray(item) ? item[0] : item;
}

function isRange(items: unknown[], first: number): boolean {
  return leavesOf(items)
    .sort(ascending)
    .every((item, index) => item === first + index);
}

function isSubset(part: unknown, whole: unknown): boolean {
  const items = new Set(leavesOf(whole));
  return leavesOf(part).every((it) => items.has(it));
}

function isSymmetric(rows: unknown[]): boolean {
  const grid = rows as unknown[][];
  return grid.every((row, i) => Array.isArray(row) && row.every((it, j) => it === grid[j]?.[i]));
}

function diagonalOf(rows: unknown[]): string {
  return [...new Set(rows.map((row, index) => (row as unknown[] | null)?.[index]))].join();
}

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const letter of text) {
    depth += Number('([{'.includes(letter)) - Number(')]}'.includes(letter));
    if (depth < 0) return false;
  }
  return depth === 0;
}
