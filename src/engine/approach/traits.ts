// What a piece of code does, as a set of traits that does not depend on the names in it.
import type { Node } from '@babel/types';
import { findAll, isMember, nameOf, textOf, walk } from '../syntax/parse';

const LOOPS = [
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
  'WhileStatement',
  'DoWhileStatement',
] as const;
const LOOPING_METHODS = ['forEach', 'every', 'some', 'reduce', 'filter', 'flatMap'];
const TELLING_METHODS: Record<string, string> = {
  ...Object.fromEntries(
    ['max', 'min', 'abs', 'reverse', 'split', 'join', 'splice', 'delete', 'push', 'pop'].map(
      (it) => [it, it],
    ),
  ),
  ...Object.fromEntries(['includes', 'indexOf', 'lastIndexOf'].map((it) => [it, 'scan'])),
  ...Object.fromEntries(['slice', 'substring', 'substr'].map((it) => [it, 'slice'])),
  ...Object.fromEntries(['replace', 'replaceAll', 'match'].map((it) => [it, 'replace'])),
  sort: 'sort',
  toSorted: 'sort',
  toReversed: 'reverse',
  charCodeAt: 'letter-codes',
  toString: 'text',
};

/** A hand-written heap has these in itself, and a library's is emptied as a queue is. */
const HEAP_PARTS = [
  'halving',
  'two-halvings',
  'queue',
  'stack',
  'pop',
  'bits',
  '>>',
  'cell-write',
  'recurrence',
];

export function traitsOf(root: Node, source: string): Set<string> {
  const code = new Code(root, source);
  const traits = new Set<string>();
  walk(root, (node, ancestors) => {
    for (const trait of code.traitsAt(node, ancestors)) {
      if (trait === 'halving' && traits.has(trait)) traits.add('two-halvings');
      if (trait) traits.add(trait);
    }
  });
  if (traits.has('heap')) {
    for (const part of HEAP_PARTS) traits.delete(part);
    if (!code.recursesOutsideHeap()) traits.delete('recursion');
  }
  if (traits.has('union-find')) for (const part of ['recursion', 'memo']) traits.delete(part);
  return traits;
}

type Trait = string | false | undefined;

class Code {
  private readonly functions = new Map<string, Node>();
  private readonly recursive = new Map<Node, boolean>();

  constructor(
    root: Node,
    private readonly source: string,
  ) {
    walk(root, (node, ancestors) => {
      const name = isFunction(node) && functionName(node, ancestors.at(-1));
      if (name) this.functions.set(name, node);
    });
  }

  recursesOutsideHeap(): boolean {
    return [...this.functions].some(
      ([name, it]) => !/heap|sift|bubble|sink|swim/i.test(name) && this.callsItself(it),
    );
  }

  *traitsAt(node: Node, ancestors: readonly Node[]): Iterable<Trait> {
    const text = (part: Node): string => textOf(part, this.source).replace(/\s/g, '');
    if (this.callsItself(node)) {
      yield* this.recursionTraits(node);
      yield (
        [...this.functions.values()].some((it) => it !== node && this.callsItself(it)) &&
        'two-recursions'
      );
    }
    if (isLoop(node)) {
      yield `loops-${Math.min(3, ancestors.filter(isLoop).length + 1)}`;
      yield* this.loopTraits(node, ancestors);
    }
    if (node.type === 'NewExpression' || node.type === 'CallExpression') {
      const name = methodOf(node) ?? nameOf(node.callee) ?? '';
      yield (
        Object.hasOwn(TELLING_METHODS, name) && !this.functions.has(name) && TELLING_METHODS[name]
      );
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
        ancestors.some((it) => isLoop(it) || this.callsItself(it)) &&
        'halving'
      );
      const isChildIndex = /^\(?(2\*\w+|\w+\*2)\)?\+[12]$/.test(text(node));
      if (isChildIndex && /sift|heap|bubble/i.test(this.source)) yield* ['heap', 'own-heap'];
      const isOwnParent = (a: string, b: string): boolean =>
        a.endsWith(`[${b}]`) || a.endsWith(`.get(${b})`);
      yield (
        /^[!=]=/.test(node.operator) &&
        (isOwnParent(left, right) || isOwnParent(right, left)) &&
        ancestors.some((it) => it.type === 'WhileStatement' || this.callsItself(it)) &&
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
    } else if (node.type === 'UpdateExpression' && isMember(node.argument)) {
      yield node.argument.computed && `cell${node.operator}`;
    } else if (isMember(node) && isMember(node.object) && !node.computed) {
      yield (
        nameOf(node.property) === 'next' && nameOf(node.object.property) === 'next' && 'two-links'
      );
    }
  }

  private *recursionTraits(fn: Node): Iterable<Trait> {
    const text = textOf(fn, this.source);
    const filled = [
      ...text.matchAll(/([\w$]+)(?:\.(?:set|add)\(|\[[^=;\n]*\]\s*(?:\?\?)?=[^=])/g),
    ].map(([, name]) => name);
    const returned = findAll(fn, 'ReturnStatement').map((it) => textOf(it, this.source));
    yield 'recursion';
    yield filled.length > 0 && 'marks';
    yield (
      filled.some((name) =>
        returned.some(
          (it) => it.replace('this.', '').match(/^return\s*\(?([\w$]+)(?:\[|\.get)/)?.[1] === name,
        ),
      ) && 'memo'
    );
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
      text.includes('.pop(') && !isTaken && !ancestors.some((it) => this.callsItself(it)) && 'stack'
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

  private callsItself(fn: Node): boolean {
    if (!isFunction(fn)) return false;
    if (!this.recursive.has(fn))
      this.recursive.set(fn, this.reaches((fn as { body: Node }).body, fn));
    return this.recursive.get(fn)!;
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

function isFunction({ type }: Node): boolean {
  return /^(Arrow)?Function(Declaration|Expression)$|^(Class|Object)Method$/.test(type);
}

function functionName(fn: Node, parent?: Node): string | undefined {
  const named = [fn, parent].map(
    (it) => (it && nameOf('id' in it ? it.id : undefined)) || (it && 'key' in it && nameOf(it.key)),
  );
  return named.find((name) => typeof name === 'string');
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
