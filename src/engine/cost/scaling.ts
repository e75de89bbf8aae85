import { locate, type Program } from '../compile/compile';
import type { Steps } from '../judge/protocol';
import { withReference } from '../judge/reference';
import type { Note, Run, Sample, Scaling } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Form } from '../spec/forms';
import type { Growth } from '../spec/spec';
import type { Evidence } from '../judge/evidence';
import { glanceAt } from './glance';
import { formsByTime, QUICK, Sampler, THOROUGH } from './sampling';
import {
  DEGREES,
  exceedsTarget,
  isSlowerBySteps,
  isSlowerByTime,
  mayExceedTarget,
  pairUp,
  type Polynomial,
  slopeOf,
} from './slopes';

const SCANNING_BUILT_INS =
  /\.(includes|indexOf|lastIndexOf|shift|unshift|splice|slice|concat|sort|replace|replaceAll)\b|\.\.\./g;
/** Each further form costs a measurement of its own. */
const MAX_FORMS = 2;

export interface GrowthFindings {
  /** Absent where a quick look saw no reason to measure. */
  scaling?: Scaling;
  note?: Note;
}

/** Holds the attempt to what an interview expects, on the growth input and on its other forms. */
export async function assessGrowth(
  evidence: Evidence,
  growth: Growth,
  isThorough: boolean,
): Promise<GrowthFindings> {
  const { n, target, expected } = growth;
  const { samples, costlyForms } = await glanceAt(evidence, growth);
  const bar = barOf(growth);
  const isSuspect = mayExceedTarget(samples, bar) || mayHideWork(evidence, samples, bar);
  const scaling =
    isThorough || isSuspect ? await measureScaling(evidence, growth, isThorough) : undefined;
  if (scaling?.isSlower) return { scaling, note: { kind: 'growth', scaling } };

  const isFarBehind = evidence.runs.some((run) => lags(run, 10));
  const forms = costlyForms.length === 0 && isFarBehind ? await formsByTime(evidence, growth) : [];
  for (const form of [...costlyForms, ...forms].slice(0, MAX_FORMS)) {
    const worse = await measureScaling(evidence, growth, isThorough, form);
    if (worse?.isSlower) return { scaling: worse, note: { kind: 'growth', scaling: worse } };
  }
  const couldBeFaster = expected && exceedsTarget(samples, 'steps', target as Polynomial);
  return {
    scaling,
    note: couldBeFaster ? { kind: 'faster-exists', n, target, expected } : undefined,
  };
}

/** The slowest class that earns no `growth` note. */
function barOf({ target, expected = target }: Growth): Polynomial {
  return expected as Polynomial;
}

/**
 * Step counts are exact but blind to the work inside built-ins such as `includes`; time sees that
 * work but is noisy. A quick measurement takes each only where it may matter, and gives nothing
 * for an attempt that shows no sign of being slow.
 */
async function measureScaling(
  evidence: Evidence,
  growth: Growth,
  isThorough: boolean,
  form?: Form,
): Promise<Scaling | undefined> {
  const { suite, reference, runner } = evidence;
  const bar = barOf(growth);
  const sampler = new Sampler(suite.spec, isThorough ? THOROUGH : QUICK, form);

  const steps = await sampler.countSteps(runner);
  const looksSteep = exceedsTarget(toSamples(steps), 'steps', bar);
  const needsTime = isThorough || (!looksSteep && mayHideWork(evidence, toSamples(steps), bar));
  const attempt = toSamples(steps, needsTime ? await sampler.time(runner) : undefined);
  if (!isThorough && !looksSteep && !exceedsTarget(attempt, 'ms', bar)) return undefined;

  return withReference(suite, reference, async (referenceRunner: Runner) => {
    const largest = attempt.findLast((sample) => sample.ms)?.n;
    const baseline = toSamples(
      await sampler.countSteps(referenceRunner, Math.max(0, ...steps.keys())),
      largest ? await sampler.time(referenceRunner, largest) : undefined,
    );
    const bySteps = isSlowerBySteps(attempt, baseline, bar);
    // A second reading, since one burst of noise can bend one curve.
    const byTime =
      !bySteps &&
      isSlowerByTime(attempt, baseline, bar) &&
      isSlowerByTime(toSamples(steps, await sampler.time(runner)), baseline, bar);
    const basis = byTime || hidesItsWork(attempt, growth.target as Polynomial) ? 'ms' : 'steps';
    const last = pairUp(attempt, baseline, 'ms').at(-1);
    return {
      kind: 'scaling',
      n: growth.n,
      target: growth.target,
      expected: growth.expected,
      form,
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

/** Whether this is a large case that took over `times` the reference's time, and as many ms more. */
function lags({ testCase, outcome, verdict }: Run, times: number): boolean {
  const { kind, referenceMs = Infinity } = testCase;
  return (
    kind === 'large' && (verdict === 'time-limit' || outcome.cpuMs > times * (referenceMs + 1))
  );
}

/**
 * Far behind the reference on a large case, with no loop of its own where a search needs one, or
 * with a scanning built-in that the reference does without.
 */
function mayHideWork(evidence: Evidence, counted: Sample[], bar: Polynomial): boolean {
  const { runs, program, reference } = evidence;
  const shared = scansIn(reference);
  return (
    runs.some((run) => lags(run, 3)) ||
    (bar === 'log n' && counted[0]?.steps === counted.at(-1)?.steps) ||
    scansIn(program).some((name) => !shared.includes(name))
  );
}

/** By the text, to spare a plain run the parser. A false match costs only a closer look. */
function scansIn({ code }: Program): string[] {
  return code.match(SCANNING_BUILT_INS) ?? [];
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
