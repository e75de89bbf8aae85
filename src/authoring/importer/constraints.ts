// Reads a page's constraints into facts. A constraint is read whole, or else it is reported.
import {
  type Comparison,
  type Facts,
  holdingOf,
  isOneNumber,
  isQuantity,
  isWhole,
  labelOf,
  narrow,
  parseTerms,
  type Part,
  type Quantity,
  quantitiesIn,
  rangeOf,
} from './facts';
import { MAX_PHRASE } from './lines';
import type { ProblemPage } from './page';
import { canBeRule } from './rules';
import { inNotation, readSentence } from './sentences';
import { foldComparisons } from './shapes';
import { leavesOf } from './starter';
import { isGuarantee, promisesIn } from './statement';

type Warn = (message: string) => void;

const SIGN = / ?(<=|>=|!==?|={1,3}|<|>) ?/;
const BIG = /^(-)?(?:(\d+)\*)?(\d+)(?:\^(\d\d?))?([-+]\d+)?$/;
const TUPLE = /(?<![\w$])([\w$]+(?:\[\w\])?) ?={1,2} ?[[(] ?([a-z]\w*(?: ?, ?[a-z]\w*)+) ?[\])]/gi;
const SIZED = [
  /\b(?<input>\w+) of (?:length|size) (?<length>[a-z])\b(?! ?[-+*x])/g,
  /(?:长度|大小)为 ?(?<length>[a-z]) ?(?:的|、)\p{Script=Han}{0,20} ?(?<input>\w+)/gu,
  /\b(?<length>[a-z]) ?[x×*] ?(?<width>[a-z])\b/g,
];

/** Fills in `facts`, and gives whatever limits the inputs but could not be put into them. */
export function readConstraints(page: ProblemPage, facts: Facts, warn: Warn): string[] {
  const prose = page.statement.map(({ text }) => text);
  const unreadOf = (texts: string[]): string[] => texts.filter((text) => !read(text, facts));
  for (const text of prose) defineTuples(text, facts);

  // Twice, since a name may be defined below its first use. Only then is a name looked for elsewhere.
  let unread = unreadOf(unreadOf(page.constraints));
  if (unread.length > 0) {
    defineSizes(prose.join(' '), facts);
    guessTuples(unreadOf(unread), facts, warn);
    unread = unreadOf(unread);
  }
  splitPairs(facts);
  spreadBounds(facts);
  foldComparisons(facts, warn);

  const asides = page.examples.flatMap(({ output, explanation }) => [...output, ...explanation]);
  unread.push(...unreadOf([...promisesIn(prose, facts), ...asides.filter(isGuarantee)]));
  spreadBounds(facts);
  return [...unread, ...facts.allParts().flatMap((part) => gapsOf(part, unread, warn))];
}

function read(written: string, facts: Facts): boolean {
  if (written.length > MAX_PHRASE) return false;
  const text = inNotation(written);
  if (text.replace(TUPLE, '') === '' && text !== '') return defineTuples(text, facts);
  const chains = text.split(/(?<=\d) ?(?:[,;]|and|且) ?(?=-?\d[^<>,]*<)/i);
  return readSentence(text, facts) || chains.map((it) => readChain(it, facts)).every(Boolean);
}

/** Reads a chain such as `1 <= k, m <= n == nums.length <= 10^5`. */
function readChain(text: string, facts: Facts): boolean {
  const pieces = text.split(SIGN);
  if (text.includes('>')) {
    if (text.includes('<')) return false;
    pieces.reverse();
  }
  const groups = pieces.filter((_, at) => at % 2 === 0).map((it) => it.split(/ ?, ?/));
  const signs = pieces
    .filter((_, at) => at % 2 === 1)
    .map((it) => it.replace('>', '<').replace(/^(!?)=+/, (_, not) => (not ? '!==' : '===')));
  if (signs.length === 0 || (signs.length > 1 && signs.includes('!=='))) return false;

  if (readBigBounds(groups, signs, facts)) return true;
  for (const [at, sign] of signs.entries()) {
    if (sign !== '===') continue;
    for (const [name, other] of [groups.slice(at, at + 2), groups.slice(at, at + 2).reverse()]) {
      defineSize(name.join(), other.join(), facts);
    }
  }
  const sides = groups.map((group) =>
    group.map((side) => ({ side, terms: parseTerms(side, facts) })),
  );
  if (sides.flat().some(({ terms }) => terms.length === 0)) return false;
  // `a <= 5, 1 <= b` is two chains, and not one with a list in its middle.
  const isMixed = (group: (typeof sides)[number]): boolean =>
    group.length > 1 && group.some(({ terms }) => typeof terms[0] === 'number');
  if (sides.some(isMixed)) return false;

  const comparisons = signs.flatMap((sign, at) =>
    pairsOf(sides[at], sides[at + 1]).flatMap(([left, right]) =>
      pairsOf(left.terms, right.terms).map(([low, high]) => {
        const wording = `${left.side} ${sign.replace('==', '=')} ${right.side}`;
        return { low, sign, high, wording } as Comparison;
      }),
    ),
  );
  // With `a.length == b[i].length == 3`, the number bounds every side by itself.
  const last = sides.at(-1)![0].terms[0];
  const isFixed = typeof last === 'number' && signs.every((sign) => sign === '===');
  return comparisons
    .map((it) => compare(isFixed ? { ...it, high: last } : it, facts))
    .every(Boolean);
}

/** `1 <= a, b <= 2^63 - 1`, where they are `bigint`s and a `number` would round the bounds. */
function readBigBounds(groups: string[][], signs: string[], facts: Facts): boolean {
  if (groups.length !== 3 || !signs.every((sign) => sign.startsWith('<'))) return false;
  const named = groups[1].map((name) => facts.quantitiesOf(name));
  const [min, max] = [groups[0], groups[2]].map((group, end) => {
    const [, minus, factor = 1, base, exponent = 1, rest = 0] =
      BIG.exec(group.join().replaceAll(' ', '')) ?? [];
    if (!base) return undefined;
    const gap = signs[end] === '<' ? (end === 0 ? 1n : -1n) : 0n;
    return (
      (minus ? -1n : 1n) * BigInt(factor) * BigInt(base) ** BigInt(exponent) + BigInt(rest) + gap
    );
  });
  if (min === undefined || max === undefined || min > max) return false;
  if (!named.every((it) => it.length > 0 && it.every(isBig))) return false;
  for (const { part } of named.flat()) {
    part.exact = [min, max];
    part.value = [Number(min), Number(max)];
  }
  return true;
}

function pairsOf<T>(lefts: T[], rights: T[]): [T, T][] {
  return lefts.flatMap((left) => rights.map((right): [T, T] => [left, right]));
}

function compare(comparison: Comparison, facts: Facts): boolean {
  const { low, sign, high, wording } = comparison;
  const [quantity, bound] = typeof low === 'number' ? [high, low] : [low, high];
  if (typeof quantity === 'number' || [low, high].flatMap(quantitiesIn).some(isBig)) return false;

  if (isQuantity(quantity) && typeof bound === 'number' && sign !== '!==') {
    if (isWhole(quantity) && !Number.isInteger(bound)) return false;
    const gap = sign === '<' && isWhole(quantity) ? 1 : 0;
    const min = sign === '===' || bound === low ? bound + gap : -Infinity;
    const max = sign === '===' || bound === high ? bound - gap : Infinity;
    if (!narrow(rangeOf(quantity), min, max)) return false;
    // A strict bound on a fraction needs a rule as well.
    if (sign !== '<' || gap === 1) return true;
  }
  if (sign === '===' && isQuantity(low) && isQuantity(high) && low.measure === high.measure) {
    if (low.part === high.part) return isOneNumber(low);
    const [whole, row] = [low.part, high.part].sort((a, b) => a.level - b.level);
    if (whole.input === row.input && whole.level === 0 && isRow(row)) {
      row.layout = 'square';
      // The two sides are one number from here on, so a bound on either is a bound on both.
      const fits = narrow(whole.length, ...row.length);
      row.length = whole.length;
      return fits;
    }
  }
  if (!canBeRule(comparison)) return false;
  const isNew = !facts.comparisons.some(
    (it) => it.wording === wording && inputOf(it) === inputOf(comparison),
  );
  if (isNew) facts.comparisons.push(comparison);
  return true;
}

function inputOf({ low, high }: Comparison): unknown {
  return [low, high].flatMap(quantitiesIn)[0].part.input;
}

function isBig({ part, measure }: Quantity): boolean {
  return measure === 'value' && part.input.type.base === 'bigint';
}

function isRow({ input, level }: Part): boolean {
  return level === 1 && input.type.depth === 2;
}

/** Gives a new name to one number, as `n == nums.length` does. */
function defineSize(name: string, reference: string, facts: Facts): void {
  const [quantity, other] = facts.quantitiesOf(reference);
  if (!facts.isFree(name) || !quantity || other) return;
  if (isRow(quantity.part)) quantity.part.layout ??= 'grid';
  if (isOneNumber(quantity)) facts.define(name, [quantity]);
}

/** The sizes that only the statement names, as in "nums of length n" or "an m x n grid". */
function defineSizes(statement: string, facts: Facts): void {
  const grids = facts.inputs.filter(({ type }) => type.depth === 2);
  for (const { groups } of SIZED.flatMap((pattern) => [...statement.matchAll(pattern)])) {
    const { input = grids.length === 1 ? grids[0].name : '', length, width } = groups!;
    const isNew = facts.isFree(length) && (!width || facts.isFree(width));
    if (!isNew) continue;
    defineSize(length, `${input === 'list' ? 'Node' : input}.length`, facts);
    if (width) readChain(`${width} == ${input}[i].length`, facts);
  }
}

/** Reads each `edges[i] = [a, b]` in the text. */
function defineTuples(text: string, facts: Facts): boolean {
  const found = [...text.matchAll(TUPLE)];
  return found
    .map(([, tuple, list]) => defineTuple(tuple, list.split(/ ?, ?/), facts))
    .every(Boolean);
}

function defineTuple(reference: string, names: string[], facts: Facts): boolean {
  const tuples = facts.partsOf(reference).map((tuple) => facts.fieldsOf(tuple, names.length));
  if (tuples.length === 0 || tuples.some((fields) => fields.length === 0)) return false;
  return names
    .map((name, place) => {
      const fields = tuples.map((it) => it[place]);
      if (!facts.isFree(name)) return facts.partsOf(name)[0] === fields[0];
      facts.define(
        name,
        fields.map((part) => ({ part, measure: 'value' })),
      );
      return true;
    })
    .every(Boolean);
}

/** Where the page never says what `a_i` and `b_i` are, only one input may have tuples that fit. */
function guessTuples(unread: string[], facts: Facts, warn: Warn): void {
  const formulas = unread.map(inNotation).filter((it) => SIGN.test(it) && !/\w \w/.test(it));
  const words = formulas.flatMap((it) => it.match(/(?<![\w.[])[a-z]\w*(?![\w([])/gi) ?? []);
  const unknown = [...new Set(words)].filter(
    (it) => facts.isFree(it) && !/^(?:[ijmn]|node)$/i.test(it),
  );
  const indexed = unknown.filter((name) => name.endsWith('i'));

  for (const names of [indexed, unknown.filter((name) => !indexed.includes(name))]) {
    const tuples = facts.allParts().filter((tuple) => {
      const { input, level, length } = tuple;
      if (facts.hasNames(tuple) || level !== input.type.depth - 1 || names.length < 2) return false;
      const rows = input.samples.flatMap((sample) => (level === 1 ? sample : [sample]));
      const isStated = length.every((end) => end === names.length);
      const isShown =
        rows.length > 0 && rows.every((row) => leavesOf([row]).length === names.length);
      return level === 1 ? isStated || isShown : isStated && names !== indexed;
    });
    const labels = new Set(tuples.map(labelOf));
    const [label] = labels;
    if (labels.size !== 1 || !defineTuple(label, names, facts)) continue;
    warn(
      `The page does not define ${names.join(', ')}. ${label} is read as [${names.join(', ')}].`,
    );
  }
}

/** What is said of `edges[i][j]` is said of each field, where the rows have two or three. */
function splitPairs(facts: Facts): void {
  facts.comparisons = facts.comparisons.flatMap((comparison) => {
    const { low, wording } = comparison;
    if (!isQuantity(low) || low.part.level !== 2 || low.part.place !== undefined) return comparison;
    const row = facts.part(low.part.input, 1);
    const [least, most] = row.length;
    const fields = least === most && most <= 3 && !row.layout ? facts.fieldsOf(row, most) : [];
    if (fields.length === 0) return comparison;
    return fields.map((part) => ({
      ...comparison,
      low: { ...low, part },
      wording: wording.replace(/\[\w\]\[\w\]/, `[i][${part.place}]`),
    }));
  });
}

/** Passes bounds along: `k <= nums.length <= 100` bounds `k` too. */
function spreadBounds(facts: Facts): void {
  for (const field of facts.allParts().filter(({ place }) => place !== undefined)) {
    const element = facts.part(field.input, field.level);
    narrow(field.value, ...element.value);
    narrow(field.length, ...element.length);
    field.alphabet ??= element.alphabet;
    field.choices ??= element.choices;
    field.exact ??= element.exact;
  }
  const longestChain = 4;
  for (let round = 0; round < longestChain; round++) {
    for (const { low, sign, high } of facts.comparisons) {
      if (sign === '!==') continue;
      const gap = sign === '<' && [low, high].flatMap(quantitiesIn).every(isWhole) ? 1 : 0;
      for (const [own, other] of [
        [low, high],
        [high, low],
      ]) {
        if (!isQuantity(own)) continue;
        const [range, [least, most]] = [rangeOf(own), rangeOf(other)];
        // An empty array has no elements, so their bounds only stand in for one that is missing.
        const holds = !isOneNumber(own) || quantitiesIn(other).every(isOneNumber);
        const takesMin = (sign === '===' || own === high) && (holds || range[0] === -Infinity);
        const takesMax = (sign === '===' || own === low) && (holds || range[1] === Infinity);
        if (takesMin) narrow(range, isWhole(own) ? Math.ceil(least) + gap : least, Infinity);
        if (takesMax) narrow(range, -Infinity, isWhole(own) ? Math.floor(most) - gap : most);
      }
    }
  }
}

/** A bound that the page leaves out is as unsafe as one that was not understood. */
function gapsOf(part: Part, unread: string[], warn: Warn): string[] {
  const holding = holdingOf(part);
  const label = labelOf(part);
  // Where an unread constraint speaks of the part, the author is told of it already.
  const isTold = unread.some((text) => text.split(/[^\w$[\]]+/).includes(label));
  if (part.choices || isTold) return [];
  const hasLength = holding === 'array' || holding === 'nodes' || holding === 'text';
  const isText = part.level === part.input.type.depth && /text|letter/.test(holding);
  const shown = isText ? [...new Set(leavesOf(part.input.samples).join(''))].sort().join('') : '';
  if (!part.alphabet && /^[ -~]+$/.test(shown)) {
    part.alphabet = shown;
    warn(`The page gives no alphabet for ${label}, so it has only the examples' characters.`);
  }
  const gaps = [
    hasLength && part.length[1] === Infinity && `the bounds of ${label}.length`,
    holding === 'number' && !part.value.every(Number.isFinite) && `the bounds of ${label}`,
    isText && !part.alphabet && `the characters of ${label}`,
  ];
  return gaps.filter((gap) => gap !== false);
}
