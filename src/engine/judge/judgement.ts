// A judging as the engine sees it, and the plain `Result` that it becomes for everybody else.
import { readText } from '../../support/decode';
import { isFile } from '../../support/files';
import type { Program } from '../compile/compile';
import type { Problem } from '../library/problem';
import type { Shape } from '../spec/shape';
import { formatAnswer, type Spec } from '../spec/spec';
import { declaredNames, languageOf, parse } from '../syntax/parse';
import type {
  Explanations,
  Failure,
  Look,
  ProblemName,
  Result,
  Run,
  Shown,
  Trial,
  Verdict,
} from './result';
import type { Suite } from './suite';

export interface Judgement extends Explanations {
  suite: Suite;
  file: string;
  verdict: Verdict;
  /** For the first of the suite's cases. A failure can make the rest pointless or too costly. */
  runs: Run[];
  /** Absent where the file did not compile. */
  program?: Program;
  failure?: Failure;
  furtherInputs?: number;
}

/** A snapshot: notes that are added later do not show in it. */
export function resultOf({ suite, runs, program, failure, notes, ...rest }: Judgement): Result {
  const unloaded = failure?.case === undefined ? program : undefined;
  return {
    ...rest,
    problem: problemName(suite.problem),
    seed: suite.seed,
    cases: suite.cases.map(({ name, kind }, index) => ({
      name,
      kind,
      verdict: runs[index]?.verdict ?? 'not-run',
    })),
    failure: failure && shown(suite.spec, failure, unloaded),
    notes: [...notes],
  };
}

export function problemName({ number, slug, heading }: Problem): ProblemName {
  return { number, slug, heading };
}

/** `unloaded` is the file, where it failed before it was given an input. */
export function shown<T extends Trial>(spec: Spec, trial: T, unloaded?: Program): Shown<T> {
  const { input, expected, actual, reason, location } = trial;
  const answerText = (value: unknown): string | undefined =>
    value === undefined ? undefined : formatAnswer(spec, value, input);
  return {
    ...trial,
    texts: {
      input: input === undefined ? undefined : spec.format(input),
      expected: answerText(expected),
      actual: reason?.kind === 'bad-answer' ? reason.shown : answerText(actual?.value),
    },
    looks: looksOf(spec),
    source: location && isFile(location.file) ? readText(location.file) : undefined,
    unloaded: unloaded && contentsOf(unloaded),
  };
}

function looksOf({ params, returns }: Spec): Shown['looks'] {
  const lookOf = ({ picture, cycleAt, vertices }: Shape): Look => ({ picture, cycleAt, vertices });
  const named = Object.entries(params ?? {}).map(([name, shape]) => [name, lookOf(shape)] as const);
  return { params: params && Object.fromEntries(named), returns: returns && lookOf(returns) };
}

function contentsOf({ source, file }: Program): Shown['unloaded'] {
  const tree = parse(source, languageOf(file));
  return { isEmpty: source.trim() === '', declared: tree ? declaredNames(tree) : [] };
}
