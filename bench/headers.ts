// Reads the cost in a reference's header as a function of the growth input. docs/performance.md
// gives the same rules in words.
import { type CostAtSize, FITTED_SIZES } from '../src/engine/cost/classes';
import { inputOfSize, sizesOf } from '../src/engine/cost/families';
import type { Spec } from '../src/engine/spec/spec';
import { readText } from '../src/support/decode';

/** The header's cost at the largest sizes up to `upTo`. Absent where the header cannot be read. */
export function headerCosts(
  spec: Spec,
  file: string,
  measure: 'Time' | 'space',
  upTo: number,
): CostAtSize[] | undefined {
  const growth = spec.definition.growth!;
  const header = /\/\*\*[^]*?\*\//g;
  const text = (readText(file).match(header) ?? [])
    .map((comment) => comment.replace(/\s*\n\s*\*/g, ''))
    .find((comment) => comment.includes('Time O('));
  const cost = text?.slice(text.indexOf('Time O(')) ?? '';
  const formula = bracketAfter(cost, `${measure} O`);
  const isPerCall = measure === 'Time' && spec.signature.className !== undefined;
  const leavesSortOut = measure === 'space' && /(beyond|besides) the sort/.test(cost);
  if (!formula || isPerCall || leavesSortOut) return undefined;

  const points = sizesOf(growth, upTo)
    .slice(-FITTED_SIZES - 1)
    .map((n) => {
      const letters = lettersOf(spec, n, formula);
      if (!/widest/.test(cost)) delete letters.w;
      return { n, cost: evaluate(formula, letters) };
    });
  return points.every(({ cost }) => cost > 0 && cost < Infinity) ? points : undefined;
}

function bracketAfter(text: string, word: string): string | undefined {
  const start = text.indexOf(`${word}(`) + word.length;
  if (start < word.length) return undefined;
  for (let end = start, depth = 0; end < text.length; end++) {
    depth += Number(text[end] === '(') - Number(text[end] === ')');
    if (depth === 0) return text.slice(start + 1, end);
  }
  return undefined;
}

function lettersOf(spec: Spec, n: number, formula: string): Record<string, number> {
  const growth = spec.definition.growth!;
  const hasBoth = /\bm\b/.test(formula) && /\bn\b/.test(formula);
  const letters: Record<string, number> = { n, N: n, V: n, E: n, ...(hasBoth && { m: n }) };
  const input = inputOfSize(growth, n) as Record<string, unknown>;
  for (const [name, shape] of Object.entries(spec.params ?? {}).reverse()) {
    const value = input[name];
    if (typeof value === 'number') letters[name] = value;
    if (!Array.isArray(value)) continue;
    if (shape.picture === 'tree') Object.assign(letters, heightAndWidth(value));
    if (shape.picture === 'grid') Object.assign(letters, sidesOf(value as unknown[][]));
  }
  return letters;
}

function sidesOf(rows: unknown[][]): { m: number; n: number } {
  return { m: rows.length, n: rows[0].length };
}

function heightAndWidth(levelOrder: unknown[]): { h: number; w: number } {
  const widths: number[] = [];
  for (let start = 0, slots = 1; slots > 0 && start < levelOrder.length;) {
    widths.push(levelOrder.slice(start, start + slots).filter((it) => it !== null).length);
    start += slots;
    slots = widths.at(-1)! * 2;
  }
  return { h: widths.length, w: Math.max(...widths) };
}

/** `NaN` for a formula with a letter or a sign that is not known. */
function evaluate(formula: string, letters: Record<string, number>): number {
  const code = formula
    .replace(/log² ?(\w+)/g, '(log $1)²')
    .replace(/log (\w+\([^)]*\)|\w+)/g, 'log($1)')
    .replace(/√(\w+)/g, ' sqrt($1)')
    .replaceAll('²', '**2')
    .replaceAll('³', '**3')
    .replaceAll('·', '*')
    .replace(/([\w)]) +(?=[\w(])/g, '$1*')
    .replace(/(\d)(?=[a-z])/g, '$1*');
  const { min, max, sqrt, log2 } = Math;
  const scope = { ...letters, min, max, sqrt, log: (value: number) => log2(value + 1) };
  try {
    const formulaOf = new Function(...Object.keys(scope), `return ${code};`);
    return Number(Reflect.apply(formulaOf, undefined, Object.values(scope)));
  } catch {
    return NaN;
  }
}
