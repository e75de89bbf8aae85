// Finds the memos of a program: where a function reuses what it has stored for its own arguments.
import type { Function as FunctionNode, Node } from '@babel/types';
import { findAll, isMember, lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, methodOf } from '../rules/code';
import { type Splice, splice } from '../rules/edit';

export interface Memo {
  file: string;
  /** Of the test that asks it. */
  line: number;
  /** Each place that spells out its key. A key that is kept in a variable has one. */
  keys: Node[];
  /** The parameters that change from call to call, and are not in its key. */
  omitted: string[];
  /** What switches it off. */
  splices: Splice[];
}

/** A look into a table, and the change that makes it find nothing. */
type Question = [lookup: Node, off: Splice];

export function memosIn(code: Code): Memo[] {
  return code.spots.flatMap(({ node, owner }): Memo[] => {
    const isAsking = node.type === 'IfStatement' || node.type === 'AssignmentExpression';
    if (!isAsking || !owner || !isFunction(owner)) return [];
    const again = code.recursiveCallsOf(owner);
    const [lookup, off] = (again.length > 0 && questionIn(node, owner, code)) || [];
    const [table, ...key] = lookup ? namesOfLookup(lookup, code) : [];
    if (!off || !storesIn(owner).some((it) => code.namesIn(it)[0] === table)) return [];

    const used = key.flatMap((it) => [
      it,
      ...code.namesIn(valueOf(it, owner, code) ?? keyOf(lookup!)!),
    ]);
    const omitted = owner.params
      .map((it) => code.namesIn(it)[0])
      .filter((name, at) =>
        again.some(({ arguments: args }) => args[at] && code.text(args[at]) !== name),
      )
      .filter((name) => name !== table && !used.includes(name));
    const keys = keysLike(lookup!, owner, code);
    return [{ file: code.file, line: lineOf(node), keys, omitted, splices: [off] }];
  });
}

function questionIn(node: Node, owner: Node, code: Code): Question | undefined {
  // As in `memo[key] ??= solve(…)`.
  if (node.type === 'AssignmentExpression') {
    const isOnce =
      node.operator === '??=' && keyOf(node.left) && code.isRecursive(owner, node.right);
    return isOnce ? [node.left, splice(code.word('??=', node.left.end!), '=')] : undefined;
  }
  if (node.type !== 'IfStatement' || node.alternate) return undefined;
  const { consequent, test } = node;
  const isAsked = (it: Node): boolean => code.namesIn(test).includes(code.namesIn(it)[0]);
  const [exit] = consequent.type === 'BlockStatement' ? consequent.body : [consequent];
  if (exit?.type !== 'ReturnStatement' || !exit.argument) {
    // As in `if (!memo.has(key)) memo.set(key, solve(…))`.
    const store = storesIn(consequent).find((it) => keyOf(it) && isAsked(it));
    const answers = code.answers.get(owner) ?? [];
    const isGiven = store && answers.some((it) => keyOf(it) && isAsked(it));
    return isGiven && code.isRecursive(owner, consequent)
      ? [store, splice(test, 'true')]
      : undefined;
  }
  // A set of dead ends is filled after the calls. One that is filled before them is a path.
  if (methodOf(test) === 'has' && keyOf(test) && exit.argument.type === 'BooleanLiteral') {
    const marks = storesIn(owner).filter(isAsked);
    const again = code.recursiveCallsOf(owner);
    const isLate = marks.every(({ start }) => again.every((it) => it.start! < start!));
    return isLate ? [test, splice(test, 'false')] : undefined;
  }
  const lookup = valueOf(code.text(exit.argument), owner, code) ?? exit.argument;
  const isKept = code.namesIn(test).includes(code.text(exit.argument));
  const isLookup = !!keyOf(lookup) && (isMember(lookup) || methodOf(lookup) === 'get');
  return isLookup && (isAsked(lookup) || isKept) ? [lookup, splice(test, 'false')] : undefined;
}

/** The table comes first. The value that a call stores is no part of its key. */
function namesOfLookup(lookup: Node, code: Code): string[] {
  const parts =
    lookup.type === 'CallExpression' ? [lookup.callee, ...lookup.arguments.slice(0, 1)] : [lookup];
  return parts.flatMap((it) => code.namesIn(it));
}

function storesIn(node: Node): Node[] {
  return [
    ...findAll(node, 'CallExpression').filter((it) => /^(set|add)$/.test(methodOf(it))),
    ...findAll(node, 'AssignmentExpression').map(({ left }) => left),
  ];
}

function valueOf(name: string, owner: Node, code: Code): Node | undefined {
  const declarator = findAll(owner, 'VariableDeclarator').find((it) => code.text(it.id) === name);
  return declarator?.init ?? undefined;
}

/** The key of `table[key]`, `key in table` or a call such as `table.get(key)`. */
function keyOf(node: Node): Node | undefined {
  if (isMember(node)) return node.computed ? node.property : undefined;
  if (node.type === 'BinaryExpression') return node.operator === 'in' ? node.left : undefined;
  const isKeyed = node.type === 'CallExpression' && /^(has|get|set|add)$/.test(methodOf(node));
  return isKeyed ? node.arguments[0] : undefined;
}

function keysLike(lookup: Node, owner: FunctionNode, code: Code): Node[] {
  const [[table], key] = [code.namesIn(lookup), code.text(keyOf(lookup)!)];
  const kept = valueOf(key, owner, code);
  if (kept) return [kept];
  return findAll(owner, 'MemberExpression', 'BinaryExpression', 'CallExpression')
    .filter((it) => code.namesIn(it.type === 'BinaryExpression' ? it.right : it)[0] === table)
    .flatMap((it) => keyOf(it) ?? [])
    .filter((it) => code.text(it) === key);
}
