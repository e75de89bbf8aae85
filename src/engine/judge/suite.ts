import path from 'node:path';
import type { Program } from '../compile/compile';
import { BrokenProblem, type LoadedProblem } from '../library/load';
import { DEFAULT_SEED, largeInputs, randomInputs } from '../spec/inputs';
import { formatAnswer, type Spec, type WrittenCase } from '../spec/spec';
import { cached } from '../../support/cache';
import { messageOf } from '../../support/errors';
import { clip } from '../../support/words';
import { answerOf, bestReference, isSlowReference, withReference } from './reference';
import type { Case, CaseKind } from './result';
import type { Runner } from './runner';

/** Everything that a file is judged against, small cases first. */
export interface Suite extends LoadedProblem {
  seed: number;
  cases: Case[];
  reference?: Program;
  /** Why there are no generated cases, where there are none. */
  whyWrittenOnly?: 'unread' | 'no-reference';
}

export interface SuiteOptions {
  seed?: number;
  /** The learner's own inputs, which run after the written cases. */
  saved?: unknown[];
  /** How many random inputs to draw. Giving it also skips the cache. */
  randomCount?: number;
}

export async function loadSuite(loaded: LoadedProblem, options: SuiteOptions = {}): Promise<Suite> {
  const { seed = DEFAULT_SEED, saved = [], randomCount } = options;
  const { problem, spec, specProgram } = loaded;
  const written = writtenCases(spec);
  for (const testCase of written) confirmExpected(spec, problem.folder, testCase);
  const reference = await bestReference(loaded);

  if (!reference || spec.definition.unread?.length) {
    if (written.length === 0) {
      throw new BrokenProblem(specProgram.file, 'It has no example to judge with. Add one.');
    }
    const whyWrittenOnly = reference ? 'unread' : 'no-reference';
    return { ...loaded, seed, cases: written, reference, whyWrittenOnly };
  }

  const generate = (): Promise<Case[]> =>
    withReference(loaded, reference, async (runner) => {
      const inputs = [
        ...saved.map((value): Question => ['saved', value]),
        ...generatedInputs(loaded, seed, randomCount),
      ];
      await confirmReference(spec, reference, written, runner);
      return solve(spec, reference, runner, inputs);
    });
  // The examples may come from the README, and no generated input repeats one.
  const sources = [specProgram.code, reference.code, JSON.stringify([seed, saved, written])];
  const generated = await (randomCount === undefined
    ? cached(`${problem.folderName}.cases`, sources, generate)
    : generate());
  return { ...loaded, seed, cases: [...written, ...generated], reference };
}

export function writtenCases(spec: Spec): Case[] {
  const { examples, edges = {} } = spec.definition;
  const toCase = (kind: CaseKind, { input, output }: WrittenCase, name?: string): Case => ({
    name: name ?? caseName(spec, input),
    kind,
    input: JSON.stringify(input),
    expected: JSON.stringify(output),
  });
  return [
    ...examples.map((example) => toCase('example', example)),
    ...Object.entries(edges).map(([name, edge]) => toCase('edge', edge, name)),
  ];
}

/** A case that has no answer yet. Without a name, it is named after its input. */
export type Question = [kind: CaseKind, input: unknown, name?: string];

/** Asks the loaded reference for the answers. */
export async function solve(
  spec: Spec,
  reference: Program,
  runner: Runner,
  questions: Question[],
): Promise<Case[]> {
  const inputs = questions.map(([, value]) => JSON.stringify(value));
  const cases: Case[] = [];
  for await (const outcome of runner.runAll(inputs)) {
    const [kind, value, name = caseName(spec, value)] = questions[cases.length];
    const expected = answerOf(outcome, reference, name);
    cases.push({ name, kind, input: inputs[cases.length], expected, referenceMs: outcome.cpuMs });
  }
  for (const testCase of cases) confirmExpected(spec, path.dirname(reference.file), testCase);
  return cases;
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
  randomCount?: number,
): Question[] {
  try {
    return [
      ...randomInputs(spec, seed, randomCount).map((it): Question => ['random', it]),
      ...largeInputs(spec, seed).map(([name, it]): Question => ['large', it, name]),
    ];
  } catch (error) {
    throw new BrokenProblem(specProgram.file, `Generating its inputs threw: ${messageOf(error)}`);
  }
}

/** A reference that misses a written answer would hand out wrong ones for generated inputs. */
async function confirmReference(
  spec: Spec,
  reference: Program,
  written: Case[],
  runner: Runner,
): Promise<void> {
  for (const { name, kind, input, expected } of written) {
    const answer = answerOf(await runner.run(input), reference, name);
    if (spec.check(JSON.parse(answer), JSON.parse(expected), JSON.parse(input))) {
      const [got, wanted] = [answer, expected].map((it) =>
        clip(formatAnswer(spec, JSON.parse(it), JSON.parse(input)), 80),
      );
      const source = kind === 'example' && spec.usesStatedExamples ? 'README.md' : 'spec.ts';
      const answers = `${got}, but ${source} expects ${wanted}`;
      throw new BrokenProblem(reference.file, `On "${name}" it gives ${answers}. Correct one.`);
    }
  }
}

/** A brute-force reference is excused from the large cases. An attempt never is. */
export function suiteForReference(suite: Suite, file: string): Suite {
  if (!isSlowReference(suite, file)) return suite;
  return { ...suite, cases: suite.cases.filter((testCase) => testCase.kind !== 'large') };
}
