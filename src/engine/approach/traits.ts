// What a piece of code does, as a set of traits that does not depend on the names in it.
import type { Function as FunctionNode, Node } from '@babel/types';
import { functionNames } from '../syntax/names';
import { findAll, isMember, nameOf, textOf, walk } from '../syntax/parse';
import { isFunction } from '../syntax/scopes';

const LOOPS = [
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'WhileStatement',
  'DoWhileStatement',
] as const;
const LOOPING_METHODS = ['forEach', 'every', 'some', 'reduce', 'filter', 'flatMap'];
/** Each of these is a trait, under the first name in its row. */
const TELLING_METHODS = [
  ['sort', 'toSorted'],
  ['includes', 'indexOf', 'lastIndexOf'],
  ['slice', 'substring', 'substr'],
  ['replace', 'replaceAll', 'match'],
  ...['max', 'min', 'split', 'join', 'delete', 'push', 'pop'].map((it) => [it]),
];

/** A hand-written heap has these in itself, and a library's is emptied as a queue is. */
const HEAP_PARTS = ['halving', 'queue', 'stack', 'pop', 'bits', '>>', 'cell-write', 'recurrence'];

export function traitsOf(root: Node, source: string): Set<string> {
  const code = new Code(root, source);
  const traits = new Set<string>();
  walk(root, (node, ancestors) => {
    for (const trait of code.traitsAt(node, ancestors)) if (trait) traits.add(trait);
  });
  if (traits.has('heap')) {
    for (const part of HEAP_PARTS) traits.delete(part);
    if (!code.recursesOutsideHeap()) traits.delete('recursion');
  }
  if (traits.has('union-find')) traits.delete('recursion');
  return traits;
}

type Trait = string | false | undefined;

class Code {
  private readonly functions = new Map<string, FunctionNode>();
  private readonly recursive = new Set<Node>();

  constructor(
    root: Node,
    private readonly source: string,
  ) {
    walk(root, (node, ancestors) => {
      if (!isFunction(node)) return;
      const [name] = functionNames(node, ancestors.at(-1));
      if (name) this.functions.set(name, node);
    });
    for (const fn of this.functions.values()) if (this.reaches(fn.body, fn)) this.recursive.add(fn);
  }

  recursesOutsideHeap(): boolean {
    return [...this.functions].some(
      ([name, it]) => !/heap|sift|bubble|sink|swim/i.test(name) && this.recursive.has(it),
    );
  }

  *traitsAt(node: Node, ancestors: readonly Node[]): Iterable<Trait> {
    const text = (part: Node): string => textOf(part, this.source).replace(/\s/g, '');
    if (this.recursive.has(node)) {
      yield* this.recursionTraits(node);
      yield this.recursive.size > 1 && 'two-recursions';
    }
    if (isLoop(node)) {
      yield `loops-${Math.min(3, ancestors.filter(isLoop).length + 1)}`;
      yield* this.loopTraits(node, ancestors);
    }
    if (node.type === 'NewExpression' || node.type === 'CallExpression') {
      const name = methodOf(node) ?? nameOf(node.callee) ?? '';
      yield !this.functions.has(name) && TELLING_METHODS.find((it) => it.includes(name))?.[0];
      if (node.type === 'NewExpression')
        yield (/heap|priority|^pq$/i.test(name) && 'heap') || (/Node$/.test(name) && 'new-node');
      if (name === 'Map' || name === 'Set') yield* ['hash', name];
      if (isTable(node)) {
        const outer = ancestors.find(isTable);
        yield /^\w*Array\((26|128|256)\)/.test(text(node).replace('new', ''))
          ? 'alphabet'
          : 'table';
        yield outer && !text(outer).startsWith(text(node)) && 'table-2d';
      }
    } else if (node.type === 'ObjectExpression' && node.properties.length === 0) {
      yield* ['hash', 'Map'];
    } else if (node.type === 'BinaryExpression') {
      const [left, right] = [text(node.left), text(node.right)];
      const isHalf = ['/2', '>>1', '>>>1'].includes(node.operator + right);
      yield (
        isHalf &&
        /^[\w.]+[+-][A-Za-z]/.test(left) &&
        ancestors.some((it) => isLoop(it) || this.recursive.has(it)) &&
        'halving'
      );
      const isChildIndex = /^\(?(2\*\w+|\w+\*2)\)?\+[12]$/.test(text(node));
      if (isChildIndex && /sift|heap|bubble/i.test(this.source)) yield* ['heap', 'own-heap'];
      const isOwnParent = (a: string, b: string): boolean =>
        a.endsWith(`[${b}]`) || a.endsWith(`.get(${b})`);
      yield (
        /^[!=]=/.test(node.operator) &&
        (isOwnParent(left, right) || isOwnParent(right, left)) &&
        ancestors.some((it) => it.type === 'WhileStatement' || this.recursive.has(it)) &&
        'union-find'
      );
      if (/^(\^|&|\||<<|>>>?)$/.test(node.operator) && !isHalf) yield* ['bits', node.operator];
      yield node.operator === '%' && '%';
    } else if (node.type === 'AssignmentExpression') {
      const { left, operator } = node;
      if (/^(\^|&|\||<<|>>>?)=$/.test(operator)) yield* ['bits', operator.slice(0, -1)];
      yield left.type === 'ArrayPattern' && text(left).includes('],') && 'cell-write';
      yield isMember(left) && !left.computed && left.object.type !== 'ThisExpression' && 'relink';
      const table = isMember(left) && left.computed && text(left).split('[')[0];
      yield table && 'cell-write';
      yield (
        table && text(node.right).replaceAll(text(left), '').includes(`${table}[`) && 'recurrence'
      );
    } else if (node.type === 'UnaryExpression' && node.operator === '-') {
      yield nameOf(node.argument) === 'Infinity' && 'open-range';
    } else if (isMember(node) && isMember(node.object) && !node.computed) {
      yield (
        nameOf(node.property) === 'next' && nameOf(node.object.property) === 'next' && 'two-links'
      );
    }
  }

  private *recursionTraits(fn: Node): Iterable<Trait> {
    const text = textOf(fn, this.source);
    yield 'recursion';
    yield /[\w$](\.(set|add)\(|\[[^=;\n]*\]\s*(\?\?)?=[^=])/.test(text) && 'marks';
    yield /\.(pop|delete)\(/.test(text) && 'undo';
    yield findAll(fn, ...LOOPS).some((loop) => this.reaches(loop, fn))
      ? 'recursion-in-loop'
      : 'recursion-in-line';
  }

  private *loopTraits(loop: Node, ancestors: readonly Node[]): Iterable<Trait> {
    const head = 'test' in loop ? loop.test : 'right' in loop ? loop.right : undefined;
    if (!head) return;
    const [test, text] = [head, loop].map((it) => textOf(it, this.source).replace(/\s/g, ''));
    const worklist =
      loop.type === 'ForOfStatement'
        ? /^[\w$.]+$/.exec(test)?.[0]
        : /([\w$]+)\.(length|size|isEmpty)/.exec(test)?.[1];
    const has = (...endings: string[]): boolean =>
      endings.some((it) => new RegExp(`\\b${worklist}${it}`).test(text));
    const isTaken =
      has('\\.(shift|dequeue|popFront)\\(', '=[^=]') ||
      (/isEmpty|size\(/.test(test) && has('\\.pop\\('));
    const isWalked =
      has('\\.push\\(') &&
      !has('\\.pop\\(') &&
      (loop.type === 'ForOfStatement' || /<[\w$]+\.length/.test(test));
    yield worklist && (isTaken || isWalked) && 'queue';
    yield (
      text.includes('.pop(') &&
      !isTaken &&
      !ancestors.some((it) => this.recursive.has(it)) &&
      'stack'
    );
    yield (
      loop.type === 'ForStatement' &&
      /--|-=/.test(loop.update ? textOf(loop.update, this.source) : '') &&
      'backwards'
    );
    const [, low, high] = /^([\w$]+)<=?([\w$]+)$/.exec(test) ?? [];
    const moves = (name: string, sign: string): boolean =>
      [name + sign + sign, sign + sign + name, `${name}${sign}=1`].some((it) => text.includes(it));
    yield low && moves(low, '+') && moves(high, '-') && 'two-ends';
  }

  /** Whether the code calls `target` or hands it on, itself or through other functions. */
  private reaches(code: Node, target: Node, seen = new Set<Node>()): boolean {
    return findAll(code, 'CallExpression').some((call) => {
      const isOwn = !isMember(call.callee) || call.callee.object.type === 'ThisExpression';
      const callbacks = [...LOOPING_METHODS, 'map'].includes(methodOf(call) ?? '')
        ? call.arguments
        : [];
      const names = [
        isOwn ? (methodOf(call) ?? nameOf(call.callee)) : undefined,
        ...callbacks.map(nameOf),
      ];
      return names.some((name) => {
        const called = this.functions.get(name ?? '');
        if (!called || seen.has(called)) return false;
        seen.add(called);
        return called === target || this.reaches(called, target, seen);
      });
    });
  }
}

function methodOf(call: Node): string | undefined {
  return 'callee' in call && isMember(call.callee) ? nameOf(call.callee.property) : undefined;
}

function isLoop(node: Node): boolean {
  return (
    (LOOPS as readonly string[]).includes(node.type) ||
    LOOPING_METHODS.includes(methodOf(node) ?? '')
  );
}

/** `new Array(n)`, a typed array, `Array.from({ length })`, or a call on one of them. */
function isTable(node: Node): boolean {
  if (node.type !== 'NewExpression' && node.type !== 'CallExpression') return false;
  if (!isMember(node.callee))
    return /Array$/.test(nameOf(node.callee) ?? '') && node.arguments.length > 0;
  return methodOf(node) === 'from' ? node.arguments.length === 2 : isTable(node.callee.object);
}
