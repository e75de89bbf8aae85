// Cuts each example into its values. Once there is a spec, that reads them as it will from README.md.
import { Audit } from '../../engine/spec/audit';
import { SEVERAL_ANSWERS } from '../../engine/spec/checkers';
import { parseExample } from '../../engine/spec/examples';
import type { ClassDefinition } from '../../engine/spec/kinds/class-spec';
import {
  NotationError,
  parseItems,
  parseLeadingValue,
  splitItems,
  type Value,
} from '../../engine/spec/notation';
import { type Call, brokenConstraint, formatAnswer, type Spec } from '../../engine/spec/spec';
import { clip } from '../../support/words';
import type { PageExample } from './page';
import type { Remarks } from './remarks';
import { leavesOf, type Param } from './starter';

/** One value of an example. `value` only shows its type: a `bigint` in it is rounded. */
export interface Sample {
  name?: string;
  text: string;
  value: Value;
}

export interface Example {
  written: PageExample;
  explanation: string[];
  inputs: Sample[];
  /** Absent if the example could not be read. */
  output?: Sample;
  /** Text that followed the output on its line. */
  aside: string;
  /** Why it cannot be a test. */
  fault?: string;
  /** As README.md will have it, once the spec has read it. */
  test?: { input: string; output: string };
}

/** `1,000`, `3 4`, `1/2` and `1 -> 2` only start with a value. */
const MORE_OF_THE_VALUE = /^(?:[,，]? *[-\d["]|[/*+%^:x×→] *\d|→)/;
const ANOTHER_VALUE = /^(?:-?[\d.]+|true|false|null|\[.*\]|".*")$/i;
/** What only a spec can read: the `#` that ends a level, and the `n` that ends a `bigint`. */
const SPECIAL = /(?<=[[,] ?)#(?= ?[,\]])|(?<=\d)n\b/g;

/** Runs one step of reading an example. If that throws `NotationError`, it will be no test. */
function attempt(example: Example, step: () => void): void {
  try {
    if (!example.fault) step();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    example.fault = error.message;
  }
}

export function exampleOf(written: PageExample): Example {
  const example: Example = { written, explanation: written.explanation, inputs: [], aside: '' };
  const [input, output] = [written.input, written.output].map((lines) => lines.join('\n'));
  attempt(example, () => {
    if (output === '') throw new NotationError('It has no Output line.');
    const bare = input.replace(/[.。]$|[(（]\p{Script=Han}+[)）](?= ?=)/gu, '');
    const values = parseItems(bare.replace(SPECIAL, '0'));
    example.inputs = splitItems(bare).map(({ name, value: text }, index) => {
      return { name, text, value: values[index]?.value };
    });

    const { value, rest } = parseLeadingValue(output.replace(SPECIAL, '0'));
    const end = output.length - rest.length;
    const [aside, ...below] = output.slice(end).split('\n');
    if (MORE_OF_THE_VALUE.test(aside.trim()) || ANOTHER_VALUE.test(below[0] ?? '')) {
      throw new NotationError(`Its output, "${clip(output, 80)}", is not one value.`);
    }
    example.output = { text: output.slice(0, end), value };
    example.aside = aside.replace(/^[\s.,;。，；]+/, '');
    example.explanation = [...below, ...written.explanation];
  });
  return example;
}

/**
 * Gives each input its parameter's name: named ones go to theirs, and the others fill the rest in
 * order. Returns the page's names that it replaced.
 */
export function nameInputs({ inputs }: Example, params: Param[]): [page: string, own: string][] {
  const names = params.map(({ name }) => name);
  const loose = inputs.filter((input) => {
    const lower = input.name?.toLowerCase();
    if (!names.includes(input.name!)) {
      input.name = names.find((it) => it.toLowerCase() === lower) ?? input.name;
    }
    return !names.includes(input.name!);
  });
  const open = params.filter(({ name }) => !inputs.some((input) => input.name === name));
  return loose.flatMap((input, index): [string, string][] => {
    // Of `n = 2, arr = [1,2]`, only the array can be the parameter `nums`.
    const isSpare = loose.length - index > open.length && input.name !== undefined;
    const wantsNumber = open[0]?.type.depth === 0 && !/list|tree|node/.test(open[0].type.base);
    if (!open[0] || (isSpare && Array.isArray(input.value) === wantsNumber)) return [];
    const written = input.name;
    input.name = open.shift()!.name;
    return written === undefined ? [] : [[written, input.name]];
  });
}

/** Makes a test of each example that the spec can read, and reports the others. */
export function settleExamples(examples: Example[], spec: Spec, remarks: Remarks): void {
  for (const [index, example] of examples.entries()) {
    const name = `Example ${index + 1}`;
    attempt(example, () => {
      const { input, output } = parseExample(spec, {
        input: example.inputs.map((it) => (it.name ? `${it.name} = ` : '') + it.text).join(', '),
        output: example.output!.text,
      });
      auditAnswer(spec, input, output);
      example.test = { input: spec.format(input), output: formatAnswer(spec, output, input) };
      // Then either the constraint or the example was misread.
      const broken = brokenConstraint(spec, input);
      if (broken) remarks.leaveUnread(`${broken} (example ${index + 1} breaks this)`);
    });

    const { fault, aside } = example;
    if (fault) remarks.ask(`${name} is not a test. ${fault} Correct it in README.md.`);
    if (fault || !aside) continue;
    const message = `${name} has "${clip(aside, 80)}" after its output, which is not tested.`;
    if (/^(?:\(?or\b|或)/i.test(aside)) remarks.ask(`${SEVERAL_ANSWERS}. ${message}`);
    else remarks.warn(message);
    example.explanation.unshift(aside);
  }
}

function auditAnswer(spec: Spec, input: unknown, output: unknown): void {
  const leaves = leavesOf([Object.values(input as Value[]), output as Value]);
  if (leaves.some((leaf) => Number.isInteger(leaf) && !Number.isSafeInteger(leaf))) {
    throw new NotationError('It has an integer too large for a number. Use bigint in --signature.');
  }
  const audit = new Audit();
  if (spec.returns) return spec.returns.audit(output, 'The output', audit);

  const [calls, answers] = [input as Call[], output as Value[]];
  const { methods } = spec.definition as ClassDefinition;
  audit.expectType(answers?.length === calls.length, 'The output', 'one answer a call', output);
  for (const [index, [name]] of calls.entries()) {
    const [label, answer] = [`The answer of ${name}`, answers[index]];
    if (methods[name]?.returns) methods[name].returns.audit(answer, label, audit);
    else audit.expectType(answer === null, label, 'null', answer);
  }
}
