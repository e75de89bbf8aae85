// Finds out why an input is costly, and a small input on which the same thing happens.
import type { Host } from '../judge/child/host';
import type { Sample } from '../judge/result';
import { unlessItThrows } from '../spec/inputs';
import type { NamedInput } from '../spec/kinds/params';
import { isValid, type Spec } from '../spec/spec';
import { CallLog } from './call-log';
import { backtracks, type Finding, findWaste, logging, type WatchedRun } from './causes';
import { classOf, DEGREES, type Polynomial } from './classes';
import { descend, largestIn, type Rung, rungOf, scaled, smallerInputs } from './descent';
import { costOf, peakOf, topOf } from './meter';
import { Metered, type MeteredCopy } from './metered';

declare module '../judge/protocol' {
  interface Jobs {
    waste: typeof study;
  }
}

export interface WasteRequest {
  /** The copy that is only counted, and the two whose calls are logged. */
  counted: MeteredCopy;
  attempt: MeteredCopy;
  reference: MeteredCopy;
  /** An input that is small enough to see how the reference works. */
  example: unknown;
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
  const isBacktracking =
    !growth ||
    growth.target === 'exponential' ||
    backtracks(watch(host, request.reference, request.example, MAX_STUDIED).log);
  const examine = (input: unknown, limit = MAX_STUDIED): WatchedRun & Pick<Study, 'finding'> => {
    const run = watch(host, request.attempt, input, limit);
    if (request.mayBlameLogging && run.reading.logged > run.reading.steps) {
      return { ...run, finding: logging(run) };
    }
    const reference = once(() => watch(host, request.reference, input, limit));
    return {
      ...run,
      finding: findWaste(run, { size: spec.size(input), reference, isBacktracking }),
    };
  };

  let inputs = request.inputs.map((it): unknown => JSON.parse(it));
  if (request.picksCostliest) {
    const costs = inputs.map((input) => rungOf(counted, input).reading.steps);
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
  const hottestLine = first.meter.sites[first.reading.hottest]?.line;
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
  const keeps = ({ input, size: items }: Rung): boolean => {
    if (!mayBeExponential) return true;
    const { finding, meter } = examine(
      input,
      FIRST_LOOK.steps / 10 + FIRST_LOOK.forEachItem * items,
    );
    counted.spent += meter.spent * LOGGED_STEP;
    return !!finding?.mayBeExponential;
  };
  const rungs = [
    ...inputs.slice(0, -1).map((input) => rungOf(counted, input)),
    ...descend(counted, inputs.at(-1), keeps),
  ];
  // A run that ends at no size is an endless one, and that is another fault.
  const [subject, ...smaller] = rungs.filter(
    ({ reading }) => reading.ending === 'done' && costOf(reading) <= MAX_STUDIED,
  );
  if (!subject) {
    const { finding } = first;
    const isExponential = finding?.isExponential;
    const isCut = size > LONG && mayBeExponential;
    return isCut
      ? { finding, input: inputs[0], hottestLine, isExponential, mayBeExponential }
      : undefined;
  }

  const { finding } = examine(subject.input);
  const reference = new Metered(host, request.reference, (it) => new CallLog().hooksFor(it));
  const lead = subject.reading.steps / (reference.run(subject.input, MAX_STUDIED).steps + 1);
  const needed =
    finding && ('call' in finding.waste || finding.mayBeExponential) ? LEAD.repeats : LEAD.other;
  if (!isLogging && !request.isSlower && lead < needed) return { hottestLine, mayBeExponential };

  // Two calls on half of a number repeat each other, and still cost no more than the number.
  const largest = largestIn(
    Object.values(subject.input as object).filter((it) => typeof it === 'number'),
  );
  const isBounded = subject.reading.steps < largest * 8;
  const isRepeat = !isBounded && !!finding?.mayBeExponential;
  const byValue = isRepeat ? undefined : growthByValue(counted, reference, subject.input);
  const isSteep = !byValue && subject.size >= 8 && lead > 2 * subject.size ** 2;
  let shown = { input: subject.input, finding };
  for (const rung of finding ? smaller : []) {
    if (costOf(rung.reading) > TRACEABLE.steps * 10) continue;
    const { finding: again } = examine(rung.input);
    if (again?.site !== finding!.site || again.waste.kind !== finding!.waste.kind) continue;
    shown = { input: rung.input, finding: again };
    if (costOf(rung.reading) <= TRACEABLE.steps && rung.size <= TRACEABLE.size) break;
  }
  return {
    ...{ ...shown, hottestLine, byValue },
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

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

function watch(host: Host, copy: MeteredCopy, input: unknown, limit: number): WatchedRun {
  let log = new CallLog();
  const metered = new Metered(host, copy, (meter) => (log = new CallLog()).hooksFor(meter));
  const reading = metered.run(input, limit);
  return { log, meter: metered.meter, reading };
}

const VALUE_SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

/** Scales the numbers of one parameter, or of all, and leaves every length as it is. */
function growthByValue(attempt: Metered, reference: Metered, input: unknown): Study['byValue'] {
  const names = Object.keys(attempt.spec.params ?? {});
  for (const chosen of [...names.map((name) => [name]), names]) {
    const part = Object.fromEntries(chosen.map((name) => [name, (input as NamedInput)[name]]));
    const largest = largestIn(Object.values(part));
    if (largest < 64) continue;
    const inputs = VALUE_SHARES.map((it) => ({
      ...(input as object),
      ...(scaled(part, it) as object),
    }));
    const measure = (copy: Metered): [Sample[], Polynomial | undefined] => {
      const runs = inputs.map((it, index) => ({
        n: Math.floor(largest * VALUE_SHARES[index]),
        size: copy.spec.size(it),
        reading: copy.run(it, MAX_STUDIED),
      }));
      const ended = runs.filter(({ reading }) => reading.ending === 'done');
      return [
        ended.map(({ n, size, reading }) => ({ n, size, steps: reading.steps })),
        classOf(ended.map(({ n, reading }) => ({ n, cost: peakOf(reading) }))),
      ];
    };
    const [own, measured] = measure(attempt);
    if (!measured || DEGREES[measured] < DEGREES.n) continue;
    const [theirs, target] = measure(reference);
    if (target && DEGREES[target] <= DEGREES['log n']) {
      return { attempt: own, reference: theirs, measured, target };
    }
  }
  return undefined;
}
