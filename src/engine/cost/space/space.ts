import type { Note, Space, SpaceSample } from '../../judge/result';
import type { LoadedProblem } from '../../library/load';
import type { Growth, Restrictions } from '../../spec/spec';
import type { Evidence } from '../../judge/evidence';
import { classOf, DEGREES, keepsRising, type Polynomial } from '../classes';
import { countsCells, sizesOf } from '../families';
import { copyOf, LAST_RESORT_MS } from '../survey';
import { SPACE_HOOKS } from './meter';

const QUICK = { upTo: 256, enough: 3e4 };
const THOROUGH = { upTo: 2048, enough: 1e5 };

/** Runs an instrumented copy of the attempt on inputs of rising size. */
export async function measureSpace(
  { suite, program, runner }: Pick<Evidence, 'program' | 'runner'> & { suite: LoadedProblem },
  growth: Growth,
  isThorough: boolean,
): Promise<Space> {
  const { upTo, enough } = isThorough ? THOROUGH : QUICK;
  const copy = await copyOf(suite, program, SPACE_HOOKS);
  const payload = { ...copy, sizes: sizesOf(growth, upTo), enough };
  const { answer: samples = [] } = await runner.ask('space', payload, LAST_RESORT_MS);
  const isGrid = countsCells(suite.spec, growth);
  return { n: growth.n, isGrid, measured: spaceClassOf(samples), samples };
}

export function spaceClassOf(samples: SpaceSample[]): Polynomial | undefined {
  return classOf(samples.map(({ n, cells, depth }) => ({ n, cost: cells + depth })));
}

/** What the statement demands comes before what a follow-up asks for. */
export function spaceNote(space: Space, restrictions: Restrictions = {}): Note | undefined {
  const { measured, samples } = space;
  // A number's digits are logarithmic too, and no interviewer counts those.
  if (!measured || (measured === 'log n' && !keepsRising(samples.map(({ depth }) => depth)))) {
    return undefined;
  }
  const allowed = [restrictions.space, restrictions.followUpSpace].find(
    (it) => it && it !== 'exponential' && DEGREES[measured as Polynomial] > DEGREES[it],
  );
  return allowed && { kind: 'space', space, allowed, isFollowUp: allowed !== restrictions.space };
}
