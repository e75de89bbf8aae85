// Rules that move, remove or reword a whole statement.
import type { Loop, Node, Statement } from '@babel/types';
import { findAll, isMember, lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, isLoop, loopAround, methodOf, type Spot } from './code';
import { type Change, rarer, type Span, type Splice, splice } from './edit';
import { rule } from './rule';
import { isTested } from './spots';

/** How many of its neighbours a statement may move past. */
const MAX_DISTANCE = 6;

/** These only take code away. */
export const REMOVALS = [
  rule({
    name: 'remove a statement',
    cost: 2.55,
    *changes({ node, parent }, code) {
      const isGuard = node.type === 'IfStatement' && !node.alternate;
      if (!isGuard && !/^(Expression|Break|Continue|Return)Statement/.test(node.type)) return;
      const splices = [removal(code, node, parent!.node)];
      const extra = node.type === 'ReturnStatement' ? 0.3 : 0;
      // An early answer that is wrong does fail few cases.
      const isBlind = !isGuard || findAll(node, 'ReturnStatement').length === 0;
      yield { lines: [lineOf(node)], splices, key: code.text(node), extra, isBlind };
    },
  }),
  rule({
    name: 'remove half of a condition',
    cost: 2.4,
    on: ['LogicalExpression'],
    changes(spot, code) {
      const [left, right] = [code.outer(spot.node.left), code.outer(spot.node.right)];
      const halves = [
        { start: left.start, end: right.start },
        { start: left.end, end: right.end },
      ];
      return isTested(spot) ? halves.map((it) => code.replace(it, '')) : [];
    },
  }),
];

export const STATEMENT_RULES = [
  rule({
    name: 'exchange if with while',
    cost: 1.8,
    on: ['IfStatement', 'WhileStatement'],
    *changes({ node }, code) {
      const head = { start: node.start!, end: code.word('(', node.start!).end };
      if (node.type === 'WhileStatement') yield rarer(0.3, code.replace(head, 'if ('));
      else if (!node.alternate) yield code.replace(head, 'while (');
    },
  }),
  rule({
    name: 'add or drop an else',
    cost: 2,
    on: ['IfStatement'],
    *changes(spot, code) {
      const { alternate, consequent } = spot.node;
      let chain: Spot = spot;
      while (chain.parent!.node.type === 'IfStatement') chain = chain.parent!;
      const next = chain.node.end === spot.node.end ? neighbour(chain, 1) : undefined;
      if (alternate) {
        const { start } = code.word('else', consequent.end!);
        yield rarer(0.2, code.replace({ start, end: start + 'else '.length }, ''));
        return;
      }
      if (next)
        yield rarer(next.type === 'IfStatement' ? 0 : 0.6, code.replace(next, 'else ', next));
      if (!loopAround(spot)) return;
      for (const jump of ['break', ...(spot.owner ? code.earlyReturnsOf(spot.owner) : [])]) {
        const splices = [after(code, spot.node, `else ${jump};`)];
        yield rarer(0.5, { lines: [lineOf(spot.node)], splices, key: `else ${jump}` });
      }
    },
  }),
  rule({
    name: 'return a result',
    cost: 1.6,
    cures: ['dropped-result'],
    on: ['ExpressionStatement'],
    *changes({ node: { expression }, owner }, code) {
      if (!owner || /^(Assignment|Update)/.test(expression.type)) return;
      const isForEffect =
        code.isProcedureCall(expression) || /^(push|pop|add|set)$/.test(methodOf(expression));
      yield rarer(isForEffect ? 1.2 : 0, code.replace(expression, 'return ', expression));
    },
  }),
  rule({
    name: 'return only a deciding result',
    cost: 2.4,
    cures: ['dropped-result'],
    on: ['ExpressionStatement', 'ReturnStatement'],
    *changes({ node }, code) {
      const call = node.type === 'ReturnStatement' ? node.argument : node.expression;
      if (!call || !code.calledBy(call)) return;
      yield code.replace(node, 'if (', call, ') return true;');
      yield code.replace(node, 'if (!', call, ') return false;');
      if (node.type === 'ReturnStatement') yield code.replace(node, call, ';');
    },
  }),
  rule({
    name: 'leave a branch at once',
    cost: 2.6,
    isBlind: true,
    on: ['ExpressionStatement'],
    changes(spot, code) {
      const { node, owner } = spot;
      const exits = owner && isWholeBranch(spot) ? code.earlyReturnsOf(owner) : [];
      return exits.map((it) => code.replace(node, `${it};`));
    },
  }),
  ...REMOVALS,
  rule({
    // It may read a field of null, or take an item away.
    name: 'remove a print that does harm',
    cost: 1.4,
    on: ['Program'],
    *changes(_, code) {
      const harmful = code.prints.filter(({ node, unreached }) => {
        const printed = code.text(node).slice('console.'.length);
        return unreached !== 'by any' && /[\w\]]\.(?!length)\w|\]\[|\+\+|--/.test(printed);
      });
      const groups = harmful.map((it) => [it]);
      if (harmful.length > 1) groups.push(harmful);
      for (const group of groups) {
        const splices = group.map(({ node, parent }) => removal(code, node, parent!.node));
        const lines = group.map(({ node }) => lineOf(node));
        yield { lines, splices, key: lines.join(), extra: group.length > 1 ? 0.2 : 0 };
      }
    },
  }),
  rule({
    name: 'remove a stray semicolon',
    cost: 1,
    on: ['EmptyStatement'],
    *changes({ node, parent }, code) {
      const body = bodiesOf(parent!.node).includes(node) && neighbour(parent!, 1);
      if (!body) return;
      const splices = [splice(node, ' ', body), removal(code, body)];
      yield { lines: [lineOf(node)], splices, key: '' };
    },
  }),
  rule({
    name: 'exchange nested loops',
    cost: 1.7,
    on: ['ForStatement', 'ForOfStatement', 'WhileStatement'],
    *changes({ node }, code) {
      const headOf = (loop: Loop): Span => ({
        start: loop.start!,
        end: code.source.lastIndexOf(')', loop.body.start!) + 1,
      });
      const [inner, ...rest] = statementsOf(node.body) ?? [node.body];
      if (!inner || rest.length > 0 || !isLoop(inner) || inner.type === 'DoWhileStatement') return;
      const splices = [splice(headOf(node), headOf(inner)), splice(headOf(inner), headOf(node))];
      yield { lines: [lineOf(node), lineOf(inner)], splices, key: `${node.start}` };
    },
  }),
  rule({
    name: 'reverse a loop',
    cost: 1.7,
    on: ['ForStatement'],
    *changes({ node: { init, test, update, body } }, code) {
      if (init?.type !== 'VariableDeclaration' || test?.type !== 'BinaryExpression') return;
      const [{ id, init: from }] = init.declarations;
      if (!from || update?.type !== 'UpdateExpression') return;
      const name = code.text(id);
      const isRising = update.operator === '++';
      const last =
        code.text(test.right) + (test.operator.endsWith('=') ? '' : isRising ? ' - 1' : ' + 1');
      const splices = [
        splice(from, last),
        splice(test, `${name} ${isRising ? '>=' : '<='} ${code.text(from)}`),
        splice(update, name + (isRising ? '--' : '++')),
      ];
      // The direction is meant where a table is filled. Elsewhere, to reverse it often hides a slip.
      const fillsTable = findAll(body, 'AssignmentExpression').some(
        ({ left }) =>
          isMember(left) &&
          code.text(left).includes(`[${name}]`) &&
          !/\[\w+\[/.test(code.text(left)),
      );
      yield { lines: [lineOf(from)], splices, key: '', extra: fillsTable ? 0 : 1.5 };
    },
  }),
  rule({
    name: 'exchange two statements',
    cost: 1.6,
    isBlind: true,
    *changes(spot) {
      const [{ node }, next] = [spot, neighbour(spot, 1)];
      if (!next || !isMovable(node) || isFunction(next)) return;
      const [small, large] = [node, next].sort((a, b) => heightOf(a) - heightOf(b));
      const lines = heightOf(large) > 2 ? [lineOf(small)] : [lineOf(small), lineOf(large)];
      const between = { start: node.end!, end: next.start! };
      const both = splice({ start: node.start!, end: next.end! }, next, between, node);
      yield { lines, splices: [both], key: `${node.start}` };
    },
  }),
  rule({
    // As when the rows and the columns are each given the other's count.
    name: 'exchange what two variables start as',
    cost: 1.7,
    on: ['VariableDeclarator'],
    *changes({ node }, code) {
      const other = code
        .near(lineOf(node), 'VariableDeclarator')
        .find((it) => it.start! > node.end!);
      if (!node.init || !other?.init || lineOf(other) > lineOf(node) + 1) return;
      const [first, second] = [node.init, other.init];
      const isAlike = code.namesIn(first).some((it) => code.namesIn(second).includes(it));
      if (!isAlike || code.text(first) === code.text(second)) return;
      const splices = [splice(first, second), splice(second, first)];
      yield { lines: [...new Set([first, second].map(lineOf))], splices, key: `${node.start}` };
    },
  }),
  rule({
    name: 'move a statement along its block',
    cost: 2,
    isBlind: true,
    *changes(spot, code) {
      const { node } = spot;
      for (let away = -MAX_DISTANCE; away <= MAX_DISTANCE && isMovable(node); away++) {
        const other = neighbour(spot, away);
        if (!other || Math.abs(away) < 2 || isFunction(other)) continue;
        const arrival = away < 0 ? before(code, other, node) : after(code, other, node);
        yield move(code, node, arrival, Math.abs(away) / 10);
      }
    },
  }),
  rule({
    name: 'move a statement into a block',
    cost: 2,
    isBlind: true,
    *changes(spot, code) {
      const { node } = spot;
      for (const away of isMovable(node) ? [-1, 1, -2, 2] : []) {
        const other = neighbour(spot, away);
        const extra = Math.abs(away) / 10;
        for (const body of other && !isFunction(other) ? bodiesOf(other) : []) {
          const inside = statementsOf(body) ?? [body];
          for (const it of inside) {
            const arrival = after(code, it, node, body);
            yield move(code, node, arrival, extra + (it === inside.at(-1) ? 0 : 0.3));
          }
          if (inside[0]) yield move(code, node, before(code, inside[0], node, body), extra + 0.1);
        }
      }
    },
  }),
  rule({
    name: 'move a statement out of a block',
    cost: 2,
    isBlind: true,
    *changes(spot, code) {
      const { node, parent } = spot;
      if (!isMovable(node) || !statementsOf(parent!.node)) return;
      let extra = 0;
      for (let outer = parent!.parent; outer?.parent && extra < 1.2; outer = outer.parent) {
        if (!statementsOf(outer.parent.node) || outer.node.type === 'BlockStatement') continue;
        // At the top level, it would run once for all cases.
        if (outer.parent.node.type === 'Program') return;
        // Calls that share a variable can pass by luck.
        if (
          isFunction(outer.node) ||
          findAll(outer.node, 'ArrowFunctionExpression').some((it) => it === spot.owner)
        )
          extra += 0.5;
        const [isFirst, isLast] = [!neighbour(spot, -1), !neighbour(spot, 1)];
        yield move(code, node, before(code, outer.node, node), extra + (isFirst ? 0 : 0.2));
        yield move(code, node, after(code, outer.node, node), extra + (isLast ? 0 : 0.2));
        extra += 0.4;
      }
    },
  }),
];

export function statementsOf(node: Node): Statement[] | undefined {
  return node.type === 'BlockStatement' || node.type === 'Program' ? node.body : undefined;
}

/** Whether the statement is all that a branch of an `if` holds. */
export function isWholeBranch({ parent }: Spot): boolean {
  const holder = statementsOf(parent!.node)?.length === 1 ? parent!.parent! : parent!;
  return holder.node.type === 'IfStatement';
}

function neighbour({ node, parent }: Spot, away: number): Statement | undefined {
  const siblings = parent && statementsOf(parent.node);
  return siblings?.[siblings.indexOf(node as Statement) + away];
}

function isMovable({ type }: Node): boolean {
  return /Statement$|^VariableDeclaration$/.test(type) && !/^(Block|Empty)/.test(type);
}

function move(code: Code, node: Node, arrival: Splice, extra: number): Change {
  return {
    lines: [lineOf(node)],
    splices: [removal(code, node), arrival],
    key: `${node.start} ${arrival.start}`,
    isAside: false,
    moved: node.type === 'VariableDeclaration' ? code.namesIn(node)[0] : undefined,
    // A large statement seldom moves: it is the small one beside it that does.
    extra: extra + Math.min(0.6, heightOf(node) / 10),
  };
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
function removal(code: Code, node: Node, holder?: Node): Splice {
  if (holder?.type === 'IfStatement' && holder.alternate === node) {
    return splice(holder, { start: holder.start!, end: holder.consequent.end! });
  }
  if (holder && !statementsOf(holder)) return splice(node, '{}');
  const lineStart = node.start! - node.loc!.start.column;
  const isAlone = lineStart > 0 && code.indentOf(node).length === node.loc!.start.column;
  const endsLine = code.source[node.end!] === '\n';
  return splice({ start: isAlone && endsLine ? lineStart - 1 : node.start!, end: node.end! }, '');
}

/** `body` is what holds the neighbour. It gets braces if it has none. */
export function before(code: Code, neighbour: Node, added: Node | string, body?: Node): Splice {
  if (body === neighbour)
    return splice(neighbour, '{ ', added, ending(code, added), ' ', neighbour, ' }');
  // Only one end is touched, since the neighbour may hold the statement that moves.
  const edge = { start: neighbour.start!, end: neighbour.start! + 1 };
  return splice(edge, added, `\n${code.indentOf(neighbour)}`, edge);
}

export function after(code: Code, neighbour: Node, added: Node | string, body?: Node): Splice {
  if (body === neighbour)
    return splice(neighbour, '{ ', neighbour, ending(code, neighbour), ' ', added, ' }');
  const text = typeof added === 'string' ? added : code.text(added);
  const guard = /^[[(]/.test(text) ? ending(code, neighbour) : '';
  const edge = { start: neighbour.end! - 1, end: neighbour.end!, statementStart: neighbour.start! };
  return splice(edge, edge, `\n${code.indentOf(neighbour)}${guard}`, added);
}

function ending(code: Code, statement: Node | string): string {
  return /[;}]$/.test(typeof statement === 'string' ? statement : code.text(statement)) ? '' : ';';
}
