// Reads the examples' values, and matches them to the signature.
import {
  formatValue,
  type Item,
  NotationError,
  parseItems,
  parseLeadingValue,
  parseValue,
  splitArray,
  type Value,
} from '../../engine/spec/notation';
import { clip } from '../../support/words';
import type { Remarks } from './draft';
import { QUOTED } from './lines';
import type { Example } from './model';
import type { PageExample } from './page';
import { fits, isLinked, leavesOf, type Param, type Routine, type Type } from './starter';

/** Says why an example cannot become a test. */
export class UnreadExample extends Error {}

/** An example's values, not yet matched to the signature. */
export interface ExampleValues {
  items: Item[];
  output: Value;
  /** Text that followed the output on its line. */
  aside: string;
  explanation: string[];
  /** Whether the output has a decimal point, as in `2.00000`. */
  showsDecimals: boolean;
}

/** `1,000`, `3 4`, `1/2` and `1 -> 2` only start with a value. */
const MORE_OF_THE_VALUE = /^(?:[,，]? *[-\d["]|[/*+%^:x×→] *\d|→)/;
const ANOTHER_VALUE = /^(?:-?[\d.]+|true|false|null|\[.*\]|".*")$/i;

/** What the notation cannot hold as it stands: the `#` that ends a level, and a `bigint`. */
const BARE = new RegExp(
  String.raw`${QUOTED.source}|(?<=[[,] ?)(#)(?= ?[,\]])|(?<![\w.])(-?\d+)n?(?![\w.])`,
  'g',
);

function readValues(example: PageExample, hasBigint: boolean): ExampleValues {
  const [input, written] = [example.input, example.output].map((lines) =>
    lines.join('\n').replace(BARE, (match, hash?: string, digits?: string) => {
      if (hash) return '"#"';
      if (!digits || !hasBigint) return match;
      return Number.isSafeInteger(Number(digits)) ? digits : `"${digits}"`;
    }),
  );
  if (written === '') throw new UnreadExample('it has no Output line');
  const items = readPart('input', input, () => parseItems(input.replace(/[.。]$/, '')));
  const { value: output, rest } = readPart('output', written, () => parseLeadingValue(written));

  const [aside, ...below] = rest.split('\n').map((line) => line.trim());
  if (MORE_OF_THE_VALUE.test(aside) || ANOTHER_VALUE.test(below[0] ?? '')) {
    throw new UnreadExample(`its output, "${clip(written, 80)}", is not one value`);
  }
  const leaves = leavesOf([output, ...items.map(({ value }) => value)]);
  if (leaves.some((leaf) => Number.isInteger(leaf) && !Number.isSafeInteger(leaf))) {
    throw new UnreadExample(
      'it has an integer too large for a JavaScript number, and needs bigint in --signature',
    );
  }
  const remark = aside.replace(/^[\s.,;。，；]+/, '');
  return {
    items,
    output,
    aside: remark,
    explanation: [...below, ...example.explanation].filter(Boolean),
    showsDecimals: /\d\.\d/.test(written.slice(0, written.length - rest.length)),
  };
}

function readPart<T>(part: string, text: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const shown = clip(text.replaceAll('\n', ' '), 80);
    const cause = error.message.replace(/\.$/, '');
    throw new UnreadExample(`its ${part}, "${shown}", is not in LeetCode's notation (${cause})`);
  }
}

/** Takes a page's examples through each step of reading, and reports any that drops out. */
export class ExampleReader {
  readonly examples: Example[];
  private readonly live = new Map<number, ExampleValues>();

  constructor(
    written: PageExample[],
    private readonly remarks: Remarks,
    hasBigint: boolean,
  ) {
    this.examples = written.map((it) => ({ written: it, explanation: it.explanation }));
    for (const [index, example] of this.examples.entries()) {
      this.attempt(index, () => {
        const values = readValues(example.written, hasBigint);
        this.live.set(index, values);
      });
    }
  }

  get values(): ExampleValues[] {
    return [...this.live.values()];
  }

  /** `step` may throw `UnreadExample`, and later steps then skip that example. */
  map<T>(step: (values: ExampleValues) => T): T[] {
    const results: T[] = [];
    for (const [index, values] of this.live) this.attempt(index, () => results.push(step(values)));
    return results;
  }

  /** The last step, which gives each example's test. */
  finish(step: (values: ExampleValues) => Example['test']): Example[] {
    for (const [index, values] of this.live) {
      this.attempt(index, () => {
        this.examples[index].test = step(values);
        this.examples[index].explanation = [values.aside, ...values.explanation].filter(Boolean);
        if (values.aside) this.reportAside(index, values.aside);
      });
    }
    return this.examples;
  }

  private reportAside(index: number, aside: string): void {
    const message = `Example ${index + 1} has "${clip(aside, 80)}" after its output, which is not tested.`;
    const isMoreOfTheAnswer = /^(?:\(?or\b|或|[\w$]+ *= *\[)/i.test(aside);
    if (isMoreOfTheAnswer) this.remarks.ask(`${message} Write a check if it counts.`);
    else this.remarks.warn(message);
  }

  private attempt(index: number, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof UnreadExample)) throw error;
      this.live.delete(index);
      this.remarks.ask(
        `Example ${index + 1} is not a test: ${error.message}. Correct it in README.md.`,
      );
    }
  }
}

export interface MatchedInputs {
  values: Map<string, Value>;
  /** From the page's name to the signature's. */
  renamed: Map<string, string>;
  /** Named inputs that no parameter takes. */
  extras: Map<string, Value>;
}

/** Named values go to their parameter, and the others fill the rest in order. */
export function bindItems(items: Item[], params: Param[]): MatchedInputs {
  const binding: MatchedInputs = { values: new Map(), renamed: new Map(), extras: new Map() };
  const { values, renamed, extras } = binding;
  const loose = items.filter(({ name, value }) => {
    const param =
      params.find((it) => it.name === name) ??
      params.find((it) => it.name.toLowerCase() === name?.toLowerCase());
    if (!param) return true;
    if (values.has(param.name)) throw new UnreadExample(`it gives ${name} twice`);
    values.set(param.name, value);
    return false;
  });

  const open = params.filter(({ name }) => !values.has(name));
  for (const [index, { name, value }] of loose.entries()) {
    const hasSpare = loose.length - index > open.length;
    if (open.length > 0 && (!hasSpare || name === undefined || fits(value, open[0].type))) {
      const param = open.shift()!;
      values.set(param.name, value);
      if (name !== undefined) renamed.set(name, param.name);
    } else if (name === undefined || name === '__proto__' || extras.has(name)) {
      throw new UnreadExample(`its input ${clip(formatValue(value), 40)} has no parameter`);
    } else {
      extras.set(name, value);
    }
  }
  if (open.length > 0) throw new UnreadExample(`it gives no value for ${open[0].name}`);
  return binding;
}

/** The value as a spec writes it. Throws if it is not of the type. */
export function typed(value: Value, type: Type, what: string): Value {
  if (value === null && type.depth === 0 && isLinked(type.base)) return [];
  if (!fits(value, type)) {
    const shown = clip(formatValue(value), 60);
    throw new UnreadExample(`${what}, ${shown}, is not of the type that the signature gives`);
  }
  const items = value as Value[];
  if (type.depth > 0) return items.map((it) => typed(it, { ...type, depth: type.depth - 1 }, what));
  if (type.base === 'bigint' && value !== null) return String(BigInt(value as string));
  if (type.base !== 'tree' && type.node !== 'quadTree') return value;
  // The judge writes a tree with no nulls at its end, and would call these answers wrong.
  return items.slice(0, items.findLastIndex((item) => item !== null) + 1);
}

/** The first `count` elements of the `nums = [1,2,_]` that follows an output. */
export function prefixIn({ output: count, aside }: ExampleValues): Value[] {
  return readPart('output', aside, () => {
    const items = splitArray(aside.slice(aside.indexOf('[')).replace(/[.。]$/, ''));
    if (typeof count === 'number' && count <= items.length)
      return items.slice(0, count).map(parseValue);
    throw new UnreadExample(`its array has fewer than ${formatValue(count)} elements`);
  });
}

/** A class's example as a list of calls, each `[name, ...arguments]`, and their answers. */
export function bindCalls(
  items: Item[],
  output: Value,
  [constructor, ...methods]: Routine[],
): { calls: Value[][]; answers: Value[] } {
  const [names, argLists] = items.map(({ value }) => value);
  const isList = (it: Value): it is Value[] =>
    Array.isArray(it) && it.length > 0 && it.length === (names as Value[])?.length;
  if (items.length !== 2 || !isList(names) || !isList(argLists) || !isList(output)) {
    throw new UnreadExample('it needs three arrays of one length: calls, arguments and answers');
  }
  const routines = names.map((name, index) => {
    const routine = (index === 0 ? [constructor] : methods).find((it) => it.name === name);
    if (routine) return routine;
    throw new UnreadExample(
      `its call ${index + 1} is to ${clip(formatValue(name), 40)}, which the class lacks`,
    );
  });
  const calls = routines.map(({ name, params }, index) => {
    const args = argLists[index];
    if (!Array.isArray(args) || args.length !== params.length) {
      throw new UnreadExample(`its call ${index + 1} does not have the arguments of ${name}`);
    }
    return [name, ...params.map((param, at) => typed(args[at], param.type, `its ${param.name}`))];
  });
  const answers = routines.map(({ name, returns }, index) =>
    typed(output[index], returns, `its answer to ${name}`),
  );
  return { calls, answers };
}
