import { grade } from '../judge/grade';
import type { Note, Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import { loadMistakes } from '../library/load';
import type { Spec } from '../spec/spec';
import { isFile } from '../../support/files';
import type { Evidence } from '../judge/evidence';

/** Two different bugs often share a wrong answer or two. */
const MIN_WRONG_ANSWERS = 3;
/** CPU time of the mistakes' own code, so that a busy machine gives the same note. */
const BUDGET_MS = 2000;
const CASE_LIMIT_MS = 250;

/** Names a mistake only if it, and no other, answers as the attempt did on every small case. */
export async function mistakeNote(
  { suite, runs }: Evidence,
  spare: Runner,
): Promise<Note | undefined> {
  const small = runs.filter(({ testCase }) => testCase.kind !== 'large');
  const wrong = small.filter(({ verdict }) => verdict !== 'accepted');
  const isComplete = small.length === suite.cases.filter(({ kind }) => kind !== 'large').length;
  const isConstant = new Set(small.map(answerText)).size === 1;
  if (!isComplete || isConstant || wrong.length < MIN_WRONG_ANSWERS) return undefined;
  if (!isFile(suite.problem.file('mistakes.ts'))) return undefined;

  const { program, mistakes } = await loadMistakes(suite.problem);
  // The wrong answers go first, since they rule most mistakes out at once.
  const ordered = [...wrong, ...small.filter(({ verdict }) => verdict === 'accepted')];
  const inputs = ordered.map(({ testCase }) => testCase.input);
  let spentMs = 0;
  const matches: string[] = [];
  nextMistake: for (const [index, { flaw }] of mistakes.entries()) {
    if ((await spare.load(suite, program, index)).ending.kind !== 'done') continue;
    let done = 0;
    for await (const outcome of spare.runAll(inputs, CASE_LIMIT_MS)) {
      if (spentMs > BUDGET_MS) return undefined;
      const run = ordered[done++];
      spentMs += outcome.cpuMs;
      if (!answerAlike(suite.spec, run, grade(suite.spec, run.testCase, outcome)))
        continue nextMistake;
    }
    matches.push(flaw);
  }
  if (matches.length !== 1) return undefined;
  return { kind: 'mistake', flaw: matches[0] };
}

function answerText({ outcome: { ending } }: Run): string | undefined {
  if (ending.kind === 'done') return ending.answer;
  return ending.kind === 'bad-answer' ? ending.shown : undefined;
}

function answerAlike(spec: Spec, attempt: Run, mistake: Run): boolean {
  if (attempt.verdict !== mistake.verdict) return false;
  if (attempt.verdict === 'accepted') return true;
  const [own, other] = [attempt.outcome.ending, mistake.outcome.ending];
  if (own.kind === 'threw' && other.kind === 'threw') {
    return own.name === other.name;
  }
  if (own.kind !== 'done' || other.kind !== 'done') {
    return own.kind === 'bad-answer' && other.kind === 'bad-answer'
      ? own.message === other.message && own.progress === other.progress
      : own.kind === other.kind;
  }
  // Through the checker, so that the same wrong items in another order still match. Both ways,
  // since a checker may ask only that an answer be no worse than the expected one.
  const passesFor = ({ testCase, outcome }: Run, expected: string): boolean =>
    grade(spec, { ...testCase, expected }, outcome).verdict === 'accepted';
  return passesFor(attempt, other.answer) && passesFor(mistake, own.answer);
}
