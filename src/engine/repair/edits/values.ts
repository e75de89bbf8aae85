// Edits that put another value in a value's place: a constant, a variable, or one more or less.
import type { Node } from '@babel/types';
import { isMember, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { agree, type Code, isField, isLabel, methodOf, type Place, splice } from './code';
import type { Edit, Piece } from './edit';
import { isOperation } from './operators';

export function* valueEdits(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  yield* swaps(code, place);
  yield* otherCallees(code, node);
  if (!isValue(place)) return;
  if (isConstant(code, node)) {
    if (!isConstant(code, place.parent!.node)) yield* otherConstants(code, place);
    return;
  }
  if (node.type === 'Identifier' || isMember(node)) yield* otherVariables(code, place);
  if (isWritten(place)) return;
  yield* lookupsBy(code, place);
  if (code.mayBe(node, 'number')) yield* offsets(code, place);
  if (isStored(place)) yield* otherStoredValues(code, place);
  if (node.type === 'ArrayExpression' && node.elements.length === 0 && isStored(place)) {
    const variables = code.termsAt(place).filter(({ isVariable }) => isVariable);
    for (const item of ['0', '1', '-1', '[]', "''", ...variables.map(({ text }) => text)]) {
      yield code.edit('constant', 2.6, node, `[${item}]`);
    }
  }
}

/** An expression that is read or written, rather than declared or called. */
export function isValue({ node, parent: outer }: Place): boolean {
  const parent = outer?.node;
  if (!parent || !/Expression$|Literal$|^Identifier$/.test(node.type)) return false;
  if (isFunction(node) || node.type === 'ThisExpression' || isLabel(node, parent)) return false;
  if (('id' in parent && parent.id === node) || ('callee' in parent && parent.callee === node)) {
    return false;
  }
  if (isFunction(parent) && parent.body !== node) return false;
  if (/^(Math|Number|Object|Array|String|JSON)$/.test(nameOf(node) ?? '')) return false;
  if (parent.type === 'AssignmentPattern') return parent.right === node;
  if (parent.type === 'ArrayPattern') return outer.parent!.node.type === 'AssignmentExpression';
  return !/^(ExpressionStatement|RestElement)$/.test(parent.type);
}

export function isWritten({ node, parent: outer }: Place): boolean {
  const parent = outer!.node;
  if (parent.type === 'UpdateExpression' || parent.type === 'ArrayPattern') return true;
  return parent.type === 'AssignmentExpression' && parent.left === node;
}

/** The whole of what is assigned, returned or filled in. */
function isStored({ node, parent: outer }: Place): boolean {
  const parent = outer!.node;
  if (parent.type === 'AssignmentExpression') return parent.right === node;
  if (parent.type === 'ObjectProperty') return !parent.shorthand;
  const isHolder = /^(VariableDeclarator|ReturnStatement|Class\w*Property|AssignmentPattern)$/;
  return isHolder.test(parent.type) || methodOf(parent) === 'fill';
}

function isConstant(code: Code, node: Node): boolean {
  if (/^(String|Boolean|Null)Literal$/.test(node.type)) return true;
  const number = /^-?(\d[\w.]*|Infinity|undefined|Number\.[A-Z_]+)$/;
  return (
    node.end! - node.start! < 30 &&
    node.type !== 'ExpressionStatement' &&
    number.test(code.text(node))
  );
}

function* otherConstants(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const old = code.text(node);
  const choices = new Map<string, number>([[old, 0]]);
  const offer = (cost: number, ...texts: (string | number)[]): void => {
    for (const text of texts.map(String)) if (!choices.has(text)) choices.set(text, cost);
  };
  const holder = place.parent!.node;
  const isStart =
    isStored(place) || holder.type === 'ArrayExpression' || code.calledBy(holder) !== undefined;
  const terms = code.termsAt(place);
  const literals = (type: 'NumericLiteral' | 'StringLiteral'): string[] =>
    code.all(type).map((it) => code.text(it));

  if (node.type === 'BooleanLiteral') offer(1.4, String(!node.value));
  else if (node.type === 'StringLiteral') {
    if (/^\d+$/.test(node.value)) offer(1.5, node.value);
    offer(2.2, ...literals('StringLiteral'), "''", "' '", "','");
    offer(2.2, ...[old.toLowerCase(), old.toUpperCase()]);
  } else if (old === 'null' || old === 'undefined') offer(1.9, 'null', 'undefined');
  else {
    const value = Number(old.replaceAll('_', ''));
    // Most things start at 0, so that is more often what was meant than what was not.
    if (Number.isFinite(value))
      offer(isStart ? (value === 0 ? 1.4 : 1.3) : 1.6, value + 1, value - 1);
    if (isStart || !Number.isFinite(value)) offer(1.6, 'Infinity', '-Infinity', 0);
    offer(2, 0, 1, -1);
    if (Number.isFinite(value)) offer(2.4, ...literals('NumericLiteral'), -value, value + 2);
    if (value === 65 || value === 97) offer(1.8, 65, 97);
    if (value >= 0 && value <= 9) offer(2.1, `'${value}'`);
  }
  const isNothing = old === 'null' || old === 'undefined';
  const kinds = isNothing ? (['object'] as const) : code.kindsOf(node);
  for (const { text, isVariable } of terms.filter((it) => agree(it.kinds, [...kinds]))) {
    if (isStart || isVariable) offer((isStart ? 2.2 : 2.8) + (isVariable ? 0 : 0.1), text);
    if (isStart && kinds[0] === 'number') offer(2.7, `${text} - 1`, `${text} + 1`);
  }
  if (isStart) {
    const arrays = terms.filter((it) => it.isVariable && it.kinds.includes('array'));
    offer(2.1, ...arrays.map(({ text }) => `${text}[0]`));
    offer(2.3, ...arrays.map(({ text }) => `${text}[0][0]`));
    offer(2.8, ...arrays.map(({ text }) => `${text}[0][1]`));
    offer(2.8, 0, 'null', '[]', '[[]]', "''", 'true', 'false');
  }
  choices.delete(old);
  const isOperand = isOperation(place.parent!.node);
  for (const [text, cost] of choices) {
    const isUgly =
      isOperand &&
      text.startsWith('-') &&
      /^[-+]$/.test((place.parent!.node as { operator: string }).operator);
    if (!isUgly)
      yield code.edit(
        /^[a-z]/.test(text) && !/^(true|false|null)$/.test(text) ? 'variable' : 'constant',
        cost,
        node,
        text,
      );
  }
}

function* otherVariables(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const parent = place.parent!.node;
  const old = code.text(node);
  const kinds = code.kindsOf(node);
  const isName = node.type === 'Identifier' || isField(node);
  const isReceiver = isMember(parent) && parent.object === node;
  const written = isWritten(place);
  const terms = code.termsAt(place).filter(({ text }) => text !== old);

  for (const { text, kinds: theirs, isVariable, isConstant } of terms) {
    if (written && isConstant) continue;
    // `i` for `nums[i]`, `node` for `node.val`, or the other way round, whatever their kinds.
    const isPart =
      [`${old}.`, `${old}[`].some((it) => text.startsWith(it)) || text.endsWith(`[${old}]`);
    const isWhole =
      isMember(node) && [node.object, node.property].some((it) => code.text(it) === text);
    if ((isPart && (!isReceiver || agree(kinds, theirs))) || isWhole)
      yield code.edit('variable', 2.2, node, text);
    else if (!agree(kinds, theirs)) {
      if (isName && isVariable && !isReceiver) yield code.edit('variable', 3.3, node, text);
    } else if (isName) yield code.edit('variable', isVariable ? 1.9 : 2.7, node, text);
    else yield code.edit('variable', isVariable ? 2.6 : 2.8, node, text);
  }
  if (isMember(node) && !node.computed && !isName) {
    const holder = `${code.text(node.object)}.`;
    for (const { text } of terms.filter((it) => it.text.startsWith(holder))) {
      yield code.edit('variable', 2.1, node.property, text.slice(holder.length));
    }
  }
  if (!isName) return;
  if (code.is(node, 'array') && isReceiver && old + '.length' === code.text(parent)) {
    yield code.edit('variable', 1.9, node, node, '[0]');
  }
  if (written || !code.mayBe(node, 'number')) return;
  for (const text of ['0', '1']) yield code.edit('variable', 2.9, node, text);
}

/** An index that stands where its element was meant, or a key in place of its value. */
function* lookupsBy(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const isItem = isMember(node) || /^(at|pop|shift)$/.test(methodOf(node) ?? '');
  const items = node.type === 'ArrayExpression' ? node.elements.filter((it) => it !== null) : [];
  const keys = items.length > 1 ? items : node.type === 'Identifier' || isItem ? [node] : [];
  if (keys.length === 0 || code.text(node).endsWith('.length')) return;
  for (const { text, kinds } of code.termsAt(place).filter(({ isVariable }) => isVariable)) {
    const isIndexed = kinds.includes('array') || kinds.includes('string');
    const fits = isIndexed ? keys.every((it) => code.mayBe(it, 'number')) : kinds.includes('map');
    if (!fits || code.namesIn(node).includes(text)) continue;
    const [open, close] = isIndexed ? [`${text}[`, ']'] : [`${text}.get(`, ')'];
    const edit = code.edit('variable', isIndexed ? 2.3 : 2.6, node, open, node, close);
    yield { ...edit, splices: keys.map((it) => splice(it, open, it, close)) };
  }
}

/** A call of the wrong one of the file's own functions, as when a helper calls the entry. */
function* otherCallees(code: Code, node: Node): Iterable<Edit> {
  if (node.type !== 'CallExpression' || !code.calledBy(node)) return;
  for (const name of code.functions.keys()) {
    if (name !== nameOf(node.callee)) yield code.edit('variable', 2, node.callee, name);
  }
}

function* offsets(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const parent = place.parent!.node;
  const isSum = (it: Node): boolean => isOperation(it) && /^[-+]$/.test(it.operator);
  const isCompared = isOperation(parent) && /^[<>=!]=*$/.test(parent.operator);
  const hasOffset = isSum(node) && 'right' in node && node.right!.type === 'NumericLiteral';
  const isUnfit = /^(Update|Assignment|Logical|Conditional|New|Object)/.test(node.type);
  if (isSum(parent) || hasOffset || isUnfit || (isMember(parent) && parent.object === node)) return;
  if (
    ('test' in parent && parent.test === node) ||
    /^(Logical|Unary|Spread|ForOf)/.test(parent.type)
  )
    return;

  const isTight = isOperation(parent) && !isCompared && !node.extra?.parenthesized;
  const own: (Piece | Node)[] =
    isOperation(node) && /[<>&|^]/.test(node.operator) ? ['(', node, ')'] : [node];
  const isLength = code.text(node).endsWith('.length');
  const isUsual = isLength || isSum(node);
  const isIndex = isMember(parent);
  const cost = isUsual || isStored(place) ? 1.4 : isCompared || isTight ? 2 : isIndex ? 1.7 : 1.5;
  for (const offset of [' + 1', ' - 1']) {
    // `const n = nums.length + 1` and `return best + 1` mostly make up for a slip elsewhere.
    const makesUp =
      offset === ' + 1' &&
      isStored(place) &&
      (node.type === 'Identifier' ? parent.type === 'ReturnStatement' : isLength);
    yield code.edit(
      'offset',
      cost + (makesUp ? 0.3 : 0),
      node,
      ...(isTight ? ['(', ...own, `${offset})`] : [...own, offset]),
    );
  }
  if (node.type === 'Identifier' || isMember(node))
    yield code.edit('operator', 2.9, node, '-', node);
}

/** A value that should have been joined with another, as in `best = Math.max(best, sum)`. */
function* otherStoredValues(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const parent = place.parent!.node;
  const terms = code.termsAt(place);
  if (
    !/^(Identifier|MemberExpression)$/.test(node.type) &&
    parent.type !== 'AssignmentExpression'
  ) {
    const same = terms.filter((it) => it.isVariable && agree(it.kinds, code.kindsOf(node)));
    for (const { text } of same) yield code.edit('variable', 3.4, node, text);
  }
  if (!code.mayBe(node, 'number')) return;
  for (const text of ['0', '1', '-1', 'Infinity', '-Infinity'])
    yield code.edit('variable', 2.5, node, text);
  // The best of a table, where only its last cell was taken.
  if (isMember(node) && node.computed && parent.type === 'ReturnStatement') {
    for (const name of ['max', 'min'])
      yield code.edit('operand', 2.2, node, `Math.${name}(...`, node.object, ')');
  }
  const own = parent.type === 'AssignmentExpression' ? code.text(parent.left) : undefined;
  const numbers = terms.filter(({ kinds }) => kinds.includes('number')).map(({ text }) => text);
  for (const other of new Set([...(own ? [own] : []), '0', ...numbers])) {
    for (const name of ['max', 'min']) {
      yield code.edit(
        'operand',
        other === own ? 2.3 : other === '0' && name === 'max' ? 2.5 : 3.2,
        node,
        `Math.${name}(${other}, `,
        node,
        ')',
      );
    }
    if (other === '0') continue;
    for (const operator of '+-%')
      yield code.edit('operand', 3.5, node, node, ` ${operator} ${other}`);
  }
}

function* swaps(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const swap = (first: Node, second: Node): Edit => {
    const [a, b] = [code.outer(first), code.outer(second)];
    const edit = code.edit(
      'swap',
      1.8,
      { start: a.start, end: b.end },
      b,
      { start: a.end, end: b.start },
      a,
    );
    return { ...edit, lines: [...new Set([code.lineAt(a.start), code.lineAt(b.start)])] };
  };
  if (node.type === 'ConditionalExpression') yield swap(node.consequent, node.alternate);
  if (isMember(node) && node.computed && isMember(node.object) && node.object.computed) {
    yield swap(node.object.property, node.property);
  }
  const list = 'arguments' in node ? node.arguments : 'elements' in node ? node.elements : [];
  const items = (list as (Node | null)[]).filter((it) => it !== null);
  if (items.length > 6) return;
  const isUnordered = /^(min|max)$/.test(methodOf(node) ?? '');
  for (const [index, item] of items.entries()) {
    for (const other of isUnordered ? [] : items.slice(index + 1)) yield swap(item, other);
    if (index === 0 || !('arguments' in node)) continue;
    const tail = { start: code.outer(items[index - 1]).end, end: code.outer(item).end };
    yield code.edit('operand', 2.8, tail, '');
  }
  const last = items.at(-1);
  if (node.type === 'ArrayExpression' && items.length === 1)
    yield code.edit('constant', 2.4, node, '[]');
  if (!last || !('arguments' in node) || isFunction(last)) return;
  if (isUnordered) yield* diagonalNeighbour(code, items);
  const extras = code.termsAt(place).filter((it) => it.isVariable || isUnordered);
  for (const text of ['0', '1', ...extras.map((it) => it.text)]) {
    yield code.edit('operand', 3.3, code.outer(last), code.outer(last), `, ${text}`);
  }
}

/** Beside `dp[r - 1][c]` and `dp[r][c - 1]`, the cell `dp[r - 1][c - 1]` may have been left out. */
function* diagonalNeighbour(code: Code, cells: Node[]): Iterable<Edit> {
  const last = code.outer(cells.at(-1)!);
  for (const [first, second] of [cells, cells.toReversed()]) {
    if (!second || !isMember(first) || !isMember(first.object) || !isMember(second)) continue;
    const cell = `${code.text(first.object)}[${code.text(second.property)}]`;
    yield code.edit('operand', 2.4, last, last, `, ${cell}`);
  }
}
