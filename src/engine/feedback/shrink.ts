import { failureOf, grade } from '../judge/grade';
import { STACK_OVERFLOW } from '../judge/protocol';
import type { Failure, Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import { caseName } from '../judge/suite';
import { isConstant, partsOf, withParts } from '../spec/parts';
import { LOWERCASE } from '../spec/shapes/scalars';
import { isValid, type Spec } from '../spec/spec';
import type { Evidence } from '../judge/evidence';

/** A written case this small is familiar, or has a name. It gives way only to one of half its size. */
const READABLE_SIZE = 10;
const TINY_SIZE = 3;
/** In characters. A few items may still be long strings or rows. */
const READABLE_TEXT = 200;
const MAX_RUNS = 400;
/** The characters of all the candidates. A count, so that a busy machine shows the same input. */
const MAX_TEXT = 8e6;
/** Only code that is slow or endless on the candidates gets this far. */
const MAX_CPU_MS = 400;
const CANDIDATE_LIMIT_MS = 250;

/**
 * Looks for a smaller valid input with the same verdict. It tries simpler values and keeps the
 * valid ones, so it works on any input, whichever generator made it.
 */
export async function smallestFailure(
  evidence: Evidence,
  referenceRunner: Runner,
): Promise<Failure | undefined> {
  const { suite, runs, runner, program } = evidence;
  const { spec } = suite;
  const sizeOf = (run: Run): number => spec.size(JSON.parse(run.testCase.input));
  const first = runs.find((run) => run.verdict !== 'accepted')!;
  const { kind, input: firstInput } = first.testCase;
  const isFamiliar = kind !== 'random' && kind !== 'large' && firstInput.length <= READABLE_TEXT;
  if (isFamiliar && sizeOf(first) <= TINY_SIZE) return undefined;

  const start = runs
    .filter((run) => run.verdict === first.verdict)
    .reduce((least, run) => (sizeOf(run) < sizeOf(least) ? run : least));
  // To fill the stack takes a good part of a second, and at its very edge an input may pass again.
  const { ending } = start.outcome;
  const isOverflow = ending.kind === 'threw' && ending.message === STACK_OVERFLOW;
  const maxRuns = isOverflow && sizeOf(start) <= READABLE_SIZE ? 0 : MAX_RUNS;

  let [text, cpuMs] = [0, 0];
  const tried = new Set<string>();
  const failsAlike = async (value: unknown, input: string): Promise<Run | undefined> => {
    tried.add(input);
    // A fresh module, so that the input fails by itself when it is replayed.
    const [{ ending }, outcome] = await Promise.all([
      referenceRunner.run(input),
      runner.reload().then(() => runner.run(input, CANDIDATE_LIMIT_MS)),
    ]);
    cpuMs += outcome.cpuMs;
    if (ending.kind !== 'done') return undefined;
    if (spec.faultInExpected?.(JSON.parse(ending.answer), value)) return undefined;
    const testCase = {
      ...first.testCase,
      name: caseName(spec, value),
      input,
      expected: ending.answer,
    };
    const run = grade(spec, testCase, outcome);
    return run.verdict === first.verdict ? run : undefined;
  };
  const firstFailing = async (candidates: Iterable<unknown>): Promise<Run | undefined> => {
    for (const candidate of candidates) {
      if (tried.size >= maxRuns || text > MAX_TEXT || cpuMs > MAX_CPU_MS) return undefined;
      const input = JSON.stringify(candidate);
      text += input.length;
      const run =
        !tried.has(input) && isValid(spec, candidate) && (await failsAlike(candidate, input));
      if (run) return run;
    }
    return undefined;
  };
  const smallerThan = ({ testCase }: Run): Promise<Run | undefined> =>
    firstFailing(candidatesFor(spec, JSON.parse(testCase.input)));

  tried.add(start.testCase.input);
  let best = start;
  for (let next = await smallerThan(best); next; next = await smallerThan(best)) best = next;
  const isReadable = isFamiliar && sizeOf(first) <= READABLE_SIZE;
  if (best === first || (isReadable && sizeOf(best) > sizeOf(first) / 2)) return undefined;
  tried.clear();
  best = (await firstFailing(clearerForms(spec, JSON.parse(best.testCase.input)))) ?? best;
  return { ...failureOf(spec, program, best), shrunkFrom: sizeOf(first) };
}

function* candidatesFor(spec: Spec, input: unknown): Iterable<unknown> {
  yield* spec.definition.shrink?.(input) ?? [];
  yield* spec.shrink(input);
}

/**
 * The same input with values that can be told apart and read. The simplest input is often all zeros,
 * where a wrong swap looks like a right one.
 */
function* clearerForms(spec: Spec, input: unknown): Iterable<unknown> {
  const values = partsOf(spec, input, isConstant);
  const letters = values.flatMap((value) => (typeof value === 'string' ? [...value] : []));
  if (values.length + letters.length > LOWERCASE.length) return;

  // A number that stands alone is a count or a target, and stays.
  const inArrays = (change: (value: number, place: number) => number): unknown => {
    let place = 0;
    const visit = (part: unknown): unknown =>
      Array.isArray(part)
        ? part.map(visit)
        : typeof part === 'number'
          ? change(part, place++)
          : part;
    return withParts(spec, input, (part) =>
      Array.isArray(part) || !spec.params ? visit(part) : undefined,
    );
  };
  const numbers: number[] = [];
  inArrays((value) => numbers.push(value));
  if (new Set(numbers).size < numbers.length) {
    const ascending = [...numbers.keys()].sort((a, b) => numbers[a] - numbers[b]);
    yield inArrays((_, place) => ascending.indexOf(place) + 1);
    yield inArrays((_, place) => place + 1);
    yield inArrays((_, place) => numbers.length - place);
  }

  const inTexts = (change: (letter: string, place: number) => string): unknown => {
    let place = 0;
    return withParts(spec, input, (part) =>
      typeof part === 'string'
        ? [...part].map((letter) => change(letter, place++)).join('')
        : undefined,
    );
  };
  if (new Set(letters).size < letters.length) yield inTexts((_, place) => LOWERCASE[place]);
  const unseen = [...new Set(letters)].filter((letter) => /[\p{C}\s]/u.test(letter));
  const spare = [...LOWERCASE].filter((letter) => !letters.includes(letter));
  if (unseen.length > 0) yield inTexts((letter) => spare[unseen.indexOf(letter)] ?? letter);
}
