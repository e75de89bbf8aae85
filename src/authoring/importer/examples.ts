// Cuts each example into its values, and learns from them what the signature does not say. Once
// there is a spec, that reads them as it will from README.md.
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
import { brokenConstraint, type Call, formatAnswer, type Spec } from '../../engine/spec/spec';
import { clip } from '../../support/words';
import type { PageExample, ProblemPage } from './page';
import type { Remarks } from './remarks';
import { isLinked, leavesOf, type Slot, type Starter } from './starter';

/** One value of an example. `value` only shows its type: a `bigint` in it is rounded. */
interface Sample {
  name?: string;
  text: string;
  value: Value;
}

export interface Example {
  written: PageExample;
  inputs: Sample[];
  output: Sample;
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
function attempt(example: Example, step: () => void): Example {
  try {
    if (!example.fault) step();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    example.fault = error.message;
  }
  return example;
}

export function exampleOf(written: PageExample): Example {
  const example: Example = { written, inputs: [], output: { text: '', value: null }, aside: '' };
  const input = written.input.join('\n').replace(/[.。]$|[(（]\p{Script=Han}+[)）](?= ?=)/gu, '');
  const output = written.output.join('\n');
  return attempt(example, () => {
    if (output === '') throw new NotationError('It has no Output line.');
    const values = parseItems(input.replace(SPECIAL, '0'));
    example.inputs = splitItems(input).map(({ name, value: text }, index) => {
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
    example.written = { ...written, explanation: [...below, ...written.explanation] };
  });
}

/** Gives each slot its samples and its exact type. Returns the page's other names for parameters. */
export function learnFrom(
  examples: Example[],
  { entry, methods, decode }: Starter,
  { constraints }: ProblemPage,
): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const { inputs, output } of examples) {
    if (methods.length > 0) {
      const [names, args, answers] = [inputs[0], inputs[1], output].map((it) => [it?.value].flat());
      for (const [at, name] of names.entries()) {
        const routine = [entry, ...methods].find((it) => it.name === name);
        routine?.params.forEach(({ samples }, place) => samples.push([args[at]].flat()[place]));
        routine?.returns.samples.push(answers[at]);
      }
    } else {
      nameInputs(inputs, entry.params, renamed);
      for (const input of inputs)
        addSample(
          input,
          entry.params.find((it) => it.name === input.name),
        );
      addSample(output, (decode ?? entry).returns);
    }
  }
  if (methods.length === 0) entry.params.push(...setupSlots(entry.params, examples));

  const hasDecimalOutput = examples.some(({ output }) => /\d\.\d/.test(output.text));
  for (const { params, returns } of [entry, ...methods]) {
    settleNumber(returns, hasDecimalOutput);
    for (const slot of params) {
      const said = constraints.filter((it) => it.split(/[^\w$.]+/).includes(slot.name)).join('\n');
      settleNumber(slot, /\d\.\d+ ?[<≤]|[<≤]=? ?\d+\.\d+$/m.test(said));
      // TypeScript has no type for one character.
      const lengths = new Set(leavesOf(slot.samples).map((leaf) => String(leaf).length));
      const isLetters = lengths.size === 1 && lengths.has(1) && !/\]\[\w\]\.length/.test(said);
      if (slot.base === 'string' && slot.depth === 2 && isLetters) slot.base = 'char';
    }
  }
  return renamed;
}

/** Named inputs go to their parameters, and the others fill the rest in order. */
function nameInputs(inputs: Sample[], params: Slot[], renamed: Map<string, string>): void {
  const loose = inputs.filter((input) => !params.some(({ name }) => name === input.name));
  const open = params.filter(({ name }) => !inputs.some((input) => input.name === name));
  for (const [index, input] of loose.entries()) {
    const alike = open.findIndex(({ name }) => name.toLowerCase() === input.name?.toLowerCase());
    // Of `n = 2, arr = [1,2]`, only the array can be the parameter `nums`.
    const isSpare = loose.length - index > open.length && input.name !== undefined && alike < 0;
    const wantsArray = open[0] && (open[0].depth > 0 || isLinked(open[0]));
    if (!open[0] || (isSpare && Array.isArray(input.value) !== wantsArray)) continue;
    const [{ name }] = open.splice(Math.max(0, alike), 1);
    if (input.name && alike < 0) renamed.set(input.name, name);
    input.name = name;
  }
}

/** Pages spell an empty list or tree in several ways, and may leave nulls at the end of a tree. */
function addSample(sample: Sample, slot?: Slot): void {
  slot?.samples.push(sample.value);
  if (!slot || !isLinked(slot)) return;
  if (sample.value === null && slot.depth === 0) sample.text = '[]';
  if (slot.base !== 'tree' && slot.node !== 'quadTree') return;
  sample.text = sample.text.replace(/(?:,\s*null|(?<=\[)null)+\s*\]/g, ']');
}

/** The inputs that every example names, but that the signature does not take. */
function setupSlots(params: Slot[], examples: Example[]): Slot[] {
  const all = examples.flatMap(({ inputs }) => inputs);
  return [...new Set(examples[0]?.inputs.flatMap(({ name }) => name ?? []))].flatMap((name) => {
    const samples = all.filter((it) => it.name === name).map(({ value }) => value);
    const isTaken = name === '__proto__' || params.some((param) => param.name === name);
    if (isTaken || samples.length < examples.length) return [];
    const [leaf] = leavesOf(samples);
    const base = (['string', 'boolean'] as const).find((it) => typeof leaf === it) ?? 'number';
    return { name, base, depth: JSON.stringify(samples[0]).search(/[^[]/), samples, isSetup: true };
  });
}

/** TypeScript's `number` is an integer unless the page shows a fraction. */
function settleNumber(slot: Slot, showsDecimals: boolean): void {
  const hasFraction = leavesOf(slot.samples).some((it) => typeof it === 'number' && it % 1 !== 0);
  if (slot.base === 'number') slot.base = hasFraction || showsDecimals ? 'float' : 'int';
}

/** Makes a test of each example that the spec can read, and reports the others. */
export function settleExamples(examples: Example[], spec: Spec, remarks: Remarks): void {
  for (const [index, example] of examples.entries()) {
    const name = `Example ${index + 1}`;
    const { fault, aside, written } = attempt(example, () => {
      const { input, output } = parseExample(spec, {
        input: example.inputs.map((it) => (it.name ? `${it.name} = ` : '') + it.text).join(', '),
        output: example.output.text,
      });
      auditAnswer(spec, input, output);
      example.test = { input: spec.format(input), output: formatAnswer(spec, output, input) };
      // Then either the constraint or the example was misread.
      const broken = brokenConstraint(spec, input);
      if (broken) remarks.leaveUnread(`${broken} (example ${index + 1} breaks this)`);
    });
    if (fault) remarks.ask(`${name} is not a test. ${fault} Correct it in README.md.`);
    if (fault || !aside) continue;
    const message = `${name} has "${clip(aside, 80)}" after its output, which is not tested.`;
    if (/^(?:\(?or\b|或)/i.test(aside)) remarks.ask(`${SEVERAL_ANSWERS}. ${message}`);
    else remarks.warn(message);
    written.explanation.unshift(aside);
  }
}

function auditAnswer(spec: Spec, input: unknown, output: unknown): void {
  const leaves = leavesOf([Object.values(input as object), output]);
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
