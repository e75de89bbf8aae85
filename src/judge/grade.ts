import type { Location, Program } from '../compile/compile';
import { codeFrame, locate } from '../compile/locate';
import type { Spec } from '../spec/spec';
import { NOT_IMPLEMENTED } from '../spec/stub';
import { displayPath } from '../support/files';
import type { Ending, Outcome } from './protocol';
import type { Failure, Verdict } from './result';
import type { Case } from './suite';

/** One case, run and marked. */
export interface Run {
  testCase: Case;
  outcome: Outcome;
  verdict: Verdict;
  /** What is wrong, unless it is accepted. */
  message?: string;
}

const VERDICTS = {
  'bad-answer': 'wrong-answer',
  threw: 'runtime-error',
  'no-entry': 'compile-error',
  'time-limit': 'time-limit',
  'memory-limit': 'memory-limit',
} as const;

export function grade(spec: Spec, testCase: Case, outcome: Outcome): Run {
  const { ending } = outcome;
  if (ending.kind !== 'done') return { testCase, outcome, ...verdictOf(ending) };
  const message =
    ending.answer === testCase.expected
      ? undefined
      : spec.check(
          JSON.parse(ending.answer),
          JSON.parse(testCase.expected),
          JSON.parse(testCase.input),
        );
  return { testCase, outcome, verdict: message ? 'wrong-answer' : 'accepted', message };
}

export function verdictOf(ending: Exclude<Ending, { kind: 'done' }>): {
  verdict: Verdict;
  message: string;
} {
  const message =
    ending.kind === 'no-entry' ? `It does not define ${ending.name}.` : ending.message;
  return { verdict: VERDICTS[ending.kind], message };
}

export function isNotImplemented({ outcome: { ending } }: Run): boolean {
  return ending.kind === 'threw' && ending.message.startsWith(`Error: ${NOT_IMPLEMENTED}`);
}

/** What came back, as text, if anything did. */
export function answerShown({ ending }: Pick<Outcome, 'ending'>): string | undefined {
  if (ending.kind === 'done') return ending.answer;
  return ending.kind === 'bad-answer' ? ending.shown : undefined;
}

/** Paths are shown relative to `root`. */
export function failureOf(spec: Spec, program: Program, run: Run, root: string): Failure {
  const { testCase, outcome, message = '' } = run;
  return {
    case: testCase.name,
    input: spec.format(JSON.parse(testCase.input)),
    expected: testCase.expected,
    actual: answerShown(outcome),
    message,
    ...traceOf(program, outcome, root),
  };
}

/** The learner's own line and logs, where there are any. */
export function traceOf(
  program: Program,
  { ending, logs }: Pick<Outcome, 'ending' | 'logs'>,
  root: string,
): Partial<Failure> {
  const stack = ending.kind === 'threw' ? ending.stack : [];
  const position = stack.find((it) => locate(program, it));
  return { ...placeOf(position && locate(program, position), root), logs: logs || undefined };
}

export function placeOf(location: Location | undefined, root: string): Partial<Failure> {
  if (!location) return {};
  const { file, line, column } = location;
  return { location: `${displayPath(file, root)}:${line}:${column}`, frame: codeFrame(location) };
}
