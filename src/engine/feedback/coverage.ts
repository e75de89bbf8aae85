import uniqBy from 'lodash/uniqBy';
import type { Program } from '../compile/compile';
import { copyOf } from '../cost/survey';
import type { Judgement } from '../judge/judgement';
import type { Note } from '../judge/result';
import type { Runner } from '../judge/runner';

/** Runs the cases again on an instrumented copy, and finds the statements that none reaches. */
export async function coverageNote(
  { suite, runs }: Judgement,
  judged: Program,
  runner: Runner,
): Promise<Note | undefined> {
  const inputs = runs
    .filter(({ verdict }) => !verdict.endsWith('-limit'))
    .map(({ testCase }) => testCase.input);
  if (inputs.length === 0) return undefined;
  const { program, sites } = await copyOf(suite, judged, ['statement']);
  const { answer } = await runner.ask('coverage', { program, inputs }, runner.limits.runMs);
  if (!answer) return undefined;

  const reached = new Set(answer);
  const missed = sites.filter(({ kind }, index) => kind === 'statement' && !reached.has(index));
  const firsts = uniqBy(missed, ({ file, line }) => `${file}:${line}`);
  const unreached = firsts.map(({ file, line, column }) => ({ file, line, column }));
  return { kind: 'coverage', unreached };
}
