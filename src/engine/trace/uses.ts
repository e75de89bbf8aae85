// Reads from the code how each collection is used: which variables index it, and with what methods.
import type { Node } from '@babel/types';
import type { Variable } from '../syntax/hooks';
import {
  findAll,
  isMember,
  type Language,
  lineOf,
  nameOf,
  parse,
  textOf,
  walk,
} from '../syntax/parse';
import { isFunction, targetsOf, withoutTypes } from '../syntax/scopes';
import type { Use } from './recording';

/** Methods whose arguments are indexes into the receiver. */
const TAKES_INDEXES = /^(at|charAt|charCodeAt|codePointAt|slice|substring)$/;

/** Methods that hand their callback an index as its second argument. */
const GIVES_INDEX = /^(forEach|map|flatMap|filter|some|every|find|findIndex)$/;

/** The variable that a name stands for on a line. */
export type Resolve = (name: string, line: number) => number | undefined;

export function usesIn(
  source: string,
  language: Language,
  resolve: Resolve,
  variables: Variable[],
): Use[] {
  const tree = parse(source, language);
  if (!tree) return [];
  const uses = new Map<string, Use>();
  const useOf = (node: Node): Use | undefined => {
    const path = pathOf(node);
    if (path && !uses.has(path)) uses.set(path, { path, pointers: [], methods: [], loops: [] });
    return path ? uses.get(path) : undefined;
  };
  const variableOf = (node: Node): number | undefined =>
    node.type === 'Identifier' ? resolve(node.name, lineOf(node)) : undefined;
  const point = (use: Use | undefined, key: Node): void => {
    if (key.type === 'BinaryExpression' && /^[+-]$/.test(key.operator)) {
      const [variable, other] = [key.left, key.right].map(variableOf);
      if (variable !== undefined && other !== undefined) {
        const isKnown = use?.pointers.some((it) => it.variable === variable && it.other === other);
        if (!isKnown)
          use?.pointers.push({ variable, other, offset: key.operator === '+' ? 1 : -1 });
        return;
      }
    }
    const [base, offset] = withoutOffset(key);
    const variable = variableOf(base);
    if (!use || variable === undefined) return;
    const known = use.pointers.find((it) => it.variable === variable && it.other === undefined);
    if (!known) use.pointers.push({ variable, offset });
    else if (Math.abs(offset) < Math.abs(known.offset)) known.offset = offset;
  };

  /** Variables that count along the same collection, as `low`, `high` and `middle` do. */
  const peers: Node[][] = [];
  walk(tree, (node) => {
    if (isMember(node) && node.computed) point(useOf(node.object), node.property);
    if ('arguments' in node && isMember(node.callee) && !node.callee.computed) {
      const [use, method] = [useOf(node.callee.object), nameOf(node.callee.property) ?? ''];
      use?.methods.push(method);
      if (TAKES_INDEXES.test(method)) for (const it of node.arguments) point(use, it);
      const [callback] = node.arguments;
      const index =
        GIVES_INDEX.test(method) && callback && isFunction(callback) && callback.params[1];
      if (index) point(use, index);
      if (method === 'get' && node.arguments[0]) point(use, node.arguments[0]);
    }
    if (node.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration') {
      const [{ id }] = node.left.declarations;
      const walked = 'callee' in node.right && isMember(node.right.callee) && node.right.callee;
      if (walked && /^(entries|keys)$/.test(nameOf(walked.property) ?? ''))
        point(useOf(walked.object), targetsOf(id)[0] ?? id);
      const name = textOf(id, source);
      useOf(node.right)?.loops.push({ line: lineOf(node), name });
    }
    peers.push(peersIn(node));
  });

  // Something that never moves, as `n` in `i < n`, is a bound and no pointer.
  const moving = new Set(
    findAll(tree, 'AssignmentExpression', 'UpdateExpression')
      .flatMap((it) => targetsOf(it.type === 'UpdateExpression' ? it.argument : it.left))
      .map(variableOf),
  );
  for (const use of uses.values()) {
    const direct = use.pointers.filter(({ offset }) => offset === 0).map((it) => it.variable);
    for (const group of peers.filter((it) => direct.includes(it[0] && variableOf(it[0])!))) {
      for (const peer of group.slice(1)) {
        const variable = variableOf(peer);
        const isMidpointEnd = group.length > 2 && variables[variable!]?.kind === 'parameter';
        if (variable !== undefined && (moving.has(variable) || isMidpointEnd)) point(use, peer);
      }
    }
  }
  return [...uses.values()];
}

/** If the first of these is a pointer, then so are the others. */
function peersIn(node: Node): Node[] {
  // The width of a window.
  if (node.type === 'BinaryExpression' && node.operator === '-') return [node.left, node.right];
  const [target, value] =
    node.type === 'VariableDeclarator'
      ? [node.id, node.init]
      : node.type === 'AssignmentExpression' && node.operator === '='
        ? [node.left, node.right]
        : [];
  if (!target || !value) return [];
  const isHalved = findAll(value, 'BinaryExpression').some(({ operator, right }) =>
    /^(\/2|>>>?1)$/.test(operator + ('value' in right ? right.value : '')),
  );
  const names = findAll(value, 'Identifier').filter(
    ({ name }) => !/^(Math|floor|ceil|trunc)$/.test(name),
  );
  const isMidpoint = isHalved && new Set(names.map(nameOf)).size === 2;
  return isMidpoint ? [target, ...names] : [withoutOffset(value)[0], target];
}

function withoutOffset(key: Node): [base: Node, offset: number] {
  const node = withoutTypes(key);
  if (node.type === 'UpdateExpression') return [node.argument, 0];
  if (node.type !== 'BinaryExpression' || node.right.type !== 'NumericLiteral') return [node, 0];
  if (node.operator !== '+' && node.operator !== '-') return [node, 0];
  return [node.left, node.operator === '+' ? node.right.value : -node.right.value];
}

function pathOf(expression: Node): string | undefined {
  const node = withoutTypes(expression);
  if (node.type === 'ThisExpression') return 'this';
  // `graph.get(a) ?? []` and `(graph[a] ??= [])` are rows too.
  if (node.type === 'LogicalExpression' || node.type === 'AssignmentExpression')
    return pathOf(node.left);
  const isGet = 'callee' in node && isMember(node.callee) && nameOf(node.callee.property) === 'get';
  const member = isGet ? node.callee : node;
  if (!isMember(member)) return node.type === 'Identifier' ? node.name : undefined;
  const { object, property, computed } = member;
  const field = property.type === 'PrivateName' ? `#${property.id.name}` : nameOf(property);
  const owner = pathOf(object);
  return owner && (computed || isGet ? `${owner}[]` : `${owner}.${field}`);
}
