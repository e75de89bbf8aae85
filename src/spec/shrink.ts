/** Copies with a run of items left out: long runs first, then single items. */
export function* withoutRuns<T>(items: readonly T[]): Iterable<T[]> {
  for (let run = items.length; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let start = 0; start < items.length; start += run) yield items.toSpliced(start, run);
  }
  // Balanced input, such as brackets or twins, stays valid only when two items go together.
  if (items.length > 24) return;
  for (let first = 0; first < items.length; first++) {
    for (let second = first + 1; second < items.length; second++) {
      yield items.filter((_, index) => index !== first && index !== second);
    }
  }
}

/** Copies with one item made simpler. */
export function* withSimplerItem<T>(
  items: readonly T[],
  shrink: (item: T, index: number) => Iterable<T>,
): Iterable<T[]> {
  for (const [index, item] of items.entries()) {
    for (const simpler of shrink(item, index)) yield items.with(index, simpler);
  }
}

export function* shrinkItems<T>(
  items: readonly T[],
  shrink: (item: T) => Iterable<T>,
): Iterable<T[]> {
  yield* withoutRuns(items);
  yield* withSimplerItem(items, shrink);
}

/** Integers between `goal` and `value`, nearest to the goal first. */
export function* towards(goal: number, value: number): Iterable<number> {
  for (let gap = Math.trunc(value - goal); gap !== 0; gap = Math.trunc(gap / 2)) yield value - gap;
}
