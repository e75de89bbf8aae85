// Rules that add what people leave out: an undo, a mark, an advance or a guard. Each guess comes
// from the attempt's own code.
import type { Function as FunctionNode, Node } from '@babel/types';
import { findAll, isMember, lineOf, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import {
  agree,
  type Code,
  conjunct,
  isLoop,
  loopAround,
  methodOf,
  type Spot,
  type Term,
  variablesAmong,
  wordsOf,
} from './code';
import { rarer } from './edit';
import { type Gap, gapRule, type Guess } from './gaps';
import { COMPARATORS } from './javascript';
import { rule } from './rule';
import { statementsOf } from './statements';
import { usageOf } from './usage';

const UNDOING = new Map([
  ['push', 'pop()'],
  ['add', 'delete(…)'],
  ['set', 'delete(…)'],
  ['delete', 'add(…)'],
]);

/** In characters. */
const MAX_START = 24;
const MAX_UNCHANGED = 2;

const PAIRED_NAMES = ['left right', 'l r', 'start end', 'lo hi', 'i j'].map((it) => it.split(' '));

export const MISSING_RULES = [
  gapRule({
    name: 'add an undo',
    cost: 2.2,
    isBlind: true,
    *guesses(gap, code) {
      // Outside backtracking, an undo mostly makes up for a step that should not have been taken.
      const { owner } = gap.block;
      const oddity = findAll(owner!, 'CallExpression').some((it) => code.calledBy(it)) ? 0 : 0.45;
      for (const node of nearby(gap, code, 'ExpressionStatement')) {
        // To undo a step at once is only a way to remove it.
        const isAtOnce = node === gap.previous || node === gap.next;
        if (isAtOnce && node.expression.type === 'UpdateExpression') continue;
        for (const [extra, text] of undoings(node.expression, gap, code)) {
          yield [extra + oddity, text];
          // What enters a window at one end leaves it at the other.
          if (/(\+\+|--)$/.test(text)) for (const it of mirrored(text)) yield [extra, it];
        }
      }
      for (const { id, init } of nearby(gap, code, 'VariableDeclarator')) {
        if (init && isMember(init)) yield [0.1 + oddity, `${code.text(init)} = ${code.text(id)}`];
      }
    },
  }),
  gapRule({
    // Something that the code asks about, but may never record.
    name: 'add a mark',
    cost: 2.3,
    isBlind: true,
    *guesses(gap, code) {
      const variables = variablesAmong(gap.terms);
      for (const node of nearby(gap, code, 'CallExpression')) {
        if (!isMember(node.callee) || node.arguments.length !== 1) continue;
        if (!/^(has|get)$/.test(methodOf(node))) continue;
        const [receiver, key] = [code.text(node.callee.object), code.text(node.arguments[0])];
        if (code.is(node.callee.object, 'set')) yield [0, `${receiver}.add(${key})`];
        if (!code.is(node.callee.object, 'map')) continue;
        for (const it of [...variables, 'true']) yield [0.4, `${receiver}.set(${key}, ${it})`];
        yield [0.6, `${receiver}.delete(${key})`];
      }
      for (const node of code.near(
        gap.line,
        'BinaryExpression',
        'IfStatement',
        'ReturnStatement',
      )) {
        const asked = askedMember(node);
        if (!asked || !isInScope(asked, gap, code)) continue;
        const target = code.text(asked).replace(/\?\.(?=\[)|\?(?=\.)/g, '');
        const literals = code.near(gap.line, 'NumericLiteral', 'StringLiteral');
        const values = ['true', 'false', '0', '1', 'null', ...literals.map((it) => code.text(it))];
        for (const value of [...new Set(values)].slice(0, 9)) yield [0.6, `${target} = ${value}`];
        for (const step of code.is(asked, 'number') ? ['--', '++'] : []) yield [0.5, target + step];
        for (const it of variables.filter((it) => agree(code.held(it).kinds, code.kindsOf(asked))))
          yield [0.9, `${target} = ${it}`];
      }
    },
  }),
  gapRule({
    name: 'repeat a statement',
    cost: 2.7,
    isBlind: true,
    *guesses(gap, code) {
      // The two ends of an edge, as in `const [from, to] of edges`.
      const ends = code.near(gap.line, 'ArrayPattern').map((it) => code.namesIn(it));
      for (const node of nearby(gap, code, 'ExpressionStatement', 'IfStatement')) {
        const text = code.text(node);
        if (text.length > 80 || lineOf(node) !== node.loc!.end.line) continue;
        yield [0.3, text];
        for (const it of mirrored(text, ends)) yield [0, it];
      }
    },
  }),
  gapRule({
    name: 'start a variable again',
    cost: 2.4,
    isBlind: true,
    *guesses(gap, code) {
      for (const { id, init } of nearby(gap, code, 'VariableDeclarator')) {
        const term = gap.terms.find(({ text }) => text === nameOf(id));
        const isOld = (gap.previous?.start ?? gap.block.node.start!) > id.end!;
        if (init && term && !term.isConstant && isOld && code.text(init).length <= MAX_START)
          yield [0, `${term.text} = ${code.text(init)}`];
      }
    },
  }),
  gapRule({
    name: 'add an advance',
    cost: 2.5,
    isBlind: true,
    *guesses({ terms, block }) {
      const variables = terms.filter(({ isVariable }) => isVariable);
      for (const { text: name, kinds, isConstant } of variables) {
        const links = terms.filter(
          (it) => it.text.startsWith(`${name}.`) && it.kinds.includes('object'),
        );
        for (const { text: link } of links.filter(
          (it) => !it.text.includes('.', name.length + 1),
        )) {
          if (!isConstant) yield [0, `${name} = ${link}`];
          yield [0.1, `${link} = null`];
        }
        if (isConstant) continue;
        if (kinds.includes('number')) for (const step of ['++', '--']) yield [0, name + step];
        if (kinds.includes('number') && loopAround(block)) {
          for (const by of [2, 10]) yield [0.6, `${name} = Math.floor(${name} / ${by})`];
        }
        if (kinds.includes('boolean'))
          for (const it of ['true', 'false', `!${name}`]) yield [0.2, `${name} = ${it}`];
        for (const other of variables.filter((it) => it.text !== name && agree(it.kinds, kinds)))
          yield [0.7, `${name} = ${other.text}`];
      }
    },
  }),
  gapRule({
    name: 'change what never changes',
    cost: 1.7,
    *guesses(gap, code) {
      const { block, terms } = gap;
      if (!loopAround(block) && !isRecursive(block.owner!, code)) return;
      for (const { name, start } of usageOf(code).unchanged.slice(0, MAX_UNCHANGED)) {
        if (!terms.some(({ text }) => text === name)) continue;
        if (start === undefined) yield [-0.3, `${name} = ${name}.next`];
        else yield* changesOf(name, gap, code);
      }
    },
  }),
  gapRule({
    name: 'prepare a collection',
    cost: 2.4,
    isBlind: true,
    *guesses({ terms, block }, code) {
      // It is done once, and not on every turn or in every step of a recursion.
      if (loopAround(block) || isRecursive(block.owner!, code)) return;
      for (const name of variablesAmong(terms, 'map')) {
        for (const seed of ['0, 1', '0, -1', '0, 0', 'null, null'])
          yield [-0.2, `${name}.set(${seed})`];
      }
      // Sorted input hides many a fault in code that was not meant to need it.
      const isSortMeant = /sort/i.test(code.references[0]?.source ?? '');
      for (const name of variablesAmong(terms, 'array')) {
        for (const [rank, it] of isSortMeant ? COMPARATORS.entries() : [])
          yield [rank ? 0.3 : -0.2, `${name}.sort(${it})`];
        if (code.held(name).values.some((it) => /\[[a-z]/i.test(it))) yield [0.2, `${name}.sort()`];
        for (const value of [0, 1, true]) yield [0.3, `${name}[0] = ${value}`];
        if (code.held(name).values.some((it) => it.includes('null')))
          yield [0.8, `${name} = ${name}.filter(Boolean)`];
      }
    },
  }),
  gapRule({
    name: 'add a return, break or continue',
    cost: 1.9,
    isBlind: true,
    *guesses({ terms, block, next }) {
      if (next) return;
      const isFunctionBody = isFunction(block.parent!.node);
      for (const value of ['true', 'false', '0', '-1', 'null', ...variablesAmong(terms)])
        yield [isFunctionBody ? 0 : 0.9, `return ${value}`];
      if (!isFunctionBody)
        return yield* ['return', ...jumpsAt(block)].map((it): Guess => [0.4, it]);
      for (const { text } of terms) yield [0.7, `return ${text}`];
      for (const it of variablesAmong(terms, 'map')) yield [0.3, `return [...${it}.values()]`];
      for (const it of variablesAmong(terms, 'set')) yield [0.3, `return [...${it}]`];
    },
  }),
  gapRule({
    name: 'add a guard',
    cost: 2.6,
    *guesses({ terms, block, previous, next }, code) {
      const isEarly = !previous || /^(If|Variable)/.test(previous.type);
      const returns =
        isFunction(block.parent!.node) && isEarly ? code.earlyReturnsOf(block.owner!) : [];
      for (const [extra, test] of next ? emptyCases(terms) : []) {
        const cost = extra + (previous ? 0.3 : 0);
        for (const it of returns) yield [cost, `if (${test}) ${it}`];
        for (const it of jumpsAt(block)) yield [cost + 0.3, `if (${test}) ${it}`];
      }
    },
  }),
  gapRule({
    // As when -1 stands for "not balanced", and a parent takes it for a height.
    name: 'pass a failure up',
    cost: 2.1,
    *guesses({ block: { node, owner }, previous }, code) {
      const resultsIn = (it: Node): string[] =>
        (it.type === 'VariableDeclaration' ? it.declarations : [])
          .filter(({ init }) => init && code.calledBy(init) === owner)
          .map(({ id }) => code.text(id));
      if (!previous || resultsIn(previous).length === 0) return;
      const results = (statementsOf(node) ?? [])
        .filter((it) => it.end! <= previous.end!)
        .flatMap(resultsIn);
      for (const answer of new Set(code.answers.get(owner!)?.map((it) => code.text(it)))) {
        const test = results.map((it) => `${it} === ${answer}`).join(' || ');
        if (/^(-1|false|null|-?Infinity)$/.test(answer)) yield [0, `if (${test}) return ${answer}`];
      }
    },
  }),
  gapRule({
    name: 'allow for an empty input',
    cost: 1.5,
    isNudge: true,
    *guesses({ terms, block, previous }, code) {
      const holder = block.parent!.node;
      if (previous || !isFunction(holder) || code.isCalled(holder)) return;
      for (const [, test] of emptyCases(terms)) {
        for (const it of test.includes('!==') ? [] : code.earlyReturnsOf(block.owner!))
          yield [0, `if (${test}) ${it}`];
      }
    },
  }),
  rule({
    // A walk of a graph may end well, and yet leave some nodes out.
    name: 'require that all were reached',
    cost: 2.1,
    on: ['ReturnStatement'],
    *changes(spot, code) {
      const { node, parent, owner } = spot;
      const { argument } = node;
      if (!argument || parent!.parent!.node !== owner || code.isCalled(owner!)) return;
      const terms = code.termsAt(spot).map(({ text }) => text);
      const totals = (owner as FunctionNode).params
        .map((it) => code.text(it))
        .filter((it) => code.held(it).kinds.includes('number'));
      for (const count of terms.filter((it) => /\.(size|length)$/.test(it))) {
        for (const test of totals.map((it) => `${count} === ${it}`)) {
          if (code.is(argument, 'array'))
            yield code.replace(argument, `${test} ? `, argument, ' : []');
          else if (code.text(argument) === 'true') yield code.replace(argument, test);
          else if (code.is(argument, 'boolean'))
            yield code.replace(argument, ...conjunct(argument), ` && ${test}`);
        }
      }
    },
  }),
  rule({
    // As in `return [i, nums.indexOf(rest)]`.
    name: 'keep an item from pairing with itself',
    cost: 1.8,
    on: ['ArrayExpression'],
    *changes(spot, code) {
      const items = spot.node.elements.filter((it) => !!it && code.mayBe(it, 'number'));
      const [first, second] = items.map((it) => code.text(it!).replace(/ ?\+ ?1$/, ''));
      const isAnswer = /^(Return|Assignment)/.test(spot.parent!.node.type);
      if (!isAnswer || spot.node.elements.length !== 2 || !second) return;
      let extra = 0;
      for (let outer = spot.parent; outer && !isLoop(outer.node); outer = outer.parent) {
        if (outer.node.type !== 'IfStatement') continue;
        const { test } = outer.node;
        yield rarer(extra, code.replace(test, ...conjunct(test), ` && ${first} !== ${second}`));
        extra += 0.05;
      }
    },
  }),
];

/** The nodes near a gap that could be written there too. */
function nearby<Type extends Node['type']>(
  gap: Gap,
  code: Code,
  ...types: Type[]
): Extract<Node, { type: Type }>[] {
  return code.near(gap.line, ...types).filter((it) => isInScope(it, gap, code));
}

function isInScope(node: Node, { terms }: Gap, code: Code): boolean {
  const isKnown = (name: string): boolean =>
    /^([A-Z]|undefined$)/.test(name) ||
    code.functions.has(name) ||
    terms.some(({ text }) => text === name);
  return code.namesIn(node).every(isKnown);
}

function isRecursive(owner: Node, code: Code): boolean {
  return findAll(owner, 'CallExpression').some((it) => code.calledBy(it) === owner);
}

function jumpsAt(block: Spot): string[] {
  return loopAround(block) ? ['continue', 'break'] : [];
}

/** The text with the two names of a pair exchanged, for each pair that it uses. */
function mirrored(text: string, more: string[][] = []): string[] {
  return [...PAIRED_NAMES, ...more.filter((it) => it.length > 1)]
    .map(([a, b]) => text.replace(/[\w$]+/g, (it) => (it === a ? b : it === b ? a : it)))
    .filter((it) => it !== text);
}

/** The opposite of something that the code does. */
function* undoings(node: Node, { line }: Gap, code: Code): Iterable<Guess> {
  const undoing = UNDOING.get(methodOf(node));
  if (node.type === 'CallExpression' && isMember(node.callee) && undoing) {
    const key = node.arguments[0] ? code.text(node.arguments[0]) : '';
    const receiver = code.text(node.callee.object);
    yield [0, `${receiver}.${undoing.replace('…', () => key)}`];
    if (methodOf(node) === 'set')
      yield [0.2, `${receiver}.set(${key}, ${receiver}.get(${key}) - 1)`];
  }
  if (node.type === 'UpdateExpression') {
    yield [0.2, code.text(node.argument) + (node.operator === '++' ? '--' : '++')];
  }
  if (node.type !== 'AssignmentExpression') return;
  const [left, right] = [code.text(node.left), code.text(node.right)];
  if (node.operator === '+=') yield [0.2, `${left} -= ${right}`];
  if (node.operator === '-=') yield [0.2, `${left} += ${right}`];
  if (node.left.type === 'ArrayPattern') yield [0.2, code.text(node)];
  if (right === 'true' || right === 'false') yield [0, `${left} = ${right === 'false'}`];
  else if (isMember(node.left) && node.left.computed) {
    for (const it of code.near(line, 'StringLiteral').slice(0, 4))
      yield [0.2, `${left} = ${code.text(it)}`];
    yield [0.5, `${left} = 0`];
    // What the cell was compared with is what it held.
    for (const it of code.near(line, 'BinaryExpression')) {
      if (code.text(it.left) === left) yield [0.2, `${left} = ${code.text(it.right)}`];
    }
  }
}

/** The usual ways to move a variable on, or to fill a collection. */
function* changesOf(name: string, { terms }: Gap, code: Code): Iterable<Guess> {
  const { kinds } = code.held(name);
  const others = terms.filter(({ text }) => !wordsOf(text).includes(name));
  const alike = others.filter((it) => agree(it.kinds, kinds)).map(({ text }) => text);
  // Where the start of an interval is read, its end is often what should be kept.
  const values = [
    ...alike,
    ...alike.filter((it) => it.endsWith('[0]')).map((it) => it.replace(/0\]$/, '1]')),
  ];
  const method = kinds.includes('array') ? 'push' : kinds.includes('set') ? 'add' : undefined;
  if (method) {
    for (const { text, kinds: theirs } of others)
      yield [0.2, `${name}.${method}(${theirs.includes('array') ? `[...${text}]` : text})`];
  } else if (kinds.includes('boolean')) {
    for (const it of [true, false]) yield [0, `${name} = ${it}`];
  } else if (kinds.includes('string')) {
    for (const it of values) yield [0.2, `${name} += ${it}`];
  } else if (!kinds.includes('map')) {
    for (const it of values) yield [0.3, `${name} = ${it}`];
  }
  if (!kinds.includes('number')) return;
  yield [0, `${name}++`];
  for (const it of values)
    yield* [`${name} += ${it}`, `${name} = Math.max(${name}, ${it})`].map((text): Guess => [
      0.5,
      text,
    ]);
}

/** The cell or field that a test or a `return` asks about. */
function askedMember(node: Node): Node | undefined {
  if (isMember(node)) return /^(length|size)$/.test(nameOf(node.property) ?? '') ? undefined : node;
  if (node.type === 'BinaryExpression')
    return /^[!=]=/.test(node.operator) ? askedMember(node.left) : undefined;
  if (node.type === 'LogicalExpression') return askedMember(node.right) ?? askedMember(node.left);
  const inner = 'test' in node ? node.test : 'argument' in node ? node.argument : undefined;
  return inner ? askedMember(inner) : undefined;
}

function* emptyCases(terms: Term[]): Iterable<Guess> {
  const sequences = [...variablesAmong(terms, 'array'), ...variablesAmong(terms, 'string')];
  for (const name of variablesAmong(terms, 'object')) yield [0, `!${name}`];
  const numbers = variablesAmong(terms, 'number').filter((it) => !it.startsWith('this.'));
  for (const name of numbers.slice(0, 3)) yield [0.5, `${name} === 0`];
  for (const [index, name] of sequences.entries()) {
    yield [0.5, `${name}.length === 0`];
    for (const other of sequences.slice(index + 1, index + 4))
      yield [0.7, `${name}.length !== ${other}.length`];
  }
}
