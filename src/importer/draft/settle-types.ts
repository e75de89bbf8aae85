import type { Value } from '../../spec/notation';
import type { Param } from '../signature/starter';
import { fits, leavesOf, type Type } from '../signature/types';

/** TypeScript's `number` is an integer unless the page shows a fraction. */
export function settled(type: Type, samples: Value[], showsDecimals: boolean): Type {
  if (type.base !== 'number') return type;
  const hasFraction = leavesOf(samples).some((it) => typeof it === 'number' && it % 1 !== 0);
  return { ...type, base: hasFraction || showsDecimals ? 'float' : 'int' };
}

/** A parameter's type, with what TypeScript cannot say filled in from the page. */
export function inputType({ name, type }: Param, samples: Value[], constraints: string[]): Type {
  const mentions = constraints.filter((text) => text.split(/[^\w$.]+/).includes(name));
  const cells: Type = { ...type, base: 'char' };
  const isCharacterGrid =
    type.base === 'string' &&
    type.depth === 2 &&
    leavesOf(samples).length > 0 &&
    samples.every((sample) => fits(sample, cells)) &&
    !mentions.some((text) => /\]\[\w\]\.length/.test(text));
  const hasDecimalBound = mentions.some((text) => /\d\.\d+ ?[<≤]|[<≤]=? ?\d+\.\d+$/.test(text));
  return isCharacterGrid ? cells : settled(type, samples, hasDecimalBound);
}
