import type { Value } from '../../spec/notation';
import { leavesOf, type Type } from '../signature/types';

/** TypeScript's `number` is an integer unless the page shows a fraction. */
export function settled(type: Type, samples: Value[], showsDecimals: boolean): Type {
  if (type.base !== 'number') return type;
  const hasFraction = leavesOf(samples).some((it) => typeof it === 'number' && it % 1 !== 0);
  return { ...type, base: hasFraction || showsDecimals ? 'float' : 'int' };
}

/** As in `-100.0 < x < 100.0`. */
export function hasDecimalBound(name: string, constraints: string[]): boolean {
  const mentions = (text: string): boolean =>
    (text.match(/[\w$]+(?:\.length)?/g) ?? ['']).includes(name);
  return constraints.some(
    (text) => /\d\.\d+ *[<≤]|[<≤]=? *\d+\.\d+ *$/.test(text) && mentions(text),
  );
}
