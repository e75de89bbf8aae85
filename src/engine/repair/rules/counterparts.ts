// Rules that add the counterpart of something that the attempt already does. It undoes what was done,
// marks what is asked about, or changes what is read.
import type { Node } from '@babel/types';
import { findAll, isMember, lineOf, nameOf } from '../../syntax/parse';
import type { Kind } from '../profile';
import { agree, type Code, isLoop, loopAround, methodOf, variablesAmong, wordsOf } from './code';
import { type Gap, gapRule, type Guess, isInScope, nearby } from './gaps';
import { rule } from './rule';
import { usageOf } from './usage';

const UNDOING = new Map([
  ['push', 'pop()'],
  ['add', 'delete(…)'],
  ['set', 'delete(…)'],
  ['delete', 'add(…)'],
]);

const PAIRED_NAMES = ['left right', 'l r', 'start end', 'lo hi', 'i j'].map((it) => it.split(' '));

/** How many variables, and how many values for each, are guessed at. */
const MAX_UNCHANGED = 2;
const MAX_VALUES = 8;

export const COUNTERPART_RULES = [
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
        const isDue =
          node.end! < (gap.previous?.start ?? 0) && code.isRecursive(owner!, gap.previous);
        for (const [extra, text] of undoings(node.expression, gap, code)) {
          yield [extra + (isDue && !code.source.includes(text) ? -0.6 : oddity), text];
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
      // A flag such as the end of a word is asked about in another method.
      for (const { text, kinds } of gap.terms) {
        const [, field] = /^\w+(\.\w+)$/.exec(text) ?? [];
        if (
          field &&
          kinds.includes('boolean') &&
          !new RegExp(`\\${field} ?= ?true`).test(code.source)
        )
          yield [-0.5, `${text} = true`];
      }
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
        const flags = code.mayBe(asked, 'boolean') ? ['true', 'false'] : [];
        const values = [
          ...flags,
          ...literals.slice(0, 6).map((it) => code.text(it)),
          '0',
          '1',
          'null',
        ];
        const isUnset = !writesTo(code.spots[0].node, code.namesIn(asked)[0], code);
        // A cell that a branch finds and queues must be marked, or it is found again.
        const { node: branch } = gap.block.parent!;
        const isFound =
          branch === node && !gap.previous && !writesTo(branch, code.namesIn(asked)[0], code);
        for (const value of [...new Set(values)].slice(0, 9))
          yield [(isUnset && value === 'true') || isFound ? -0.2 : 0.6, `${target} = ${value}`];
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
        // One of the four neighbours of a cell is easily left out.
        const opposite = text.replace(/([-+])(?= ?1\b)/g, (it) => (it === '+' ? '-' : '+'));
        if (
          node === gap.previous &&
          !code.source.includes(opposite) &&
          code.isRecursive(gap.block.owner!, node)
        )
          yield [-0.6, opposite];
      }
    },
  }),
  rule({
    // A walk down a search tree that only ever goes one way.
    name: 'add the branch for the other side',
    cost: 1.8,
    on: ['IfStatement'],
    *changes({ node, owner }, code) {
      const [test, branch] = [node.test, node.consequent].map((it) => code.text(it));
      const [, side] = /\.(left|right)\b/.exec(branch) ?? [];
      const other = side === 'left' ? 'right' : 'left';
      if (!owner || !side || !/[<>]/.test(test) || code.text(owner).includes(`.${other}`)) return;
      const opposite = test.replace(/[<>]/g, (it) => (it === '<' ? '>' : '<'));
      const added = `if (${opposite}) ${branch.replaceAll(`.${side}`, `.${other}`)}`;
      yield { ...code.replace(node, `${added} else `, node), added };
    },
  }),
  gapRule({
    // A group is put away when the next one begins, so the last one is left over.
    name: 'do it once more after the loop',
    cost: 1.8,
    *guesses(gap, code) {
      const branches =
        gap.previous && isLoop(gap.previous) ? findAll(gap.previous, 'IfStatement') : [];
      for (const node of new Set(branches.flatMap((it) => findAll(it, 'ExpressionStatement')))) {
        const text = code.text(node).replace(/;$/, '');
        const isKeeping = /^[\w.]+(\.(push|add)\(| ?\+= ?[a-z]| ?= ?Math\.(max|min)\()/.test(text);
        if (!isKeeping || !isInScope(node, gap, code)) continue;
        yield [0, text];
        for (const name of code.namesIn(node).slice(1, 3)) {
          const isListed = code.held(name).kinds.some((it) => it === 'array' || it === 'string');
          yield [0.15, `if (${name}${isListed ? '.length > 0' : ''}) ${text}`];
        }
      }
    },
  }),
  gapRule({
    // As in `if (sum > best) start = i`, where `best` should follow too.
    name: 'keep what was compared',
    cost: 1.8,
    *guesses({ block: { node, parent }, next, terms }, code) {
      const holder = parent!.node;
      if (next || holder.type !== 'IfStatement' || holder.consequent !== node) return;
      const { test } = holder;
      if (test.type !== 'BinaryExpression' || !/^[<>]=?$/.test(test.operator)) return;
      const sides = [test.left, test.right].map((it) => code.text(it));
      for (const [name, value] of [sides, sides.toReversed()]) {
        const isFree = terms.some((it) => it.text === name && it.isVariable && !it.isConstant);
        if (!isFree || code.namesIn(node).includes(name)) continue;
        for (const it of withOtherEnd(value)) yield [-0.3, `${name} = ${it}`];
      }
    },
  }),
  gapRule({
    name: 'change what never changes',
    cost: 1.7,
    *guesses(gap, code) {
      const { block, terms } = gap;
      if (!loopAround(block) && !code.isRecursive(block.owner!)) return;
      const { unchanged, idle } = usageOf(code);
      const names = new Set([...unchanged.map(({ name }) => name), ...idle]);
      for (const name of [...names].slice(0, MAX_UNCHANGED)) {
        if (!terms.some(({ text }) => text === name)) continue;
        const known = unchanged.find((it) => it.name === name);
        if (known && known.start === undefined) yield [-0.3, `${name} = ${name}.next`];
        else
          for (const [extra, text] of changesOf(name, gap, code))
            yield [extra + (known ? 0 : 0.2), text];
      }
    },
  }),
];

/** Where the start of an interval is read, its end is often what should be kept. */
function withOtherEnd(value: string): string[] {
  return [...new Set([value, value.replace(/\[0\]$/, '[1]')])];
}

function writesTo(node: Node, table: string, code: Code): boolean {
  return findAll(node, 'AssignmentExpression').some(
    ({ left }) => isMember(left) && code.namesIn(left)[0] === table,
  );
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
  const [kind] = code.held(name).kinds;
  const others = terms.filter(({ text }) => !wordsOf(text).includes(name));
  const textsOf = (...kinds: Kind[]): string[] =>
    others
      .filter(
        (it) => it.kinds.some((theirs) => kinds.includes(theirs)) && !it.text.endsWith('.length'),
      )
      .map(({ text }) => text)
      .slice(-MAX_VALUES);
  const values = textsOf(kind).flatMap(withOtherEnd);
  const items = textsOf('number', 'string', 'object');
  const each = (extra: number, texts: string[]): Guess[] => texts.map((it) => [extra, it]);
  switch (kind) {
    case 'array':
      return yield* each(
        0.2,
        [...items, ...textsOf('array').map((it) => `[...${it}]`)].map(
          (it) => `${name}.push(${it})`,
        ),
      );
    case 'set':
      return yield* each(
        0.2,
        items.map((it) => `${name}.add(${it})`),
      );
    case 'map':
    case 'object':
      for (const value of ['true', ...variablesAmong(others, 'number').slice(-3)])
        yield* each(
          0.3,
          items.map((key) =>
            kind === 'map' ? `${name}.set(${key}, ${value})` : `${name}[${key}] = ${value}`,
          ),
        );
      return;
    case 'boolean':
      return yield* each(0, [`${name} = true`, `${name} = false`]);
    case 'string':
      return yield* each(
        0.2,
        values.flatMap((it) => [`${name} += ${it}`, `${name} = ${it}`]),
      );
    case 'number':
      yield* each(0, [`${name}++`, `${name}--`]);
      yield* each(
        0.3,
        values.map((it) => `${name} = ${it}`),
      );
      return yield* each(
        0.5,
        values.flatMap((it) => [`${name} += ${it}`, `${name} = Math.max(${name}, ${it})`]),
      );
    default:
      yield* each(
        0.3,
        items.map((it) => `${name} = ${it}`),
      );
  }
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
