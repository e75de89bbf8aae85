// Reads a chain of comparisons, such as `1 <= k, m <= n == nums.length <= 10^5`.
import { runInThisContext } from 'node:vm';
import { unlessItThrows } from '../../engine/spec/inputs';
import { type Facts, type Part, partsIn, soleIn, type Term } from './facts';

const SIGN = / ?(<=|>=|!==?|={1,3}|<|>) ?/;
const LIST_COMMA = / ?, ?(?![^(]*\))/;
const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z_$][\w$]*(?:\[\w+\])*(?:\.\w+(?:\(\))?)?|\S/gi;
/** With numbers and known parts, these are all that gets from a page into code. */
const OPERATORS = new Map([
  ...[...'+-*/%(),'].map((it) => [it, it] as const),
  ...['min', 'max', 'floor'].map((it) => [it, `Math.${it}`] as const),
  ['^', '**'],
]);
const MAX_PARTS = 4;
const LONGEST_CHAIN = 4;

interface Side {
  text: string;
  term: Term;
}

/** Whether all of the text was understood. */
export function readChain(text: string, facts: Facts): boolean {
  if (text.includes('>') && text.includes('<')) return false;
  const pieces = text.includes('>') ? text.split(SIGN).reverse() : text.split(SIGN);
  const groups = pieces.filter((_, at) => at % 2 === 0);
  const signs = pieces
    .filter((_, at) => at % 2 === 1)
    .map((it) => it.replace('>', '<').replace(/^(!?)=+/, (_, not) => (not ? '!==' : '===')));
  if (signs.length === 0 || (signs.length > 1 && signs.includes('!=='))) return false;

  for (const [at, sign] of signs.entries()) {
    if (sign !== '===') continue;
    defineSize(groups[at], groups[at + 1], facts);
    defineSize(groups[at + 1], groups[at], facts);
  }
  const found = groups.map((group) => group.split(LIST_COMMA).map((it) => sidesOf(it, facts)));
  const sides = found.map((group) => group.flat());
  const isConstant = ({ term }: Side): boolean => partsIn(term).length === 0;
  // `a <= 5, 1 <= b` is two chains, and not one with a list in its middle.
  if (sides.some((group) => group.length > 1 && group.some(isConstant))) return false;

  const [least, most] = [sides[0], sides.at(-1)!].map((group) => group.find(isConstant));
  const results = signs.flatMap((sign, at) => {
    const isFixed = most && signs.slice(at).every((it) => it === '===');
    const highs = isFixed ? [most] : sides[at + 1];
    return sides[at].flatMap((low) => highs.map((high) => compare(low, sign, high, facts)));
  });
  if (results.every(Boolean) && found.flat().every((it) => it.length > 0)) return true;
  // The line is unread, but `1 <= k <= f(n) <= 9` still bounds `k`.
  for (const side of sides.slice(1, -1).flat()) {
    if (least) compare(least, '<=', side, facts);
    if (most) compare(side, '<=', most, facts);
  }
  return false;
}

/** Gives a new name to one number, as `n == nums.length` does. Rows with a named length are even. */
export function defineSize(name: string, reference: string, facts: Facts): void {
  const [part, other] = facts.resolve(reference);
  if (!facts.isFree(name) || part?.holds !== 'number' || other) return;
  part.isSingle ||= part.isLength && part.level === 1;
  if (part.isSingle) facts.define(name, [part]);
}

/** Several, where one name stands for several parts, as `Node.val` can. Empty if it is unknown. */
function sidesOf(text: string, facts: Facts): Side[] {
  const numbersOf = (reference: string): Part[] =>
    facts.resolve(reference).filter(({ holds }) => holds === 'number');
  if (numbersOf(text)[0]) return numbersOf(text).map((part) => ({ text, term: [part] }));

  // JavaScript refuses `-2 ** 31`, and `10 ** -5` is not exactly 1e-5.
  const safe = text.replace(/^-/, '0 -').replace(/\b10\^-/, '1e-');
  const term = (safe.match(TOKEN) ?? []).map((token) => {
    if (numbersOf(token).length === 1) return numbersOf(token)[0];
    return /^\d/.test(token) ? token.replace(/^0+\B/, '') : (OPERATORS.get(token) ?? '');
  });
  // `max(nums[i])` is not said of each element, and `(a, b)` is a pair.
  const isCall = /\b(?:min|max)\(/.test(text);
  if (isCall ? !partsIn(term).every((it) => it.isSingle) : text.includes(',')) return [];
  if (term.includes('') || partsIn(term).length > MAX_PARTS) return [];
  return typeof calculate(term) === 'number' ? [{ text, term }] : [];
}

/** Gives `undefined` if the tokens are in no sensible order. */
function calculate(term: Term, valueOf = (_part: Part): number => 1): unknown {
  const code = term.map((token) => (typeof token === 'string' ? token : `(${valueOf(token)})`));
  return unlessItThrows(() => runInThisContext(code.join(' ')));
}

/** The least and the greatest value that a term takes where each part is at one of its bounds. */
function rangeOf(term: Term): [min: number, max: number] {
  const parts = partsIn(term);
  const corners = Array.from({ length: 2 ** parts.length }, (_, bits) =>
    Number(calculate(term, (it) => ((bits >> parts.indexOf(it)) & 1 ? it.max : it.min))),
  ).filter((corner) => !Number.isNaN(corner));
  if (corners.length === 0 || term.includes('%')) return [-Infinity, Infinity];
  return [Math.min(...corners), Math.max(...corners)];
}

/** Makes it a bound where it can be, and otherwise a rule. */
function compare(left: Side, sign: string, right: Side, facts: Facts): boolean {
  const [low, high] = [left.term, right.term];
  const parts = partsIn(low, high);
  const [own, bound] = soleIn(low) ? [soleIn(low), high] : [soleIn(high), low];
  if (own && partsIn(bound).length === 0 && sign !== '!==') {
    const ends = sign === '===' ? ['min', 'max'] : [bound === high ? 'max' : 'min'];
    if (!ends.every((end) => setBound(own, end, bound, sign === '<'))) return false;
    // A strict bound on a fraction needs a rule as well.
    if (sign !== '<' || isWhole(own)) return true;
  }
  if (sign === '===' && own && soleIn(bound)) {
    if (parts.length === 1) return own.isSingle;
    const width = parts.find(
      ({ isLength, level, slot }) => isLength && level === 1 && slot.depth === 2,
    );
    if (width) width.isSingle ||= parts.some((it) => it.isSingle);
  }

  const wording = `${left.text} ${sign.replace('==', '=')} ${right.text}`;
  if (parts.length === 0 || !canBeRule(parts, wording, facts)) return false;
  const isNew = facts.comparisons.every((it) => {
    return it.wording !== wording || partsIn(it.low, it.high)[0] !== parts[0];
  });
  if (isNew) facts.comparisons.push({ low, sign, high, wording });
  return true;
}

function isWhole({ isLength, slot }: Part): boolean {
  return isLength || slot.base !== 'float';
}

function setBound(part: Part, end: string, bound: Term, isStrict: boolean): boolean {
  const gap = isStrict && isWhole(part) ? (end === 'min' ? 1 : -1) : 0;
  const value = Number(calculate(bound)) + gap;
  if (!Number.isFinite(value)) return false;
  if (part.slot.base === 'bigint' && !part.isLength) {
    const exact = calculate(bound.map((token) => String(token).replace(/^\d+$/, '$&n')));
    if (typeof exact !== 'bigint') return false;
    part.exact = { ...part.exact, [end]: exact + BigInt(gap) };
  } else if (isWhole(part) && !Number.isSafeInteger(value)) {
    return false;
  }
  return end === 'min' ? part.narrow(value, Infinity) : part.narrow(-Infinity, value);
}

/** A rule sees the inputs as they are written, and of a class's only the constructor's. */
function canBeRule(parts: Part[], wording: string, { starter }: Facts): boolean {
  const isPlain = ({ slot, isLength }: Part): boolean => {
    const { name, base, depth, nullable } = slot;
    const isNested = base === 'node' || (base === 'tree' && depth > 0);
    const isAwkward = nullable || isNested || (base === 'bigint' && !isLength);
    return starter.entry.params.includes(slot) && !isAwkward && name !== 'valuesOf';
  };
  // One loop can visit the fields of one tuple, but `a[i] <= a[j]` would need two.
  const looped = parts.filter((it) => !it.isSingle);
  const loops = new Set(looped.map(({ path }) => path.replace(/\[\d\](?:\.length)?$/, '[0]')));
  const firstIndexes = new Set(wording.match(/(?<=\w)\[[a-z]\]/g));
  return loops.size <= 1 && firstIndexes.size <= 1 && parts.every(isPlain);
}

/** Passes bounds along: `k <= nums.length <= 100` bounds `k` too. */
export function spreadBounds(facts: Facts): void {
  for (const { item, fields } of facts.all()) {
    for (const field of fields) {
      field.narrow(item!.min, item!.max);
      field.length?.narrow(item!.length!.min, item!.length!.max);
      field.exact = { ...item!.exact, ...field.exact };
      field.alphabet ??= item!.alphabet;
      field.choices ??= item!.choices;
    }
  }
  for (let pass = 0; pass < LONGEST_CHAIN; pass++) {
    for (const { low, sign, high } of facts.comparisons.filter((it) => it.sign !== '!==')) {
      takeBound(soleIn(low), 'max', sign, high);
      takeBound(soleIn(high), 'min', sign, low);
    }
  }
  // The bounds alone keep some, such as `1 <= m * n`.
  facts.comparisons = facts.comparisons.filter(({ low, sign, high }) => {
    return sign !== '<=' || rangeOf(low)[1] > rangeOf(high)[0];
  });
}

function takeBound(part: Part | undefined, end: 'min' | 'max', sign: string, other: Term): void {
  // An empty array has no elements, so their bounds only stand in for one that is missing.
  const mayBeEmpty = part?.isSingle && !partsIn(other).every((it) => it.isSingle);
  if (!part || (mayBeEmpty && Number.isFinite(part[end]))) return;
  let [min, max] = rangeOf(other);
  if (isWhole(part) && sign === '<') [min, max] = [Math.floor(min) + 1, Math.ceil(max) - 1];
  else if (isWhole(part)) [min, max] = [Math.ceil(min), Math.floor(max)];
  if (end === 'min' || sign === '===') part.narrow(min, Infinity);
  if (end === 'max' || sign === '===') part.narrow(-Infinity, max);
}
