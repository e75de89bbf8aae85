import type { Program } from '../compile/compile';
import { displayPath } from '../support/files';
import { plural } from '../support/words';
import { failureOf, grade, isNotImplemented, type Run } from './grade';
import { type Limits, seconds } from './limits';
import { loadSolution, type Target } from './load-solution';
import type { Failure, Note, Result, Verdict } from './result';
import type { Runner } from './runner';
import type { Suite } from './suite';
import { usageOver } from './usage';

/** Once the verdict is known, further cases only add detail, and get this much CPU time. */
const AFTER_FAILURE_MS = 1000;

export interface JudgeOptions {
  runner: Runner;
  /** Paths in the result are relative to this folder. */
  root: string;
  stopAtFailure?: boolean;
}

/** A result, and the evidence behind it for whoever explains it. */
export interface Judgement {
  result: Result;
  runs: Run[];
  program?: Program;
}

/** The one core behind `npm test`, `kata judge` and `kata verify`. */
export async function judge(
  suite: Suite,
  target: Target,
  options: JudgeOptions,
): Promise<Judgement> {
  const { runner, root } = options;
  const conclude = (verdict: Verdict, runs: Run[], failure?: Failure): Result => ({
    problem: suite.problem.slug,
    file: displayPath(target.file, root),
    verdict,
    passed: runs.filter((run) => run.verdict === 'accepted').length,
    total: suite.cases.length,
    seed: suite.seed,
    cases: suite.cases.map(({ name, kind }, index) => ({
      name,
      kind,
      verdict: runs[index]?.verdict ?? 'not-run',
    })),
    failure,
    notes: [
      ...coverageNotes(suite),
      ...(failure ? todoNotes(suite, verdict) : nearLimitNotes(runs, runner.limits)),
    ],
  });

  const loading = await loadSolution(suite, target, runner, root);
  if (loading.failure) {
    const result = conclude(loading.verdict, [], loading.failure);
    return { result, runs: [], program: loading.program };
  }

  const { program } = loading;
  const runs = await runCases(suite, options);
  const failed = runs.find((run) => run.verdict !== 'accepted');
  if (!failed) return { result: conclude('accepted', runs), runs, program };

  const failure = failureOf(suite.spec, program, failed, root);
  if (runs.every(isNotImplemented)) {
    const message = `It still throws "Not implemented" at ${failure.location}. Write your solution there.`;
    return { result: conclude('not-started', [], { message }), runs: [], program };
  }
  return { result: conclude(failed.verdict, runs, failure), runs, program };
}

async function runCases(suite: Suite, { runner, stopAtFailure }: JudgeOptions): Promise<Run[]> {
  const runs: Run[] = [];
  let spentMs = 0;
  let failedAtMs: number | undefined;
  for (const testCase of suite.cases) {
    if (failedAtMs !== undefined) {
      if (testCase.kind === 'large' || spentMs - failedAtMs > AFTER_FAILURE_MS) break;
    }
    let run = grade(suite.spec, testCase, await runner.run(testCase.input));
    spentMs += run.outcome.cpuMs;
    if (run.verdict === 'accepted' && spentMs > runner.limits.runMs) {
      const message = `The cases together used more than ${seconds(runner.limits.runMs)} of CPU time.`;
      run = { ...run, verdict: 'time-limit', message };
    }
    runs.push(run);
    if (run.verdict === 'accepted') continue;

    failedAtMs ??= spentMs;
    const brokeLimit = run.verdict === 'time-limit' || run.verdict === 'memory-limit';
    if (stopAtFailure || brokeLimit || run.outcome.isFatal) break;
  }
  return runs;
}

function coverageNotes({ whyWrittenOnly, cases }: Suite): Note[] {
  if (!whyWrittenOnly) return [];
  const edges = cases.filter((it) => it.kind === 'edge').length;
  const which = edges > 0 ? `examples and ${plural(edges, 'edge case')}` : 'examples';
  return [{ kind: 'draft', text: `Only the ${which} of this draft were run: ${whyWrittenOnly}.` }];
}

/** An unsettled point, such as "any answer will do", may be what failed the attempt. */
function todoNotes({ spec }: Suite, verdict: Verdict): Note[] {
  const [first] = spec.definition.todo ?? [];
  if (!first || verdict !== 'wrong-answer') return [];
  const text = `The fault may be this draft's, whose spec.ts still has a todo: ${first}`;
  return [{ kind: 'unfinished-spec', text }];
}

function nearLimitNotes(runs: Run[], limits: Limits): Note[] {
  return usageOver(1 / 2, runs, limits).map((text) => ({ kind: 'near-limit', text }));
}
