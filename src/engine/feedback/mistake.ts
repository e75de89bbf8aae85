import { isFile } from '../../support/files';
import type { Evidence } from '../judge/evidence';
import { grade } from '../judge/grade';
import type { Failure, Note, Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import { loadMistakes } from '../library/load';
import type { Spec } from '../spec/spec';

/** Of the cases that either gets wrong, the share on which both must give the same answer. */
const MIN_AGREEMENT = 0.7;
/** Where there is only one way to be wrong, to agree says less. */
const MIN_YES_OR_NO_AGREEMENT = 0.85;
/** By this much the best match must beat the next. */
const LEAD = 0.1;
/** Two different bugs often share a wrong answer or two, so fewer count only if all agree. */
const MIN_WRONG_ANSWERS = 3;
const NOTHING = ['[]', '-1'];
const CASE_LIMIT_MS = 250;
/** A mistake that overflows the stack on every case is judged by its first few. */
const MAX_CPU_MS = 300;

/** Names the mistake that answers as the attempt does, on the failure shown and most small cases. */
export async function mistakeNote(
  { suite, runs, runner }: Evidence,
  failure: Failure,
  spare: Runner,
): Promise<Note | undefined> {
  const small = runs.filter(({ testCase }) => testCase.kind !== 'large');
  const wrong = small.filter(({ reason }) => reason);
  const isConstant = new Set(small.map(answerText)).size === 1;
  if (isConstant || wrong.length === 0 || !isFile(suite.problem.file('mistakes.ts')))
    return undefined;

  const [input, expected] = [failure.input, failure.expected].map((it) => JSON.stringify(it));
  await runner.reload();
  const shown =
    wrong.find(({ testCase }) => testCase.input === input) ??
    grade(suite.spec, { ...wrong[0].testCase, input, expected }, await runner.run(input));
  // The wrong answers go first, since they rule most mistakes out at once.
  const ordered = [...new Set([shown, ...wrong, ...small])];
  const isYesOrNo = wrong.every((it) => /^(true|false|undefined)$/.test(answerText(it) ?? ''));
  const usual = isYesOrNo ? MIN_YES_OR_NO_AGREEMENT : MIN_AGREEMENT;
  const needed = wrong.length < MIN_WRONG_ANSWERS ? 1 : usual;

  const { program, mistakes } = await loadMistakes(suite.problem);
  const matches: { flaw: string; agreement: number }[] = [];
  for (const [index, { flaw, verdict }] of mistakes.entries()) {
    if (verdict.endsWith('-limit')) continue;
    if ((await spare.load(suite, program, index)).ending.kind !== 'done') continue;
    matches.push({ flaw, agreement: await agreementOn(ordered, needed - LEAD, suite.spec, spare) });
  }
  const [best, next] = matches.sort((a, b) => b.agreement - a.agreement);
  const isExact = best?.agreement === 1;
  const lead = best?.agreement - (next?.agreement ?? 0);
  if (!(best?.agreement >= needed) || (isExact ? lead === 0 : lead < LEAD)) return undefined;
  return { kind: 'mistake', flaw: best.flaw, isExact };
}

/** It is 0 if the loaded mistake differs on the first run, or cannot reach `least`. */
async function agreementOn(runs: Run[], least: number, spec: Spec, spare: Runner): Promise<number> {
  const wrong = runs.filter(({ reason }) => reason).length;
  let [done, alike, either, cpuMs] = [0, wrong, wrong, 0];
  for await (const outcome of spare.runAll(
    runs.map((it) => it.testCase.input),
    CASE_LIMIT_MS,
  )) {
    if (cpuMs > MAX_CPU_MS && done >= MIN_WRONG_ANSWERS) break;
    cpuMs += outcome.cpuMs;
    const run = runs[done++];
    if (answerAlike(spec, run, grade(spec, run.testCase, outcome))) continue;
    if (run.reason) alike--;
    else either++;
    if (done === 1 || outcome.isFatal || alike / either < least) return 0;
  }
  return alike / either;
}

function answerText({ outcome: { ending } }: Run): string | undefined {
  if (ending.kind === 'done') return ending.answer;
  return ending.kind === 'bad-answer' ? ending.shown : undefined;
}

function answerAlike(spec: Spec, attempt: Run, mistake: Run): boolean {
  if (attempt.verdict !== mistake.verdict) return false;
  if (attempt.verdict === 'accepted') return true;
  // A search that finds nothing may simply end, where the mistake returns some empty answer.
  if (answerText(attempt) === 'undefined' && NOTHING.includes(answerText(mistake)!)) return true;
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
