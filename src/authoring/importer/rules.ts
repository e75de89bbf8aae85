// Turns the comparisons that no single shape holds into rules, and finds a large input that keeps them.
import { MAX_ELEMENTS } from '../../engine/spec/random';
import {
  type Comparison,
  type Facts,
  holdingOf,
  isOneNumber,
  isQuantity,
  isWhole,
  type Part,
  type Quantity,
  quantitiesIn,
  type Range,
  rangeOf,
  type Term,
} from './facts';
import type { Input } from './model';

export interface Rule {
  wording: string;
  inputs: Input[];
  /** The body of an arrow function. It is put together from known parts, never from the page's text. */
  code: string;
}

function quantitiesOf({ low, high }: Comparison): Quantity[] {
  return [low, high].flatMap(quantitiesIn);
}

/** The quantities that a rule must loop over. A total is one number, whatever it adds up. */
function repeatedIn(term: Term): Quantity[] {
  if (typeof term === 'number' || 'total' in term) return [];
  return 'of' in term ? term.of.flatMap(repeatedIn) : isOneNumber(term) ? [] : [term];
}

export function canBeRule(comparison: Comparison): boolean {
  const inputs = quantitiesOf(comparison).map(({ part }) => part.input);
  const isAwkward = ({ name, type, isPerCall }: Input): boolean =>
    isPerCall ||
    type.nullable ||
    type.base === 'node' ||
    (type.base === 'tree' && type.depth > 0) ||
    name === 'valuesOf';
  const repeated = [comparison.low, comparison.high].flatMap(repeatedIn).map(({ part }) => part);
  // One loop can visit the fields of one tuple, but `a[i] <= b[j]` would need two.
  const isOneLoop =
    repeated.length <= 1 ||
    (new Set(repeated).size === repeated.length &&
      repeated.every((it) => it.place !== undefined && it.input === repeated[0].input) &&
      !comparison.wording.includes('[j]'));
  return isOneLoop && !inputs.some(isAwkward);
}

export function ruleOf(comparison: Comparison): Rule {
  const { low, sign, high, wording } = comparison;
  const inputs = [...new Set(quantitiesOf(comparison).map(({ part }) => part.input))];
  const fresh = (name: string): string =>
    inputs.some((it) => it.name === name) ? fresh(`${name}_`) : name;
  const item = fresh('item');
  const [repeated] = [low, high].flatMap(repeatedIn);
  const constants: string[] = [];

  const measured = ({ part, measure }: Quantity, subject: string): string =>
    subject +
    (part.place === undefined ? '' : `[${part.place}]`) +
    (measure === 'length' ? '.length' : '');
  /** What takes a pass over an input is worked out before the loop, or the rule would be quadratic. */
  const once = (name: string, code: string): string => {
    if (!repeated) return code;
    const constant = fresh(name + (constants.length || ''));
    constants.push(`const ${constant} = ${code};`);
    return constant;
  };
  const codeOf = (term: Term): string => {
    if (typeof term === 'number') return `(${term})`;
    if ('of' in term)
      return `(${term.of.map(codeOf).join(term.sign === '^' ? ' ** ' : ` ${term.sign} `)})`;
    if ('total' in term) {
      const sum = fresh('sum');
      const step = `(${sum}, ${item}) => ${sum} + ${measured(term.total, item)}`;
      return once('total', `${itemsOf(term.total)}.reduce(${step}, 0)`);
    }
    const { input, level, layout } = term.part;
    if (!isOneNumber(term)) return measured(term, item);
    if (level > 0 && layout) return `(${input.name}[0] ?? []).length`;
    const isTree = input.type.base === 'tree' && holdingOf(term.part) === 'nodes';
    return isTree ? once('count', `valuesOf(${input.name}).length`) : measured(term, input.name);
  };

  let code = `${codeOf(low)} ${sign} ${codeOf(high)}`;
  if (repeated) code = `${itemsOf(repeated)}.every((${item}) => ${code})`;
  if (constants.length > 0) code = `{ ${constants.join(' ')} return ${code}; }`;
  return { wording, inputs, code };
}

/** The rule for a list of tuples whose first two fields never repeat, where no shape says so. */
export function uniqueEndsRule({ input, uniqueEnds }: Part): Rule {
  const ends = uniqueEnds === 'ordered' ? 'slice(0, 2)' : 'slice(0, 2).sort()';
  return {
    wording: `no two of ${input.name} have the same ends`,
    inputs: [input],
    code: `new Set(${input.name}.map((item) => item.${ends}.join())).size === ${input.name}.length`,
  };
}

function itemsOf({ part: { input, level, place } }: Quantity): string {
  if (input.type.base === 'tree') return `valuesOf(${input.name})`;
  return input.name + '.flat()'.repeat(Math.max(0, level - (place === undefined ? 1 : 2)));
}

/**
 * Narrower ranges, keyed by the ranges that they replace, in which the largest input should keep
 * every comparison. Sizes that share a budget, as in `m * n <= 10^5`, are lowered together.
 */
export function largestRanges(facts: Facts): Map<Range, Range> {
  const all = facts.comparisons.flatMap(quantitiesOf);
  const sizes = facts.comparisons.filter(
    (it) => [it.low, it.high].flatMap(repeatedIn).length === 0,
  );
  const lengthOf = ({ part }: Quantity): Quantity => ({
    part: facts.part(part.input, 0),
    measure: 'length',
  });
  const sharing = sizes
    .flatMap(({ low, sign }) => (sign.startsWith('<') && !isQuantity(low) ? quantitiesIn(low) : []))
    .map((it) => rangeOf(isOneNumber(it) ? it : lengthOf(it)));

  const values = new Map<Range, number>();
  const valueOf = (term: Term): number => {
    // At its least, so that the count is settled first and the elements take what is left.
    if (typeof term === 'object' && 'total' in term) {
      return valueOf(lengthOf(term.total)) * rangeOf(term.total)[0];
    }
    return rangeOf(term, (it) => [values.get(rangeOf(it))!, values.get(rangeOf(it))!])[0];
  };
  const holds = ({ low, sign, high }: Comparison): boolean => {
    const difference = valueOf(high) - valueOf(low);
    return {
      '<': difference > 0,
      '<=': difference >= 0,
      '===': difference === 0,
      '!==': difference !== 0,
    }[sign];
  };

  const numbers = all.map((it) => (isOneNumber(it) ? it : lengthOf(it)));
  for (let cap = Number.MAX_SAFE_INTEGER; cap > 0; cap = Math.floor(cap * 0.99)) {
    for (const quantity of numbers) {
      const range = rangeOf(quantity);
      const isSide = quantity.part.level > 0 || facts.part(quantity.part.input, 1).layout;
      const longest = quantity.measure === 'value' ? Infinity : MAX_ELEMENTS ** (isSide ? 0.5 : 1);
      values.set(
        range,
        Math.max(range[0], Math.min(range[1], longest, sharing.includes(range) ? cap : Infinity)),
      );
    }
    // Lowering one size can break a comparison that was already looked at.
    for (const comparison of [...sizes, ...sizes, ...sizes]) {
      const { low, sign, high } = comparison;
      const isHighFree = sign === '===' && isQuantity(high) && valueOf(high) > valueOf(low);
      const [own, other] = isHighFree ? [high, low] : [low, high];
      if (holds(comparison) || !isQuantity(own)) continue;
      values.set(
        rangeOf(own),
        Math.floor(valueOf(other)) - (sign === '<' || sign === '!==' ? 1 : 0),
      );
    }
    if (sizes.every(holds) || sharing.length === 0) break;
  }

  const ranges = new Map<Range, Range>();
  for (const it of numbers) {
    const [range, value] = [rangeOf(it), values.get(rangeOf(it))!];
    ranges.set(range, [it.measure === 'value' ? value : Math.min(range[0], value), value]);
  }
  for (const { low, sign, high } of facts.comparisons) {
    for (const [own, other] of [
      [low, high],
      [high, low],
    ]) {
      const total = typeof own === 'object' && 'total' in own ? own.total : undefined;
      const element = total ?? (isQuantity(own) && !isOneNumber(own) ? own : undefined);
      if (!element || sign === '!==' || repeatedIn(other).length > 0 || (total && own === high))
        continue;
      const limit = valueOf(other) / (total ? valueOf(lengthOf(total)) : 1);
      const gap = sign === '<' && isWhole(element) ? 1 : 0;
      const range: Range = [...(ranges.get(rangeOf(element)) ?? rangeOf(element))];
      if (own === low || sign === '===') range[1] = Math.min(range[1], Math.floor(limit) - gap);
      if (own === high || sign === '===') range[0] = Math.max(range[0], Math.ceil(limit) + gap);
      ranges.set(rangeOf(element), range);
    }
  }
  return ranges;
}
