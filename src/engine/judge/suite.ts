import path from 'node:path';
import type { Program } from '../compile/compile';
import { BrokenProblem, type LoadedProblem } from '../library/load';
import { looksShipped } from '../library/problem';
import { largeDraftInputs, smallDraftInputs } from '../spec/edits';
import { DEFAULT_SEED, largeInputs, randomInputs } from '../spec/inputs';
import { formatAnswer, missingCheckOf, type Spec, type WrittenCase } from '../spec/spec';
import { engineCache } from '../../support/cache';
import { messageOf } from '../../support/errors';
import { clip } from '../../support/words';
import { currentLimits } from './limits';
import type { Outcome } from './protocol';
import { answerOf, bestReference, isSlowReference, withReference } from './reference';
import type { Case, CaseKind, Run } from './result';
import type { Runner } from './runner';

/** Everything that a file is judged against, small cases first. */
export interface Suite extends LoadedProblem {
  seed: number;
  cases: Case[];
  reference?: Program;
  /** Why `cases` has no generated ones, where it has none. */
  whyWrittenOnly?: 'unread' | 'no-reference';
  /** The generated cases, where a constraint is unread, and the inputs that are known to break one. */
  doubtful?: { cases: Case[]; invalid: unknown[] };
}

export interface SuiteOptions {
  seed?: number;
  /** The learner's own inputs, which run after the written cases. */
  saved?: unknown[];
  /** Inputs that the learner has marked invalid. Each shows that some constraint is unread. */
  invalid?: unknown[];
  /** How many random inputs to draw. Giving it also skips the cache. */
  randomCount?: number;
  /** Is told of each run in which the reference gives an answer. The cache is renewed, not read. */
  onRun?: (run: Run) => void;
}

export async function loadSuite(loaded: LoadedProblem, options: SuiteOptions = {}): Promise<Suite> {
  const { seed = DEFAULT_SEED, saved = [], invalid = [], randomCount, onRun } = options;
  const { problem, spec, specProgram } = loaded;
  const written = writtenCases(spec);
  for (const testCase of written) confirmExpected(spec, problem.folder, testCase);
  const reference = await bestReference(loaded);

  const isPersonal = !looksShipped(problem);
  const hasUnread = !!spec.definition.unread?.length || (isPersonal && invalid.length > 0);
  if (written.length === 0 && (!reference || hasUnread)) {
    throw new BrokenProblem(specProgram.file, 'It has no example to judge with. Add one.');
  }
  if (!reference) return { ...loaded, seed, cases: written, whyWrittenOnly: 'no-reference' };

  const sureAmong = (cases: Case[]): Case[] => (hasUnread ? cases.slice(0, saved.length) : cases);
  const generate = (): Promise<Case[]> =>
    withReference(loaded, reference, async (runner) => {
      const own = saved.map((value) => questionOf(spec, 'saved', value));
      const drawn = generatedInputs(loaded, seed, isPersonal, randomCount);
      const sure = [...written, ...own, ...(isPersonal ? [] : drawn)];
      const runs = await solve(spec, reference, runner, sure);
      if (isPersonal) runs.push(...(await solveWherePossible(runner, drawn)));
      if (onRun) runs.forEach(onRun);
      const cases = runs.slice(written.length).map(({ testCase }) => testCase);
      for (const testCase of sureAmong(cases)) confirmExpected(spec, problem.folder, testCase);
      return cases;
    });
  // The examples may come from the README, and no generated input repeats one.
  const settings = JSON.stringify([seed, saved, written, isPersonal, hasUnread]);
  const slot = `${problem.folderName}.cases`;
  if (onRun) engineCache.forget(slot);
  const generated = await (randomCount === undefined
    ? engineCache.cached(slot, [specProgram.code, reference.code, settings], generate)
    : generate());
  const suite = { ...loaded, seed, cases: [...written, ...sureAmong(generated)], reference };
  if (!hasUnread) return suite;
  const doubtful = { cases: generated.slice(saved.length), invalid };
  return { ...suite, whyWrittenOnly: 'unread', doubtful };
}

export function writtenCases(spec: Spec): Case[] {
  const { examples, edges = {} } = spec.definition;
  const toCase = (kind: CaseKind, { input, output }: WrittenCase, name?: string): Case => ({
    ...questionOf(spec, kind, input, name),
    expected: JSON.stringify(output),
  });
  return [
    ...examples.map((example) => toCase('example', example)),
    ...Object.entries(edges).map(([name, edge]) => toCase('edge', edge, name)),
  ];
}

/** A case that need not have its answer yet. */
type Question = Omit<Case, 'expected'> & Partial<Case>;

function questionOf(
  spec: Spec,
  kind: CaseKind,
  value: unknown,
  name = caseName(spec, value),
): Question {
  return { name, kind, input: JSON.stringify(value) };
}

function answered(question: Question, outcome: Outcome, answer: string): Run {
  return { testCase: { expected: answer, ...question }, outcome, verdict: 'accepted' };
}

/** Asks the loaded reference for the answers. */
async function solve(
  spec: Spec,
  reference: Program,
  runner: Runner,
  questions: Question[],
): Promise<Run[]> {
  const runs: Run[] = [];
  for await (const outcome of runner.runAll(questions.map(({ input }) => input))) {
    const question = questions[runs.length];
    const answer = answerOf(outcome, reference, question.name);
    const run = answered(question, outcome, answer);
    if (question.expected !== undefined) confirmAnswer(spec, reference, run.testCase, answer);
    runs.push(run);
  }
  return runs;
}

const MAX_HANGS = 3;

/** Nobody has verified a personal problem, so an input that its reference cannot answer is dropped. */
async function solveWherePossible(runner: Runner, questions: Question[]): Promise<Run[]> {
  // As in `kata verify`, a reference gets a quarter of each limit.
  const limits = currentLimits();
  const [caseMs, runMs] = [limits.caseMs, limits.runMs].map((ms) => Math.max(ms / 4, 500));
  const runs: Run[] = [];
  for (const kind of ['random', 'large'] as const) {
    const group = questions.filter((it) => it.kind === kind);
    const inputs = group.map(({ input }) => input);
    let [done, hangs, spentMs] = [0, 0, 0];
    for await (const outcome of runner.runAll(inputs, caseMs)) {
      const question = group[done++];
      if (outcome.ending.kind === 'done') {
        runs.push(answered(question, outcome, outcome.ending.answer));
        spentMs += outcome.cpuMs;
      }
      // The inputs come smallest first, so the rest would cost even more.
      if (spentMs > runMs || (outcome.isFatal && ++hangs === MAX_HANGS)) break;
    }
  }
  return runs;
}

/** An answer that no code can be judged against, such as a rounded one, is the problem's fault. */
export function confirmExpected(
  spec: Spec,
  folder: string,
  { name, input, expected }: Omit<Case, 'kind'>,
): void {
  const fault = spec.faultInExpected?.(JSON.parse(expected), JSON.parse(input));
  if (fault) throw new BrokenProblem(path.join(folder, 'spec.ts'), `On "${name}": ${fault}`);
}

export function caseName(spec: Spec, input: unknown): string {
  return clip(spec.format(input), 70);
}

function generatedInputs(
  { spec, specProgram }: LoadedProblem,
  seed: number,
  isPersonal: boolean,
  randomCount?: number,
): Question[] {
  try {
    const small = (isPersonal ? smallDraftInputs : randomInputs)(spec, seed, randomCount);
    const large = (isPersonal ? largeDraftInputs : largeInputs)(spec, seed);
    return [
      ...small.map((it) => questionOf(spec, 'random', it)),
      ...large.map(([name, it]) => questionOf(spec, 'large', it, name)),
    ];
  } catch (error) {
    throw new BrokenProblem(specProgram.file, `Generating its inputs threw: ${messageOf(error)}`);
  }
}

/** A reference that misses a written answer would hand out wrong ones for generated inputs. */
function confirmAnswer(spec: Spec, reference: Program, written: Case, answer: string): void {
  const [got, wanted, input] = [answer, written.expected, written.input].map((it): unknown =>
    JSON.parse(it),
  );
  if (missingCheckOf(spec) || !spec.check(got, wanted, input)) return;
  const shown = (value: unknown): string => clip(formatAnswer(spec, value, input), 80);
  const source = written.kind === 'example' && spec.usesStatedExamples ? 'README.md' : 'spec.ts';
  const answers = `${shown(got)}, but ${source} expects ${shown(wanted)}`;
  const fix = 'Correct one. If both are right, write a check: see docs/spec.md.';
  throw new BrokenProblem(reference.file, `On "${written.name}" it gives ${answers}. ${fix}`);
}

/** A brute-force reference is excused from the large cases. An attempt never is. */
export function suiteForReference(suite: Suite, file: string): Suite {
  if (!isSlowReference(suite, file)) return suite;
  return { ...suite, cases: suite.cases.filter((testCase) => testCase.kind !== 'large') };
}
