// Finds out why an input is costly, and a small input on which the same thing happens.
import type { Host } from '../judge/child/host';
import type { Sample } from '../judge/result';
import { unlessItThrows } from '../spec/inputs';
import type { NamedInput } from '../spec/shape';
import { isValid, type Spec } from '../spec/spec';
import { CallLog } from './call-log';
import { backtracks, type Finding, findWaste, logging, type WatchedRun } from './causes';
import { classOf, DEGREES, type Polynomial } from './classes';
import { descend, largestIn, rungOf, scaled, smallerInputs } from './descent';
import { peakOf, topOf } from './meter';
import { finished, type Level, Metered, type MeteredCopy, samplesOf, type Trial } from './metered';

declare module '../judge/protocol' {
  interface Jobs {
    waste: typeof study;
  }
}

export interface Question {
  /** Costly inputs as JSON text, the largest first. Smaller ones are made from the last. */
  inputs: string[];
  /** Its growth is already known to be too steep, so a small lead over the reference is evidence. */
  isSlower?: boolean;
  /** Its own steps may well fit in the limit that it broke. */
  mayBlameLogging?: boolean;
  /** A long input is slow to make smaller, so give up on it if it shows nothing but a hot line. */
  isFirstLook?: boolean;
  /** The inputs are unrelated. Study only the costliest, and only if it may be exponential. */
  picksCostliest?: boolean;
}

interface WasteRequest extends Question {
  /** The copy that is only counted, and the two whose calls are logged. */
  counted: MeteredCopy;
  attempt: MeteredCopy;
  reference: MeteredCopy;
  /** An input that is small enough to see how the reference works. */
  example: unknown;
}

export interface Study {
  /** As it shows on `input`. */
  finding?: Finding;
  input?: unknown;
  /** Only a first look was taken. */
  isCutShort?: boolean;
  /** Where most steps went on the first input. */
  hottestLine: number;
  isExponential?: boolean;
  mayBeExponential?: boolean;
  /** Where the cost rises with the numbers in the input, and the reference's hardly does. */
  byValue?: { attempt: Sample[]; reference: Sample[]; measured: Polynomial; target: Polynomial };
}

const FIRST_LOOK = { steps: 8e4, forEachItem: 6 };
/** A step whose calls are logged takes about as long as this many plain ones. */
const LOGGED_STEP = 10;
const [PARTS, PART_SIZE] = [2, 80];
const FEW_PUTS = 6000;
const LONG = 500;
const MAX_STUDIED = 2e5;
/** What a learner can still follow in a trace. */
const TRACEABLE = { steps: 700, size: 26 };
/** Right code with a memo may take a few times the steps of the reference's table. */
const LEAD = { repeats: 2, other: 8 };

export default function study(host: Host, request: WasteRequest): Study | undefined {
  const counted = new Metered(host, request.counted);
  const { spec } = counted;
  const { growth } = spec.definition;
  const best = (input: unknown, limit = MAX_STUDIED): WatchedRun =>
    watch(host, request.reference, input, limit);
  const isBacktracking =
    !growth || growth.target === 'exponential' || backtracks(best(request.example).log);
  const examine = (input: unknown, limit = MAX_STUDIED): WatchedRun & Pick<Study, 'finding'> => {
    const run = watch(host, request.attempt, input, limit);
    const finding =
      request.mayBlameLogging && run.logged > run.steps
        ? logging(run)
        : findWaste(run, () => best(input, limit).steps, isBacktracking);
    return { ...run, finding };
  };

  let inputs = request.inputs.map((it): unknown => JSON.parse(it));
  if (request.picksCostliest) {
    const costs = inputs.map((input) => rungOf(counted, input).steps);
    if (!(costs[topOf(costs)] > TRACEABLE.steps * 10)) return undefined;
    inputs = [inputs[topOf(costs)]];
  }
  const size = spec.size(inputs[0]);
  let first = examine(inputs[0], FIRST_LOOK.steps + FIRST_LOOK.forEachItem * size);
  // Where each item of a queue takes many steps, too few were added to show a repeat.
  const { length: puts } = first.log.puts;
  if (request.isFirstLook && !first.finding?.mayBeExponential && puts > 20 && puts < FEW_PUTS) {
    first = examine(inputs[0], FIRST_LOOK.steps * 15);
  }
  const hottestLine = first.sites[first.hottest]?.line;
  // A search may spend all that on its first dive, and show its repeats only on a part of the input.
  const isDiving = request.isFirstLook && first.log.calls.some(({ parent }) => parent);
  for (const part of isDiving && !first.finding?.mayBeExponential ? partsOf(spec, inputs[0]) : []) {
    const look = examine(part, FIRST_LOOK.steps);
    if (!look.finding?.mayBeExponential) continue;
    [first, inputs] = [look, [part]];
    break;
  }
  const isLogging = first.finding?.waste.kind === 'logging';
  const mayBeExponential = first.finding?.mayBeExponential;
  if (request.picksCostliest && !mayBeExponential) return undefined;
  if (request.isFirstLook && size > LONG && !mayBeExponential && !isLogging)
    return { hottestLine, isCutShort: true };

  // Cutting an input on which a search is exponential can leave one on which it is only quadratic.
  const keeps = ({ input, size: items }: Trial): boolean => {
    if (!mayBeExponential) return true;
    const { finding, spent } = examine(
      input,
      FIRST_LOOK.steps / 10 + FIRST_LOOK.forEachItem * items,
    );
    counted.spent += spent * LOGGED_STEP;
    return !!finding?.mayBeExponential;
  };
  const rungs = [
    ...inputs.slice(0, -1).map((input) => rungOf(counted, input)),
    ...descend(counted, inputs.at(-1), keeps),
  ];
  // A run that ends at no size is an endless one, and that is another fault.
  const [subject, ...smaller] = finished(rungs).filter(({ spent }) => spent <= MAX_STUDIED);
  if (!subject) {
    const { finding } = first;
    const isExponential = finding?.isExponential;
    const isCut = size > LONG && mayBeExponential;
    return isCut
      ? { finding, input: inputs[0], hottestLine, isExponential, mayBeExponential }
      : undefined;
  }

  const { finding } = examine(subject.input);
  const lead = subject.steps / (best(subject.input).steps + 1);
  const needed =
    finding && ('call' in finding.waste || finding.mayBeExponential) ? LEAD.repeats : LEAD.other;
  if (!isLogging && !request.isSlower && lead < needed) return { hottestLine, mayBeExponential };

  // Two calls on half of a number repeat each other, and still cost no more than the number.
  const largest = largestIn(
    Object.values(subject.input as object).filter((it) => typeof it === 'number'),
  );
  const isBounded = subject.steps < largest * 8;
  const isRepeat = !isBounded && !!finding?.mayBeExponential;
  const byValue = isRepeat ? undefined : growthByValue(counted, best, subject.input as NamedInput);
  const isSteep = !byValue && subject.size >= 8 && lead > 2 * subject.size ** 2;
  let shown = { input: subject.input, finding };
  for (const rung of finding ? smaller : []) {
    if (rung.spent > TRACEABLE.steps * 10) continue;
    const { finding: again } = examine(rung.input);
    if (again?.site !== finding!.site || again.waste.kind !== finding!.waste.kind) continue;
    shown = { input: rung.input, finding: again };
    if (rung.spent <= TRACEABLE.steps && rung.size <= TRACEABLE.size) break;
  }
  return {
    ...shown,
    hottestLine,
    byValue,
    isExponential:
      !isBounded && (finding?.isExponential || first.finding?.isExponential || isSteep),
    mayBeExponential: !isBounded && (mayBeExponential || isRepeat),
  };
}

function* partsOf(spec: Spec, input: unknown): Iterable<unknown> {
  const size = spec.size(input);
  if (size <= PART_SIZE * 2) return;
  let left = PARTS;
  for (const part of smallerInputs(spec, input, PART_SIZE / size)) {
    if (!unlessItThrows(() => isValid(spec, part)) || spec.size(part) > PART_SIZE * 2) continue;
    yield part;
    if (--left === 0) return;
  }
}

function watch(host: Host, copy: MeteredCopy, input: unknown, limit: number): WatchedRun {
  let log = new CallLog();
  const metered = new Metered(host, copy, (meter) => (log = new CallLog()).hooksFor(meter));
  const trial = metered.run(input, limit);
  return { ...trial, log, sites: copy.sites };
}

const VALUE_SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

/** Scales the numbers of one parameter, or of all, and leaves every length as it is. */
function growthByValue(
  attempt: Metered,
  best: (input: unknown) => Trial,
  input: NamedInput,
): Study['byValue'] {
  const classIn = (levels: Level[]): Polynomial | undefined =>
    classOf(finished(levels).map((it) => ({ n: it.n, cost: peakOf(it) })));
  const names = Object.keys(attempt.spec.params ?? {});
  for (const chosen of [...names.map((name) => [name]), names]) {
    const part = Object.fromEntries(chosen.map((name) => [name, input[name]]));
    const largest = largestIn(Object.values(part));
    if (largest < 64) continue;
    const own = VALUE_SHARES.map((share) => ({
      n: Math.floor(largest * share),
      ...attempt.run({ ...input, ...(scaled(part, share) as NamedInput) }, MAX_STUDIED),
    }));
    const measured = classIn(own);
    if (!measured || DEGREES[measured] < DEGREES.n) continue;
    const theirs = own.map((it) => ({ n: it.n, ...best(it.input) }));
    const target = classIn(theirs);
    if (target && DEGREES[target] <= DEGREES['log n']) {
      return { attempt: samplesOf(own), reference: samplesOf(theirs), measured, target };
    }
  }
  return undefined;
}
