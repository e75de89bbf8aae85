// The kinds of problem that a signature alone does not show: which `_Node` is meant, what a given
// API answers, and the odds of a random answer.
import { SEVERAL_ANSWERS } from '../../engine/spec/checkers';
import { UserError } from '../../support/errors';
import { Part } from './facts';
import type { Member, Model } from './model';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import { answerShape, inputShape, literal } from './shapes';
import { type NodeShape, routinesOf, type Starter } from './starter';

/** Each `_Node` that has a shape: its links in alphabetical order, and how a page speaks of it. */
const NODES: [NodeShape, links: string, RegExp][] = [
  ['quadTree', 'bottomLeft bottomRight topLeft topRight', /quad[- ]?tree|isLeaf|四叉树/i],
  ['naryTree', 'children', /\bn-ary\b|N ?叉树/i],
  ['nextTree', 'left next right', /,\s*#\s*\]|next right|右侧节点/i],
  ['randomList', 'next random', /\brandom\b|随机指针/i],
  ['graph', 'neighbors', /\b(?:neighbou?rs|graph)\b|邻居/i],
];
const NODE_DEFINITION = /\b(?:class|function) _?Node\b[^]{0,3000}?(?=\*\/|$)/;
const LINK = /this\.(?!val\b|isLeaf\b)(\w+) ?=|\b(\w+)\??: *(?:Array<)?_?Node\b|\bNode>? (\w+);/g;

const RANDOM =
  /\brandom(?:ly|ized|ised)?\b(?! pointer)|equally likely|(?:same|equal) probability|随机(?!指针)|等概率/i;
const RANDOM_NAME = /rand(?:om|\d|Point)|^shuffle$|^pick(?:Index)?$/i;

function wordsOf({ title, statement, constraints, examples }: ProblemPage): string {
  const outputs = examples.flatMap(({ output }) => output);
  return [title, ...statement.map(({ text }) => text), ...constraints, ...outputs].join('\n');
}

/** Says which of LeetCode's `_Node`s the starter's types mean. */
export function settleNodes(starter: Starter, page: ProblemPage): void {
  const types = routinesOf(starter)
    .flatMap(({ params, returns }) => [returns, ...params.map(({ type }) => type)])
    .filter(({ base }) => base === 'node');
  if (types.length === 0) return;

  const definition = page.code.map((code) => NODE_DEFINITION.exec(code)?.[0]).find(Boolean) ?? '';
  const links = [...new Set([...definition.matchAll(LINK)].map((it) => it[1] ?? it[2] ?? it[3]))];
  const words = `${wordsOf(page)} ${page.code.join(' ')}`;
  const [node] =
    NODES.find(([, own, wording]) =>
      links.length > 0 ? own === links.toSorted().join(' ') : wording.test(words),
    ) ?? [];
  if (!node) {
    throw new UserError(
      links.length > 0
        ? `The page's _Node has the links ${links.join(', ')}, and no shape builds such a node. Import ` +
            'it with ListNode or TreeNode in --signature, then write a shape of your own: see docs/spec.md.'
        : 'The signature has a _Node, but the page does not say which. Include its definition.',
    );
  }
  // These two are written and bounded as any other tree is.
  const base = node === 'naryTree' || node === 'nextTree' ? 'tree' : 'node';
  for (const type of types) Object.assign(type, { base, node });
}

/** The spec's fields for these kinds, as code. */
export function kindFields(
  model: Model,
  page: ProblemPage,
  remarks: Remarks,
): (string | undefined)[] {
  const words = wordsOf(page);
  const sharesState =
    model.decode && /tiny ?url|shorten|short(?:ened)? url|same object|短(?:网址|链接)/i.test(words);
  if (sharesState) remarks.warn(`${model.entry.name} and ${model.decode!.name} may share state.`);
  return [
    sharesState ? 'sharedState: true' : undefined,
    apiField(model, remarks),
    randomisedField(model, words, remarks),
  ];
}

/** Only prose says what an API answers. One that looks for one hidden number is the usual case. */
function apiField({ api, entry }: Model, remarks: Remarks): string | undefined {
  if (!api) return undefined;
  const [hidden, otherHidden] = entry.inputs.filter(({ isSetup }) => isSetup);
  const [param, otherParam] = api.inputs;
  const isSearch =
    !otherHidden &&
    !otherParam &&
    hidden?.name !== param?.name &&
    [hidden, param].every((it) => it?.type.base === 'int' && it.type.depth === 0);
  let answer = `() => { throw new Error(${literal(`Write api.answer in spec.ts.`)}); }`;
  if (isSearch) {
    const isYesOrNo = api.answer.type.base === 'boolean';
    const body = isYesOrNo
      ? `${param.name} >= ${hidden.name}`
      : `Math.sign(${hidden.name} - ${param.name})`;
    answer = `({ ${hidden.name} }, ${param.name}) => ${body}`;
    remarks.ask(
      `${api.name}(${param.name}) is taken to answer ${body}. Check that, and set api.maxCalls.`,
    );
  } else {
    remarks.ask(
      `Write api.answer, which says what ${api.name} returns. Nothing passes until then.`,
    );
    remarks.leaveUnread(`what ${api.name} answers`);
  }
  const params = api.inputs.map((input) => `${input.name}: ${inputShape(new Part(input))}`);
  const fields = [
    `name: ${literal(api.name)}, given: ${literal(api.given)}`,
    `params: { ${params.join(', ')} }, returns: ${answerShape(api.answer)}, answer: ${answer}`,
  ];
  return `api: {\n${fields.join(', ')} }`;
}

function randomisedField(model: Model, words: string, remarks: Remarks): string | undefined {
  const members = model.kind === 'class' ? model.methods : [model.entry];
  if (members.some(({ answer }) => answer.type.base === 'node')) return undefined;
  const [method, other] = members.filter(({ name }) => RANDOM_NAME.test(name));
  // A probability is about chance, but is no random answer.
  const isRandom =
    (RANDOM.test(words) && model.entry.answer.type.base !== 'float') ||
    members.some(({ name }) => /random/i.test(name));
  if (!isRandom) return undefined;

  const odds =
    model.kind === 'class' && method && !other ? oddsOf(method, model, words) : undefined;
  remarks.ask(
    odds
      ? `${method.name} is taken to return ${odds.meaning}. Check that, and add a large case that calls it many times in a row.`
      : `${SEVERAL_ANSWERS}, as they seem to be random. Write randomised or a check: see docs/spec.md.`,
  );
  return odds && `randomised: ${odds.code}`;
}

/** The usual models: a shuffle, a weighted index, and a pick from a fixed or a changing collection. */
function oddsOf(
  { name, inputs, answer }: Member,
  { entry, methods }: Model,
  words: string,
): { meaning: string; code: string } | undefined {
  if (inputs.length > 0) return undefined;
  const others = methods.filter((it) => it.name !== name);
  const [{ type } = { type: undefined }, second] = entry.inputs;
  const isSequence = !second && (type?.depth === 1 || (type?.base === 'list' && type.depth === 0));
  if (isSequence && others.every((it) => it.inputs.length === 0)) {
    const [odds, meaning] =
      answer.type.depth === 1
        ? ['shuffleOf', 'the items in a random order']
        : /weight|权重/i.test(words)
          ? ['weighted', 'an index, with a chance in proportion to its weight']
          : ['oneOf', 'any one of the items'];
    return { meaning, code: `(items) => ({ odds: { ${name}: () => ${odds}(items) } })` };
  }

  const [add, remove] = [/^(?:insert|add)$/, /^(?:remove|delete)$/].map((verb) =>
    others.find((it) => verb.test(it.name) && it.inputs.length === 1),
  );
  const isSet = !type && others.length === 2 && !/multiset|duplicates|collection|重复/i.test(words);
  if (!isSet || !add || !remove) return undefined;
  const updates = `${add.name}: (value) => values.add(value), ${remove.name}: (value) => values.delete(value)`;
  return {
    meaning: 'any one of the values in the set',
    code: `() => { const values = new Set(); return { odds: { ${name}: () => oneOf(values) }, updates: { ${updates} } }; }`,
  };
}
