// Reads a page's constraints into facts. A line is read with certainty, or else it is left unread.
import { defineSize, rangeOf, readChain, spreadBounds } from './chains';
import { type Comparison, type Facts, type Part, soleQuantity, type Term } from './facts';
import { MAX_PHRASE } from './lines';
import type { ProblemPage } from './page';
import { isGuarantee, promisesIn } from './promises';
import { inNotation, isEdgeList, readSentence } from './sentences';
import { isGrid } from './shapes';
import { leavesOf } from './starter';

const TUPLE = /(?<![\w$])([\w$]+(?:\[\w\])?) ?={1,2} ?[[(] ?([a-z]\w*(?: ?, ?[a-z]\w*)+) ?[\])]/gi;
const MAX_CONSTRAINTS = 100;
const SIZES = [
  /\b(?<input>\w+) of (?:length|size) (?<length>[a-z])\b(?! ?[-+*x])/g,
  /(?:长度|大小)为 ?(?<length>[a-z]) ?(?:的|、)\p{Script=Han}{0,20} ?(?<input>\w+)/gu,
];

/** Fills in `facts`, and gives whatever may limit the inputs but could not be put into them. */
export function readConstraints(page: ProblemPage, facts: Facts): string[] {
  const prose = page.statement.map(({ text }) => text);
  const statement = prose.join(' ');
  const unreadOf = (texts: string[]): string[] => texts.filter((text) => !read(text, facts));
  defineTuples(statement, facts);
  // A name may be defined below its first use, or else only in the statement.
  let unread = unreadOf(unreadOf(page.constraints.slice(0, MAX_CONSTRAINTS)));
  for (const { groups } of SIZES.flatMap((pattern) => [...statement.matchAll(pattern)])) {
    defineSize(groups!.length, `${groups!.input}.length`, facts);
  }
  const [, rows, columns] = /\b([a-z]) ?[x×*] ?([a-z])\b/.exec(statement) ?? [];
  const [grid, other] = facts.roots.filter(({ input }) => input.type.depth === 2);
  if (grid && !other && rows && facts.isFree(rows) && facts.isFree(columns)) {
    unreadOf([`${rows} == ${grid.label}.length`, `${columns} == ${grid.label}[i].length`]);
  }
  unread = unreadOf(unread);
  spreadBounds(facts);
  findVertices(facts);
  findTree(statement, facts);

  const asides = page.examples.flatMap(({ output, explanation }) => [...output, ...explanation]);
  unread = unreadOf([...unread, ...promisesIn(prose, facts), ...asides.filter(isGuarantee)]);
  spreadBounds(facts);
  for (const root of facts.roots) foldPair(root.item?.fields ? root.item : root, root, facts);
  // The bounds alone keep some, such as `1 <= m * n`.
  drop(facts, ({ low, sign, high }) => sign === '<=' && rangeOf(low)[1] <= rangeOf(high)[0]);
  unread.push(
    ...page.constraints
      .slice(MAX_CONSTRAINTS, MAX_CONSTRAINTS + 1)
      .map((it) => `${it} and all below it`),
  );
  return [...unread, ...facts.roots.flatMap((root) => root.all()).flatMap(gapsOf)];
}

function read(written: string, facts: Facts): boolean {
  if (written.length > MAX_PHRASE) return false;
  const text = inNotation(written);
  if (text.replace(TUPLE, '') === '' && text !== '') return defineTuples(text, facts);
  const chains = text.split(/(?<=\d) ?(?:[,;]|and|且) ?(?=-?\d[^<>,]*<)/i);
  return readSentence(text, facts) || chains.map((it) => readChain(it, facts)).every(Boolean);
}

/** Reads each `edges[i] = [a, b]` in the text. */
function defineTuples(text: string, facts: Facts): boolean {
  const results = [...text.matchAll(TUPLE)].flatMap(([, reference, list]) => {
    const names = list.split(/ ?, ?/);
    const tuples = facts.partsOf(reference).map((tuple) => tuple.asTuple(names.length));
    if (tuples.length === 0 || tuples.some((fields) => fields.length === 0)) return false;
    return names.map((name, place) => {
      const values = tuples.map((fields) => fields[place].value);
      if (facts.isFree(name)) facts.define(name, values);
      return facts.partsOf(name)[0] === values[0].part;
    });
  });
  return results.every(Boolean);
}

function drop(facts: Facts, isHeld: (comparison: Comparison) => boolean): Comparison[] {
  const dropped = facts.comparisons.filter(isHeld);
  facts.comparisons = facts.comparisons.filter((it) => !dropped.includes(it));
  return dropped;
}

/** The input `n`, where the term is `n` followed by `tail`. */
function countIn([first, ...rest]: Term, tail: string): string | undefined {
  const part = soleQuantity([first])?.part;
  const isCount = part?.level === 0 && part.holds === 'number' && rest.join('') === tail;
  return isCount && part.input.type.base === 'int' ? part.label : undefined;
}

/** Edges whose ends go from 0 to `n - 1`, or from 1 to `n`, become a shape that makes valid ones. */
function findVertices(facts: Facts): void {
  const countOf = ({ low, sign, high }: Comparison): string | undefined => {
    const ways: Record<string, string> = { '0<': '', '0<=': '-1', '1<=': '' };
    return countIn(high, ways[soleQuantity(low)?.min + sign]);
  };
  for (const { item: edge, input } of facts.roots) {
    const width = edge?.length.min ?? 0;
    if (input.type.base !== 'int' || width !== edge?.length.max || width < 2 || width > 3) continue;
    const bounds = [0, 1].map((place) =>
      facts.comparisons.find((it) => {
        const part = soleQuantity(it.low)?.part;
        return part && countOf(it) && (part === edge.fields?.[place] || part === edge.item);
      }),
    );
    const [from, to] = bounds.map((it) => it && countOf(it) + `${soleQuantity(it.low)!.min}`);
    if (!from || from !== to) continue;
    for (const end of edge.asTuple(width).slice(0, 2)) end.vertexOf = countOf(bounds[0]!);
    // A bound on `edges[i][j]` holds for a third field too.
    if (width === 2 || bounds[0] !== bounds[1]) drop(facts, (it) => bounds.includes(it));
  }
}

/** The page speaks of a tree, and its one list of edges has `n - 1` of them. */
function findTree(statement: string, facts: Facts): void {
  const [edges, other] = facts.roots.filter(isEdgeList);
  if (!edges || other || !/\btree\b|树/i.test(statement)) return;
  edges.tree = facts.comparisons.some(
    ({ low, sign, high }) =>
      sign === '===' &&
      soleQuantity(low) === edges.length &&
      countIn(high, '-1') === edges.item!.fields![0].vertexOf,
  );
}

/** A shape makes valid pairs, where a rule could only throw the invalid ones away. */
function foldPair(tuple: Part, list: Part, facts: Facts): void {
  const [from, to, third] = tuple.fields?.map(({ value }) => value) ?? [];
  if (!to) return;
  const isBetween = ({ low, high }: Comparison): boolean =>
    soleQuantity(low) === from && soleQuantity(high) === to;
  if (isEdgeList(list)) {
    if (drop(facts, (it) => isBetween(it) && it.sign === '!==')[0]) list.noLoops = true;
    return;
  }
  const [order] = drop(facts, (it) => {
    const gap = Number(it.sign === '<');
    const isOneRange = from.min + gap === to.min && from.max + gap === to.max;
    return isBetween(it) && it.sign.startsWith('<') && isOneRange && !third;
  });
  if (order) tuple.interval = { strict: order.sign === '<' };
}

/** A bound that the page leaves out is as unsafe as one that was not understood. */
function gapsOf(part: Part): string[] {
  const { holds, label, level, input, length, value, item } = part;
  if (part.choices || input.nodeOf) return [];
  const lacksAlphabet = level === input.type.depth && /text|letter/.test(holds) && !part.alphabet;
  if (lacksAlphabet) {
    // The examples' characters are the likeliest to be allowed.
    const shown = [...new Set(leavesOf(input.samples).join(''))].sort().join('');
    if (/^[ -~]+$/.test(shown)) part.alphabet = shown;
  }
  const isUneven = item?.layout && item.length.min < item.length.max && !isGrid(part, item);
  const gaps = [
    item && length.max === Infinity && `the bounds of ${label}.length`,
    holds === 'number' && value.max - value.min === Infinity && `the bounds of ${label}`,
    lacksAlphabet && `the characters of ${label}`,
    isUneven && `every ${item.label} has the same length`,
  ];
  return gaps.filter((gap) => typeof gap === 'string');
}
