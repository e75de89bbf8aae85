// Takes a page and its starter code through every step of the import.
import { parseExample } from '../../engine/spec/examples';
import { DEFAULT_SEED, largeInputs, randomInputs } from '../../engine/spec/inputs';
import { NotationError } from '../../engine/spec/notation';
import {
  brokenConstraint,
  formatAnswer,
  isValid,
  type Signature,
  type Spec,
} from '../../engine/spec/spec';
import { clip } from '../../support/words';
import { readConstraints } from './constraints';
import { Facts } from './facts';
import { kindFields } from './kinds';
import { type Example, modelOf } from './model';
import { type ProblemPage, restoreExponents } from './page';
import { largestRanges } from './rules';
import { ShapeWriter } from './shapes';
import { evaluateSpec, rulesOf, specCode, type SpecParts } from './spec-code';
import type { Starter } from './starter';
import { checkerOf } from './statement';

const TRIAL_INPUTS = 30;
const MAX_TRIAL_ELEMENTS = 1e4;

/** All that a page and its starter code come to. */
export interface Draft {
  /** With its exponents restored. */
  page: ProblemPage;
  examples: Example[];
  signature: Signature;
  specCode: string;
}

export function draftOf(copied: ProblemPage, starter: Starter, remarks: Remarks): Draft {
  const page = restoreExponents(copied, remarks.warn);
  const model = modelOf(starter, page, remarks);
  if (model.examples.length === 0) {
    remarks.ask('No example was found, so nothing can be judged yet. Add one to README.md.');
  }

  const inputs = [model.entry, ...model.methods].flatMap((member) => member.inputs);
  const facts = new Facts(
    inputs.filter(({ nodeOf }) => !nodeOf),
    model.methods.map(({ name }) => name),
    model.renamed,
  );
  for (const constraint of readConstraints(page, facts, remarks.warn))
    remarks.leaveUnread(constraint);

  const check = checkerOf(model, page, remarks);
  const fields = [
    check && `check: ${check}`,
    ...kindFields(model, page, new ShapeWriter(facts), remarks),
  ];
  const parts = { model, facts, fields, remarks };
  const spec = evaluateSpec(specCode(parts));
  auditExamples(spec, model.examples, remarks);
  if (remarks.unread.size === 0 && rulesOf(facts).length > 0) tryGenerating(spec, parts);
  return { page, examples: model.examples, signature: spec.signature, specCode: specCode(parts) };
}

/** An example that breaks a constraint shows that one of the two was misread. */
function auditExamples(spec: Spec, examples: Example[], remarks: Remarks): void {
  for (const [index, example] of examples.entries()) {
    if (!example.test) continue;
    const { input, output } = example.test;
    try {
      const broken = brokenConstraint(spec, input);
      const text = { input: spec.format(input), output: formatAnswer(spec, output, input) };
      // The problem will read its examples from README.md, and would not load if that failed.
      parseExample(spec, text);
      example.text = text;
      if (broken) remarks.leaveUnread(`${broken} (example ${index + 1} breaks this)`);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      example.test = undefined;
      remarks.ask(`Example ${index + 1} is not a test: ${error.message} Correct it in README.md.`);
    }
  }
}

/** The judge drops a generated input that breaks a rule, which could leave it with none. */
function tryGenerating(spec: Spec, parts: SpecParts): void {
  const { model, facts, fields, remarks } = parts;
  const leastSize = facts.allParts().reduce((size, { length }) => size * Math.max(1, length[0]), 1);
  if (spec.domain()) return;
  const canTry = leastSize <= MAX_TRIAL_ELEMENTS;
  if (!canTry || randomInputs(spec, DEFAULT_SEED, TRIAL_INPUTS).length < TRIAL_INPUTS) {
    remarks.ask('Few random inputs keep the rules. Write random: see docs/adding-a-problem.md.');
  }
  if (canTry && largeInputs(spec, DEFAULT_SEED).length > 0) return;

  // A class's calls and an edge list's vertices cannot be drawn one input at a time.
  if (canTry && model.kind !== 'class' && !facts.allParts().some(({ edges }) => edges)) {
    const ranges = largestRanges(facts);
    const shapes = new ShapeWriter(facts, ranges);
    const values = model.entry.inputs
      .map((input) => `${input.name}: ${shapes.largest(input)}`)
      .join(', ');
    const param = values.includes('.random(random)') ? 'random' : '';
    const large = `large: { 'the largest input that keeps the rules': (${param}) => ({ ${values} }) }`;
    if ([...ranges.values()].every(([min, max]) => min <= max)) {
      const trial = evaluateSpec(specCode({ ...parts, fields: [...fields, large] }));
      if (isValid(trial, largeInputs(trial, DEFAULT_SEED)[0][1])) return void fields.push(large);
    }
  }
  remarks.ask(
    'The largest input breaks a rule, so there is no large case. Write large: see docs/adding-a-problem.md.',
  );
}

const MAX_REMARK = 400;

/** What an import could not read or decide. All of it is told to the author. */
export class Remarks {
  readonly warnings = new Set<string>();
  readonly todo = new Set<string>();
  readonly unread = new Set<string>();

  /** For what was decided, but should be looked at. */
  readonly warn = (message: string): void => {
    this.warnings.add(clip(message, MAX_REMARK));
  };

  /** For what the author must decide. `kata verify` fails until they have. */
  ask(message: string): void {
    this.warn(message);
    this.todo.add(clip(message, MAX_REMARK));
  }

  /** For a limit on the inputs that the spec does not hold. It keeps generated cases off. */
  leaveUnread(constraint: string): void {
    this.warn(`Unread constraint: ${constraint}`);
    this.unread.add(clip(constraint, MAX_REMARK));
  }
}
