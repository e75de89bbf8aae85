import { compileInstrumented } from '../../compile/instrumented';
import { exposedNames } from '../../compile/script';
import type { Note, Space, SpaceSample } from '../../judge/result';
import type { LoadedProblem } from '../../library/load';
import type { Growth, Restrictions } from '../../spec/spec';
import type { Evidence } from '../../judge/evidence';
import { sizesOf } from '../sizes';
import { DEGREES, FITTED_SIZES, type Polynomial, slopeOf } from '../slopes';
import { SPACE_HOOKS } from './meter';
import type { SpaceRequest } from './space.probe';

const QUICK = { upTo: 256, enough: 3e4 };
const THOROUGH = { upTo: 2048, enough: 1e5 };

/** Runs an instrumented copy of the attempt on inputs of rising size. */
export async function measureSpace(
  { suite, program, runner }: Pick<Evidence, 'program' | 'runner'> & { suite: LoadedProblem },
  growth: Growth,
  isThorough: boolean,
): Promise<Space> {
  const { upTo, enough } = isThorough ? THOROUGH : QUICK;
  const expose = exposedNames(suite.spec);
  const { program: copy, sites } = await compileInstrumented(program.file, expose, SPACE_HOOKS);
  const payload: SpaceRequest = {
    program: { file: copy.file, code: copy.code },
    sites,
    sizes: sizesOf(growth, upTo),
    enough,
  };
  const { answer: samples = [] } = await runner.ask('space', payload);
  return { n: growth.n, measured: classOf(samples), samples };
}

/** The least slope of each class. A logarithmic factor is too faint to see beside a power of n. */
const LEAST_SLOPES: [Polynomial, number][] = [
  ['n^3', 2.6],
  ['n^2', 1.7],
  ['n sqrt n', 1.35],
  ['n', 0.72],
  ['sqrt n', 0.36],
];

const A_FEW_CELLS = 12;

export function classOf(samples: SpaceSample[]): Polynomial | undefined {
  const totals = samples.map(({ cells, depth }) => cells + depth);
  const slope = slopeOf(
    samples.map(({ n }, index) => ({ n, steps: totals[index] })),
    'steps',
  );
  if (slope === undefined) return undefined;
  // A census may or may not meet a small temporary, and that swings the slope of a small count.
  if (totals.at(-1)! > A_FEW_CELLS) {
    const [power] = LEAST_SLOPES.find(([, least]) => slope >= least) ?? [];
    const isLogarithm = power === 'sqrt n' && risesEvenly(totals);
    if (power && !isLogarithm && totals.at(-1) === Math.max(...totals)) return power;
  }
  return keepsRising(totals) ? 'log n' : '1';
}

/** The counts are exact, so a logarithm shows as a small rise at every doubling. */
function keepsRising(counts: number[]): boolean {
  const last = counts.slice(-FITTED_SIZES.steps);
  return last.every((count, index) => index === 0 || count > last[index - 1]);
}

/** A steep logarithm has a root's slope at first. But a root's rise doubles in two doublings of n. */
function risesEvenly(counts: number[]): boolean {
  const last = counts.slice(-FITTED_SIZES.steps);
  const rises = last.slice(1).map((count, index) => count - last[index]);
  return Math.max(...rises) <= Math.min(...rises) * 1.25;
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
