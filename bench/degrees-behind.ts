import path from 'node:path';
import { classOf, DEGREES, type Polynomial } from '../src/engine/cost/classes';
import type { LoadedProblem } from '../src/engine/library/load';
import { headerCosts } from './headers';

/**
 * The degree of a reference's time on its growth input, where its header does not give it: the
 * header has a letter that cannot be read, or a cost for each call. Model-labelled from the code.
 */
const LABELS: Record<string, number> = {
  '30/solution1': 2,
  '45/solution1': 2,
  '127/solution1': 2,
  '211/solution1': 2,
  '295/solution1': 2,
  '394/solution1': 2,
  '494/solution1': 4,
  '232/solution1': 2,
  '355/solution1': 2,
  '380/solution1': 2,
  '703/solution1': 2,
  '981/solution1': 2,
};

const LARGEST_SIZE = 4096;

/** By how many degrees a reference is behind what an interview expects. */
export function degreesBehind({ spec, problem }: LoadedProblem, file: string): number | undefined {
  const { target, expected = target } = spec.definition.growth!;
  const costs = headerCosts(spec, file, 'Time', LARGEST_SIZE) ?? [];
  const stated = classOf(costs);
  const degree =
    LABELS[`${problem.number}/${path.basename(file, '.ts')}`] ?? (stated && DEGREES[stated]);
  if (degree === undefined) return undefined;
  return Math.max(0, degree - DEGREES[expected as Polynomial]);
}
