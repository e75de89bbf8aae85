// Reads a chain of comparisons, such as `1 <= k, m <= n == nums.length <= 10^5`.
import { runInThisContext } from 'node:vm';
import {
  type Comparison,
  type Facts,
  isOneNumber,
  isWhole,
  narrow,
  quantitiesIn,
  type Quantity,
  soleQuantity,
  type Term,
} from './facts';

const SIGN = / ?(<=|>=|!==?|={1,3}|<|>) ?/;
const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z_$][\w$]*(?:\[\w+\])*(?:\.\w+(?:\(\))?)?|\S/gi;
/** With numbers and known quantities, these are all that a term can be made of. */
const OPERATORS = new Map([
  ...[...'+-*/%(),'].map((it) => [it, it] as const),
  ...['min', 'max', 'floor'].map((it) => [it, `Math.${it}`] as const),
  ['^', '**'],
]);
const MAX_QUANTITIES = 4;

/** Whether all of the text was understood. */
export function readChain(text: string, facts: Facts): boolean {
  if (text.includes('>') && text.includes('<')) return false;
  const pieces = text.includes('>') ? text.split(SIGN).reverse() : text.split(SIGN);
  const groups = pieces.filter((_, at) => at % 2 === 0).map((it) => it.split(/ ?, ?(?![^(]*\))/));
  const signs = pieces
    .filter((_, at) => at % 2 === 1)
    .map((it) => it.replace('>', '<').replace(/^(!?)=+/, (_, not) => (not ? '!==' : '===')));
  if (signs.length === 0 || (signs.length > 1 && signs.includes('!=='))) return false;

  for (const [at, sign] of signs.entries()) {
    if (sign !== '===') continue;
    defineSize(groups[at].join(), groups[at + 1].join(), facts);
    defineSize(groups[at + 1].join(), groups[at].join(), facts);
  }
  const sides = groups.map((group) => group.flatMap((side) => termsOf(side, facts)));
  const isConstant = ({ term }: Side): boolean => quantitiesIn(term).length === 0;
  // `a <= 5, 1 <= b` is two chains, and not one with a list in its middle.
  if (sides.some((group) => group.length > 1 && group.some(isConstant))) return false;

  const results = groups.flat().map((side) => termsOf(side, facts).length > 0);
  const [first, last] = [sides[0][0], sides.at(-1)![0]];
  for (const [at, sign] of signs.entries()) {
    const isFixed = last && isConstant(last) && signs.slice(at).every((it) => it === '===');
    const highs = isFixed ? [last] : sides[at + 1];
    for (const low of sides[at]) {
      for (const high of highs) results.push(compare(low, sign, high, facts));
    }
  }
  if (results.every(Boolean)) return true;
  // The rest is unread, but `1 <= k <= f(n) <= 9` still bounds `k`.
  for (const side of signs.includes('!==') ? [] : sides.slice(1, -1).flat()) {
    if (first && isConstant(first)) compare(first, '<=', side, facts);
    if (last && isConstant(last)) compare(side, '<=', last, facts);
  }
  return false;
}

/** Gives a new name to one number, as `n == nums.length` does. */
export function defineSize(name: string, reference: string, facts: Facts): void {
  const [quantity, other] = facts.quantitiesOf(reference);
  if (!facts.isFree(name) || !quantity || other) return;
  if (isWidth(quantity)) quantity.part.layout ??= 'grid';
  if (isOneNumber(quantity)) facts.define(name, [quantity]);
}

function isWidth(quantity: Quantity): boolean {
  return quantity === quantity.part.length && quantity.part.level === 1;
}

interface Side {
  text: string;
  term: Term;
}

/** Several, where one name stands for several quantities, as `Node.val` can. */
function termsOf(text: string, facts: Facts): Side[] {
  const named = facts.quantitiesOf(text);
  if (named.length > 0) return named.map((quantity) => ({ text, term: [quantity] }));

  // JavaScript refuses `-2 ** 31`, and `10 ** -5` is not exactly 1e-5.
  const tokens =
    text
      .replace(/^-/, '0 -')
      .replace(/\b10\^-/, '1e-')
      .match(TOKEN) ?? [];
  const term = tokens.map((token) => {
    const [only, other] = facts.quantitiesOf(token);
    if (only) return other ? '' : only;
    return /^\d/.test(token) ? token.replace(/^0+\B/, '') : (OPERATORS.get(token) ?? '');
  });
  const quantities = quantitiesIn(term);
  // `max(nums[i])` is not said of each element, and `(a, b)` is a pair.
  const isCall = /\b(?:min|max)\(/.test(text);
  if (isCall ? !quantities.every(isOneNumber) : text.includes(',')) return [];
  if (term.includes('') || quantities.length > MAX_QUANTITIES) return [];
  return typeof calculate(term, () => 1) === 'number' ? [{ text, term }] : [];
}

/** Gives `undefined` if the tokens are in no sensible order. */
function calculate(term: Term, valueOf: (quantity: Quantity) => number): unknown {
  const code = term.map((token) => (typeof token === 'string' ? token : `(${valueOf(token)})`));
  try {
    return runInThisContext(code.join(' '));
  } catch {
    return undefined;
  }
}

/** The least and the greatest value that a term takes where each quantity is at one of its bounds. */
export function rangeOf(term: Term): [min: number, max: number] {
  const quantities = quantitiesIn(term);
  const corners = Array.from({ length: 2 ** quantities.length }, (_, bits) =>
    Number(calculate(term, (it) => ((bits >> quantities.indexOf(it)) & 1 ? it.max : it.min))),
  ).filter((corner) => !Number.isNaN(corner));
  if (corners.length === 0 || term.includes('%')) return [-Infinity, Infinity];
  return [Math.min(...corners), Math.max(...corners)];
}

function compare(left: Side, sign: string, right: Side, facts: Facts): boolean {
  const wording = `${left.text} ${sign.replace('==', '=')} ${right.text}`;
  const comparison = { low: left.term, sign, high: right.term, wording } as Comparison;
  const [low, high] = [left.term, right.term].map(soleQuantity);
  const quantities = quantitiesIn([...left.term, ...right.term]);
  const own = low ?? high;
  if (quantities.length === 0) return false;

  const bound = own === low ? right.term : left.term;
  if (own && quantitiesIn(bound).length === 0 && sign !== '!==') {
    const ends = sign === '===' ? ['min', 'max'] : [own === low ? 'max' : 'min'];
    const isStrict = sign === '<';
    if (!ends.every((end) => setBound(own, end as 'min' | 'max', bound, isStrict))) return false;
    // A strict bound on a fraction needs a rule as well.
    if (!isStrict || isWhole(own)) return true;
  }
  if (sign === '===' && low && high) {
    if (low === high) return isOneNumber(low);
    const [whole, row] = isWidth(low) ? [high, low] : [low, high];
    if (isWidth(row) && whole.part.item === row.part && row.part.holds === 'array') {
      row.part.layout = 'square';
    }
  }
  if (!canBeRule(quantities, wording)) return false;
  const isSame = (it: Comparison): boolean =>
    it.wording === wording && quantitiesIn([...it.low, ...it.high])[0] === quantities[0];
  if (!facts.comparisons.some(isSame)) facts.comparisons.push(comparison);
  return true;
}

function setBound(own: Quantity, end: 'min' | 'max', bound: Term, isStrict: boolean): boolean {
  const gap = isStrict && isWhole(own) ? (end === 'min' ? 1 : -1) : 0;
  const value = rangeOf(bound)[0] + gap;
  if (!Number.isFinite(value)) return false;
  if (isBig(own)) {
    const inBigints = bound.map((token) => String(token).replace(/^\d+$/, '$&n'));
    const exact = calculate(inBigints, () => 0);
    if (typeof exact !== 'bigint') return false;
    own.exact = { ...own.exact, [end]: exact + BigInt(gap) };
  } else if (isWhole(own) && !Number.isSafeInteger(value)) {
    return false;
  }
  return end === 'min' ? narrow(own, value, Infinity) : narrow(own, -Infinity, value);
}

function isBig(quantity: Quantity): boolean {
  return quantity === quantity.part.value && quantity.part.input.type.base === 'bigint';
}

function canBeRule(quantities: Quantity[], wording: string): boolean {
  const isAwkward = (quantity: Quantity): boolean => {
    const { name, type, isPerCall } = quantity.part.input;
    const isNested = type.base === 'node' || (type.base === 'tree' && type.depth > 0);
    return isPerCall || type.nullable || isNested || isBig(quantity) || name === 'valuesOf';
  };
  // One loop can visit the fields of one tuple, but `a[i] <= a[j]` would need two.
  const [first, ...others] = quantities.filter((it) => !isOneNumber(it)).map(({ part }) => part);
  const isOneLoop = others.every(
    ({ input, place }) => input === first.input && place !== undefined && first.place !== undefined,
  );
  const firstIndexes = new Set(wording.match(/(?<=\w)\[[a-z]\]/g));
  return isOneLoop && firstIndexes.size <= 1 && !quantities.some(isAwkward);
}

/** Passes bounds along: `k <= nums.length <= 100` bounds `k` too. */
export function spreadBounds(facts: Facts): void {
  for (const { item, fields = [] } of facts.roots.flatMap((root) => root.all())) {
    for (const field of fields) {
      narrow(field.value, item!.value.min, item!.value.max);
      narrow(field.length, item!.length.min, item!.length.max);
      field.value.exact ??= item!.value.exact;
      field.alphabet ??= item!.alphabet;
      field.choices ??= item!.choices;
    }
  }
  const longestChain = 4;
  for (let pass = 0; pass < longestChain; pass++) {
    for (const { low, sign, high } of facts.comparisons) {
      if (sign !== '!==') takeBound(low, 'max', high, sign === '<');
      if (sign !== '!==') takeBound(high, 'min', low, sign === '<');
      if (sign === '===') takeBound(low, 'min', high, false);
      if (sign === '===') takeBound(high, 'max', low, false);
    }
  }
}

function takeBound(term: Term, end: 'min' | 'max', other: Term, isStrict: boolean): void {
  const own = soleQuantity(term);
  if (!own) return;
  // An empty array has no elements, so their bounds only stand in for one that is missing.
  const mayBeEmpty = isOneNumber(own) && !quantitiesIn(other).every(isOneNumber);
  if (mayBeEmpty && Number.isFinite(own[end])) return;
  const [least, most] = rangeOf(other);
  const [min, max] = isStrict
    ? [Math.floor(least) + 1, Math.ceil(most) - 1]
    : [Math.ceil(least), Math.floor(most)];
  if (end === 'min') narrow(own, isWhole(own) ? min : least, Infinity);
  else narrow(own, -Infinity, isWhole(own) ? max : most);
}
