// Rules for code that says what it means in most languages, but not in JavaScript.
import type { Node } from '@babel/types';
import { findAll, isMember, lineOf, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { CHANGING } from '../profile';
import { memosIn } from '../traps/memo';
import { type Code, isField, isOperation, methodOf, operand } from './code';
import { rarer, type Span, splice } from './edit';
import { rule } from './rule';
import { isRead, isTested, isWritten } from './spots';
import { before, statementsOf } from './statements';

export const COMPARATORS = ['a - b', 'b - a', 'a[0] - b[0]', 'a[1] - b[1]', 'b[1] - a[1]'].map(
  (it) => `(a, b) => ${it}`,
);

export const JAVASCRIPT_RULES = [
  rule({
    name: 'give sort a comparator',
    cost: 1.1,
    cures: ['text-sort', 'boolean-comparator'],
    on: ['CallExpression'],
    *changes({ node }, code) {
      if (!/^(sort|toSorted)$/.test(methodOf(node))) return;
      const [old] = node.arguments;
      const [test] = old ? findAll(old, 'BinaryExpression') : [];
      if (test && /^[<>]/.test(test.operator)) {
        const [more, less] =
          test.operator[0] === '>' ? [test.left, test.right] : [test.right, test.left];
        yield code.replace(test, ...operand(more), ' - ', ...operand(less));
      }
      for (const it of COMPARATORS)
        yield rarer(old ? 1 : 0, code.replace(argumentListOf(node), `(${it})`));
    },
  }),
  rule({
    name: 'break a tie in a comparator',
    cost: 1.5,
    on: ['BinaryExpression'],
    *changes(spot, code) {
      const { node, owner } = spot;
      const [, a, b] = /^(\w+)\[0\] ?- ?(\w+)\[0\]$/.exec(code.text(node)) ?? [];
      if (!a || !isFunction(owner!) || owner.params.length !== 2) return;
      for (const it of [`${a}[1] - ${b}[1]`, `${b}[1] - ${a}[1]`])
        yield code.replace(node, node, ` || ${it}`);
    },
  }),
  rule({
    // `\w` takes the underscore, and six marks lie between Z and a.
    name: 'match only letters and digits',
    cost: 1.1,
    on: ['RegExpLiteral'],
    *changes({ node }, code) {
      const pattern = node.pattern
        .replace(/(a-z)?A-z/, 'a-zA-Z')
        .replace(/\[[^\]]*\]|\\[wW]/g, (part) =>
          part[0] === '['
            ? part.replace('\\w', 'a-zA-Z0-9')
            : `[${part === '\\W' ? '^' : ''}a-zA-Z0-9]`,
        );
      for (const it of new Set([pattern, pattern.replace(/(-[zZ])\]/, '$10-9]')]))
        if (it !== node.pattern) yield code.replace(node, `/${it}/${node.flags}`);
    },
  }),
  rule({
    name: "take a heap's only item",
    cost: 1.3,
    cures: ['put-back'],
    on: ['ExpressionStatement'],
    *changes({ node, parent }, code) {
      const [, heap, top] = /^([\w.#]+)\[([01])\] ?= ?\1\.pop\(\)/.exec(code.text(node)) ?? [];
      if (!heap) return;
      const added = `if (${heap}.length === ${Number(top) + 1}) return ${heap}.pop();`;
      const splices = [before(code, node, added, statementsOf(parent!.node) ? undefined : node)];
      yield { lines: [lineOf(node)], splices, key: '', added };
    },
  }),
  rule({
    name: 'make each row apart',
    cost: 1.1,
    cures: ['shared-rows'],
    on: ['CallExpression'],
    *changes({ node }, code) {
      const [row] = node.arguments;
      if (methodOf(node) !== 'fill' || !row || !/Array|Object|New|Call/.test(row.type)) return;
      yield code.replace(argumentListOf(node), '(0).map(() => ', ...operand(row), ')');
    },
  }),
  rule({
    name: 'copy a collection',
    cost: 1.5,
    cures: ['missing-copy', 'shallow-copy', 'second-name', 'shared-rows'],
    *changes(spot, code) {
      const { node } = spot;
      if (!isRead(spot) || isTested(spot) || isOperation(spot.parent!.node)) return;
      const parent = spot.parent!.node;
      if (isMember(parent)) {
        const isChanged = /^(sort|reverse|splice)$/.test(nameOf(parent.property) ?? '');
        const isUsed = spot.parent!.parent!.parent?.node.type !== 'ExpressionStatement';
        if (parent.object === node && isChanged && isUsed)
          yield rarer(0.2, code.replace(node, '[...', node, ']'));
        // To add to a copy would only lose the item.
        const isLost = /^(push|unshift)$/.test(nameOf(parent.property) ?? '');
        if (code.is(node, 'set') && !isLost) yield code.replace(node, '[...', node, ']');
        return;
      }
      if (code.is(node, 'set')) yield rarer(0.3, code.replace(node, '[...', node, ']'));
      if (code.is(node, 'map')) yield rarer(0.4, code.replace(node, '[...', node, '.values()]'));
      if (!code.is(node, 'array')) return;
      if (node.type !== 'ArrayExpression') yield code.replace(node, '[...', node, ']');
      yield rarer(0.8, code.replace(node, ...operand(node), '.map((row) => [...row])'));
    },
  }),
  rule({
    // 0 and '' are false, and [] and -1 are true.
    name: 'compare instead of testing for truth',
    cost: 1.4,
    cures: ['falsy-value'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (node.type === 'LogicalExpression' && node.operator === '||' && !isTested(spot)) {
        yield rarer(0.3, code.replace(code.word('||', node.left.end!), '??'));
      }
      if (node.type === 'AssignmentExpression' && node.operator === '||=')
        yield code.replace(code.word('||=', node.left.end!), '??=');
      if (nameOf(node) === 'Boolean' && methodOf(parent!.node) === 'filter')
        yield code.replace(node, '(item) => item != null');
      const holder = parent?.node;
      const isGuard =
        holder?.type === 'LogicalExpression' && holder.operator === '&&' && holder.left === node;
      if (!isRead(spot) || !(isTested(spot) || isGuard) || isOperation(node)) return;
      const isNegated = parent!.node.type === 'UnaryExpression';
      const tests: [isFit: boolean, extra: number, holds: string, fails: string][] = [
        [true, 0, ' !== undefined', ' === undefined'],
        [true, 0.1, ' !== null', ' === null'],
        [true, 0.15, ' != null', ' == null'],
        [code.mayBe(node, 'number'), 0.3, ' >= 0', ' < 0'],
        [code.mayBe(node, 'number'), 0.5, ' > 0', ' <= 0'],
        [code.is(node, 'string'), 0.3, " === '1'", " === '0'"],
        [code.is(node, 'array'), -0.1, '.length > 0', '.length === 0'],
        [code.is(node, 'set') || code.is(node, 'map'), -0.1, '.size > 0', '.size === 0'],
      ];
      for (const [, extra, holds, fails] of tests.filter(([isFit]) => isFit)) {
        const [target, text] = isNegated ? [parent!.node, fails] : [node, holds];
        yield rarer(extra, code.replace(target, node, text));
      }
    },
  }),
  rule({
    name: 'round a division',
    cost: 1.1,
    on: ['BinaryExpression', 'AssignmentExpression'],
    *changes({ node, parent }, code) {
      const { operator, left, right } = node;
      // One that is rounded the wrong way needs another name, and not a second rounding.
      if (/^(Math\.(floor|ceil|trunc|round)|parseInt)\(/.test(code.text(parent!.node))) {
        if (operator === '/')
          yield rarer(0.7, code.replace(parent!.node, '(', left, ' % ', right, ')'));
        return;
      }
      if (operator === '%')
        yield rarer(1, code.replace(node, 'Math.floor(', left, ' / ', right, ')'));
      if (operator === '/=')
        yield code.replace(node, left, ' = Math.floor(', left, ' / ', right, ')');
      if (operator === '>>' && code.text(right) === '1')
        yield rarer(0.2, code.replace(node, 'Math.floor((', left, ') / 2)'));
      for (const [rank, name] of operator === '/' ? ['floor', 'trunc', 'ceil'].entries() : [])
        yield rarer(rank / 10, code.replace(node, `Math.${name}(`, node, ')'));
    },
  }),
  rule({
    name: 'keep a number from going negative',
    cost: 2.2,
    *changes(spot, code) {
      const { node, parent } = spot;
      if (parent?.node.type === 'ReturnStatement' && isRead(spot) && code.is(node, 'number'))
        yield rarer(0.2, code.replace(node, ...operand(node), ' >>> 0'));
      if (node.type !== 'BinaryExpression') return;
      const right = code.outer(node.right);
      if (node.operator === '%') yield code.replace(node, '((', node, ') + ', right, ') % ', right);
      if (node.operator === '-') yield code.replace(node, 'Math.abs(', node, ')');
    },
  }),
  rule({
    name: 'make a number of a string',
    cost: 1.7,
    cures: ['string-number'],
    *changes(spot, code) {
      const { node } = spot;
      const parent = spot.parent?.node;
      const isCell = parent && 'left' in parent && code.is(parent.left, 'string');
      if (node.type === 'NumericLiteral' && node.value <= 9 && isCell)
        yield rarer(0.4, code.replace(node, "'", node, "'"));
      if (node.type === 'StringLiteral' && /^\d+$/.test(node.value))
        yield rarer(-0.2, code.replace(node, node.value));
      if (nameOf(node) === 'parseInt' && isRead(spot))
        yield rarer(-0.6, code.replace(node, 'Number'));
      if (!isRead(spot) || isTested(spot) || isMember(spot.parent!.node)) return;
      if (
        code.is(node, 'number') &&
        (methodOf(parent!) === 'push' || parent!.type === 'ReturnStatement')
      )
        yield rarer(0.7, code.replace(node, 'String(', node, ')'));
      const { values } = code.held(code.text(node));
      const hasDigits = values.length === 0 || values.some((it) => / -?\d/.test(it));
      if (code.mayBe(node, 'string') && hasDigits)
        yield rarer(code.is(node, 'string') ? 0 : 0.3, code.replace(node, 'Number(', node, ')'));
      if (code.is(node, 'array'))
        yield rarer(0.6, code.replace(node, ...operand(node), '.map(Number)'));
    },
  }),
  rule({
    name: 'make numbers of keys',
    cost: 1.6,
    cures: ['string-keys'],
    on: ['CallExpression', 'ForInStatement'],
    *changes({ node }, code) {
      if (node.type === 'ForInStatement') {
        const head = { start: node.left.end!, end: node.right.end! };
        return yield code.replace(head, ' of Object.keys(', node.right, ').map(Number)');
      }
      const callee = code.text(node.callee);
      if (callee === 'Object.keys') yield code.replace(node, node, '.map(Number)');
      if (callee === 'Object.entries')
        yield code.replace(node, node, '.map(([key, value]) => [Number(key), value])');
    },
  }),
  rule({
    name: 'compare arrays by their contents',
    cost: 1.4,
    cures: ['array-key'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (node.type === 'BinaryExpression' && code.is(node.left, 'array')) {
        const [left, right] = [code.outer(node.left), code.outer(node.right)];
        const parts = /^[<>]=?$/.test(node.operator) ? ['[0]', '[1]'] : ['.join()'];
        for (const it of parts)
          yield code.replace(node, left, `${it} ${node.operator} `, right, it);
      }
      const isKey = /^(has|add|get|set|delete|includes)$/.test(methodOf(parent?.node ?? node));
      if (!isRead(spot) || !code.is(node, 'array')) return;
      if (!isKey && !/^(Return|Variable)/.test(parent!.node.type)) return;
      for (const call of [".join('')", '.join()'])
        yield rarer(isKey ? 0.3 : 0.7, code.replace(node, ...operand(node), call));
    },
  }),
  rule({
    // With nothing between its parts, a key reads the same for 1, 11 and for 11, 1.
    name: 'separate the parts of a key',
    cost: 1,
    cures: ['joined-key'],
    on: ['TemplateLiteral', 'CallExpression', 'BinaryExpression'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (node.type === 'TemplateLiteral') {
        const gaps = node.quasis.slice(1, -1).filter(({ value }) => value.raw === '');
        const splices = gaps.map(({ start }) => splice({ start: start!, end: start! + 1 }, ',$'));
        if (gaps.length > 0) yield { lines: [lineOf(node)], splices, key: '' };
      } else if (node.type === 'BinaryExpression') {
        const holder = parent!.node;
        const isKey =
          code.is(node, 'string') || ('id' in holder && /key/i.test(nameOf(holder.id) ?? ''));
        if (node.operator === '+' && isKey && !/Literal/.test(node.right.type))
          yield rarer(
            1.2,
            code.replace(node, code.outer(node.left), " + ',' + ", code.outer(node.right)),
          );
      } else if (/^(join|split)$/.test(methodOf(node))) {
        const isKey = methodOf(node) === 'join' && nameOf(node.arguments[0]) === '';
        const extra = isKey ? 0 : node.arguments.length > 0 ? 1.2 : 0.4;
        for (const it of ["''", "','", "' '"])
          yield rarer(extra, code.replace(argumentListOf(node), `(${it})`));
      }
    },
  }),
  rule({
    name: "put a parameter in a memo's key",
    cost: 1.2,
    cures: ['incomplete-memo-key'],
    on: ['Program'],
    *changes(_, code) {
      for (const { keys, omitted, line } of memosIn(code)) {
        if (keys.length === 0) continue;
        const lines = [...new Set([...keys.map(lineOf), line])];
        for (const names of omitted.length > 1 ? [...omitted, omitted.join(', ')] : omitted) {
          const splices = keys.map((it) => splice(it, '[', it, `, ${names}].join()`));
          yield { lines, splices, key: names, extra: names.includes(',') ? 0.4 : 0 };
        }
      }
    },
  }),
  rule({
    name: 'make a table that inherits nothing',
    cost: 1.7,
    on: ['ObjectExpression'],
    changes: ({ node }, code) =>
      node.properties.length === 0 ? [code.replace(node, 'Object.create(null)')] : [],
  }),
  rule({
    name: 'loop over values',
    cost: 1.1,
    cures: ['for-in'],
    on: ['ForInStatement'],
    *changes({ node: { left, right } }, code) {
      yield code.replace(code.word('in', left.end!), 'of');
      // Its indexes are strings.
      const [index] = code.namesIn(left);
      const head = { start: left.start!, end: right.end! };
      yield code.replace(head, `let ${index} = 0; ${index} < `, right, `.length; ${index}++`);
    },
  }),
  rule({
    name: 'loop where a return can leave',
    cost: 1.2,
    cures: ['return-in-for-each'],
    on: ['ExpressionStatement'],
    *changes({ node }, code) {
      const call = node.expression;
      if (call.type !== 'CallExpression' || !isMember(call.callee) || methodOf(call) !== 'forEach')
        return;
      const [callback] = call.arguments;
      const returns = callback ? (code.answers.get(callback) ?? []) : [];
      if (returns.length === 0 || !isFunction(callback)) return;
      const [item = '_', key] = callback.params;
      const { object } = call.callee;
      const head = key
        ? ['[', key, ', ', item, '] of ', object, '.entries()']
        : [item, ' of ', object];
      const values = !key && code.is(object, 'map') ? '.values()' : '';
      const change = code.replace(node, 'for (const ', ...head, `${values}) `, callback.body);
      yield { ...change, lines: [...new Set([...returns, node].map(lineOf))] };
    },
  }),
  rule({
    name: 'loop over indexes',
    cost: 1.4,
    on: ['ForOfStatement'],
    *changes({ node: { left, right, body } }, code) {
      const lookup = `${code.text(right)}[${code.namesIn(left)}]`;
      if (code.is(right, 'array') && code.text(body).includes(lookup))
        yield code.replace(right, right, '.keys()');
    },
  }),
  rule({
    name: 'keep a result',
    cost: 1.9,
    cures: ['unused-result'],
    on: ['ExpressionStatement'],
    *changes({ node: { expression } }, code) {
      if (expression.type === 'BinaryExpression') {
        const token = code.word(expression.operator, expression.left.end!);
        yield code.replace(token, `${expression.operator}=`);
      }
      if (expression.type !== 'CallExpression' || code.isProcedureCall(expression)) return;
      if (CHANGING.test(methodOf(expression))) return;
      const { callee, arguments: args } = expression;
      for (const it of [...(isMember(callee) ? [callee.object] : []), ...args]) {
        if (it.type === 'Identifier' || isMember(it))
          yield code.replace(expression, `${code.text(it)} = `, expression);
      }
    },
  }),
  rule({
    name: 'use a built-in as it is meant',
    cost: 1.3,
    cures: ['uncalled-method'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (node.type === 'RegExpLiteral') {
        for (const flag of 'gi')
          if (!node.flags.includes(flag)) yield code.replace(node, node, flag);
      }
      if (node.type === 'BinaryExpression' && node.operator === 'in') {
        for (const it of ['includes', 'has'])
          yield code.replace(node, node.right, `.${it}(`, node.left, ')');
      }
      if ('arguments' in node && node.arguments.length === 1) {
        const [only] = node.arguments;
        if (/^(max|min)$/.test(methodOf(node))) yield code.replace(only, '...', only);
        if (methodOf(node) === 'reduce') yield code.replace(only, only, ', 0');
        const [, view] = /^Object\.(keys|values|entries)$/.exec(code.text(node.callee)) ?? [];
        if (view && code.is(only, 'map')) yield code.replace(node, '[...', only, `.${view}()]`);
        if (methodOf(node) === 'splice') yield code.replace(only, only, ', 1');
        if (nameOf(node.callee) === 'parseInt' && code.mayBe(only, 'number'))
          yield code.replace(node.callee, 'Math.trunc');
        if (nameOf(node.callee) === 'Array') yield rarer(0.4, code.replace(node, node, '.fill(0)'));
      }
      if (!isMember(node)) return;
      const isCalled = 'callee' in parent!.node && parent!.node.callee === node;
      if (code.is(node, 'function') && !isCalled) yield code.replace(node, node, '()');
      const name = !node.computed && nameOf(node.property);
      if (name && code.is(node.object, 'object') && code.variablesAt(spot).includes(name))
        yield rarer(0.7, code.replace({ start: node.object.end!, end: node.end! }, `[${name}]`));
      if (!node.computed || isWritten(spot)) return;
      const [object, key] = [code.outer(node.object), node.property];
      if (code.text(key).startsWith('-')) yield code.replace(node, object, '.at(', key, ')');
      if (code.is(node.object, 'map')) yield code.replace(node, object, '.get(', key, ')');
      if (code.text(key) === '0') yield rarer(0.6, code.replace(node, object, '.at(-1)'));
    },
  }),
  rule({
    name: 'allow for a missing value',
    cost: 1.8,
    cures: ['undefined-arithmetic', 'missing-key'],
    *changes(spot, code) {
      const { node } = spot;
      if (node.type === 'UpdateExpression' && isMember(node.argument)) {
        const { argument, operator } = node;
        yield code.replace(node, argument, ' = (', argument, ` ?? 0) ${operator[0]} 1`);
      }
      if (node.type === 'AssignmentExpression' && node.operator === '+=' && isMember(node.left)) {
        yield code.replace(node, node.left, ' = (', node.left, ' ?? 0) + ', code.outer(node.right));
      }
      if (isMember(node) && !isWritten(spot) && mayBeMissing(node.object, code)) {
        const dot = { start: code.outer(node.object).end, end: node.property.start! };
        yield rarer(0.7, code.replace(dot, node.computed ? '?.[' : '?.'));
      }
      const isLookup = isMember(node) ? node.computed : methodOf(node) === 'get';
      if (!isLookup || !isRead(spot) || isTested(spot)) return;
      if (spot.parent!.node.type === 'ReturnStatement') yield code.replace(node, node, ' ?? null');
      if (code.mayBe(node, 'number')) yield rarer(0.1, code.replace(node, '(', node, ' ?? 0)'));
      if (/^(ForOf|Spread|Variable)/.test(spot.parent!.node.type))
        yield code.replace(node, node, ' ?? []');
    },
  }),
  rule({
    name: "change the caller's array",
    cost: 2,
    on: ['AssignmentExpression'],
    *changes({ node }, code) {
      const { left, right, operator } = node;
      if (operator === '=' && left.type === 'Identifier' && code.is(left, 'array'))
        yield code.replace(node, left, '.splice(0, Infinity, ...', code.outer(right), ')');
    },
  }),
  rule({
    name: "read a loop's bound once",
    cost: 2,
    on: ['ForStatement'],
    *changes({ node: { init, test } }, code) {
      if (!init || test?.type !== 'BinaryExpression' || !/length|size/.test(code.text(test.right)))
        return;
      const head = { start: init.start!, end: test.right.end! };
      const between = { start: init.end!, end: test.right.start! };
      yield code.replace(head, init, ', limit = ', test.right, between, 'limit');
    },
  }),
];

function mayBeMissing(node: Node, code: Code): boolean {
  if (node.type === 'Identifier') return !/^[A-Z]/.test(node.name) && code.mayBe(node, 'object');
  return isMember(node) ? !isField(node) : methodOf(node) === 'get';
}

/** A method call's brackets, and what is in them. */
function argumentListOf(call: Extract<Node, { type: 'CallExpression' }>): Span {
  return { start: call.callee.end!, end: call.end! };
}
