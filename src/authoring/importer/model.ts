// Fits the signature and the examples to each other.
import type { Value } from '../../engine/spec/notation';
import { UserError } from '../../support/errors';
import type { Remarks } from './draft';
import {
  bindCalls,
  bindItems,
  ExampleReader,
  type ExampleValues,
  type MatchedInputs,
  prefixIn,
  typed,
  UnreadExample,
} from './examples';
import { routinesOf, settleNodes } from './kinds';
import type { PageExample, ProblemPage } from './page';
import {
  fits,
  isLinked,
  leavesOf,
  type Param,
  type Routine,
  type Starter,
  type Type,
} from './starter';

/** One of the page's examples. It has a `test` if it could be read. */
export interface Example {
  written: PageExample;
  explanation: string[];
  /** The test in the notation. */
  text?: { input: string; output: string };
  test?: { input: Record<string, Value> | Value[][]; output: Value };
}

/** A parameter, with what the examples show about it. */
export interface Input extends Param {
  samples: Value[];
  /** It only builds another input, and is not passed. */
  isSetup?: boolean;
  /** The tree that this is a node of. */
  nodeOf?: string;
  /** It is a method's, so each call has its own. */
  isPerCall?: boolean;
  /** For a list: options that tie it to other inputs, as code. */
  links?: string;
}

/** What a function or a method gives back. */
export interface Answer {
  type: Type;
  /** The shape that ties it to an input, and that input. */
  role?: {
    shape: 'inPlace' | 'treeNodeOf' | 'listNodeOf' | 'prefixOf' | 'nextPointersOf';
    of: string;
  };
  /** Trees that are built from nothing may share their parts. */
  sharesSubtrees?: boolean;
}

export interface Member {
  name: string;
  inputs: Input[];
  answer: Answer;
}

/** The signature and the examples, fitted to each other. */
export interface Model {
  kind: 'function' | 'round-trip' | 'class';
  /** The function, or the constructor. */
  entry: Member;
  methods: Member[];
  decode?: Routine;
  api?: Member & { given: 'wrapper' | 'global' };
  examples: Example[];
  /** From the page's name for an input to the signature's. */
  renamed: Map<string, string>;
}

export function modelOf(starter: Starter, page: ProblemPage, remarks: Remarks): Model {
  settleNodes(starter, page);
  const hasBigint = routinesOf(starter).some(({ params, returns }) =>
    [returns, ...params.map(({ type }) => type)].some(({ base }) => base === 'bigint'),
  );
  const reader = new ExampleReader(page.examples, remarks, hasBigint);
  if (starter.kind === 'class') return classModel(routinesOf(starter), reader, page.constraints);
  if (starter.kind === 'round-trip') {
    const { kind, entry, decode } = starter;
    const thereAndBack = { ...entry, returns: decode.returns };
    return { ...functionModel(thereAndBack, reader, page, remarks), kind, decode };
  }
  const { entry, api } = starter;
  const model = functionModel(entry, reader, page, remarks, api !== undefined);
  if (!api) return model;
  const inputs = api.params.map((it) => ({
    ...it,
    type: settled(it.type, [], false),
    samples: [],
  }));
  return { ...model, api: { ...api, inputs, answer: { type: settled(api.returns, [], false) } } };
}

function functionModel(
  routine: Routine,
  reader: ExampleReader,
  page: ProblemPage,
  remarks: Remarks,
  hasApi = false,
): Model {
  const bindings = reader.map(({ items }) => bindItems(items, routine.params));
  const renamed = new Map(bindings.flatMap((binding) => [...binding.renamed]));
  for (const [written, own] of renamed)
    remarks.warn(`The input ${written} is taken to be the parameter ${own}.`);

  const passed = routine.params.map(({ name, type }): Input => {
    const samples = bindings.map(({ values }) => values.get(name)!);
    return { name, samples, type: inputType({ name, type }, samples, page.constraints) };
  });
  markTreeNodes(passed, remarks);
  const inputs = [...passed, ...setupInputs(bindings)];
  // An API's hidden inputs need no explaining.
  if (!hasApi) explainSetups(inputs, remarks);
  const answer = answerOf(routine, passed, reader.values, page, remarks);

  const examples = reader.finish((values) => ({
    input: inputOf(bindItems(values.items, routine.params), inputs),
    output: outputOf(values, answer),
  }));
  const entry = { name: routine.name, inputs, answer };
  return { kind: 'function', entry, methods: [], examples, renamed };
}

function inputOf({ values, extras }: MatchedInputs, inputs: Input[]): Record<string, Value> {
  const stray = [...extras.keys()].find((extra) => !inputs.some(({ name }) => name === extra));
  if (stray) throw new UnreadExample(`its input ${stray} has no parameter`);
  return Object.fromEntries(
    inputs.map(({ name, type, isSetup }) => [
      name,
      typed((isSetup ? extras : values).get(name) as Value, type, `its ${name}`),
    ]),
  );
}

function classModel(routines: Routine[], reader: ExampleReader, constraints: string[]): Model {
  const made: { call: Value[]; answer: Value }[] = [];
  const showsDecimals = reader.values.some((it) => it.showsDecimals);
  const examples = reader.finish(({ items, output }) => {
    const { calls, answers } = bindCalls(items, output, routines);
    calls.forEach((call, index) => made.push({ call, answer: answers[index] }));
    return { input: calls, output: answers };
  });

  const [entry, ...methods] = routines.map(({ name, params, returns }): Member => {
    const own = made.filter(({ call }) => call[0] === name);
    const inputs = params.map((param, index) => {
      const samples = own.map(({ call }) => call[index + 1]);
      const type = inputType(param, samples, constraints);
      return { ...param, samples, type, isPerCall: name !== routines[0].name };
    });
    const answers = own.map(({ answer }) => answer);
    return { name, inputs, answer: { type: settled(returns, answers, showsDecimals) } };
  });
  return { kind: 'class', entry, methods, examples, renamed: new Map() };
}

const PREFIX = /^([\w$]+) ?= ?\[/;
const INTEGER: Type = { base: 'int', depth: 0, nullable: false };

const PLAIN_TYPES = [0, 1, 2].flatMap((depth) =>
  (['int', 'float', 'string', 'boolean'] as const).map((base) => ({ ...INTEGER, base, depth })),
);

function isOne(base: Type['base']): (input: Input) => boolean {
  return ({ type }) => type.base === base && type.depth === 0;
}

/** A `TreeNode` that the examples write as a number is a node of the tree before it. */
function markTreeNodes(inputs: Input[], remarks: Remarks): void {
  const [tree, ...others] = inputs.filter(isOne('tree'));
  for (const input of others) {
    if (input.samples.length === 0 || !input.samples.every(Number.isInteger)) continue;
    Object.assign(input, { nodeOf: tree.name, type: INTEGER });
    remarks.leaveUnread(`${input.name} is a node of ${tree.name}`);
  }
}

/** The inputs that every example names, but that the signature does not take. */
function setupInputs(bindings: MatchedInputs[]): Input[] {
  return [...(bindings[0]?.extras.keys() ?? [])].flatMap((name): Input[] => {
    if (!bindings.every(({ extras }) => extras.has(name))) return [];
    const samples = bindings.map(({ extras }) => extras.get(name) as Value);
    const type = PLAIN_TYPES.find((it) => samples.every((sample) => fits(sample, it)));
    return type ? [{ name, type, samples, isSetup: true }] : [];
  });
}

function explainSetups(inputs: Input[], remarks: Remarks): void {
  const setups = inputs.filter(({ isSetup }) => isSetup);
  const uses = linkLists(inputs.filter(isOne('list')), setups.filter(isOne('int')));
  for (const { name } of setups) {
    const use = uses.get(name) ?? 'has no effect';
    remarks.ask(
      `The input ${name} has no parameter. It is kept as setup(), and ${use}. Check that.`,
    );
    remarks.leaveUnread(`how ${name} relates to the other inputs`);
  }
}

/** LeetCode's two ways of describing lists that an array cannot. Gives what each input does. */
function linkLists([first, second]: Input[], setups: Input[]): Map<string, string> {
  const has = (name: string): boolean => setups.some((setup) => setup.name === name);
  if (first && !second && has('pos')) {
    first.links = "cycleAt: 'pos'";
    return new Map([['pos', `says where the tail of ${first.name} points back to`]]);
  }
  if (second && has('skipA') && has('skipB')) {
    second.links = `joins: { list: '${first.name}', at: 'skipA', after: 'skipB' }`;
    const use = `says where ${second.name} joins ${first.name}`;
    return new Map(['skipA', 'skipB'].map((name) => [name, use]));
  }
  return new Map();
}

/** Works out what a function's outputs stand for. */
function answerOf(
  { name, returns }: Routine,
  inputs: Input[],
  examples: ExampleValues[],
  page: ProblemPage,
  remarks: Remarks,
): Answer {
  if (returns.base === 'void') return inPlaceAnswer(name, inputs, page, remarks);
  const outputs = examples.map(({ output }) => output);
  const showsDecimals = examples.some((example) => example.showsDecimals);
  const type = settled(returns, outputs, showsDecimals);

  const changed = inputs.find(
    ({ name, type }) =>
      type.depth === 1 && examples.some(({ aside }) => PREFIX.exec(aside)?.[1] === name),
  );
  if (changed && type.base === 'int' && type.depth === 0) {
    return { type: changed.type, role: { shape: 'prefixOf', of: changed.name } };
  }
  if (type.base === 'tree' && type.depth === 1 && !type.node) {
    return { type, sharesSubtrees: !inputs.some((input) => isLinked(input.type.base)) };
  }

  const owner = inputs.find(isOne(type.base));
  if (owner && type.node === 'nextTree' && type.depth === 0) {
    return { type, role: { shape: 'nextPointersOf', of: owner.name } };
  }
  const isOneNode =
    type.depth === 0 && outputs.some(Number.isInteger) && !outputs.some(Array.isArray);
  if (owner && isOneNode && type.base === 'tree') {
    remarks.warn(`Each output is read as the value of a node of ${owner.name}.`);
    return { type, role: { shape: 'treeNodeOf', of: owner.name } };
  }
  if (owner && isOneNode && type.base === 'list') {
    remarks.ask(
      `Each output is read as the index of a node of ${owner.name}. Check that it is not its value.`,
    );
    return { type, role: { shape: 'listNodeOf', of: owner.name } };
  }
  return { type };
}

/** An example's answer as a spec holds it. */
function outputOf(values: ExampleValues, { type, role }: Answer): Value {
  switch (role?.shape) {
    case 'prefixOf': {
      if (!PREFIX.test(values.aside))
        throw new UnreadExample(`its output does not show ${role.of}`);
      const prefix = prefixIn(values);
      values.aside = '';
      return typed(prefix, type, 'its output');
    }
    case 'nextPointersOf':
      return values.output;
    case 'treeNodeOf':
    case 'listNodeOf':
      return typed(
        values.output,
        { ...INTEGER, nullable: role.shape === 'listNodeOf' },
        'its output',
      );
    default:
      return typed(values.output, type, 'its output');
  }
}

function inPlaceAnswer(name: string, inputs: Input[], page: ProblemPage, remarks: Remarks): Answer {
  const mutable = inputs.filter(({ type }) => type.depth > 0 || isLinked(type.base));
  if (mutable.length === 0) {
    throw new UserError(
      `${name} returns nothing and has no array, list or tree to change, so it has no answer to ` +
        'test. Give its result a type with --signature.',
    );
  }
  const told = /modify ([\w$]+) in-place/i.exec(page.code.join('\n'))?.[1];
  const named = mutable.find((input) => input.name === told);
  const changed = named ?? mutable[0];
  if (!named && mutable.length > 1) {
    remarks.ask(
      `${name} returns nothing, and its answer is taken to be ${changed.name}. Check that.`,
    );
  }
  return { type: changed.type, role: { shape: 'inPlace', of: changed.name } };
}

/** TypeScript's `number` is an integer unless the page shows a fraction. */
function settled(type: Type, samples: Value[], showsDecimals: boolean): Type {
  if (type.base !== 'number') return type;
  const hasFraction = leavesOf(samples).some((it) => typeof it === 'number' && it % 1 !== 0);
  return { ...type, base: hasFraction || showsDecimals ? 'float' : 'int' };
}

/** A parameter's type, with what TypeScript cannot say filled in from the page. */
function inputType({ name, type }: Param, samples: Value[], constraints: string[]): Type {
  const mentions = constraints.filter((text) => text.split(/[^\w$.]+/).includes(name));
  const cells: Type = { ...type, base: 'char' };
  const isCharacterGrid =
    type.base === 'string' &&
    type.depth === 2 &&
    leavesOf(samples).length > 0 &&
    samples.every((sample) => fits(sample, cells)) &&
    !mentions.some((text) => /\]\[\w\]\.length/.test(text));
  const hasDecimalBound = mentions.some((text) => /\d\.\d+ ?[<≤]|[<≤]=? ?\d+\.\d+$/.test(text));
  return isCharacterGrid ? cells : settled(type, samples, hasDecimalBound);
}
