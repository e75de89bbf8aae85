// Which of a problem's references an attempt is nearest to. It reads the code, since an attempt that
// needs a hint may not run yet.
import { distance } from 'fastest-levenshtein';
import { readText } from '../../support/decode';
import { isFile } from '../../support/files';
import { type Approach, readApproaches } from '../library/explanation';
import type { Problem } from '../library/problem';
import { languageOf, parse } from '../syntax/parse';
import { traitsOf } from './traits';

/** Two pieces of code that differ in one of these do not share an approach, however near they are. */
const DEFINING = ['recursion', 'queue', 'heap', 'union-find', 'halving'];
/** Nor does an attempt that has one of these share the approach of a reference that has not. */
const COMMITTING = ['sort', 'new-node'];
/** Any other trait weighs 1. */
const WEIGHTS: Record<string, number> = {
  sort: 4,
  'two-ends': 4,
  stack: 3,
  hash: 3,
  bits: 3,
  'table-2d': 3,
  'loops-2': 2,
  'two-recursions': 2,
  'own-heap': 2,
};
/** What the attempt lacks may only be unwritten, so it counts for less than what it has extra. */
const LACK_SHARE = 0.7;
/** How much nearer than the next reference the nearest must be. */
const MARGIN = 0.9;

/** Gives nothing where it is unsure: a wrong name is worse than none. */
export function nearestApproach(problem: Problem, file: string): Approach | undefined {
  const own = traitsIn(file);
  if (own.size === 0) return undefined;
  const distanceTo = (traits: Set<string>): number =>
    weightOutside(own, traits) + LACK_SHARE * weightOutside(traits, own);
  const [best, next] = readApproaches(problem)
    .map((approach) => ({ approach, traits: traitsIn(approach.file) }))
    .filter(({ traits }) => areAkin(own, traits))
    .map(({ approach, traits }) => ({ approach, distance: distanceTo(traits) }))
    .sort((a, b) => a.distance - b.distance);
  return best && (!next || next.distance - best.distance > MARGIN) ? best.approach : undefined;
}

function areAkin(own: Set<string>, reference: Set<string>): boolean {
  const keepsNoTable = ['cell-write', 'hash', 'table', 'push'].every((it) => !reference.has(it));
  // A binary search is one whether it loops or recurses.
  const isBinarySearch = own.has('halving') && reference.has('halving');
  const lacksMemo = own.has('recursion') && !own.has('marks') && reference.has('marks');
  return (
    !lacksMemo &&
    DEFINING.every(
      (it) => own.has(it) === reference.has(it) || (it === 'recursion' && isBinarySearch),
    ) &&
    COMMITTING.every((it) => !own.has(it) || reference.has(it)) &&
    !((own.has('cell-write') || own.has('stack') || own.has('hash')) && keepsNoTable)
  );
}

function traitsIn(file: string): Set<string> {
  const source = isFile(file) ? readText(file) : '';
  const tree = parse(source, languageOf(file));
  return tree ? traitsOf(tree.program, source) : new Set();
}

function weightOutside(traits: Set<string>, others: Set<string>): number {
  return [...traits]
    .filter((trait) => !others.has(trait))
    .reduce((total, trait) => total + (WEIGHTS[trait] ?? 1), 0);
}

const KEYWORDS = /^(?:if|else|for|of|in|while|return|new|true|false|null|Infinity|break|continue)$/;

/** The share of two lines that may differ, for both to be the same step. */
const MAX_DIFFERENCE = 0.35;

/** Whether the attempt has a line like this one. A reference's second such line needs a second. */
export function hasStep(file: string, approach: Approach, step: string): boolean {
  const wanted = formOf(step);
  const isAlike = (line: string): boolean => {
    const form = formOf(line);
    return form.includes(wanted) || distance(form, wanted) <= MAX_DIFFERENCE * wanted.length;
  };
  const earlier = readText(approach.file).split(step)[0].split('\n').slice(0, -1);
  return readText(file).split('\n').filter(isAlike).length > earlier.filter(isAlike).length;
}

/** The code without its comments, layout, declaring words and own names. */
function formOf(code: string): string {
  return (
    code
      .replace(/\/\*[^]*?\*\/|\/\/.*|\b(?:const|let|var) |\bthis\.|(?<=[\w)\]])!(?!=)/g, '')
      .replace(/(["'`]).*?\1/g, '1')
      .replace(/(?<![.\w$])[A-Za-z_$][\w$]*/g, (word) => (KEYWORDS.test(word) ? word : '_'))
      .replace(/[\s;{}]|(?<=[=!]=)=/g, '')
      // A mark is the same step in an array and in a set.
      .replace(/^_(?:\[_\]=(?:true|_|\d)|\.add\(_\)|\.set\(_,(?:true|_|\d)\))$/, 'mark')
  );
}
