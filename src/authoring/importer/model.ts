// Fits the signature and the examples to each other.
import type { Value } from '../../engine/spec/notation';
import { UserError } from '../../support/errors';
import { type Example, exampleOf, nameInputs, type Sample } from './examples';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import { isLinked, leavesOf, type Param, type Routine, type Starter, type Type } from './starter';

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
  const examples = page.examples.map(exampleOf);
  const read = examples.filter(({ fault }) => !fault);
  const model: Omit<Model, 'entry'> = {
    kind: starter.kind,
    methods: [],
    examples,
    renamed: new Map(),
  };
  if (starter.kind === 'class') {
    const entry = memberOf(starter.entry, read, page, false);
    return {
      ...model,
      entry,
      methods: starter.methods.map((it) => memberOf(it, read, page, true)),
    };
  }

  const { name, params } = starter.entry;
  model.renamed = new Map(read.flatMap((example) => nameInputs(example, params)));
  for (const [written, own] of model.renamed) {
    remarks.warn(`The input ${written} is taken to be the parameter ${own}.`);
  }
  const passed = params.map((param) => inputOf(param, samplesOf(param.name, read), page));
  const setups = setupInputs(params, read);
  markTreeNodes(passed, remarks);
  if (starter.kind === 'round-trip') model.decode = starter.decode;
  else if (starter.api) model.api = { ...starter.api, ...memberOf(starter.api, [], page, true) };
  // An API's hidden inputs need no explaining.
  if (!model.api) explainSetups(passed, setups, remarks);

  const { returns } = model.decode ?? starter.entry;
  const answer =
    returns.base === 'void'
      ? inPlaceAnswer(name, passed, page, remarks)
      : answerOf(returns, passed, read, remarks);
  for (const example of read) respell(example, passed, answer);
  return { ...model, entry: { name, inputs: [...passed, ...setups], answer } };
}

function samplesOf(name: string, examples: Example[]): Value[] {
  return examples.flatMap(({ inputs }) =>
    inputs.filter((it) => it.name === name).map((it) => it.value),
  );
}

/** A constructor or a method, with the calls that the examples make to it. */
function memberOf(
  routine: Routine,
  examples: Example[],
  page: ProblemPage,
  isPerCall: boolean,
): Member {
  const { name, params, returns } = routine;
  const calls = examples.flatMap(({ inputs, output }) => {
    const [names, args, answers] = [inputs[0], inputs[1], output].map((it) =>
      [it?.value ?? []].flat(),
    );
    return names.flatMap((it, at) =>
      it === name ? { args: [args[at]].flat(), answer: answers[at] } : [],
    );
  });
  const inputs = params.map((param, at) => {
    const samples = calls.map(({ args }) => args[at]);
    return { ...inputOf(param, samples, page), isPerCall };
  });
  const answers = calls.map(({ answer }) => answer);
  return { name, inputs, answer: { type: settled(returns, answers, showDecimals(examples)) } };
}

/** As `2.00000` does. */
function showDecimals(examples: Example[]): boolean {
  return examples.some(({ output }) => /\d\.\d/.test(output!.text));
}

/** Writes the values that pages spell in several ways as a spec does. */
function respell(example: Example, inputs: Input[], { type, role }: Answer): void {
  const tidy = (sample: Sample | undefined, { base, depth, node }: Type): void => {
    if (sample?.value === null && isLinked(base) && depth === 0) sample.text = '[]';
    // The judge writes a tree with no nulls at its end, and would call these answers wrong.
    if (sample && (base === 'tree' || node === 'quadTree')) {
      sample.text = sample.text.replace(/(?:,\s*null|(?<=\[)null)+\s*\]/g, ']');
    }
  };
  for (const input of inputs)
    tidy(
      example.inputs.find(({ name }) => name === input.name),
      input.type,
    );
  if (role?.shape !== 'listNodeOf') tidy(example.output, type);
  if (role?.shape !== 'prefixOf') return;
  example.output!.text += `, ${example.aside.replace(/[.。]$/, '')}`;
  example.aside = '';
}

function isOne(base: Type['base']): (input: Input) => boolean {
  return ({ type }) => type.base === base && type.depth === 0;
}

/** A `TreeNode` that the examples write as a number is a node of the tree before it. */
function markTreeNodes(inputs: Input[], remarks: Remarks): void {
  const [tree, ...others] = inputs.filter(isOne('tree'));
  for (const input of others) {
    if (input.samples.length === 0 || !input.samples.every(Number.isInteger)) continue;
    Object.assign(input, { nodeOf: tree.name, type: { ...input.type, base: 'int' } });
    remarks.leaveUnread(`${input.name} is a node of ${tree.name}`);
  }
}

/** The inputs that every example names, but that the signature does not take. */
function setupInputs(params: Param[], examples: Example[]): Input[] {
  const names = new Set(examples[0]?.inputs.flatMap(({ name }) => name ?? []));
  return [...names].flatMap((name): Input[] => {
    const samples = samplesOf(name, examples);
    const isTaken = name === '__proto__' || params.some((param) => param.name === name);
    if (isTaken || samples.length < examples.length) return [];
    const [leaf] = leavesOf(samples);
    const base = (['string', 'boolean'] as const).find((it) => typeof leaf === it) ?? 'number';
    const depth = JSON.stringify(samples[0]).search(/[^[]/);
    return [
      { name, samples, isSetup: true, type: settled({ base, depth, nullable: false }, samples) },
    ];
  });
}

function explainSetups(passed: Input[], setups: Input[], remarks: Remarks): void {
  const uses = linkLists(passed.filter(isOne('list')), setups.filter(isOne('int')));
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
function answerOf(returns: Type, inputs: Input[], examples: Example[], remarks: Remarks): Answer {
  const outputs = examples.map(({ output }) => output!.value);
  const type = settled(returns, outputs, showDecimals(examples));
  const shown = examples.map(({ aside }) => /^([\w$]+) ?= ?\[/.exec(aside)?.[1]);
  const changed = inputs.find(({ name, type }) => type.depth === 1 && shown.includes(name));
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
function settled(type: Type, samples: Value[], showsDecimals = false): Type {
  if (type.base !== 'number') return type;
  const hasFraction = leavesOf(samples).some((it) => typeof it === 'number' && it % 1 !== 0);
  return { ...type, base: hasFraction || showsDecimals ? 'float' : 'int' };
}

/** A parameter, with what TypeScript cannot say of its type filled in from the page. */
function inputOf({ name, type }: Param, samples: Value[], { constraints }: ProblemPage): Input {
  const mentions = constraints.filter((text) => text.split(/[^\w$.]+/).includes(name));
  const leaves = leavesOf(samples);
  const isCharacterGrid =
    type.base === 'string' &&
    type.depth === 2 &&
    leaves.length > 0 &&
    leaves.every((leaf) => String(leaf).length === 1) &&
    !mentions.some((text) => /\]\[\w\]\.length/.test(text));
  if (isCharacterGrid) return { name, samples, type: { ...type, base: 'char' } };
  const hasDecimalBound = mentions.some((text) => /\d\.\d+ ?[<≤]|[<≤]=? ?\d+\.\d+$/.test(text));
  return { name, samples, type: settled(type, samples, hasDecimalBound) };
}
