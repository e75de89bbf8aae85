import { locate, type Program, withOwnNames } from '../compile/compile';
import { ANSWERS_DIFFER, firstDifference, toleranceOf } from '../spec/checkers';
import { missingCheckOf, type Spec } from '../spec/spec';
import { NOT_IMPLEMENTED } from '../spec/stub';
import type { Limits } from './limits';
import type { Outcome } from './protocol';
import type { Case, Failure, Reason, Run, Trial, Usage, Verdict } from './result';

const VERDICTS: Record<Reason['kind'], Verdict> = {
  differs: 'wrong-answer',
  unchecked: 'unchecked',
  'bad-answer': 'wrong-answer',
  threw: 'runtime-error',
  'time-limit': 'time-limit',
  'memory-limit': 'memory-limit',
  syntax: 'compile-error',
  'no-entry': 'compile-error',
  'not-implemented': 'not-started',
  'no-attempt': 'not-started',
};

export function verdictFor(reason: Reason | undefined): Verdict {
  return reason ? VERDICTS[reason.kind] : 'accepted';
}

export function grade(spec: Spec, testCase: Case, outcome: Outcome): Run {
  const { ending } = outcome;
  const reason = ending.kind === 'done' ? compare(spec, testCase, ending.answer) : ending;
  return { testCase, outcome, verdict: verdictFor(reason), reason };
}

function compare(spec: Spec, { input, expected }: Case, answer: string): Reason | undefined {
  if (answer === expected) return undefined;
  const complaint = spec.check(JSON.parse(answer), JSON.parse(expected), JSON.parse(input));
  if (!complaint) return undefined;
  if (missingCheckOf(spec)) return { kind: 'unchecked' };
  return { kind: 'differs', complaint: complaint === ANSWERS_DIFFER ? undefined : complaint };
}

export function isNotImplemented({ outcome: { ending } }: Run): boolean {
  return ending.kind === 'threw' && ending.message === NOT_IMPLEMENTED;
}

/** What came back, and the learner's own line and logs, where there are any. */
export function trialOf(
  program: Program,
  { ending, logs }: Pick<Outcome, 'ending' | 'logs'>,
): Trial {
  const trial: Trial = { logs: logs || undefined };
  if (ending.kind === 'done') return { ...trial, actual: { value: JSON.parse(ending.answer) } };
  if (ending.kind === 'bad-answer') trial.actual = ending.drawable;
  if (ending.kind !== 'threw') return { ...trial, reason: ending };
  for (const position of ending.stack) trial.location ??= locate(program, position);
  return { ...trial, reason: { ...ending, message: withOwnNames(program, ending.message) } };
}

/** `run` must not be accepted. */
export function failureOf(spec: Spec, program: Program, run: Run): Failure {
  const { testCase, outcome, reason } = run;
  const trial = trialOf(program, outcome);
  const expected: unknown = JSON.parse(testCase.expected);
  const tolerance = toleranceOf(spec.check);
  const hasOneAnswer = reason?.kind === 'differs' && tolerance !== undefined;
  return {
    ...trial,
    case: testCase.name,
    input: JSON.parse(testCase.input),
    expected,
    reason: trial.reason ?? reason!,
    difference: hasOneAnswer
      ? firstDifference(trial.actual?.value, expected, tolerance)
      : undefined,
  };
}

/** The limits of which more than `share` was used. */
export function usageOver(share: number, runs: Run[], limits: Limits): Usage[] {
  const most = {
    caseMs: Math.max(0, ...runs.map((run) => run.outcome.cpuMs)),
    runMs: runs.reduce((total, run) => total + run.outcome.cpuMs, 0),
    memoryMb: Math.max(0, ...runs.map((run) => run.outcome.memoryMb)),
  };
  const slowest = runs.find((run) => run.outcome.cpuMs === most.caseMs)?.testCase.name ?? '';
  return (['caseMs', 'runMs', 'memoryMb'] as const)
    .map((limit) => ({ limit, used: most[limit], allowed: limits[limit], slowest }))
    .filter(({ used, allowed }) => used > allowed * share);
}
