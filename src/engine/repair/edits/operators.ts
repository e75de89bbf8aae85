// Edits of one token, or of one pair of brackets.
import type { Node } from '@babel/types';
import { isMember, nameOf } from '../../syntax/parse';
import { type Code, isInLoop, isLabel, type Place } from './code';
import type { Edit, Span } from './edit';

/** What may have been meant by each, with the cost of that edit. */
const OPERATORS: Record<string, Record<string, number>> = {
  '<': { '<=': 1, '>': 1.6, '>=': 2, '!==': 2.4, '===': 2.6 },
  '<=': { '<': 1, '>=': 1.6, '>': 2, '===': 2.4, '!==': 2.6 },
  '>': { '>=': 1, '<': 1.6, '<=': 2, '!==': 2.2, '===': 2.6 },
  '>=': { '>': 1, '<=': 1.6, '<': 2, '===': 2.4, '!==': 2.6 },
  '===': { '!==': 1.6, '<=': 2.1, '>=': 2.1, '<': 2.3, '>': 2.3, '==': 2.3 },
  '!==': { '===': 1.6, '<': 2.1, '>': 2.1, '<=': 2.3, '>=': 2.3, '!=': 2.3 },
  '==': { '!=': 1.6, '===': 1.8, '<=': 2.1, '>=': 2.1, '<': 2.3, '>': 2.3 },
  '!=': { '==': 1.6, '!==': 1.8, '<': 2.1, '>': 2.1, '<=': 2.3, '>=': 2.3 },
  '+': { '-': 1.5, '*': 2.3 },
  '-': { '+': 1.5 },
  '*': { '+': 2.3, '/': 2.3, '**': 2.5 },
  '/': { '%': 2, '*': 2.3 },
  '%': { '/': 2.2 },
  '&&': { '||': 1.3 },
  '||': { '&&': 1.3, '??': 1.8 },
  '??': { '||': 2 },
  '&': { '|': 1.9, '^': 2, '&&': 2.2, '%': 2.4 },
  '|': { '&': 1.9, '^': 2, '||': 2.2 },
  '^': { '|': 1.9, '&': 2, '**': 2 },
  '<<': { '>>': 1.9 },
  '>>': { '>>>': 1.6, '<<': 1.9 },
  '>>>': { '>>': 1.9, '<<': 2 },
  '=': { '+=': 1.6, '-=': 2.4, '*=': 2.4, '||=': 2.3, '&&=': 2.5, '|=': 2.5, '^=': 2.5 },
  '+=': { '=': 1.6, '-=': 1.5, '*=': 2.3 },
  '-=': { '+=': 1.5, '=': 2 },
  '*=': { '+=': 2.1, '=': 2 },
  '/=': { '%=': 2.1, '>>=': 2.3 },
  '%=': { '/=': 2.2 },
  '|=': { '&=': 1.9, '^=': 1.9, '=': 2 },
  '&=': { '|=': 1.9, '^=': 1.9, '=': 2 },
  '^=': { '|=': 1.9, '&=': 1.9, '=': 2 },
  '<<=': { '>>=': 1.9 },
  '>>=': { '>>>=': 1.6, '<<=': 1.9 },
  '>>>=': { '<<=': 1.9 },
};

/** Names that people take for one another. */
const CONFUSED = [
  'min max',
  'floor ceil trunc round',
  'push unshift',
  'pop shift',
  'slice splice',
  'slice substring substr',
  'some every',
  'left right',
  'next prev',
  'next random',
  'indexOf lastIndexOf',
  'find findIndex findLast',
  'includes has',
  'length size',
  'keys values entries',
  'has get',
  'add delete',
  'add push',
  'map forEach flatMap filter',
  'reduce reduceRight',
  'replace replaceAll',
  'sort toSorted',
  'reverse toReversed',
  'charAt charCodeAt',
  'startsWith endsWith includes',
  'padStart padEnd',
  'toLowerCase toUpperCase',
  'front back',
  'front dequeue',
  'pushBack pushFront',
  'popBack popFront',
  'MinPriorityQueue MaxPriorityQueue',
  'MinHeap MaxHeap',
  'MIN_VALUE MIN_SAFE_INTEGER MAX_SAFE_INTEGER',
  'NEGATIVE_INFINITY POSITIVE_INFINITY',
].map((it) => it.split(' '));

type Operation = Extract<Node, { type: 'BinaryExpression' | 'LogicalExpression' }>;

export function* operatorEdits(code: Code, place: Place): Iterable<Edit> {
  const { node, parent } = place;
  if ('operator' in node && 'left' in node) yield* otherOperators(code, node, parent!.node);
  if (isOperation(node)) yield* otherOperands(code, node);
  if (isOperation(node) || node.type === 'ConditionalExpression') yield* otherBrackets(code, node);
  switch (node.type) {
    case 'UpdateExpression': {
      const { argument, operator, prefix } = node;
      const other = operator === '++' ? '--' : '++';
      yield code.edit('operator', 1.5, node, ...(prefix ? [other, argument] : [argument, other]));
      if (/^(ExpressionStatement|ForStatement)$/.test(parent!.node.type)) {
        return yield code.edit('offset', 2.6, node, argument, ` ${operator[0]}= 2`);
      }
      const flipped = prefix ? [argument, operator] : [operator, argument];
      yield code.edit('operator', 1.5, node, ...flipped);
      yield code.edit('offset', 1.8, node, argument, ` ${operator[0]} 1`);
      return yield code.edit('operand', 2.4, node, argument);
    }
    case 'UnaryExpression':
      if (node.operator === '!' && !node.extra?.parenthesized && isOperation(parent!.node)) {
        const { left, right } = parent!.node;
        const rest = { start: node.start! + 1, end: code.outer(right).end };
        if (left === node) yield code.edit('brackets', 1.9, rest, '(', rest, ')');
      }
      return yield code.edit('operator', 1.8, node, code.outer(node.argument));
    case 'Identifier':
      return yield* otherWords(code, node, parent!.node);
    case 'BreakStatement':
    case 'ContinueStatement': {
      const word = node.type === 'BreakStatement' ? 'break' : 'continue';
      const keyword = { start: node.start!, end: node.start! + word.length };
      yield code.edit('keyword', 1.6, keyword, word === 'break' ? 'continue' : 'break');
      return yield code.edit('keyword', 2.2, keyword, 'return');
    }
    case 'ReturnStatement':
      if (!isInLoop(place)) return;
      yield code.edit('keyword', node.argument ? 2.5 : 1.8, node, 'continue;');
      return yield code.edit('keyword', node.argument ? 2.6 : 1.9, node, 'break;');
  }
}

export function isOperation(node: Node): node is Operation {
  return node.type === 'BinaryExpression' || node.type === 'LogicalExpression';
}

function* otherOperators(
  code: Code,
  node: Extract<Node, { operator: string; left: Node }>,
  parent: Node,
): Iterable<Edit> {
  const { operator, left, right } = node;
  const start = code.source.indexOf(operator, code.outer(left).end);
  const token = { start, end: start + operator.length };
  const isStatement = parent.type === 'ExpressionStatement';
  if (operator === '=' && 'test' in parent) yield code.edit('trap', 1.2, token, '===');
  if (operator.startsWith('==') && isStatement) yield code.edit('trap', 1.2, token, '=');
  if (/^[-+*/%<>&|^]+$/.test(operator) && node.type === 'BinaryExpression' && isStatement) {
    yield code.edit('trap', 1.4, token, `${operator}=`);
  }
  const isCalculable = ['number', 'string', 'boolean'] as const;
  if (operator === '=' && !isCalculable.some((kind) => code.mayBe(right, kind))) return;
  for (const [other, cost] of Object.entries(OPERATORS[operator] ?? {})) {
    yield code.edit('operator', cost, token, other);
  }
}

function* otherOperands(code: Code, node: Operation): Iterable<Edit> {
  const [left, right] = [code.outer(node.left), code.outer(node.right)];
  const isOffset = /^[-+]$/.test(node.operator) && code.text(node.right) === '1';
  const tail = { start: left.end, end: right.end };
  if (isOffset) yield code.edit('offset', 1.2, tail, '');
  else if (/^([-+*/%&|^?]+|<<|>>>?)$/.test(node.operator)) {
    yield code.edit('operand', 2.7, tail, '');
    yield code.edit('operand', 2.8, node, right);
  }
  const isOrdered = /^([-/%]|\*\*|<<|>>|&&|\|\|)$/.test(node.operator);
  if (isOrdered || (node.operator === '+' && code.is(node, 'string'))) {
    yield code.edit('swap', 1.8, node, right, { start: left.end, end: right.start }, left);
  }
}

/** Makes `a + b & 1` into `a + (b & 1)`, and takes brackets away. */
function* otherBrackets(code: Code, node: Node): Iterable<Edit> {
  const ends = (it: Node): [first: Node, last: Node] | undefined => {
    if (it.type === 'ConditionalExpression') return [it.test, it.alternate];
    return isOperation(it) ? [it.left, it.right] : undefined;
  };
  const around = (span: Span): Edit => code.edit('brackets', 1.5, span, '(', span, ')');
  const inner = (it: Node, side: 0 | 1): Node[] => {
    const next = it.extra?.parenthesized ? undefined : ends(it)?.[side];
    return next ? [next, ...inner(next, side)] : [];
  };
  const [first, last] = ends(node)!;
  for (const it of inner(first, 1)) yield around({ start: code.outer(it).start, end: node.end! });
  for (const it of inner(last, 0)) yield around({ start: node.start!, end: code.outer(it).end });
  for (const it of [first, last]) {
    if (it.extra?.parenthesized && ends(it)) yield code.edit('brackets', 2.2, code.outer(it), it);
  }
}

function* otherWords(code: Code, node: Node, parent: Node): Iterable<Edit> {
  const name = nameOf(node)!;
  const isProperty = isMember(parent) && isLabel(node, parent);
  if (!isProperty && parent.type !== 'NewExpression') return;
  const others = CONFUSED.filter((words) => words.includes(name)).flat();
  for (const other of new Set(others)) {
    if (other !== name) yield code.edit('word', 1.7, node, other);
  }
}
