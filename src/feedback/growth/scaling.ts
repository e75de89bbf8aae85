import { locate, type Program } from '../../compile/compile';
import type { Steps } from '../../judge/protocol';
import { withReference } from '../../judge/reference';
import type { Run, Sample, Scaling } from '../../judge/result';
import type { Runner } from '../../judge/runner';
import type { Growth } from '../../spec/spec';
import { findAll, languageOf, nameOf, parse } from '../../syntax/parse';
import type { Evidence } from '../feedback';
import { QUICK, Sampler, THOROUGH } from './sampling';
import {
  DEGREES,
  exceedsTarget,
  isSlowerBySteps,
  isSlowerByTime,
  pairUp,
  type Polynomial,
  slopeOf,
} from './slopes';

const SCANNING_BUILT_INS =
  'includes indexOf lastIndexOf shift unshift splice slice concat sort replace replaceAll'.split(
    ' ',
  );

/**
 * Step counts are exact but blind to the work inside built-ins such as `includes`; time sees that
 * work but is noisy. A quick measurement takes each only where it may matter, and gives nothing
 * for an attempt that shows no sign of being slow.
 */
export async function measureScaling(
  evidence: Evidence,
  growth: Growth,
  isThorough: boolean,
): Promise<Scaling | undefined> {
  const { suite, reference, runner } = evidence;
  const target = growth.target as Polynomial;
  const sampler = new Sampler(growth, isThorough ? THOROUGH : QUICK);

  const steps = await sampler.countSteps(runner);
  const looksSteep = exceedsTarget(toSamples(steps), 'steps', target);
  const needsTime = isThorough || (!looksSteep && mayHideWork(evidence, toSamples(steps), target));
  const attempt = toSamples(steps, needsTime ? await sampler.time(runner) : undefined);
  if (!isThorough && !looksSteep && !exceedsTarget(attempt, 'ms', target)) return undefined;

  return withReference(suite, reference, async (referenceRunner: Runner) => {
    const largest = attempt.findLast((sample) => sample.ms)?.n;
    const baseline = toSamples(
      await sampler.countSteps(referenceRunner, Math.max(0, ...steps.keys())),
      largest ? await sampler.time(referenceRunner, largest) : undefined,
    );
    const bySteps = isSlowerBySteps(attempt, baseline, target);
    // A second reading, since one burst of noise can bend one curve.
    const byTime =
      !bySteps &&
      isSlowerByTime(attempt, baseline, target) &&
      isSlowerByTime(toSamples(steps, await sampler.time(runner)), baseline, target);
    const basis = byTime || hidesItsWork(attempt, target) ? 'ms' : 'steps';
    const last = pairUp(attempt, baseline, 'ms').at(-1);
    return {
      kind: 'scaling',
      n: growth.n,
      target,
      slope: slopeOf(attempt, basis),
      basis,
      isSlower: bySteps || byTime,
      attempt,
      reference: baseline,
      ratio: last && { n: last.n, times: last.ratio },
      hottest: basis === 'steps' ? hottestLine(steps, evidence.program) : undefined,
    };
  });
}

/**
 * Far behind the reference on a large case, with no loop of its own where a search needs one, or
 * with a scanning built-in that the reference does without.
 */
function mayHideWork(evidence: Evidence, counted: Sample[], target: Polynomial): boolean {
  const { runs, program, reference } = evidence;
  const lags = ({ testCase: { kind, referenceMs = Infinity }, outcome, verdict }: Run): boolean =>
    kind === 'large' && (verdict === 'time-limit' || outcome.cpuMs > 3 * referenceMs + 3);
  return (
    runs.some(lags) ||
    (target === 'log n' && counted[0]?.steps === counted.at(-1)?.steps) ||
    scansIn(program).some((name) => !scansIn(reference).includes(name))
  );
}

function scansIn({ source, file }: Program): string[] {
  const tree = parse(source, languageOf(file));
  return (tree ? findAll(tree, 'MemberExpression', 'OptionalMemberExpression') : [])
    .map(({ property }) => nameOf(property) ?? '')
    .filter((name) => SCANNING_BUILT_INS.includes(name));
}

/** Steps far below the best possible mean that a built-in does the work, as in a one-line sort. */
function hidesItsWork(samples: Sample[], target: Polynomial): boolean {
  const [bySteps, byTime] = [slopeOf(samples, 'steps'), slopeOf(samples, 'ms')];
  if (bySteps === undefined || byTime === undefined) return false;
  return bySteps < Math.max(0.01, DEGREES[target] - 0.5) && byTime > bySteps + 0.5;
}

function toSamples(steps: Map<number, Steps>, times = new Map<number, number>()): Sample[] {
  const sizes = [...new Set([...steps.keys(), ...times.keys()])].sort((a, b) => a - b);
  return sizes.map((n) => ({ n, steps: steps.get(n)?.count, ms: times.get(n) }));
}

function hottestLine(steps: Map<number, Steps>, program: Program): Scaling['hottest'] {
  const [n, last] = [...steps].at(-1) ?? [];
  const location = last && last.count > 1 && locate(program, last.position);
  if (!n || !location) return undefined;
  return { n, file: location.file, line: location.line, count: last.count };
}
