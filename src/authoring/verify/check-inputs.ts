import type { Case } from '../../engine/judge/result';
import type { Suite } from '../../engine/judge/suite';
import { Audit, type Extent } from '../../engine/spec/audit';
import { tally } from '../../engine/spec/checkers';
import { NotationError } from '../../engine/spec/notation';
import type { Spec } from '../../engine/spec/spec';
import { clip } from '../../support/words';
import { type Finding, findingsIn } from './finding';

const MIN_RANDOM_INPUTS = 200;
const MAX_ANSWER_SHARE = 0.9;
/** Below this many inputs, a share says nothing. */
const MIN_SAMPLE = 20;

/** What a spec must have, whether or not it can run yet. */
export function checkDefinition(
  { definition }: Spec,
  references: string[],
  isShipped: boolean,
): Finding[] {
  const { examples, edges = {}, unread = [], todo = [], slowReferences = [] } = definition;
  return findingsIn('spec.ts', [
    examples.length === 0 && 'Add an example.',
    isShipped &&
      Object.keys(edges).length === 0 &&
      'Add edges: small cases named for what they catch.',
    ...unread.map(
      (it) => isShipped && `Write "${it}" as a shape or a rule, then remove it from unread.`,
    ),
    ...todo.map((it) => `Settle this, then remove it from todo: ${it}`),
    ...slowReferences.map(
      (name) =>
        !references.includes(`${name}.ts`) &&
        `slowReferences names ${name}, which is no reference. Write it as 'solution1'.`,
    ),
  ]);
}

/** Fills in `reaches` as it goes. */
export function checkConstraints(
  spec: Spec,
  inputs: Pick<Case, 'name' | 'input'>[],
  reaches: Map<string, Extent>,
): Finding[] {
  const faults = inputs.map(({ name, input }) => {
    const audit = new Audit(reaches);
    try {
      spec.audit(JSON.parse(input), audit);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return `"${name}" has the wrong type: ${error.message} Correct the input.`;
    }
    return audit.broken && `"${name}" breaks a constraint: ${audit.broken}. Correct the input.`;
  });
  return findingsIn('spec.ts', faults);
}

export function checkCoverage({ spec, cases }: Suite, reaches: Map<string, Extent>): Finding[] {
  const random = cases.filter(({ kind }) => kind === 'random');
  const [commonest, count] = commonestAnswer(random);
  const isWholeDomain = spec.domain() !== undefined;
  const rejected = cases.find(({ input, expected }) =>
    spec.check(JSON.parse(expected), JSON.parse(expected), JSON.parse(input)),
  );

  return findingsIn('spec.ts', [
    !isWholeDomain &&
      random.length < MIN_RANDOM_INPUTS &&
      `Only ${random.length} distinct valid random inputs came out, and ${MIN_RANDOM_INPUTS} ` +
        'are needed. Write a random() that builds inputs which meet the rules.',
    !isWholeDomain &&
      random.length >= MIN_SAMPLE &&
      count > random.length * MAX_ANSWER_SHARE &&
      `${count} of ${random.length} random inputs have the answer ${clip(commonest, 40)}. ` +
        'Plant structure in random() so that every sort of answer is common.',
    rejected && `check rejects the expected answer of "${rejected.name}". Correct one of them.`,
    ...missedBounds(reaches)
      .filter((bound) => !(bound in (spec.definition.unreachable ?? {})))
      .map(
        (bound) =>
          `No case reaches the bound '${bound}'. Add an edge or a large case that does, or give ` +
          'the reason under unreachable.',
      ),
  ]);
}

function commonestAnswer(cases: Case[]): [answer: string, count: number] {
  const counts = tally(cases.map(({ expected }) => expected));
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most), ['', 0]);
}

function missedBounds(reaches: Map<string, Extent>): string[] {
  return [...reaches].flatMap(([label, { bounds, least, greatest }]) =>
    [least > bounds[0] && bounds[0], greatest < bounds[1] && bounds[1]]
      .filter((bound) => Number.isFinite(bound))
      .map((bound) => `${label} = ${bound}`),
  );
}
