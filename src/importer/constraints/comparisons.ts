import { type Facts, isWhole, narrow, type Quantity, rangeOf } from './facts';
import { addRule } from './rules';
import { parseTerm, type Term } from './term';

const SIGN = / ?(<=|>=|!==?|={1,3}|<|>) ?/;
const NEW_NAME = /^[a-z]\w*$/i;

/** Reads `n == nums.length`, which gives a quantity a name. */
export function readDefinition(text: string, facts: Facts): boolean {
  const sides = text.split(/ ?={1,3} ?/);
  const name = sides.find((side) => NEW_NAME.test(side) && facts.named(side).length === 0);
  const defined = sides.filter((side) => side !== name).map((side) => facts.quantitiesOf(side));
  if (!name || facts.aliases.has(name.toLowerCase()) || defined.length === 0) return false;
  if (defined.some((it) => it.length !== 1 || !isOneNumber(it[0]))) return false;

  const [[first]] = defined;
  facts.aliases.set(name.toLowerCase(), first);
  if (first.part.level > 0) first.part.layout ??= 'grid';
  return defined.length === 1 || readComparisons(text, facts);
}

/** The rows of a matrix have one length between them, but its elements have no one value. */
function isOneNumber({ part, measure }: Quantity): boolean {
  const isRow = part.level === 1 && part.input.type.depth === 2 && measure === 'length';
  return part.level === 0 || isRow;
}

/** Reads a chain such as `1 <= k, m <= nums.length <= 10^5`. What it can read of one, it keeps. */
export function readComparisons(text: string, facts: Facts): boolean {
  const pieces = text.split(SIGN);
  let groups = pieces.filter((_, index) => index % 2 === 0).map((it) => it.split(/ ?, ?/));
  let signs = pieces.filter((_, index) => index % 2 === 1).map((it) => it.replace(/^=+/, '=='));
  if (signs.length === 0) return false;
  if (signs.some((sign) => sign.startsWith('>'))) {
    if (signs.some((sign) => sign.startsWith('<'))) return false;
    groups = groups.toReversed();
    signs = signs.toReversed().map((sign) => sign.replace('>', '<'));
  }
  const terms = groups.map((group) => group.map((side) => parseTerm(side, facts)));
  // `1 <= a <= 5, 1 <= b <= 9` is two chains, and words around a chain may be a condition on it.
  const isMixed = terms.some((group) => group.length > 1 && group.some((it) => !it?.isPlain));
  const hasWords = groups
    .flat()
    .some((side) => /[a-z\]] [a-z]|\d [a-z]|\p{Script=Han}/iu.test(side));
  if (isMixed || hasWords || (signs.length > 1 && signs.some((it) => it[0] === '!'))) return false;

  let isRead = true;
  signs.forEach((sign, index) => {
    for (const [lowAt, low] of terms[index].entries()) {
      for (const [highAt, high] of terms[index + 1].entries()) {
        const wording = `${groups[index][lowAt]} ${sign} ${groups[index + 1][highAt]}`;
        if (!low || !high || !compare(low, sign, high, wording, facts)) isRead = false;
      }
    }
  });
  return isRead;
}

function compare(low: Term, sign: string, high: Term, wording: string, facts: Facts): boolean {
  const quantities = [...low.quantities, ...high.quantities];
  if (quantities.length === 0) return false;
  const gap = sign === '<' ? 1 : 0;
  const fitsRange = sign[0] !== '!' && (gap === 0 || quantities.every(isWhole));

  if (fitsRange && low.constant !== undefined && high.isPlain) {
    return bound(quantities, low.constant + gap, sign === '==' ? low.constant : Infinity);
  }
  if (fitsRange && low.isPlain && high.constant !== undefined) {
    return bound(quantities, sign === '==' ? high.constant : -Infinity, high.constant - gap);
  }
  if (fitsRange && low.isPlain && high.isPlain && quantities.length === 2) {
    const [first, second] = quantities;
    facts.orders.push({ low: first, high: second, gap });
    if (sign === '==') facts.orders.push({ low: second, high: first, gap });
    if (sign === '==' && isImplied(first, second)) return true;
  }
  // A strict bound on a fraction needs a rule, but the shape must still keep near it.
  if (sign === '<' && low.constant !== undefined && high.isPlain)
    bound(quantities, low.constant, Infinity);
  if (sign === '<' && low.isPlain && high.constant !== undefined)
    bound(quantities, -Infinity, high.constant);
  return addRule(low, sign, high, wording, facts);
}

function bound(quantities: Quantity[], min: number, max: number): boolean {
  const areWhole = [min, max].every((end) => Number.isInteger(end) || !Number.isFinite(end));
  if (!areWhole && quantities.some(isWhole)) return false;
  return quantities
    .map((quantity) => {
      const range = rangeOf(quantity);
      if (Math.max(range[0], min) > Math.min(range[1], max)) return false;
      narrow(range, min, max);
      return true;
    })
    .every(Boolean);
}

/** Whether a shape holds this equality, as it does for the two sides of a square. */
function isImplied(first: Quantity, second: Quantity): boolean {
  if (first.part.input !== second.part.input || first.measure !== second.measure) return false;
  if (first.part === second.part) return true;
  const row = first.part.level > 0 ? first : second;
  if (![first, second].every(isOneNumber) || row.measure !== 'length') return false;
  row.part.layout = 'square';
  return true;
}

/** Passes bounds along: `k <= nums.length <= 100` bounds `k` too. */
export function spreadBounds({ orders }: Facts): void {
  const longestChain = 4;
  for (let round = 0; round < longestChain; round++) {
    for (const { low, high, gap } of orders) {
      if (isWhole(low) !== isWhole(high)) continue;
      // An empty array has no elements, so theirs say nothing about any other bound.
      if (isOneNumber(high)) bound([low], -Infinity, rangeOf(high)[1] - gap);
      const mayBeAbsent = low.part.level > 0 && Number.isFinite(rangeOf(high)[0]);
      if (!mayBeAbsent || low.part.layout) bound([high], rangeOf(low)[0] + gap, Infinity);
    }
  }
}
