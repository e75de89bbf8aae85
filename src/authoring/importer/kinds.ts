// The kinds of problem that a signature alone does not show: which `_Node` is meant, how the inputs
// and the answer are tied to each other, what a given API answers, and the odds of a random answer.
import { SEVERAL_ANSWERS } from '../../engine/spec/checkers';
import { UserError } from '../../support/errors';
import type { Example } from './examples';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import { call, literal, object, type Piece, plainShape } from './shapes';
import { isLinked, isOne, type Routine, type Slot, type Starter } from './starter';

/** Each `_Node` that has a shape: its links in alphabetical order, and how a page speaks of it. */
const NODES: [shape: string, links: string, RegExp][] = [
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

const SHARED_STATE = /tiny ?url|shorten|short(?:ened)? url|same object|短(?:网址|链接)/i;

function wordsOf({ title, statement, constraints, examples }: ProblemPage): string {
  const outputs = examples.flatMap(({ output }) => output);
  return [title, ...statement.map(({ text }) => text), ...constraints, ...outputs].join('\n');
}

/** Says which of LeetCode's `_Node`s the starter's types mean. */
export function settleNodes({ entry, methods, decode }: Starter, page: ProblemPage): void {
  const slots = [entry, decode ?? entry, ...methods].flatMap((it) => [it.returns, ...it.params]);
  const nodes = slots.filter(({ base }) => base === 'node');
  if (nodes.length === 0) return;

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
  for (const slot of nodes) Object.assign(slot, { base, node });
}

/** Finds the inputs that point into others: a node of a tree, or where lists loop or join. */
export function linkInputs({ entry: { params }, api }: Starter, remarks: Remarks): void {
  const [tree, ...others] = params.filter(isOne('tree'));
  for (const slot of others.filter(({ samples }) => samples[0] !== undefined)) {
    if (!slot.samples.every(Number.isInteger)) continue;
    Object.assign(slot, { nodeOf: tree.name, base: 'int' });
    remarks.leaveUnread(`${slot.name} is a node of ${tree.name}`);
  }

  const [first, second] = params.filter(isOne('list'));
  // An API's hidden inputs need no explaining.
  const setups = params.filter(({ isSetup }) => isSetup && !api);
  const has = (name: string): boolean => isOne('int')(setups.find((it) => it.name === name));
  if (first && !second && has('pos')) first.link = "cycleAt: 'pos'";
  if (second && has('skipA') && has('skipB')) {
    second.link = `joins: { list: '${first.name}', at: 'skipA', after: 'skipB' }`;
  }
  for (const { name } of setups) {
    let use = 'has no effect';
    if (first?.link?.includes(`'${name}'`))
      use = `says where the tail of ${first.name} points back to`;
    if (second?.link?.includes(`'${name}'`)) use = `says where ${second.name} joins ${first.name}`;
    remarks.ask(
      `The input ${name} has no parameter. It is kept as setup(), and ${use}. Check that.`,
    );
    remarks.leaveUnread(`how ${name} relates to the other inputs`);
  }
}

/** The shape of a function's answer. Where that is an input, `entry.returns` becomes that input. */
export function answerShape(
  entry: Routine,
  examples: Example[],
  page: ProblemPage,
  remarks: Remarks,
): string {
  const { returns } = entry;
  const params = entry.params.filter(({ isSetup }) => !isSetup);
  if (returns.base === 'void') {
    entry.returns = changedInput(entry.name, params, page, remarks);
    return call('inPlace', literal(entry.returns.name), plainShape(entry.returns));
  }
  const shown = examples.map(({ aside }) => /^([\w$]+) ?= ?\[/.exec(aside)?.[1]);
  const changed = params.find(({ name, depth }) => depth === 1 && shown.includes(name));
  if (changed && isOne('int')(returns)) {
    for (const example of examples) {
      example.output.text += `, ${example.aside.replace(/[.。]$/, '')}`;
      example.aside = '';
    }
    entry.returns = changed;
    return call('prefixOf', literal(changed.name), plainShape({ ...changed, depth: 0 }));
  }
  // Trees that are built from nothing may share their parts.
  if (plainShape(returns) === 'array(tree(int()))' && !params.some(isLinked)) {
    return 'array(tree(int(), { shared: true }))';
  }

  const owner = returns.depth === 0 && params.find(isOne(returns.base))?.name;
  if (owner && returns.node === 'nextTree') return call('nextPointersOf', literal(owner));
  const isNumber = returns.samples.some(Number.isInteger) && !returns.samples.some(Array.isArray);
  if (!owner || !isNumber || !/list|tree/.test(returns.base)) return plainShape(returns);
  for (const { output } of examples) if (output.value === null) output.text = 'null';
  if (returns.base === 'tree')
    remarks.warn(`Each output is read as the value of a node of ${owner}.`);
  else
    remarks.ask(
      `Each output is read as the index of a node of ${owner}. Check that it is not its value.`,
    );
  return call(`${returns.base}NodeOf`, literal(owner));
}

function changedInput(name: string, params: Slot[], page: ProblemPage, remarks: Remarks): Slot {
  const mutable = params.filter((slot) => slot.depth > 0 || isLinked(slot));
  if (mutable.length === 0) {
    throw new UserError(
      `${name} returns nothing and has no array, list or tree to change, so it has no answer to ` +
        'test. Give its result a type with --signature.',
    );
  }
  const told = /modify ([\w$]+) in-place/i.exec(page.code.join('\n'))?.[1];
  const named = mutable.find((slot) => slot.name === told);
  if (!named && mutable.length > 1) {
    remarks.ask(
      `${name} returns nothing, and its answer is taken to be ${mutable[0].name}. Check that.`,
    );
  }
  return named ?? mutable[0];
}

export function sharedStateField(starter: Starter, page: ProblemPage, remarks: Remarks): Piece {
  if (!starter.decode || !SHARED_STATE.test(wordsOf(page))) return undefined;
  remarks.warn(`${starter.entry.name} and ${starter.decode.name} may share state.`);
  return 'sharedState: true';
}

/** Only prose says what an API answers. One that looks for one hidden number is the usual case. */
export function apiField({ api, entry }: Starter, remarks: Remarks): Piece {
  if (!api) return undefined;
  const setups = entry.params.filter(({ isSetup }) => isSetup);
  const isSearch = [setups, api.params].every((it) => it.length === 1 && isOne('int')(it[0]));
  const [hidden, asked] = [setups[0]?.name, api.params[0]?.name];
  let answer = `() => { throw new Error('Write api.answer in spec.ts.'); }`;
  if (isSearch && hidden !== asked) {
    const isYesOrNo = api.returns.base === 'boolean';
    const body = isYesOrNo ? `${asked} >= ${hidden}` : `Math.sign(${hidden} - ${asked})`;
    answer = `({ ${hidden} }, ${asked}) => ${body}`;
    remarks.ask(
      `${api.name}(${asked}) is taken to answer ${body}. Check that, and set api.maxCalls.`,
    );
  } else {
    remarks.ask(
      `Write api.answer, which says what ${api.name} returns. Nothing passes until then.`,
    );
    remarks.leaveUnread(`what ${api.name} answers`);
  }
  const params = object(...api.params.map((it) => `${it.name}: ${plainShape(it)}`)) || '{}';
  const head = `name: ${literal(api.name)}, given: ${literal(api.given)}, params: ${params}`;
  return `api: {\n${head}, returns: ${plainShape(api.returns)}, answer: ${answer} }`;
}

export function randomisedField(starter: Starter, page: ProblemPage, remarks: Remarks): Piece {
  const { entry, methods } = starter;
  const routines = methods.length > 0 ? methods : [entry];
  const words = wordsOf(page);
  // A probability is about chance, but is no random answer.
  const isRandom =
    (RANDOM.test(words) && entry.returns.base !== 'float') ||
    routines.some(({ name }) => /random/i.test(name));
  if (!isRandom || routines.some(({ returns }) => returns.base === 'node')) return undefined;

  const [method, other] = methods.filter(({ name }) => RANDOM_NAME.test(name));
  const odds = method?.params.length === 0 && !other ? oddsOf(method, starter, words) : undefined;
  remarks.ask(
    odds
      ? `${method.name} is taken to return ${odds.meaning}. Check that, and add a large case that calls it many times in a row.`
      : `${SEVERAL_ANSWERS}, as they seem to be random. Write randomised or a check: see docs/spec.md.`,
  );
  return odds && `randomised: ${odds.code}`;
}

/** The usual models: a shuffle, a weighted index, and a pick from a fixed or a changing collection. */
function oddsOf(
  { name, returns }: Routine,
  { entry, methods }: Starter,
  words: string,
): { meaning: string; code: string } | undefined {
  const others = methods.filter((it) => it.name !== name);
  const [items, second] = entry.params;
  const isSequence = !second && (items?.depth === 1 || isOne('list')(items));
  if (isSequence && others.every((it) => it.params.length === 0)) {
    const [odds, meaning] =
      returns.depth === 1
        ? ['shuffleOf', 'the items in a random order']
        : /weight|权重/i.test(words)
          ? ['weighted', 'an index, with a chance in proportion to its weight']
          : ['oneOf', 'any one of the items'];
    return { meaning, code: `(items) => ({ odds: { ${name}: () => ${odds}(items) } })` };
  }

  const [add, remove] = [/^(?:insert|add)$/, /^(?:remove|delete)$/].map((verb) =>
    others.find((it) => verb.test(it.name) && it.params.length === 1),
  );
  const isSet =
    !items && others.length === 2 && !/multiset|duplicates|collection|重复/i.test(words);
  if (!isSet || !add || !remove) return undefined;
  const updates = `${add.name}: (value) => values.add(value), ${remove.name}: (value) => values.delete(value)`;
  return {
    meaning: 'any one of the values in the set',
    code: `() => { const values = new Set(); return { odds: { ${name}: () => oneOf(values) }, updates: { ${updates} } }; }`,
  };
}
