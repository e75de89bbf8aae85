// Edits for code that says what it means in most languages, but not in JavaScript.
import type { Node } from '@babel/types';
import { isMember, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, methodOf, type Place, splice } from './code';
import type { Edit, Piece } from './edit';
import { isOperation } from './operators';
import { isValue, isWritten } from './values';

/** Makes an edit of the node at hand. */
type Fix = (cost: number, ...parts: (Piece | Node)[]) => Edit;

export const COMPARATORS = ['a - b', 'b - a', 'a[0] - b[0]', 'a[1] - b[1]', 'b[1] - a[1]'].map(
  (it) => `(a, b) => ${it}`,
);

export function* trapEdits(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const fix: Fix = (cost, ...parts) => code.edit('trap', cost, node, ...parts);
  if (node.type === 'CallExpression' || node.type === 'NewExpression')
    yield* calls(code, node, fix);
  if (isMember(node) && node.computed) yield* lookups(code, place, node, fix);
  if (node.type === 'BinaryExpression') yield* arithmetic(code, node, fix);
  if (node.type === 'AssignmentExpression') yield* assignments(code, node, fix);
  if (node.type === 'ObjectExpression' && node.properties.length === 0) {
    yield fix(2.2, 'Object.create(null)');
    for (const seed of ['1', '-1']) yield code.edit('constant', 1.7, node, `{ 0: ${seed} }`);
  }
  if (node.type === 'TemplateLiteral') {
    // With nothing between its parts, a key reads the same for 1, 11 and for 11, 1.
    const gaps = node.quasis.slice(1, -1).filter(({ value }) => value.raw === '');
    const splices = gaps.map(({ start }) => splice({ start: start!, end: start! + 1 }, ',$'));
    if (gaps.length > 0) yield { ...fix(1, node), splices, key: 'separate the parts of a key' };
  }
  if (node.type === 'RegExpLiteral') {
    for (const flag of 'gi') if (!node.flags.includes(flag)) yield fix(1.3, node, flag);
  }
  yield* statements(code, node);
  if (!isValue(place) || isWritten(place) || node.type.endsWith('Literal')) return;
  yield* isTested(place) ? truthiness(code, place, fix) : conversions(code, place, fix);
}

/** Whether only its truth matters. */
function isTested({ node, parent }: Place): boolean {
  const holder = parent!.node;
  if (holder.type === 'UnaryExpression') return holder.operator === '!';
  if (holder.type === 'LogicalExpression') return isTested(parent!);
  return 'test' in holder && holder.test === node && holder.type !== 'SwitchCase';
}

function* calls(
  code: Code,
  node: Extract<Node, { type: 'CallExpression' | 'NewExpression' }>,
  fix: Fix,
): Iterable<Edit> {
  const { callee, arguments: args } = node;
  const [first] = args;
  if (nameOf(callee) === 'Array' && args.length === 1) {
    for (const filler of ['0', 'false']) yield fix(1.7, node, `.fill(${filler})`);
  }
  if (/^(Min|Max)?PriorityQueue$/.test(nameOf(callee) ?? '') && args.length === 0) {
    for (const index of [0, 1]) yield fix(2.4, 'new ', callee, `((item) => item[${index}])`);
  }
  if (!isMember(callee)) return;
  const receiver = code.outer(callee.object);
  const method = methodOf(node);
  const tail = { start: callee.property.end!, end: node.end! };
  if (method === 'sort' || method === 'toSorted') {
    for (const it of COMPARATORS) yield code.edit('trap', first ? 2.1 : 1.1, tail, `(${it})`);
  }
  if (method === 'fill' && first && !first.type.endsWith('Literal')) {
    yield fix(1.1, receiver, '.fill(0).map(() => ', first, ')');
  }
  if (method === 'join' || method === 'split') {
    // Numbers that are joined with nothing between them make a key that two lists can share.
    const isKey = method === 'join' && first?.type === 'StringLiteral' && first.value === '';
    for (const it of ["''", "','", "' '"])
      yield code.edit('trap', isKey ? 1 : first ? 2.2 : 1.4, tail, `(${it})`);
  }
  if (method === 'map' && nameOf(first) === 'parseInt')
    yield code.edit('trap', 1.1, first, 'Number');
  if (method === 'push' && first && code.mayBe(first, 'array')) {
    yield code.edit(
      'trap',
      2.2,
      first,
      ...(first.type === 'SpreadElement' ? [first.argument] : ['...', first]),
    );
  }
  if ((method === 'max' || method === 'min') && args.length === 1)
    yield code.edit('trap', 1.2, first, '...', first);
  if (method === 'splice' && args.length === 1) yield code.edit('trap', 1.6, first, first, ', 1');
  if (method === 'pop' || method === 'shift')
    yield fix(2.4, receiver, method === 'pop' ? '.at(-1)' : '[0]');
  if (/^(reverse|sort|slice|trim|toLowerCase|filter)$/.test(method ?? '')) yield fix(2.8, receiver);
  if (/^(floor|ceil|abs|trunc|round)$/.test(method ?? '') && first) yield fix(2.8, '(', first, ')');
}

function* lookups(
  code: Code,
  place: Place,
  node: Extract<Node, { computed: boolean; object: Node }>,
  fix: Fix,
): Iterable<Edit> {
  const { property } = node;
  const object = code.outer(node.object);
  if (isWritten(place)) return;
  if (code.text(property).startsWith('-')) yield fix(1.1, object, '.at(', property, ')');
  if (code.is(node.object, 'map')) yield fix(1.2, object, '.get(', property, ')');
  if (code.is(node.object, 'set') || methodOf(node.object))
    yield fix(1.5, '[...', object, '][', property, ']');
  if (code.is(node.object, 'string')) yield fix(2.2, object, '.charCodeAt(', property, ')');
  if (code.text(property) === '0') yield fix(2.3, object, '.at(-1)');
  else if (/length - 1$/.test(code.text(property))) yield code.edit('variable', 2.3, property, '0');
}

function* arithmetic(
  code: Code,
  node: Extract<Node, { type: 'BinaryExpression' }>,
  fix: Fix,
): Iterable<Edit> {
  const [left, right] = [code.outer(node.left), code.outer(node.right)];
  const { operator } = node;
  if (operator === '/') {
    for (const [index, name] of ['floor', 'trunc', 'ceil'].entries()) {
      yield fix(1.1 + index / 10, `Math.${name}(`, node, ')');
    }
  }
  if (/^>>>?$/.test(operator) && code.text(node.right) === '1')
    yield fix(1.3, 'Math.floor((', node.left, ') / 2)');
  if (operator === '%') yield fix(2.2, '((', node, ') + ', right, ') % ', right);
  if (operator === '-') yield fix(2.2, 'Math.abs(', node, ')');
  if (operator === '-' && code.is(node.left, 'string')) {
    yield fix(1.3, left, '.charCodeAt(0) - ', right, '.charCodeAt(0)');
  }
  if (operator === '+' && code.is(node.left, 'array')) yield fix(1.5, left, '.concat(', right, ')');
  if (operator === '+' && code.is(node, 'string')) yield fix(2.4, left, " + ',' + ", right);
  if (operator === 'in') {
    for (const name of ['includes', 'has']) yield fix(1.3, right, `.${name}(`, left, ')');
  }
  if (/^[<>]$/.test(operator)) yield fix(2.6, left, ' - ', right);
  if (/^[<>]=?$/.test(operator) && isOperation(node.left) && /^[<>]=?$/.test(node.left.operator)) {
    yield fix(1.2, left, ' && ', code.outer(node.left.right), ` ${operator} `, right);
  }
  if (/^[!=]==?$/.test(operator) && code.is(node.left, 'array')) {
    const isEmpty = code.text(node.right) === '[]';
    if (isEmpty) yield fix(1.2, left, `.length ${operator} 0`);
    else yield fix(1.4, left, `.join() ${operator} `, right, '.join()');
  }
}

function* assignments(
  code: Code,
  { left, right, operator }: Extract<Node, { type: 'AssignmentExpression' }>,
  fix: Fix,
): Iterable<Edit> {
  if (operator === '/=') yield fix(1.2, left, ' = Math.floor(', left, ' / ', right, ')');
  if (operator === '+=') {
    yield fix(1.8, left, ' = (', left, ' ?? 0) + ', right);
    if (code.is(left, 'string')) yield fix(2.1, left, ' = ', code.outer(right), ' + ', left);
  }
  if (operator !== '=') return;
  if (left.type === 'Identifier' && code.is(left, 'array')) {
    yield fix(2, left, '.splice(0, Infinity, ...', code.outer(right), ')');
  }
  if (isMember(left) && left.computed && code.is(left.object, 'map')) {
    yield fix(1.2, left.object, '.set(', left.property, ', ', right, ')');
  }
}

function* statements(code: Code, node: Node): Iterable<Edit> {
  const { source } = code;
  const keyword = (word: string, from: number, cost: number, text: string): Edit => {
    const start = source.indexOf(word, from);
    return code.edit('trap', cost, { start, end: start + word.length }, text);
  };
  if (node.type === 'ForInStatement') {
    yield keyword('in', node.left.end!, 1.1, 'of');
    // Its indexes are strings.
    const index = code.namesIn(node.left)[0];
    const head = { start: node.left.start!, end: node.right.end! };
    yield code.edit(
      'trap',
      1.1,
      head,
      `let ${index} = 0; ${index} < `,
      node.right,
      `.length; ${index}++`,
    );
  }
  if (node.type === 'ForOfStatement') yield keyword('of', node.left.end!, 2, 'in');
  if (node.type === 'VariableDeclaration') {
    if (node.kind !== 'let')
      yield keyword(node.kind, node.start!, node.kind === 'var' ? 2.2 : 1.9, 'let');
    // It may hide a variable that it was meant to set.
    const [{ id, init }] = node.declarations;
    if (init)
      yield code.edit('trap', 2.3, { start: node.start!, end: init.start! }, `${code.text(id)} = `);
    else if (id.type === 'Identifier' && node.declarations.length === 1) {
      for (const value of ['0', '1', 'null', "''", '[]', 'Infinity', '-Infinity']) {
        yield code.edit('constant', 1.8, node, `${node.kind} ${id.name} = ${value};`);
      }
    }
  }
  if (node.type === 'ForStatement' && node.init?.type === 'AssignmentExpression') {
    yield code.edit('trap', 1.5, node.init, 'let ', node.init);
  }
  if (node.type === 'ForStatement' && node.init && node.test?.type === 'BinaryExpression') {
    // The bound is read again on every turn, while the body changes it.
    const bound = node.test.right;
    const head = { start: node.init.start!, end: bound.end! };
    const between = { start: node.init.end!, end: bound.start! };
    if (/length|size/.test(code.text(bound))) {
      yield code.edit('trap', 2, head, node.init, ', limit = ', bound, between, 'limit');
    }
  }
  if (node.type === 'UpdateExpression' && isMember(node.argument)) {
    const { argument, operator } = node;
    yield code.edit('trap', 1.7, node, argument, ' = (', argument, ` ?? 0) ${operator[0]} 1`);
  }
  if (node.type === 'ExpressionStatement') {
    const { expression } = node;
    if (expression.type === 'AssignmentExpression' && expression.left.type === 'Identifier') {
      yield code.edit('trap', 2.4, expression, 'let ', expression);
    }
    // A result that is thrown away, as that of `s.slice(1)`.
    if (expression.type === 'CallExpression' && !code.isProcedureCall(expression)) {
      const targets = [
        isMember(expression.callee) && expression.callee.object,
        ...expression.arguments,
      ];
      for (const it of targets) {
        if (it && (it.type === 'Identifier' || isMember(it))) {
          yield code.edit('trap', 2.1, expression, `${code.text(it)} = `, expression);
        }
      }
    }
  }
  // A line that starts with a bracket carries on the line before.
  const head = isMember(node) ? node.object : node.type === 'CallExpression' && node.callee;
  const gap = head && /^\s*\n\s*[[(]/.exec(source.slice(head.end!, node.end!));
  if (gap) {
    const end = head.end! + gap[0].length;
    yield code.edit('trap', 1, { start: end - 1, end }, `;${source[end - 1]}`);
  }
  if (node.type === 'ReturnStatement' && !node.argument && source[node.end!] === '\n') {
    const end = node.end! + source.slice(node.end!).search(/\S/);
    yield code.edit('trap', 1.5, { start: node.start!, end }, 'return ');
  }
}

/** 0 and '' are false, and [] and -1 are true. */
function* truthiness(code: Code, place: Place, fix: Fix): Iterable<Edit> {
  const { node } = place;
  const parent = place.parent!.node;
  if (isOperation(node) || node.type === 'UnaryExpression') return;
  const test = (cost: number, ifTrue: string, ifFalse: string): Edit =>
    parent.type === 'UnaryExpression'
      ? code.edit('trap', cost, parent, node, ifFalse)
      : fix(cost, node, ifTrue);
  if (parent.type !== 'UnaryExpression') yield code.edit('operator', 1.9, node, '!', node);
  if (code.is(node, 'boolean') && !isMember(node) && !methodOf(node)) return;
  yield test(1.4, ' !== undefined', ' === undefined');
  yield test(1.5, ' !== null', ' === null');
  if (code.mayBe(node, 'number')) yield test(1.7, ' >= 0', ' < 0');
  if (code.mayBe(node, 'number')) yield test(1.9, ' > 0', ' <= 0');
  if (code.is(node, 'string')) yield test(1.7, " === '1'", " === '0'");
  if (code.is(node, 'array')) yield test(1.3, '.length > 0', '.length === 0');
  if (code.is(node, 'set') || code.is(node, 'map')) yield test(1.3, '.size > 0', '.size === 0');
  if (isMember(node) && code.mayBe(node, 'function')) yield fix(1.5, node, '()');
}

function* conversions(code: Code, place: Place, fix: Fix): Iterable<Edit> {
  const { node } = place;
  const parent = place.parent!.node;
  if (/^(Update|Assignment|Object|Array)Expression$/.test(node.type)) return;
  const own =
    isOperation(node) || node.type === 'ConditionalExpression' ? ['(', node, ')'] : [node];
  const isReturned = parent.type === 'ReturnStatement' || isFunction(parent);
  if (isMember(parent) && parent.object === node) {
    const isChanged = /^(sort|reverse|splice)$/.test(nameOf(parent.property) ?? '');
    if (isChanged) yield fix(1.7, '[...', node, ']');
    if (code.mayBe(node, 'object') || isMember(node)) {
      const dot = { start: code.outer(node).end, end: parent.property.start! };
      yield code.edit('trap', 2.5, dot, parent.computed ? '?.[' : '?.');
    }
    return;
  }
  const isPassed = 'arguments' in parent || !isOperation(parent);
  if (code.mayBe(node, 'array') && isPassed) {
    yield fix(code.is(node, 'array') ? 1.5 : 2.5, '[...', node, ']');
    yield fix(2, ...own, ".join('')");
    yield fix(2.1, ...own, '.join()');
    yield fix(2.3, ...own, '.map(Number)');
    yield fix(2.3, ...own, '.map((row) => [...row])');
    if (isReturned) yield fix(2.3, ...own, '.reverse()');
    if (isReturned) yield fix(2.6, ...own, '.length');
  }
  if (code.is(node, 'set') || code.is(node, 'map')) {
    yield fix(1.8, '[...', node, ']');
    yield fix(1.9, '[...', node, '.values()]');
    yield fix(2.2, code.is(node, 'set') ? 'new Set(' : 'new Map(', node, ')');
  }
  if (code.is(node, 'string')) {
    yield fix(1.7, 'Number(', node, ')');
    yield fix(2.6, ...own, '.toLowerCase()');
    yield fix(2.7, ...own, '.trim()');
  } else if (code.mayBe(node, 'number')) {
    if (isMember(node) || methodOf(node)) yield fix(1.9, '(', node, ' ?? 0)');
    if (isMember(node) || methodOf(node)) yield fix(2.7, '(', node, ' ?? Infinity)');
    if (!code.is(node, 'number')) yield fix(2, 'Number(', node, ')');
    yield fix(isPassed ? 2.8 : 3.2, 'String(', node, ')');
    if (isReturned) yield fix(2, ...own, ' >>> 0');
    if (isReturned || isOperation(node)) yield fix(2.4, ...own, ' | 0');
  }
  if (isMember(node) && code.is(node, 'function')) yield fix(1.5, node, '()');
}
