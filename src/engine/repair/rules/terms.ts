// Rules that add a part to an expression, or drop one: an offset, a term, a fallback or an argument.
import type { Node } from '@babel/types';
import { isMember, lineOf, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, isField, isOperation, methodOf, operand, type Spot } from './code';
import { type Change, type Piece, rarer } from './edit';
import { rule } from './rule';
import {
  isConstant,
  isName,
  isRead,
  isReceiver,
  isStored,
  isSum,
  isValue,
  isWritten,
} from './spots';

export const TERM_RULES = [
  rule({
    name: 'drop an offset',
    cost: 1.2,
    isNudge: true,
    on: ['BinaryExpression'],
    changes({ node }, code) {
      const tail = { start: code.outer(node.left).end, end: code.outer(node.right).end };
      return isSum(node) && code.text(node.right) === '1' ? [code.replace(tail, '')] : [];
    },
  }),
  rule({ name: 'add an offset', cost: 1.4, isNudge: true, changes: offsets }),
  rule({
    // `counts[letter - 1]` for `counts[letter] - 1`.
    name: 'move an offset out of its brackets',
    cost: 1.6,
    on: ['BinaryExpression'],
    *changes({ node, parent }, code) {
      const lookup = parent!.node;
      const isKey =
        lookup.end === node.end! + 1 && (isMember(lookup) || methodOf(lookup) === 'get');
      if (!isKey || !isSum(node) || node.right.type !== 'NumericLiteral') return;
      if (isMember(lookup) && code.is(node.left, 'number')) return;
      const head = { start: lookup.start!, end: node.left.end! };
      const bracket = { start: node.end!, end: lookup.end! };
      yield code.replace(lookup, head, bracket, ` ${node.operator} `, node.right);
    },
  }),
  rule({
    name: 'drop a term',
    cost: 2.1,
    isBlind: true,
    on: ['BinaryExpression'],
    *changes({ node }, code) {
      if (!/^[-+*]$/.test(node.operator) || code.text(node.right) === '1') return;
      const [left, right] = [code.outer(node.left), code.outer(node.right)];
      yield code.replace({ start: left.end, end: right.end }, '');
      if (node.operator !== '-') yield code.replace({ start: left.start, end: right.start }, '');
    },
  }),
  rule({
    // As in `dp[i] = Math.min(dp[i - 1], dp[i - 2]) + cost[i]`.
    name: 'add a term',
    cost: 2.7,
    isBlind: true,
    *changes(spot, code) {
      const { node } = spot;
      if (!isRead(spot) || !code.is(node, 'number')) return;
      const parent = spot.parent!.node;
      const isDividend =
        isOperation(parent) && /^[/%]$/.test(parent.operator) && parent.left === node;
      if (!isStored(spot) && !isDividend && !code.calledBy(parent)) return;
      const isBare = isDividend && !node.extra?.parenthesized;
      const [own, nearby] = [code.text(node), code.near(lineOf(node), 'BinaryExpression')];
      const summands = own.split(/ ?[-+] ?/);
      for (const { text, kinds } of code.termsAt(spot)) {
        if (!kinds.includes('number') || summands.includes(text)) continue;
        const sum = [...(isSum(node) ? [node] : operand(node)), ` + ${text}`];
        // A sum that stands nearby shows what was meant.
        const isNear = nearby.some((it) => isSumOf(code, it, [own, text]));
        yield rarer(isNear ? -0.9 : 0, code.replace(node, ...(isBare ? ['(', ...sum, ')'] : sum)));
      }
    },
  }),
  rule({
    // As in `best = Math.max(best, sum)`.
    name: 'join a value with another',
    cost: 2.3,
    isBlind: true,
    *changes(spot, code) {
      const { node } = spot;
      const parent = spot.parent?.node;
      if (!parent || !isRead(spot) || !isStored(spot) || !code.mayBe(node, 'number')) return;
      const own = parent.type === 'AssignmentExpression' ? [code.text(parent.left)] : [];
      // A method would scan its field on every call.
      const isLastCell =
        isMember(node) &&
        node.computed &&
        !isField(node.object) &&
        parent.type === 'ReturnStatement';
      const numbers = code.termsAt(spot).filter(({ kinds }) => kinds.includes('number'));
      yield rarer(0.2, code.replace(node, 'Math.max(0, ', node, ')'));
      for (const name of ['max', 'min']) {
        if (isLastCell) yield rarer(-0.1, code.replace(node, `Math.${name}(...`, node.object, ')'));
        for (const it of [...own, ...numbers.map(({ text }) => text)])
          yield rarer(
            it === own[0] ? 0 : 0.9,
            code.replace(node, `Math.${name}(${it}, `, node, ')'),
          );
      }
    },
  }),
  rule({
    name: 'keep what was there',
    cost: 1.8,
    on: ['AssignmentExpression', 'CallExpression'],
    *changes({ node }, code) {
      if (node.type === 'CallExpression') {
        const [key, value] = node.arguments;
        if (!isMember(node.callee) || methodOf(node) !== 'set' || !value) return;
        const old = `${code.text(node.callee.object)}.get(${code.text(key)})`;
        if (code.text(value) === '1') yield code.replace(value, `(${old} ?? 0) + 1`);
      } else if (node.operator === '=') {
        const [old, { right }] = [code.text(node.left), node];
        if (isMember(node.left) && code.text(right) === '1')
          yield code.replace(right, `(${old} ?? 0) + 1`);
        if (
          (!code.is(node.left, 'boolean') && !code.is(right, 'boolean')) ||
          isConstant(code, right)
        )
          return;
        for (const it of ['||', '&&'])
          yield code.replace(right, `${old} ${it} `, ...operand(right));
      }
    },
  }),
  rule({
    // For a best value that was never improved on, or a list that has run out.
    name: 'add a fallback',
    cost: 2,
    *changes(spot, code) {
      const { node, parent } = spot;
      if (!isRead(spot) || !isStored(spot) || !(isName(node) || isMember(node))) return;
      const text = code.text(node);
      for (const limit of parent!.node.type === 'ReturnStatement' ? limitsOf(node, code) : []) {
        for (const it of [0, -1])
          yield code.replace(node, `${text} === ${limit} ? ${it} : ${text}`);
      }
      if (parent!.node.type !== 'AssignmentExpression' || !isName(node) || !code.is(node, 'object'))
        return;
      for (const other of code.variablesAt(spot, 'object').filter((it) => it !== text))
        yield rarer(0.4, code.replace(node, `${text} ?? ${other}`));
    },
  }),
  rule({
    name: 'pass an argument on',
    cost: 1.3,
    cures: ['missing-argument'],
    on: ['CallExpression'],
    *changes(spot, code) {
      const callee = code.calledBy(spot.node);
      const given = spot.node.arguments;
      if (!callee || !isFunction(callee) || given.length === 0) return;
      const missing = callee.params
        .slice(given.length)
        .map((it) => nameOf(it.type === 'AssignmentPattern' ? it.left : it));
      const known = code.variablesAt(spot);
      if (missing.length === 0 || !missing.every((it) => known.includes(it!))) return;
      yield code.replace(given.at(-1)!, given.at(-1)!, `, ${missing.join(', ')}`);
    },
  }),
];

/** What a best value may still be, if nothing improved on it. */
function limitsOf(node: Node, code: Code): string[] {
  const { values } = code.held(code.text(node));
  const endless = ['Infinity', '-Infinity'].filter((it) =>
    values.some((held) => held.endsWith(` ${it}`)),
  );
  const declared = code.spotsOf(code.namesIn(node)[0])[0]?.parent!.node;
  const start =
    declared?.type === 'VariableDeclarator' && declared.init ? code.text(declared.init) : '';
  // Such as `amount + 1`, or a large number.
  const [, more] = /(?:^|\.fill\()([\w.]+ ?\+ ?1|\d{3,}|1e\d+|Number\.\w+)\)?$/.exec(start) ?? [];
  return more ? [more] : endless;
}

function isSumOf(code: Code, node: Node, terms: string[]): boolean {
  if (!isSum(node) || node.operator !== '+') return false;
  return (
    [node.left, node.right]
      .map((it) => code.text(it))
      .sort()
      .join() === terms.toSorted().join()
  );
}

function* offsets(spot: Spot, code: Code): Iterable<Change> {
  const { node } = spot;
  if (!isValue(spot) || isWritten(spot) || isConstant(code, node) || !code.mayBe(node, 'number'))
    return;
  const parent = spot.parent!.node;
  const hasOffset = isSum(node) && node.right.type === 'NumericLiteral';
  const isUnfit =
    /^(Update|Assignment|Logical|Conditional|New|Object)/.test(node.type) ||
    /^(Logical|Unary|Spread|ForOf)/.test(parent.type) ||
    ('test' in parent && parent.test === node);
  const isOperand = isOperation(parent);
  const isCompared = isOperand && /^[<>=!]=*$/.test(parent.operator);
  // In `code >= 47`, it is the constant that is off.
  const isBesideNumber = isCompared && Number(code.text(parent.right)) > 9;
  if (isSum(parent) || hasOffset || isUnfit || isBesideNumber || isReceiver(spot)) return;

  const isTight = isOperand && !isCompared && !node.extra?.parenthesized;
  const own: (Piece | Node)[] =
    isOperation(node) && /[<>&|^]/.test(node.operator) ? ['(', node, ')'] : [node];
  const isLength = code.text(node).endsWith('.length');
  const isUsual = isLength || isSum(node) || isStored(spot);
  const extra = isUsual ? 0 : isOperand ? 0.6 : isMember(parent) ? 0.3 : 0.1;
  // `const n = nums.length + 1` and `return best + 1` mostly make up for a slip elsewhere.
  const makesUp =
    isStored(spot) && (node.type === 'Identifier' ? parent.type === 'ReturnStatement' : isLength);
  for (const offset of [' + 1', ' - 1']) {
    const parts = isTight ? ['(', ...own, `${offset})`] : [...own, offset];
    const change = rarer(
      extra + (makesUp && offset === ' + 1' ? 0.3 : 0),
      code.replace(node, ...parts),
    );
    yield isLength ? { ...change, key: `length${offset}` } : change;
  }
}
