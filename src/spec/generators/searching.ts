import type { Random } from '../random';

/** A value to search for: often one of `values`, often one that misses by one, else any. */
export function targetFor(
  values: readonly number[],
  min: number,
  max: number,
  random: Random,
): number {
  if (values.length === 0 || random.chance(0.2)) return random.value(min, max);
  const target = random.pick(values) + random.pick([-1, 0, 0, 1]);
  return Math.min(max, Math.max(min, target));
}

/** Whether some rotation of the values, perhaps by nothing, is strictly increasing. */
export function isRotatedAscending(values: readonly number[]): boolean {
  const drops = values.filter((value, index) => value >= values[(index + 1) % values.length]);
  return drops.length <= 1;
}

/** A well-nested string of `count` pairs, each of them one of `kinds`, such as `'()'`. */
export function nestedBrackets(count: number, kinds: readonly string[], random: Random): string {
  const closers: string[] = [];
  let text = '';
  let unopened = count;
  while (text.length < 2 * count) {
    if (unopened > 0 && (closers.length === 0 || random.chance(0.5))) {
      const [opener, closer] = random.pick(kinds);
      text += opener;
      closers.push(closer);
      unopened--;
    } else {
      text += closers.pop();
    }
  }
  return text;
}
