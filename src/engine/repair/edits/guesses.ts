// What people leave out: an undo, a mark, an advance or a guard. Each is guessed from the code itself.
import type { Node } from '@babel/types';
import { isMember, lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import type { Guess } from './borrowed';
import { agree, type Code, isInLoop, type Kind, methodOf, type Place, type Term } from './code';
import { isOperation } from './operators';
import { COMPARATORS } from './traps';

/** A place between two statements. */
export interface Gap {
  block: Place;
  previous?: Node;
  next?: Node;
  terms: Term[];
}

const UNDOING: Record<string, string> = {
  push: 'pop()',
  unshift: 'shift()',
  add: 'delete(…)',
  set: 'delete(…)',
  delete: 'add(…)',
};

const PAIRED_NAMES = ['left right', 'l r', 'start end', 'lo hi', 'i j'].map((it) => it.split(' '));

function swapNames(text: string, [first, second]: string[]): string {
  return text.replace(/[\w$]+/g, (it) => (it === first ? second : it === second ? first : it));
}

function ofKind(terms: Term[], kind: Kind): string[] {
  return terms.filter((it) => it.isVariable && it.kinds.includes(kind)).map(({ text }) => text);
}

/** The opposite of something that the code does. */
export function* undoings(code: Code): Iterable<Guess> {
  for (const { expression: node } of code.all('ExpressionStatement')) {
    const text = code.text(node);
    const method = methodOf(node) ?? '';
    if (node.type === 'CallExpression' && isMember(node.callee) && Object.hasOwn(UNDOING, method)) {
      const key = node.arguments[0] ? code.text(node.arguments[0]) : '';
      const receiver = code.text(node.callee.object);
      yield [2.2, `${receiver}.${UNDOING[method].replace('…', () => key)}`];
      if (method === 'set') yield [2.4, `${receiver}.set(${key}, ${receiver}.get(${key}) - 1)`];
    }
    if (node.type === 'UpdateExpression') {
      const undone = code.text(node.argument) + (node.operator === '++' ? '--' : '++');
      yield [2.4, undone];
      // What enters a window at one end leaves it at the other.
      for (const ends of PAIRED_NAMES) yield [2.4, swapNames(undone, ends)];
    }
    if (node.type !== 'AssignmentExpression') continue;
    const [left, right] = [code.text(node.left), code.text(node.right)];
    if (node.operator === '+=') yield [2.4, `${left} -= ${right}`];
    if (node.operator === '-=') yield [2.4, `${left} += ${right}`];
    if (node.left.type === 'ArrayPattern' || node.operator === '^=') yield [2.4, text];
    if (right === 'true' || right === 'false') yield [2.2, `${left} = ${right === 'false'}`];
    else if (isMember(node.left) && node.left.computed) {
      for (const value of ['0', "'.'", '-1']) yield [2.9, `${left} = ${value}`];
      yield [2.9, `${left}--`];
      // What the cell was compared with is what it held.
      for (const it of code.all('BinaryExpression')) {
        if (code.text(it.left) === left) yield [2.4, `${left} = ${code.text(it.right)}`];
      }
    }
  }
  for (const { id, init } of code.all('VariableDeclarator')) {
    if (init && isMember(init)) yield [2.3, `${code.text(init)} = ${code.text(id)}`];
    // A variable that should start afresh.
    if (init && code.text(init).length <= 12) yield [2.9, `${code.text(id)} = ${code.text(init)}`];
  }
}

/** Something that the code asks about, but may never record. */
export function* marks(code: Code): Iterable<Guess> {
  const literals = [
    'true',
    'false',
    '0',
    '1',
    'null',
    ...code.all('NumericLiteral', 'StringLiteral').map((it) => code.text(it)),
  ];
  for (const place of code.places) {
    const { node } = place;
    const holder = place.parent?.node;
    const valuesFor = (kinds: Kind[]): string[] =>
      code
        .termsAt(place, place.owner?.end ?? 0)
        .filter((it) => it.isVariable && agree(it.kinds, kinds))
        .map(({ text }) => text);
    if (node.type === 'CallExpression' && isMember(node.callee) && node.arguments.length === 1) {
      if (!/^(has|get|includes)$/.test(methodOf(node) ?? '')) continue;
      const [receiver, key] = [code.text(node.callee.object), code.text(node.arguments[0])];
      if (code.is(node.callee.object, 'set')) yield [2.2, `${receiver}.add(${key})`];
      if (code.is(node.callee.object, 'array')) yield [2.4, `${receiver}.push(${key})`];
      if (!code.is(node.callee.object, 'map')) continue;
      for (const value of [...valuesFor([]), 'true', '1'])
        yield [2.6, `${receiver}.set(${key}, ${value})`];
      yield [2.8, `${receiver}.delete(${key})`];
    }
    const isAsked =
      holder && (isOperation(holder) || 'test' in holder || /^(Unary|Return)/.test(holder.type));
    if (isMember(node) && isAsked && !/length$|size$/.test(code.text(node))) {
      const isMatched = !isOperation(holder) || /^([!=]=|&&|\|\|)/.test(holder.operator);
      if (!isMatched) continue;
      const target = code.text(node).replace(/\?\.(?=\[)|\?(?=\.)/g, '');
      for (const value of new Set(literals)) yield [2.8, `${target} = ${value}`];
      for (const value of valuesFor(code.kindsOf(node))) yield [3.1, `${target} = ${value}`];
    }
  }
}

/** A statement that the code has elsewhere, and needs once more. */
export function* repeats(code: Code): Iterable<Guess> {
  // The two ends of an edge, as in `const [from, to] of edges`.
  const unpacked = code
    .all('ArrayPattern')
    .map((it) => code.namesIn(it))
    .filter((it) => it.length > 1);
  for (const node of code.all('ExpressionStatement', 'ReturnStatement', 'IfStatement')) {
    const text = code.text(node);
    if (text.length > 80 || lineOf(node) !== node.loc!.end.line) continue;
    yield [2.9, text];
    for (const names of [...PAIRED_NAMES, ...unpacked]) {
      const mirrored = swapNames(text, names);
      if (mirrored !== text) yield [2.6, mirrored];
    }
  }
}

/** What is commonly done to each kind of variable. */
export function* updates(code: Code, { terms, block }: Gap): Iterable<Guess> {
  const variables = terms.filter(({ isVariable }) => isVariable);
  const numbers = ofKind(terms, 'number');
  const fields = new Set(
    code
      .all('MemberExpression')
      .filter((it) => !it.computed && !code.is(it, 'function') && code.is(it.object, 'object'))
      .map((it) => code.text(it.property)),
  );
  const isRepeated = isInLoop(block);
  for (const { text: name, kinds, isConstant } of variables) {
    const others = variables.filter((it) => it.text !== name && agree(it.kinds, kinds));
    if (!isConstant) for (const { text } of others) yield [3.1, `${name} = ${text}`];
    if (!isConstant && kinds.includes('number')) {
      for (const step of ['++', '--']) yield [2.4, name + step];
      if (isRepeated) yield [2.9, `${name} = 0`];
      for (const by of isRepeated ? [2, 10] : [])
        yield [3, `${name} = Math.floor(${name} / ${by})`];
      for (const other of numbers.filter((it) => it !== name)) {
        yield [3.3, `${name} = Math.max(${name}, ${other})`];
        yield [3.5, `${name} = Math.min(${name}, ${other})`];
        yield [3.4, `${name} = ${other} + 1`];
        yield [3.5, `${name} += ${other}`];
        if (!isRepeated) yield [3.3, `${name} %= ${other}`];
      }
      for (const array of isRepeated ? [] : ofKind(terms, 'array'))
        yield [3.3, `${name} %= ${array}.length`];
    }
    if (!isConstant && kinds.includes('boolean')) {
      for (const value of ['true', 'false', `!${name}`]) yield [2.6, `${name} = ${value}`];
    }
    if (kinds.includes('object')) {
      const links = terms.filter(
        (it) =>
          it.text.startsWith(`${name}.`) &&
          !it.text.includes('.', name.length + 1) &&
          agree(it.kinds, kinds),
      );
      for (const { text: link } of links) {
        if (!isConstant) yield [2.4, `${name} = ${link}`];
        yield [2.7, `${link} = null`];
        for (const { text } of others) yield [3.3, `${link} = ${text}`];
      }
      for (const field of fields)
        if (!/^(val|next|left|right)$/.test(field)) yield [2.9, `${name}.${field} = true`];
    }
    if (kinds.includes('array')) {
      for (const call of ['pop', 'shift', 'reverse']) yield [3, `${name}.${call}()`];
      for (const { text } of variables) if (text !== name) yield [3.4, `${name}.push(${text})`];
      if (isRepeated) continue;
      for (const [rank, it] of COMPARATORS.entries())
        yield [rank === 0 ? 2.2 : 2.7, `${name}.sort(${it})`];
      for (const value of [0, 1, true]) yield [2.7, `${name}[0] = ${value}`];
      for (const seed of ['[1] = 1', '[0][0] = 1', '[0][0] = true']) yield [3.1, name + seed];
    }
    if (kinds.includes('map') && !isRepeated) {
      for (const seed of ['0, 1', '0, -1', '0, 0', 'null, null'])
        yield [2.1, `${name}.set(${seed})`];
    }
    if (kinds.includes('set')) {
      for (const { text } of variables) if (text !== name) yield [3.2, `${name}.add(${text})`];
    }
  }
}

/** A `return`, `break` or `continue`, alone or behind a test. */
export function* exits(code: Code, { terms, block, previous, next }: Gap): Iterable<Guess> {
  const isRepeated = isInLoop(block);
  const variables = terms.filter(({ isVariable }) => isVariable).map(({ text }) => text);
  const isFunctionBody = isFunction(block.parent!.node);
  if (!next) {
    const cost = isFunctionBody ? 1.9 : 2.8;
    for (const value of ['true', 'false', '0', '-1', 'null', ...variables])
      yield [cost, `return ${value}`];
    for (const { text } of isFunctionBody ? terms : []) yield [2.6, `return ${text}`];
    if (!isFunctionBody)
      for (const it of isRepeated ? ['return', 'break', 'continue'] : ['return']) yield [2.3, it];
    return;
  }
  const isEarly = !previous || /^(If|Variable)/.test(previous.type);
  const jumps = isRepeated ? ['continue', 'break'] : [];
  const returns =
    isFunctionBody && isEarly
      ? ['', ' 0', ' null', ' true', ' false', ' []', ' 1', ' -1', " ''"]
      : [];
  for (const [cost, test] of emptyCases(terms)) {
    for (const exit of [...jumps, ...returns.map((value) => `return${value}`)]) {
      yield [
        cost + (previous ? 0.3 : 0) + (jumps.includes(exit) ? 0.3 : 0),
        `if (${test}) ${exit}`,
      ];
    }
  }
  if (!isRepeated) return;
  // The loop's own condition, which the body may have made false.
  for (const loop of code.all('WhileStatement')) {
    const isAround = loop.start! < next.start! && next.end! <= loop.end!;
    if (isAround) yield [2.9, `if (!(${code.text(loop.test)})) break`];
  }
}

function* emptyCases(terms: Term[]): Iterable<Guess> {
  const sequences = [...ofKind(terms, 'array'), ...ofKind(terms, 'string')];
  for (const name of ofKind(terms, 'object')) yield [2.4, `!${name}`];
  for (const name of ofKind(terms, 'number')) yield [3.5, `${name} === 0`];
  for (const name of ofKind(terms, 'number')) yield [3.6, `${name} < 0`];
  for (const [index, name] of sequences.entries()) {
    yield [2.9, `${name}.length === 0`];
    for (const other of sequences.slice(index + 1))
      yield [3.1, `${name}.length !== ${other}.length`];
  }
}

/** What a condition may have forgotten to ask, both ways round. */
export function* requirements(
  terms: Term[],
): Iterable<[cost: number, holds: string, fails: string]> {
  const numbers = ofKind(terms, 'number');
  const sequences = [...ofKind(terms, 'array'), ...ofKind(terms, 'string')];
  for (const { text, kinds } of terms) if (kinds.includes('object')) yield [2.7, text, `!${text}`];
  for (const name of sequences) yield [2.8, `${name}.length > 0`, `${name}.length === 0`];
  for (const name of numbers) {
    yield [3.1, `${name} > 0`, `${name} === 0`];
    yield [3.1, `${name} >= 0`, `${name} < 0`];
    for (const it of sequences) yield [3.2, `${name} < ${it}.length`, `${name} >= ${it}.length`];
    for (const it of numbers) if (it !== name) yield [3.4, `${name} < ${it}`, `${name} >= ${it}`];
  }
}
