// Where every solution is exponential, the fair measure is how far each gets on the same budget.
import type { Host } from '../judge/child/host';
import { inputOfSize } from './families';
import { Metered, type MeteredCopy } from './metered';

declare module '../judge/protocol' {
  interface Jobs {
    reach: typeof reach;
  }
}

export interface ReachRequest {
  /** The references come first, so that a wrong answer past the bounds does not count. */
  copies: MeteredCopy[];
  sizes: readonly [number, number];
  steps: number;
}

/** The largest size that each copy answers rightly, or `null` if there is none. */
export default function reach(
  host: Host,
  { copies, sizes, steps }: ReachRequest,
): (number | null)[] {
  const answers = new Map<number, unknown>();
  return copies.map((copy) => {
    const metered = new Metered(host, copy);
    const { spec } = metered;
    let reached = null;
    for (let n = sizes[0]; n <= sizes[1]; n++) {
      const input = inputOfSize(spec.definition.growth!, n);
      const { ending, answer } = metered.run(input, steps);
      if (ending !== 'done') break;
      if (!answers.has(n)) answers.set(n, answer);
      else if (spec.check(answer, answers.get(n), input)) break;
      reached = n;
    }
    return reached;
  });
}
