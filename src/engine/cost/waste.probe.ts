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
  /**
   * - `first-look`: it broke a limit. A long input is slow to make smaller, so give up on one that
   *   shows nothing but a hot line.
   * - `limit`: the same input again, however long it takes.
   * - `growth`: it is known to grow too fast, so a small lead over the reference is evidence.
   * - `exponential`: the inputs are unrelated. Study the costliest, if it may be exponential.
   */
  purpose: 'first-look' | 'limit' | 'growth' | 'exponential';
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
  isExponential?: boolean;
  mayBeExponential?: boolean;
  /** Where the cost rises with the numbers in the input, and the reference's hardly does. */
  byValue?: { attempt: Sample[]; reference: Sample[]; measured: Polynomial; target: Polynomial };
}

const FIRST_LOOK = { steps: 8e4, forEachItem: 6 };
const [PARTS, PART_SIZE] = [2, 80];
const FEW_PUTS = 6000;
const LONG = 500;
const MAX_STUDIED = 2e5;
/** What a learner can still follow in a trace. */
const TRACEABLE = { steps: 700, size: 26 };
/** Right code with a memo may take a few times the steps of the reference's table. */
const LEAD = { repeats: 2, other: 8 };

type Look = WatchedRun & Pick<Study, 'finding'>;
type Examine = (input: unknown, limit?: number) => Look;

export default function study(host: Host, request: WasteRequest): Study | undefined {
  const { purpose } = request;
  const counted = new Metered(host, request.counted);
  const { spec } = counted;
  const { growth } = spec.definition;
  const best = (input: unknown, limit = MAX_STUDIED): WatchedRun =>
    watch(host, request.reference, input, limit);
  const isBacktracking =
    !growth || growth.target === 'exponential' || backtracks(best(request.example).log);
  const examine: Examine = (input, limit = MAX_STUDIED) => {
    const run = watch(host, request.attempt, input, limit);
    const finding =
      purpose === 'first-look' && run.logged > run.steps
        ? logging(run)
        : findWaste(run, () => best(input, limit).steps, isBacktracking);
    return { ...run, finding };
  };

  let inputs = request.inputs.map((it): unknown => JSON.parse(it));
  if (purpose === 'exponential') {
    const costs = inputs.map((input) => rungOf(counted, input).steps);
    if (!(costs[topOf(costs)] > TRACEABLE.steps * 10)) return undefined;
    inputs = [inputs[topOf(costs)]];
  }
  const size = spec.size(inputs[0]);
  let first = examine(inputs[0], FIRST_LOOK.steps + FIRST_LOOK.forEachItem * size);
  if (purpose === 'first-look') first = lookHarder(first, examine, spec);
  const { isExponential, mayBeExponential, waste } = first.finding ?? {};
  const isLogging = waste?.kind === 'logging';
  if (purpose === 'exponential' && !mayBeExponential) return undefined;
  if (purpose === 'first-look' && size > LONG && !mayBeExponential && !isLogging)
    return { isCutShort: true };

  const rungs = [first.input, ...inputs.slice(1)].map((input) => rungOf(counted, input));
  rungs.push(...descend(counted, rungs.at(-1)!));
  const [subject, ...smaller] = finished(rungs).filter(({ spent }) => spent <= MAX_STUDIED);
  const look = subject && examine(subject.input);
  // A run that ends at no size is endless, which is another fault. And an exponential search may be
  // only quadratic on what is left of its input, so that a lesser cause would get the blame.
  if (!look || (mayBeExponential && !look.finding?.mayBeExponential)) {
    const found = { finding: first.finding, input: first.input, isExponential, mayBeExponential };
    return size > LONG && mayBeExponential ? found : undefined;
  }

  const { finding } = look;
  const repeats = finding && ('call' in finding.waste || finding.mayBeExponential);
  const needed = (best(subject.input).steps + 1) * (repeats ? LEAD.repeats : LEAD.other);
  if (!isLogging && purpose !== 'growth' && subject.steps < needed) return { mayBeExponential };

  // Two calls on half of a number repeat each other, and still cost no more than the number.
  const numbers = Object.values(subject.input as object).filter((it) => typeof it === 'number');
  const isBounded = subject.steps < largestIn(numbers) * 8;
  const isRepeat = !isBounded && !!finding?.mayBeExponential;
  const shown = finding ? smallestLike(look, smaller, examine) : look;
  return {
    input: shown.input,
    finding: shown.finding,
    byValue: isRepeat ? undefined : growthByValue(counted, best, subject.input as NamedInput),
    isExponential: !isBounded && (isExponential || finding?.isExponential),
    mayBeExponential: !isBounded && (mayBeExponential || isRepeat),
  };
}

/** For the two ways in which a short run on a long input can hide an exponential search. */
function lookHarder(first: Look, examine: Examine, spec: Spec): Look {
  if (first.finding?.mayBeExponential) return first;
  // Where each item of a queue takes many steps, too few were added to show a repeat.
  const { length: puts } = first.log.puts;
  const look = puts > 20 && puts < FEW_PUTS ? examine(first.input, FIRST_LOOK.steps * 15) : first;
  if (look.finding?.mayBeExponential || !look.log.calls.some(({ parent }) => parent)) return look;
  // A search may spend all its steps on its first dive, and repeat only on a part of the input.
  for (const part of piecesOf(spec, first.input)) {
    const onPart = examine(part, FIRST_LOOK.steps);
    if (onPart.finding?.mayBeExponential) return onPart;
  }
  return look;
}

/** The same finding on the first of the `smaller` inputs that can be traced, or on the last. */
function smallestLike(look: Look, smaller: Trial[], examine: Examine): Look {
  const { site, waste } = look.finding!;
  let shown = look;
  for (const { input, spent, size } of smaller) {
    const again = spent <= TRACEABLE.steps * 10 ? examine(input) : undefined;
    if (again?.finding?.site !== site || again.finding.waste.kind !== waste.kind) continue;
    shown = again;
    if (spent <= TRACEABLE.steps && size <= TRACEABLE.size) break;
  }
  return shown;
}

function* piecesOf(spec: Spec, input: unknown): Iterable<unknown> {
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
