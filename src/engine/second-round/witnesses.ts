// Nobody has verified the inputs of the second round, so the references have to vouch for a failure.
import { CompileError } from '../compile/compile';
import { BrokenProblem } from '../library/load';
import type { FurtherInput } from './further-inputs';
import { unlessItThrows } from '../spec/inputs';
import { grade } from '../judge/grade';
import { currentLimits } from '../judge/limits';
import type { Outcome } from '../judge/protocol';
import { compileSolution, isSlowReference, withReference } from '../judge/reference';
import type { Case } from '../judge/result';
import type { Runner } from '../judge/runner';
import type { Suite } from '../judge/suite';

/** A reference is not asked further once this many inputs have killed its process. */
const MAX_DEATHS = 2;
/** Longer inputs could be too much for a brute force. */
const MAX_SURVEYED_TEXT = 80;

export interface FurtherCase extends FurtherInput {
  expected: string;
}

export function asCase({ input, expected }: FurtherCase, name = ''): Case {
  return { name, kind: 'random', input, expected };
}

/** A reference gets a quarter of the limit, as in `kata verify`. */
const referenceMs = (): number => Math.max(currentLimits().caseMs / 4, 500);

/** The last outcomes may be missing. */
async function outcomesOf(suite: Suite, file: string, inputs: string[]): Promise<Outcome[]> {
  return withReference(suite, await compileSolution(suite, file), async (runner) => {
    const outcomes: Outcome[] = [];
    let deaths = 0;
    for await (const outcome of runner.runAll(inputs, referenceMs())) {
      outcomes.push(outcome);
      if (outcome.isFatal && ++deaths === MAX_DEATHS) break;
    }
    return outcomes;
  });
}

/** An answer is empty where there is none. If the one request breaks a limit, none is known. */
export async function answersInBulk(
  runner: Runner,
  inputs: FurtherInput[],
  caseMs?: number,
): Promise<string[] | undefined> {
  const payload = inputs.map(({ input }) => input).join('\n');
  return (await runner.ask('answers', payload, caseMs)).answer?.split('\n');
}

/** One that does not compile or load is a draft, and no witness. `kata verify` reports it. */
async function* otherOutcomes(
  suite: Suite,
  inputs: string[],
  isAsked: (file: string) => boolean,
): AsyncGenerator<{ outcomes: Outcome[]; isSlow: boolean }> {
  for (const file of suite.problem.references()) {
    const isSlow = isSlowReference(suite, file);
    if (file === suite.reference?.file || !isAsked(file)) continue;
    try {
      yield { outcomes: await outcomesOf(suite, file, inputs), isSlow };
    } catch (error) {
      if (!(error instanceof CompileError || error instanceof BrokenProblem)) throw error;
    }
  }
}

/** The best reference's answers. An input that it cannot answer is left out. */
export async function answered(suite: Suite, inputs: FurtherInput[]): Promise<FurtherCase[]> {
  if (inputs.length === 0) return [];
  const texts = inputs.map(({ input }) => input);
  const reference = suite.reference!;
  const answers =
    (await withReference(suite, reference, (it) => answersInBulk(it, inputs, referenceMs()))) ??
    (await outcomesOf(suite, reference.file, texts)).map(({ ending }) =>
      ending.kind === 'done' ? ending.answer : '',
    );
  return answers.flatMap((expected, index) => {
    if (!expected) return [];
    const [answer, input] = [expected, texts[index]].map((it): unknown => JSON.parse(it));
    const isSound = unlessItThrows(
      () =>
        !suite.spec.faultInExpected?.(answer, input) && !suite.spec.check(answer, answer, input),
    );
    return isSound ? [{ ...inputs[index], expected }] : [];
  });
}

/** What each reference that takes large cases makes of one, from the best reference down. */
export async function askReferences(suite: Suite, input: string): Promise<Outcome[]> {
  const all = await outcomesOf(suite, suite.reference!.file, [input]);
  const others = otherOutcomes(suite, [input], (file) => !isSlowReference(suite, file));
  for await (const { outcomes } of others) all.push(...outcomes);
  return all;
}

/**
 * The `suspects` on which the references agree. Where a spec has its own generator, that may keep a
 * promise which no rule states. An edited input then needs a second reference to vouch for it, and
 * the references must agree on the other edited inputs among `all` too. A reference that is itself
 * `accused` is not asked.
 */
export async function vouchedFor(
  suite: Suite,
  suspects: FurtherCase[],
  all: FurtherCase[],
  accused?: string,
): Promise<FurtherCase[]> {
  const { spec } = suite;
  const isDoubtful = ({ isEdited }: FurtherCase): boolean => isEdited && !!spec.definition.random;
  const survey = suspects.some(isDoubtful)
    ? all.filter((it) => it.isEdited && it.input.length <= MAX_SURVEYED_TEXT)
    : [];
  const asked = [...suspects, ...survey];
  const inputs = asked.map(({ input }) => input);
  const [agreed, disputed] = [new Set<FurtherCase>(), new Set<FurtherCase>()];
  for await (const { outcomes, isSlow } of otherOutcomes(suite, inputs, (it) => it !== accused)) {
    for (const [index, further] of asked.entries()) {
      const outcome = outcomes.at(index);
      const verdict = outcome ? grade(spec, asCase(further), outcome).verdict : 'time-limit';
      if (verdict === 'accepted') agreed.add(further);
      else if (!isSlow || !verdict.endsWith('-limit')) disputed.add(further);
    }
  }
  const hasUnstatedPromise = [...disputed].some(isDoubtful);
  return suspects.filter(
    (it) => !disputed.has(it) && (!isDoubtful(it) || (agreed.has(it) && !hasUnstatedPromise)),
  );
}
