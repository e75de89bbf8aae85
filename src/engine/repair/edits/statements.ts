// Edits that move, remove or reword a whole statement.
import type { Loop, Node, Statement } from '@babel/types';
import { lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, isLoop, methodOf, type Place, splice } from './code';
import type { Edit, Piece, Span, Splice } from './edit';

/** How many of its neighbours a statement may move past. */
const MAX_DISTANCE = 6;

export function* statementEdits(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  yield* keywords(code, place);
  yield* loops(code, node);
  if (!/Statement$|^VariableDeclaration$/.test(node.type) || /^(Block|Empty)/.test(node.type))
    return;
  const siblings = statementsOf(place.parent!.node);
  const isGuard = node.type === 'IfStatement' && !node.alternate;
  if (isGuard || /^(Expression|Break|Continue|Return)/.test(node.type)) {
    const gone = siblings ? removal(code, node) : splice(node, '{}');
    const cost = node.type === 'ReturnStatement' ? 3.3 : 3;
    yield {
      rule: 'remove',
      cost,
      lines: [lineOf(node)],
      splices: [gone],
      key: `remove ${code.text(node)}`,
    };
  }
  if (siblings) yield* moves(code, place, siblings);
}

export function statementsOf(node: Node): Statement[] | undefined {
  return node.type === 'BlockStatement' || node.type === 'Program' ? node.body : undefined;
}

function* keywords(code: Code, place: Place): Iterable<Edit> {
  const { node } = place;
  const head = (): Span => ({ start: node.start!, end: code.source.indexOf('(', node.start!) + 1 });
  if (node.type === 'IfStatement') {
    const { test, consequent, alternate } = node;
    if (!alternate) yield code.edit('keyword', 1.8, head(), 'while (');
    if (test.type === 'LogicalExpression') yield code.edit('operator', 2.4, test, '!(', test, ')');
    if (alternate) {
      const start = code.source.indexOf('else', consequent.end!);
      const end = start + code.source.slice(start + 4).search(/\S/) + 4;
      yield code.edit('keyword', 2.2, { start, end }, '');
    }
    const siblings = statementsOf(place.parent!.node) ?? [];
    const next = siblings[siblings.indexOf(node) + 1];
    if (next && !alternate)
      yield code.edit('keyword', next.type === 'IfStatement' ? 2 : 2.6, next, 'else ', next);
  }
  if (node.type === 'WhileStatement') yield code.edit('keyword', 2.1, head(), 'if (');
  if (node.type === 'ExpressionStatement' && place.owner) {
    const { expression } = node;
    if (/^(Assignment|Update)/.test(expression.type)) return;
    const isForEffect =
      code.isProcedureCall(expression) || /^(push|pop|add|set)$/.test(methodOf(expression) ?? '');
    yield code.edit('keyword', isForEffect ? 2.8 : 1.6, expression, 'return ', expression);
    if (expression.type !== 'CallExpression') return;
    yield code.edit('keyword', 2.6, expression, 'if (', expression, ') return true');
    yield code.edit('keyword', 2.6, expression, 'if (!', expression, ') return false');
  }
  if (node.type === 'ReturnStatement' && node.argument) {
    const { argument } = node;
    const keyword = { start: node.start!, end: code.outer(argument).start };
    if (argument.type !== 'CallExpression') return;
    yield code.edit('keyword', 2.4, keyword, '');
    yield code.edit('keyword', 2.4, node, 'if (', argument, ') return true;');
    yield code.edit('keyword', 2.4, node, 'if (!', argument, ') return false;');
  }
  if (node.type === 'ReturnStatement' && !node.argument) {
    const variables = code.termsAt(place).filter(({ isVariable }) => isVariable);
    for (const text of ['0', 'true', 'false', 'null', '[]', ...variables.map((it) => it.text)]) {
      yield code.edit('keyword', 2, node, `return ${text};`);
    }
  }
}

/** A loop that runs the wrong way, or two nested loops in the wrong order. */
function* loops(code: Code, node: Node): Iterable<Edit> {
  if (!isLoop(node) || node.type === 'DoWhileStatement') return;
  const headOf = (loop: Loop): Span => ({
    start: loop.start!,
    end: code.source.lastIndexOf(')', loop.body.start!) + 1,
  });
  const [inner, ...rest] = statementsOf(node.body) ?? [node.body];
  if (inner && rest.length === 0 && isLoop(inner) && inner.type !== 'DoWhileStatement') {
    const splices = [splice(headOf(node), headOf(inner)), splice(headOf(inner), headOf(node))];
    yield {
      rule: 'move',
      cost: 1.7,
      lines: [lineOf(node), lineOf(inner)],
      splices,
      key: `nest ${node.start}`,
    };
  }

  if (node.type !== 'ForStatement' || node.init?.type !== 'VariableDeclaration') return;
  const { test, update } = node;
  const [{ id, init: from }] = node.init.declarations;
  if (!from || test?.type !== 'BinaryExpression' || update?.type !== 'UpdateExpression') return;
  const name = code.text(id);
  const isRising = update.operator === '++';
  const last =
    code.text(test.right) + (test.operator.endsWith('=') ? '' : isRising ? ' - 1' : ' + 1');
  yield {
    ...code.edit('move', 1.7, from, last),
    splices: [
      splice(from, last),
      splice(test, `${name} ${isRising ? '>=' : '<='} ${code.text(from)}`),
      splice(update, name + (isRising ? '--' : '++')),
    ],
    key: 'reverse a loop',
  };
}

function* moves(code: Code, place: Place, siblings: Statement[]): Iterable<Edit> {
  const node = place.node as Statement;
  const index = siblings.indexOf(node);
  const move = (cost: number, arrival: Splice, lines = [lineOf(node)]): Edit => ({
    rule: 'move',
    cost,
    lines,
    splices: [removal(code, node), arrival],
    key: `move ${node.start} ${arrival.start}`,
  });
  // A large statement seldom moves: it is the small one beside it that does.
  const bulk = Math.min(0.6, (node.loc!.end.line - lineOf(node)) / 10);

  for (const [at, other] of siblings.entries()) {
    const distance = Math.abs(at - index);
    if (distance === 0 || distance > MAX_DISTANCE || isFunction(other)) continue;
    const cost = 1.9 + distance / 10 + bulk;
    if (at === index + 1) {
      const [small, large] = [node, other].sort((a, b) => heightOf(a) - heightOf(b));
      const lines = heightOf(large) > 2 ? [lineOf(small)] : [lineOf(small), lineOf(large)];
      const between = { start: node.end!, end: other.start! };
      const both = splice({ start: node.start!, end: other.end! }, other, between, node);
      yield { ...move(1.6, both, lines), splices: [both] };
    } else if (distance > 1) {
      yield move(cost, at < index ? before(code, other, node) : after(code, other, node));
    }
    if (distance > 2) continue;
    for (const body of bodiesOf(other)) {
      const inside = statementsOf(body) ?? [body];
      for (const it of inside)
        yield move(cost + (it === inside.at(-1) ? 0.1 : 0.4), after(code, it, node, body));
      if (inside.length > 0) yield move(cost + 0.2, before(code, inside[0], node, body));
    }
  }

  let cost = 2 + bulk;
  for (let outer = place.parent!.parent; outer && cost < 3.2; outer = outer.parent) {
    const isListed = outer.parent && statementsOf(outer.parent.node);
    if (!isListed || outer.node.type === 'BlockStatement') continue;
    // At the top level, it would run once for all cases.
    if (outer.parent!.node.type === 'Program') break;
    yield move(
      cost + (index === 0 ? 0 : 0.2),
      atEdge(before(code, outer.node, node), outer.node, 'start'),
    );
    yield move(
      cost + (node === siblings.at(-1) ? 0 : 0.2),
      atEdge(after(code, outer.node, node), outer.node, 'end'),
    );
    cost += 0.4;
  }
}

/** Touches only one end of a statement, which holds the one that moves. */
function atEdge(arrival: Splice, holder: Node, side: 'start' | 'end'): Splice {
  const start = side === 'start' ? holder.start! : holder.end! - 1;
  const edge = { start, end: start + 1, statementStart: holder.start! };
  const isHolder = (it: Piece): boolean => typeof it !== 'string' && it.start === holder.start;
  return { ...edge, pieces: arrival.pieces.map((it) => (isHolder(it) ? edge : it)) };
}

function heightOf(node: Node): number {
  return node.loc!.end.line - lineOf(node);
}

/** The branches of an `if`, or the body of a loop or a function. */
export function bodiesOf(node: Node): Node[] {
  if (isLoop(node) || node.type === 'FunctionDeclaration') return [node.body];
  if (node.type !== 'IfStatement') return [];
  const { consequent, alternate } = node;
  if (!alternate) return [consequent];
  return [consequent, ...(alternate.type === 'IfStatement' ? bodiesOf(alternate) : [alternate])];
}

/** Takes the statement's line too, if it is alone there. */
function removal(code: Code, node: Node): Splice {
  const lineStart = node.start! - node.loc!.start.column;
  const isAlone = lineStart > 0 && code.indentOf(node).length === node.loc!.start.column;
  const endsLine = code.source[node.end!] === '\n';
  return splice({ start: isAlone && endsLine ? lineStart - 1 : node.start!, end: node.end! }, '');
}

/** `body` is what holds the neighbour. It gets braces if it has none. */
export function before(code: Code, neighbour: Node, added: Node | string, body?: Node): Splice {
  if (body === neighbour)
    return splice(neighbour, '{ ', added, ending(code, added), ' ', neighbour, ' }');
  return splice(neighbour, added, `\n${code.indentOf(neighbour)}`, neighbour);
}

export function after(code: Code, neighbour: Node, added: Node | string, body?: Node): Splice {
  if (body === neighbour)
    return splice(neighbour, '{ ', neighbour, ending(code, neighbour), ' ', added, ' }');
  const text = typeof added === 'string' ? added : code.text(added);
  const guard = /^[[(]/.test(text) ? ending(code, neighbour) : '';
  return splice(neighbour, neighbour, `\n${code.indentOf(neighbour)}${guard}`, added);
}

function ending(code: Code, statement: Node | string): string {
  return /[;}]$/.test(typeof statement === 'string' ? statement : code.text(statement)) ? '' : ';';
}
