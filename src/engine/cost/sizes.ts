import { Random } from '../spec/random';
import type { Growth } from '../spec/spec';

const DEFAULT_SIZES = [16, 2 ** 17] as const;

/** The doubling sizes up to `upTo`. A range that starts high still gets enough for a slope. */
export function sizesOf(growth: Growth, upTo: number): number[] {
  const [least, greatest] = growth.sizes ?? DEFAULT_SIZES;
  const top = Math.min(greatest, Math.max(upTo, least * 8));
  const sizes: number[] = [];
  for (let n = Math.max(1, least); n <= top; n *= 2) sizes.push(n);
  return sizes;
}

/** As JSON text. One size always gives one input. */
export function inputOfSize(growth: Growth, n: number): string {
  return JSON.stringify(growth.input(n, new Random(n).begin(Infinity)));
}
