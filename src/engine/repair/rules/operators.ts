// Rules that change one token, or one pair of brackets.
import type { Function as FunctionNode, Node } from '@babel/types';
import { isMember } from '../../syntax/parse';
import { type Code, isLabel, isLoop, isOperation, loopAround } from './code';
import { type Change, rarer, type Span } from './edit';
import { type Rule, rule } from './rule';
import { isTested } from './spots';
import { after, statementsOf } from './statements';

/** Each row has an operator, and then what may have been meant by it. */
function operatorRule(name: string, cost: number, rows: string[]): Rule {
  const table = new Map(rows.map((row) => row.split(' ')).map(([from, ...to]) => [from, to]));
  return rule({
    name,
    cost,
    on: ['BinaryExpression', 'LogicalExpression', 'AssignmentExpression'],
    changes({ node: { operator, left, right } }, code) {
      const isCalculable =
        (['number', 'string', 'boolean'] as const).some((it) => code.mayBe(right, it)) &&
        !/^(Object|New)/.test(right.type) &&
        !(left.type === 'Identifier' && code.namesIn(right).includes(left.name));
      const fits = (it: string): boolean =>
        operator !== '=' || (it === '??=' ? isMember(left) && !isCalculable : isCalculable);
      const token = code.word(operator, code.outer(left).end);
      return (table.get(operator) ?? [])
        .filter((it) => fits(it) && !(it === '*' && code.text(right) === '1'))
        .map((it) => code.replace(token, it));
    },
  });
}

/** Names that people take for one another. */
const CONFUSED = [
  'min max',
  'floor ceil trunc round',
  'push unshift',
  'pop shift',
  'slice splice',
  'slice substring substr',
  'some every',
  'some find',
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

export const OPERATOR_RULES = [
  operatorRule('loosen or tighten a bound', 1, ['< <=', '<= <', '> >=', '>= >']),
  operatorRule('exchange and with or', 1.3, ['&& ||', '|| &&']),
  operatorRule('the opposite operator', 1.55, [
    ...['< >', '<= >=', '> <', '>= <=', '=== !==', '!== ===', '== !=', '!= =='],
    ...['+ -', '- +', '+= = -=', '-= +=', '= += ??=', '>> >>>', '>>= >>>='],
  ]),
  operatorRule('a related operator', 2, [
    ...[
      '< >= !==',
      '<= >',
      '> <= !==',
      '>= <',
      '=== <= >=',
      '== === <= >=',
      '!== < >',
      '!= !== < >',
    ],
    ...['+ *', '* +', '/ %', '% /', '& | ^', '| & ^', '^ | & **', '<< >>', '>> <<', '>>> >> <<'],
    ...['-= =', '*= += =', '|= &= ^= =', '&= |= =', '^= |= =', '<<= >>=', '>>= <<='],
  ]),
  rule({
    name: 'exchange = with ===',
    cost: 1.2,
    on: ['BinaryExpression', 'AssignmentExpression'],
    *changes({ node: { operator, left }, parent }, code) {
      const token = code.word(operator, code.outer(left).end);
      if (operator === '=' && 'test' in parent!.node) yield code.replace(token, '===');
      if (parent!.node.type !== 'ExpressionStatement') return;
      if (operator.startsWith('==')) yield code.replace(token, '=');
    },
  }),
  rule({
    name: 'another step',
    cost: 1.5,
    on: ['UpdateExpression'],
    *changes({ node, parent }, code) {
      const { argument, operator, prefix } = node;
      const other = operator === '++' ? '--' : '++';
      yield code.replace(node, ...(prefix ? [other, argument] : [argument, other]));
      if (/^(ExpressionStatement|ForStatement)$/.test(parent!.node.type)) {
        return yield rarer(1.1, code.replace(node, argument, ` ${operator[0]}= 2`));
      }
      yield code.replace(node, ...(prefix ? [argument, operator] : [operator, argument]));
      yield rarer(0.3, code.replace(node, argument, ` ${operator[0]} 1`));
      yield rarer(0.9, code.replace(node, argument));
    },
  }),
  rule({
    name: 'add or drop a negation',
    cost: 1.8,
    *changes(spot, code) {
      const { node, parent } = spot;
      if (node.type === 'UnaryExpression') yield code.replace(node, code.outer(node.argument));
      else if (parent && /Identifier|Member|Call/.test(node.type) && isTested(spot)) {
        if (parent.node.type !== 'UnaryExpression') yield rarer(0.1, code.replace(node, '!', node));
      }
    },
  }),
  rule({
    name: 'a name that is easily confused',
    cost: 1.7,
    cures: ['length-or-size', 'missing-method'],
    isNudge: true,
    on: ['Identifier'],
    changes({ node, parent }, code) {
      const holder = parent!.node;
      if (!(isMember(holder) && isLabel(node, holder)) && holder.type !== 'NewExpression')
        return [];
      const others = CONFUSED.filter((words) => words.includes(node.name)).flat();
      // To add at the front more often hides a missing sort than it was meant.
      return others
        .filter((it) => it !== node.name)
        .map((it) => rarer(it === 'unshift' ? 0.2 : 0, code.replace(node, it)));
    },
  }),
  rule({
    name: 'another jump',
    cost: 1.6,
    on: ['BreakStatement', 'ContinueStatement', 'ReturnStatement'],
    *changes(spot, code) {
      const { node, owner } = spot;
      if (node.type !== 'ReturnStatement') {
        yield code.replace(node, node.type === 'BreakStatement' ? 'continue;' : 'break;');
        for (const it of owner ? code.earlyReturnsOf(owner) : [])
          yield rarer(it === 'return false' ? 0.2 : 0.6, code.replace(node, `${it};`));
      } else if (owner && loopAround(spot)) {
        for (const it of ['continue;', 'break;'])
          yield rarer(node.argument ? 0.9 : 0.2, code.replace(node, it));
        // The answer was given too early: it belongs after the loop, where there is none yet.
        const last = statementsOf((owner as FunctionNode).body)!.at(-1)!;
        const change = code.replace(node, 'continue;');
        if (node.argument && isLoop(last))
          yield rarer(0.6, {
            ...change,
            splices: [...change.splices, after(code, last, code.text(node))],
          });
      }
    },
  }),
  rule({
    name: 'other brackets',
    cost: 1.5,
    isBlind: true,
    on: ['BinaryExpression', 'LogicalExpression', 'ConditionalExpression'],
    changes: ({ node }, code) => otherBrackets(code, node),
  }),
];

/** Makes `a + b & 1` into `a + (b & 1)`, and takes brackets away. */
function* otherBrackets(code: Code, node: Node): Iterable<Change> {
  const ends = (it: Node): [first: Node, last: Node] | undefined => {
    if (it.type === 'ConditionalExpression') return [it.test, it.alternate];
    return isOperation(it) ? [it.left, it.right] : undefined;
  };
  const around = (span: Span): Change => code.replace(span, '(', span, ')');
  const [first, last] = ends(node)!;
  // Nobody means `x === (1 || x === 2)`.
  const joinsTests =
    node.type === 'LogicalExpression' &&
    (node.operator === '&&' || (isOperation(first) && isOperation(last)));
  const inner = (it: Node, side: 0 | 1): Node[] => {
    const isWhole = it.extra?.parenthesized || (joinsTests && it.type === 'BinaryExpression');
    const next = isWhole ? undefined : ends(it)?.[side];
    return next ? [next, ...inner(next, side)] : [];
  };
  for (const it of inner(first, 1)) yield around({ start: code.outer(it).start, end: node.end! });
  for (const it of inner(last, 0)) yield around({ start: node.start!, end: code.outer(it).end });
  for (const it of [first, last]) {
    if (it.extra?.parenthesized && ends(it)) yield rarer(0.7, code.replace(code.outer(it), it));
  }
}
