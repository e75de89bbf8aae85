// Rules that put another value in a value's place: a constant, a variable, or one more or less.
import type { Node, VariableDeclarator } from '@babel/types';
import { findAll, isMember, lineOf, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import {
  agree,
  ANSWERS,
  type Code,
  isOperation,
  loopAround,
  methodOf,
  operand,
  type Spot,
} from './code';
import { rarer, splice } from './edit';
import { type Rule, rule } from './rule';
import {
  isConstant,
  isName,
  isRead,
  isReceiver,
  isStart,
  isStored,
  isSum,
  isValue,
  isWritten,
} from './spots';
import { isWholeBranch } from './statements';
import { usageOf } from './usage';

/** A rule that offers other texts for a constant, each with what it costs extra. */
function constantRule(
  name: string,
  cost: number,
  offers: (old: string, spot: Spot, code: Code) => Iterable<[extra: number, ...unknown[]]>,
): Rule {
  return rule({
    name,
    cost,
    *changes(spot, code) {
      const { node, parent } = spot;
      if (!isValue(spot) || !isConstant(code, node) || isConstant(code, parent!.node)) return;
      const old = code.text(node);
      const isSummand = isSum(parent!.node);
      const isFactor = isOperation(parent!.node) && /^[*/]$/.test(parent!.node.operator);
      const beside = isOperation(parent!.node) && code.text(parent!.node.left);
      for (const [extra, ...values] of offers(old, spot, code)) {
        for (const text of values.map(String)) {
          const isPointless = isSummand ? /^(-|0$)/.test(text) : isFactor && text === '1';
          if (text === old || isPointless || text === beside) continue;
          const isNudge = !isStart(code, spot) || /^(-?[1-9]|['"].+.)/.test(text);
          const change = code.replace(node, text);
          // The two ends of a range, such as 47 and 56, are often off by the same amount.
          const key = Number(old) > 9 ? `by ${Number(text) - Number(old)}` : change.key;
          yield { ...change, key, extra, isNudge };
        }
      }
    },
  });
}

/** The codes of 0, 9, A, Z, a and z. */
const ENDS_OF_ALPHABETS = [48, 57, 65, 90, 97, 122];

export const VALUE_RULES = [
  constantRule('the next constant', 1.3, function* (old, spot, code) {
    const value = Number(old.replaceAll('_', ''));
    if (spot.node.type === 'BooleanLiteral') yield [0.1, old === 'false'];
    // Most things start at 0, so that is more often what was meant than what was not.
    const extra = isStart(code, spot) ? (value === 0 ? 0.1 : 0) : 0.3;
    if (Number.isFinite(value)) yield [extra, value + 1, value - 1];
  }),
  constantRule('another constant', 1.6, function* (old, spot, code) {
    const { node } = spot;
    const others = (type: 'NumericLiteral' | 'StringLiteral'): string[] =>
      code.near(lineOf(node), type).map((it) => code.text(it));
    if (isStart(code, spot)) yield [1.2, 0, null, '[]', '[[]]', "''", true, false];
    if (old === 'null' || old === 'undefined') yield [0.3, null, undefined];
    else if (node.type === 'StringLiteral') {
      if (node.value === '10') yield [0, "'9'"];
      yield [0.6, ...others('StringLiteral'), "''", "' '", old.toLowerCase(), old.toUpperCase()];
    } else if (node.type !== 'BooleanLiteral') {
      // A large number most often stands for "more than any".
      if (isStart(code, spot) || /[IN]|\d{3}/.test(old)) yield [0, Infinity, -Infinity, 0];
      if (Number(old) >= 40 && Number(old) <= 130) yield [0.2, ...ENDS_OF_ALPHABETS];
      yield [0.4, 0, 1, -1];
      yield [0.8, ...others('NumericLiteral')];
    }
  }),
  rule({
    // Limits such as -1001 and 1001 come in pairs, and neither is enough alone.
    name: 'lift the limits',
    cost: 1.5,
    on: ['NumericLiteral'],
    *changes({ node }, code) {
      const limits = code.near(lineOf(node), 'NumericLiteral').filter((it) => it.value >= 100);
      const alike = limits.filter((it) => Math.abs(it.value - node.value) <= 1);
      if (alike.length < 2 || alike.some((it) => it.start! < node.start!)) return;
      const splices = alike.map((it) => splice(it, 'Infinity'));
      yield { lines: [...new Set(alike.map(lineOf))], splices, key: '' };
    },
  }),
  rule({
    name: 'a constant for an expression',
    cost: 2.3,
    isBlind: true,
    on: ['VariableDeclarator', 'AssignmentExpression'],
    *changes({ node }, code) {
      const value = 'id' in node ? node.init : node.right;
      if (!value || isConstant(code, value) || !code.is(value, 'number')) return;
      const isStep = 'operator' in node && node.operator !== '=';
      const near = isStep ? code.near(lineOf(node), 'NumericLiteral').slice(0, 3) : [];
      for (const it of new Set(['0', '1', ...near.map((it) => code.text(it))]))
        yield code.replace(value, it);
    },
  }),
  constantRule('a variable for a constant', 2.1, function* (old, spot, code) {
    const kinds = /^(null|undefined)$/.test(old) ? ['object' as const] : code.kindsOf(spot.node);
    const starts = isStart(code, spot);
    for (const { text, isVariable } of code.termsAt(spot).filter((it) => agree(it.kinds, kinds))) {
      if (starts) yield [(isVariable ? 0.1 : 0.2) + remoteness(text, spot, code), text];
      else if (isVariable) yield [0.7 + remoteness(text, spot, code), text];
      if (starts && kinds[0] === 'number') yield [0.6, `${text} - 1`, `${text} + 1`];
    }
    for (const array of starts ? code.variablesAt(spot, 'array') : []) {
      yield [0, `${array}[0]`];
      yield [0.2, `${array}[0][0]`];
      yield [0.7, `${array}[0][1]`];
    }
  }),
  rule({
    name: 'start an inner loop at the outer one',
    cost: 1.6,
    on: ['ForStatement'],
    *changes({ node, parent }, code) {
      const [own, outer] = [node, loopAround(parent)].map(counterOf);
      if (!own?.init || !outer || !isConstant(code, own.init)) return;
      for (const it of [' + 1', '']) yield code.replace(own.init, code.text(outer.id) + it);
    },
  }),
  rule({
    // Two nodes may hold the same value.
    name: 'exchange nodes with their values',
    cost: 1.7,
    on: ['BinaryExpression', 'VariableDeclarator'],
    *changes({ node, parent }, code) {
      const isKeyIn = (table: Node): Node[] =>
        findAll(parent!.parent!.node, 'CallExpression')
          .filter(({ callee }) => isMember(callee) && code.text(callee.object) === code.text(table))
          .flatMap((it) => it.arguments.slice(0, 1));
      const all = node.type === 'BinaryExpression' ? [node.left, node.right] : isKeyIn(node.id);
      if (
        node.type === 'BinaryExpression' &&
        all.every((it) => code.held(`${code.text(it)}.val`).kinds.length > 0)
      )
        yield {
          lines: [lineOf(node)],
          splices: all.map((it) => splice(it, it, '.val')),
          key: '.val',
        };
      const values = all.filter(isMember).filter((it) => nameOf(it.property) === 'val');
      if (values.length < Math.max(2, all.length)) return;
      const splices = values.map((it) => splice(it, it.object));
      yield { lines: [...new Set(values.map(lineOf))], splices, key: '' };
    },
  }),
  rule({
    name: 'another answer for a special case',
    cost: 2.3,
    on: ['ReturnStatement'],
    *changes(spot, code) {
      const { argument } = spot.node;
      // As after the last bracket, where some may still be open.
      if (argument?.type === 'BooleanLiteral' && !isWholeBranch(spot)) {
        for (const it of code.variablesAt(spot, 'array'))
          yield code.replace(argument, `${it}.length ${argument.value ? '===' : '>'} 0`);
      }
      if (!argument || !isWholeBranch(spot)) return;
      if (code.is(argument, 'array')) yield rarer(-0.5, code.replace(argument, argument, '[0]'));
      for (const it of isConstant(code, argument) ? [] : ANSWERS.keys())
        yield code.replace(argument, it);
    },
  }),
  rule({
    name: 'seed a collection',
    cost: 1.7,
    on: ['ArrayExpression', 'ObjectExpression', 'NewExpression'],
    *changes(spot, code) {
      const { node } = spot;
      for (const item of code.text(node) === 'new Set()' ? code.variablesAt(spot) : [])
        yield rarer(0.7, code.replace(node, `new Set([${item}])`));
      if (!isStored(spot) || !/^. ?.$/.test(code.text(node))) return;
      if (node.type === 'ObjectExpression') {
        for (const value of [1, -1]) yield code.replace(node, `{ 0: ${value} }`);
      } else {
        for (const item of ['0', '1', '-1', '[]', "''", ...code.variablesAt(spot)])
          yield rarer(0.9, code.replace(node, `[${item}]`));
      }
    },
  }),
  rule({
    name: 'another variable',
    cost: 1.9,
    isBlind: true,
    on: ['Identifier', 'MemberExpression', 'OptionalMemberExpression', 'CallExpression'],
    *changes(spot, code) {
      const { node } = spot;
      if (!isValue(spot) || isConstant(code, node)) return;
      const parent = spot.parent!.node;
      if (node.type === 'CallExpression' && parent.type === 'ForOfStatement') {
        for (const it of [...code.variablesAt(spot, 'array'), ...code.variablesAt(spot, 'string')])
          yield rarer(0.7, code.replace(node, it));
      }
      if (node.type === 'CallExpression' && !/^(get|indexOf)$/.test(methodOf(node))) return;
      // Nobody means `(r + r) / 2` or `x = x`.
      const sides = 'left' in parent && 'right' in parent ? [parent.left, parent.right] : [];
      const taken = [node, ...sides].map((it) => code.text(it));
      const isSquare = isOperation(parent) && parent.operator === '*';
      const kinds = code.kindsOf(node);
      const holder = isMember(node) && !node.computed && `${code.text(node.object)}.`;
      for (const { text, kinds: theirs, isVariable, isConstant } of code.termsAt(spot)) {
        if (taken.slice(0, isSquare ? 1 : 3).includes(text) || (isConstant && isWritten(spot)))
          continue;
        if (holder && !isName(node) && text.startsWith(holder)) {
          yield rarer(0.2, code.replace(node.property, text.slice(holder.length)));
        } else if (agree(kinds, theirs)) {
          const extra = isName(node) ? (isVariable ? 0 : 0.8) : isVariable ? 0.7 : 0.9;
          yield rarer(extra + remoteness(text, spot, code), code.replace(node, text));
        } else if (isName(node) && isVariable && !isReceiver(spot)) {
          yield rarer(1.4, code.replace(node, text));
        }
      }
    },
  }),
  rule({
    // `i` for `nums[i]`, `node` for `node.val`, or the other way round, whatever their kinds.
    name: 'exchange a part with its whole',
    cost: 2.2,
    on: ['Identifier', 'MemberExpression', 'OptionalMemberExpression'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (!isValue(spot)) return;
      const old = code.text(node);
      for (const { text, kinds } of code.termsAt(spot)) {
        // A sum of arrays is a string, which can double on every turn.
        if (isSum(parent!.node) && kinds.includes('array')) continue;
        const isPart =
          text.startsWith(`${old}.`) || text.startsWith(`${old}[`) || text.endsWith(`[${old}]`);
        const isWhole =
          isMember(node) && [node.object, node.property].some((it) => code.text(it) === text);
        if (isWhole || (isPart && (!isReceiver(spot) || agree(code.kindsOf(node), kinds))))
          yield code.replace(node, text);
      }
      if (isReceiver(spot) && code.is(node, 'array') && code.text(parent!.node) === `${old}.length`)
        yield rarer(-0.3, code.replace(node, node, '[0]'));
    },
  }),
  rule({
    name: 'an element for its index',
    cost: 2.3,
    *changes(spot, code) {
      const { node } = spot;
      if (!isRead(spot)) return;
      const isItem = isName(node) || isMember(node) || /^(at|pop|shift)$/.test(methodOf(node));
      const items = node.type === 'ArrayExpression' ? node.elements.filter((it) => !!it) : [];
      const keys = items.length > 1 ? items : isItem ? [node] : [];
      if (keys.length === 0 || code.text(node).endsWith('.length')) return;
      for (const { text, kinds, isVariable } of code.termsAt(spot)) {
        const isIndexed = kinds.includes('array') || kinds.includes('string');
        const fits = isIndexed
          ? keys.every((it) => code.mayBe(it, 'number'))
          : kinds.includes('map') ||
            (kinds.includes('object') && keys.every((it) => code.is(it, 'string')));
        if (!isVariable || !fits || code.namesIn(node).includes(text)) continue;
        const [open, close] = kinds.includes('map') ? [`${text}.get(`, ')'] : [`${text}[`, ']'];
        const splices = keys.map((it) => splice(it, open, it, close));
        yield { ...code.replace(node, open, node, close), splices, extra: isIndexed ? 0 : 0.3 };
      }
    },
  }),
  rule({
    // `parent[i]` for `find(i)`.
    name: 'a function for its table',
    cost: 2,
    on: ['MemberExpression'],
    *changes(spot, code) {
      const { node, owner } = spot;
      if (!node.computed || !isRead(spot)) return;
      for (const [name, it] of code.functions) {
        const isLookup = it !== owner && isFunction(it) && it.params.length === 1;
        if (isLookup && code.namesIn(it).includes(code.text(node.object)))
          yield code.replace(node, `${name}(`, node.property, ')');
      }
    },
  }),
  rule({
    name: 'another function',
    cost: 2,
    on: ['CallExpression'],
    changes({ node }, code) {
      const names = code.calledBy(node) ? [...code.functions.keys()].slice(0, 12) : [];
      return names
        .filter((it) => it !== code.text(node.callee))
        .map((it) => code.replace(node.callee, it));
    },
  }),
  rule({
    name: 'drop a call',
    cost: 2.2,
    on: ['CallExpression'],
    *changes({ node, parent }, code) {
      const { callee, arguments: args } = node;
      if (parent!.node.type === 'ExpressionStatement') return;
      if (/^(Math\.(abs|floor|ceil|round)|Number|parseInt|String)$/.test(code.text(callee)))
        yield code.replace(node, ...(args[0] ? operand(args[0]) : []));
      else if (isMember(callee) && /^(to[A-Z]\w+|reverse|sort|slice|trim)$/.test(methodOf(node)))
        yield rarer(methodOf(node) === 'toFixed' ? -0.6 : 0, code.replace(node, callee.object));
    },
  }),
  rule({
    name: 'flatten an array',
    cost: 1.6,
    *changes(spot, code) {
      const { node, parent } = spot;
      const [only, ...more] = node.type === 'ArrayExpression' ? node.elements : [];
      if (only && more.length === 0 && only.type !== 'SpreadElement')
        yield code.replace(node, only);
      const isPushed = parent && methodOf(parent.node) === 'push' && isRead(spot);
      if (isPushed && code.is(node, 'array')) yield rarer(0.3, code.replace(node, '...', node));
      if (parent?.node.type !== 'VariableDeclarator' || !isRead(spot)) return;
      const isNested = code.held(code.text(parent.node.id)).values.some((it) => /\[\d+\[/.test(it));
      if (isNested) yield rarer(0.6, code.replace(node, ...operand(node), '.flat()'));
    },
  }),
  rule({
    name: 'exchange two values',
    cost: 1.8,
    isBlind: true,
    *changes({ node }, code) {
      for (const [first, second] of exchangeable(code, node)) {
        const [a, b] = [code.outer(first), code.outer(second)];
        const both = { start: a.start, end: b.end };
        const change = code.replace(both, b, { start: a.end, end: b.start }, a);
        yield { ...change, lines: [...new Set([lineOf(first), lineOf(second)])] };
      }
    },
  }),
];

/** A variable that nothing reads was most likely meant somewhere. Next come those in use nearby. */
function remoteness(name: string, { node }: Spot, code: Code): number {
  if (usageOf(code).unread.includes(name)) return -0.5;
  return Math.min(0.05, code.linesTo(name, lineOf(node)) / 200);
}

function counterOf(loop: Node | undefined): VariableDeclarator | undefined {
  const start = loop?.type === 'ForStatement' ? loop.init : undefined;
  return start?.type === 'VariableDeclaration' ? start.declarations[0] : undefined;
}

/** The pairs of a node's parts whose order matters. */
function exchangeable(code: Code, node: Node): [Node, Node][] {
  if (node.type === 'ConditionalExpression') return [[node.consequent, node.alternate]];
  if (isMember(node) && node.computed && isMember(node.object) && node.object.computed) {
    return [[node.object.property, node.property]];
  }
  if (isOperation(node)) {
    const isJoined = node.operator === '+' && code.is(node, 'string');
    const isOrdered = isJoined || /^([-/%]|\*\*|<<|>>|&&|\|\|)$/.test(node.operator);
    // Nobody writes `x / 2` for `2 / x`.
    const isByConstant = /^[/%]$/.test(node.operator) && node.right.type === 'NumericLiteral';
    return isOrdered && !isByConstant ? [[node.left, node.right]] : [];
  }
  const list = 'arguments' in node ? node.arguments : 'elements' in node ? node.elements : [];
  const items = (list as (Node | null)[]).filter((it) => it !== null);
  if (items.length > 6 || /^(min|max)$/.test(methodOf(node))) return [];
  return items.flatMap((it, index) =>
    items.slice(index + 1).map((other): [Node, Node] => [it, other]),
  );
}
