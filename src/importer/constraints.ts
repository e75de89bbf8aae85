import {
  type Facts,
  holdingOf,
  isWhole,
  labelOf,
  narrow,
  parseTerm,
  type Part,
  type Quantity,
  rangeOf,
  type Term,
} from './facts';
import { MAX_PHRASE } from './lines';
import type { ProblemPage } from './page';
import { readSentence } from './sentences';
import { isGuarantee, promisesIn } from './statement';

const SPELLINGS: [RegExp, string][] = [
  [/[≤⩽≦]/g, '<='],
  [/[≥⩾≧]/g, '>='],
  [/≠/g, '!='],
  [/[−–]/g, '-'],
  [/[×·]|(?<=\d ?)x(?= ?10)/g, '*'],
  [/(?<=\d) ?\*\* ?(?=-?\d)/g, '^'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  // 10,000 is a number, but [1,100] is a range.
  [/(?<=\d),(?=\d{3}\b(?![^[]*\]))/g, ''],
  [/\blen\(([\w$[\]]+)\)/gi, '$1.length'],
  [/ +/g, ' '],
  [/ ?[.。;]$/, ''],
];

/** Fills in `facts`, and gives whatever limits the inputs but could not be put into them. */
export function readConstraints(
  { constraints, statement, examples }: ProblemPage,
  facts: Facts,
): string[] {
  // Twice, since a name may be defined below its first use.
  const unread = constraints
    .filter((text) => !read(text, facts))
    .filter((text) => !read(text, facts));
  spreadBounds(facts);
  const prose = statement.map(({ text }) => text);
  const afterExamples = examples.flatMap(({ output, explanation }) => [...output, ...explanation]);
  return [
    ...unread,
    ...promisesIn(prose, facts),
    ...afterExamples.filter(isGuarantee),
    ...gapsIn(facts),
  ];
}

function read(written: string, facts: Facts): boolean {
  if (written.length > MAX_PHRASE) return false;
  const text = SPELLINGS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    written.normalize('NFKC'),
  );
  const chains = text.split(/(?<=\d) ?(?:[,;]|and) ?(?=-?\d[^<>,]*<)/i);
  return (
    readSentence(text, facts) ||
    readDefinition(text, facts) ||
    chains.map((chain) => readComparisons(chain, facts)).every(Boolean)
  );
}

/** A bound that the page leaves out is as unsafe as one that was not understood. */
function gapsIn(facts: Facts): string[] {
  return facts.inputs.flatMap((input) =>
    Array.from({ length: input.type.depth + 2 }, (_, level) =>
      gapsOf(facts.part(input, level)),
    ).flat(),
  );
}

function gapsOf(part: Part): string[] {
  const holding = holdingOf(part);
  const { type } = part.input;
  const label = labelOf(part);
  const hasLength = holding === 'array' || holding === 'nodes' || holding === 'text';
  const hasLetters = part.level === type.depth && (holding === 'text' || holding === 'letter');
  return [
    hasLength && part.length[1] === Infinity && `the bounds of ${label}.length`,
    holding === 'number' && !part.value.every(Number.isFinite) && `the bounds of ${label}`,
    hasLetters && !part.alphabet && `the characters of ${label}`,
  ].filter((gap) => gap !== false);
}

const SIGN = / ?(<=|>=|!==?|={1,3}|<|>) ?/;
const NEW_NAME = /^[a-z]\w*$/i;

/** Reads `n == nums.length`, which gives a quantity a name. */
function readDefinition(text: string, facts: Facts): boolean {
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
function readComparisons(text: string, facts: Facts): boolean {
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
function spreadBounds({ orders }: Facts): void {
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

const OPERATORS: Record<string, string> = { '<': '<', '<=': '<=', '==': '===' };

/** Writes a comparison that no one shape holds as a rule, if a rule can say it. */
function addRule(low: Term, sign: string, high: Term, wording: string, facts: Facts): boolean {
  const quantities = [...low.quantities, ...high.quantities];
  const inputs = [...new Set(quantities.map(({ part }) => part.input.name))];
  const isAwkward = ({ part }: Quantity): boolean =>
    part.input.type.nullable || part.input.type.base === 'node' || part.input.name === 'valuesOf';
  const repeated = quantities.filter(({ part }) => part.level > 0);
  const standsForMany = [low, high].some((term) => term.isPlain && term.quantities.length > 1);
  // A class's rules see a list of calls, and `a[i] <= b[i]` ties two indexes together.
  if (facts.isClass || repeated.length > 1 || standsForMany || quantities.some(isAwkward)) {
    return false;
  }

  let item = 'item';
  while (inputs.includes(item)) item += '_';
  const codeOf = (quantity: Quantity): string => {
    const { part, measure } = quantity;
    const subject = quantity === repeated[0] ? item : part.input.name;
    if (measure === 'value') return subject;
    const isTree = part.input.type.base === 'tree' && holdingOf(part) === 'nodes';
    return isTree ? `valuesOf(${subject}).length` : `${subject}.length`;
  };
  let code = `${low.code(codeOf)} ${OPERATORS[sign] ?? '!=='} ${high.code(codeOf)}`;
  if (repeated.length === 1) code = `${itemsOf(repeated[0])}.every((${item}) => ${code})`;
  facts.rules.set(wording, { inputs, code });
  return true;
}

function itemsOf({ part }: Quantity): string {
  const { name, type } = part.input;
  const items = name + '.flat()'.repeat(part.level - 1);
  return type.base === 'tree' && part.level > type.depth ? `valuesOf(${items})` : items;
}
