// Where a spec has unread lines, a generated input may be invalid. Failing one is a note, not a verdict.
import { judge } from '../judge/judge';
import { type Judgement, shown } from '../judge/judgement';
import { withReference } from '../judge/reference';
import type { Runner } from '../judge/runner';
import { keepingHabits } from '../spec/habits';
import { isValid, type Spec } from '../spec/spec';
import { smallestFailure } from './shrink';

/** Tries an accepted file on the suite's doubtful cases. */
export async function withDoubtfulCases(judgement: Judgement, runner: Runner): Promise<Judgement> {
  const { suite, file, program, notes } = judgement;
  const { doubtful, reference } = suite;
  if (judgement.verdict !== 'accepted' || !doubtful || !reference || !program) return judgement;

  const spec = refusing(suite.spec, doubtful.invalid);
  const cases = doubtful.cases.filter((it) => {
    const [input, expected] = [it.input, it.expected].map((text): unknown => JSON.parse(text));
    return isValid(spec, input) && !spec.faultInExpected?.(expected, input);
  });
  const tried = await judge({ ...suite, spec, cases }, { file }, { runner, stopAtFailure: true });
  if (!tried.failure) return { ...judgement, furtherInputs: cases.length };

  // Valid or not, this input shows that passing the examples proved little.
  if (tried.verdict === 'unchecked') {
    const run = tried.runs.at(-1)!;
    const whole = { ...suite, cases: [...suite.cases, run.testCase] };
    return { ...tried, suite: whole, runs: [...judgement.runs, run] };
  }
  // The cases keep the habits of the examples, and a smaller input must do so too.
  const narrowed = { ...tried.suite, spec: keepingHabits(spec) };
  const evidence = { suite: narrowed, reference, program, runs: tried.runs, runner };
  const smallest = tried.verdict.endsWith('-limit')
    ? undefined
    : await withReference(suite, reference, (spare) => smallestFailure(evidence, spare));
  notes.unshift({
    kind: 'disagreement',
    failure: shown(spec, smallest ?? tried.failure),
    reference: reference.file,
    unread: spec.definition.unread ?? [],
  });
  return judgement;
}

/** The spec, less the inputs that are known to be invalid. */
function refusing(spec: Spec, invalid: unknown[]): Spec {
  const marked = new Set(invalid.map((input) => spec.format(input)));
  return {
    ...spec,
    // A checker that turns down the reference's own answer shows that the input has none.
    faultInExpected: (expected, input) =>
      spec.faultInExpected?.(expected, input) ?? spec.check(expected, expected, input),
    audit(input, audit) {
      spec.audit(input, audit);
      audit.require(marked.size === 0 || !marked.has(spec.format(input)), 'it is marked invalid');
    },
  };
}
