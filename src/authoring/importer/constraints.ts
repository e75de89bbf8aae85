// Reads a page's constraints into facts. A line is read with certainty, or else it is left unread.
import pull from 'lodash/pull';
import { defineSize, readChain, spreadBounds } from './chains';
import { type Comparison, type Facts, type Part, soleIn } from './facts';
import type { ProblemPage } from './page';
import { GUARANTEE, promisesIn } from './promises';
import { inNotation, readSentence } from './sentences';
import { leavesOf } from './starter';
import { MAX_PHRASE } from './text';

const MAX_CONSTRAINTS = 100;
const TUPLE = /(?<![\w$])([\w$]+(?:\[\w\])?) ?={1,2} ?[[(] ?([a-z]\w*(?: ?, ?[a-z]\w*)+) ?[\])]/gi;
const BETWEEN_CHAINS = /(?<=\d) ?(?:[,;]|and|且) ?(?=-?\d[^<>,]*<)/i;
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
  defineSizes(statement, facts);
  unread = unreadOf(unread);
  spreadBounds(facts);
  findEdges(statement, facts);

  const asides = page.examples.flatMap(({ output, explanation }) => [...output, ...explanation]);
  const promises = [...promisesIn(prose, facts), ...asides.filter((it) => GUARANTEE.test(it))];
  unread = unreadOf([...unread, ...promises]);
  spreadBounds(facts);
  const firstLeftOut = page.constraints[MAX_CONSTRAINTS];
  if (firstLeftOut) unread.push(`${firstLeftOut} and all below it`);
  return [...unread, ...facts.all().flatMap(gapsOf)];
}

function read(written: string, facts: Facts): boolean {
  if (written.length > MAX_PHRASE) return false;
  const text = inNotation(written);
  if (text.replace(TUPLE, '') === '' && text !== '') return defineTuples(text, facts);
  if (readSentence(text, facts)) return true;
  const results = text.split(BETWEEN_CHAINS).map((chain) => readChain(chain, facts));
  return results.every(Boolean);
}

/** Reads each `edges[i] = [a, b]` in the text. */
function defineTuples(text: string, facts: Facts): boolean {
  const results = [...text.matchAll(TUPLE)].flatMap(([, reference, list]) => {
    const names = list.split(/ ?, ?/);
    const tuples = facts.resolve(reference).map((tuple) => tuple.asTuple(names.length));
    if (tuples.length === 0 || tuples.some((fields) => fields.length === 0)) return false;
    return names.map((name, place) => {
      const parts = tuples.map((fields) => fields[place]);
      facts.define(name, parts);
      return facts.resolve(name)[0] === parts[0];
    });
  });
  return results.every(Boolean);
}

/** "An array nums of length n", and "an m x n grid". */
function defineSizes(statement: string, facts: Facts): void {
  for (const { groups } of SIZES.flatMap((pattern) => [...statement.matchAll(pattern)])) {
    defineSize(groups!.length, `${groups!.input}.length`, facts);
  }
  const [, rows, columns] = /\b([a-z]) ?[x×*] ?([a-z])\b/.exec(statement) ?? [];
  const [grid, other] = facts.roots.filter(({ slot }) => slot.depth === 2);
  if (!grid || other || !rows || !facts.isFree(rows) || !facts.isFree(columns)) return;
  readChain(`${rows} == ${grid.path}.length`, facts);
  readChain(`${columns} == ${grid.path}[i].length`, facts);
}

/** The right half of a comparison, such as `<= n - 1`. */
function limitOf({ sign, high }: Comparison): string {
  return [sign, ...high.map((it) => (typeof it === 'string' ? it : it.path))].join(' ');
}

/** Gives `0n` where a number goes from 0 to `n - 1`, and `1n` where it goes from 1 to `n`. */
function numberingIn(comparison: Comparison): string | undefined {
  const text = `${soleIn(comparison.low)?.min} ${limitOf(comparison)}`;
  return /^(?:(0) < (\w+)|(0) <= (\w+) - 1|(1) <= (\w+))$/.exec(text)?.slice(1).join('');
}

/** Finds the lists of `[from, to]` or `[from, to, weight]` whose ends are vertices. */
function findEdges(statement: string, facts: Facts): void {
  for (const list of facts.roots.filter(({ slot }) => slot.base === 'int' && slot.depth === 2)) {
    const edge = list.item!;
    const { min: width, max } = edge.length!;
    const [from, to] = [0, 1].map((place) => {
      const ends: unknown[] = [edge.fields[place] ?? edge.item, edge.item];
      return facts.comparisons.find((it) => ends.includes(soleIn(it.low)) && numberingIn(it));
    });
    if (!from || !to || numberingIn(from) !== numberingIn(to)) continue;
    if (width !== max || width < 2 || width > 3 || !edge.asTuple(width)[0]) continue;

    const count = numberingIn(from)!.slice(1);
    for (const end of edge.fields.slice(0, 2)) end.vertexOf = count;
    // A bound on `edges[i][j]` holds for a weight too, and so stays a rule.
    if (width === 2 || from !== to) pull(facts.comparisons, from, to);
    const sizes = facts.comparisons.filter(({ low }) => soleIn(low) === list.length).map(limitOf);
    list.tree = /\btree\b|树/i.test(statement) && sizes.includes(`=== ${count} - 1`);
  }
}

/** A bound that the page leaves out is as unsafe as one that was not understood. */
function gapsOf(part: Part): string[] {
  const { holds, path, slot, item, level } = part;
  if (part.choices || slot.nodeOf) return [];
  if (holds === 'number') return part.max - part.min === Infinity ? [`the bounds of ${path}`] : [];
  const width = item?.length;
  if (width?.isSingle && width.min < width.max && !part.isGrid()) {
    return [`every ${item!.path} has the same length`];
  }
  if (level !== slot.depth || !/text|letter/.test(holds) || part.alphabet) return [];
  // The examples' characters are the likeliest to be allowed.
  const shown = [...new Set(leavesOf(slot.samples).join(''))].sort().join('');
  if (/^[ -~]+$/.test(shown)) part.alphabet = shown;
  return [`the characters of ${path}`];
}
