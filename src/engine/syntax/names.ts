// What a name in the source stands for: a declaration of the attempt's own, or a built-in.
import type { Node } from '@babel/types';
import { distance } from 'fastest-levenshtein';
import { isMember, nameOf } from './parse';
import {
  type Binding,
  blockBindings,
  catchBindings,
  functionBindings,
  isFunction,
  programBindings,
  targetsOf,
  withoutTypes,
} from './scopes';

/** A node with its ancestors, which run from the root to its parent. */
export interface NodePath {
  node: Node;
  ancestors: readonly Node[];
}

const declared = new WeakMap<Node, Set<string>>();

/** The innermost of `ancestors` that declares the name. A global has none. */
export function scopeOf(name: string, ancestors: readonly Node[]): Node | undefined {
  return ancestors.findLast((node) => {
    if (!declared.has(node)) declared.set(node, new Set(namesDeclaredBy(node)));
    return declared.get(node)!.has(name);
  });
}

function namesDeclaredBy(node: Node): string[] {
  const names = (bindings: Binding[]): string[] => bindings.map(({ variable }) => variable.name);
  if (isFunction(node)) {
    const ownName = node.type === 'FunctionExpression' && node.id ? [node.id.name] : [];
    return [...ownName, ...names(functionBindings(node, 0))];
  }
  switch (node.type) {
    case 'Program': {
      const imports = node.body.flatMap((it) =>
        it.type === 'ImportDeclaration' ? it.specifiers.map(({ local }) => local.name) : [],
      );
      return [...imports, ...names([...programBindings(node), ...blockBindings(node.body)])];
    }
    case 'BlockStatement':
      return names(blockBindings(node.body));
    case 'SwitchStatement':
      return names(blockBindings(node.cases.flatMap(({ consequent }) => consequent)));
    case 'ForStatement':
      return names(blockBindings([node.init]));
    case 'ForInStatement':
    case 'ForOfStatement':
      return names(blockBindings([node.left]));
    case 'CatchClause':
      return names(catchBindings(node.param));
    default:
      return [];
  }
}

/** About how many letters tell two names apart. A name that is cut short is a near miss. */
export function spellingGap(first: string, second: string): number {
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  const isCutShort = Math.min(a.length, b.length) > 2 && (a.startsWith(b) || b.startsWith(a));
  return distance(a, b) / (isCutShort ? 5 : 1);
}

/** Whether someone who wrote the one name may have meant the other. */
export function isMisspelling(written: string, meant: string): boolean {
  return (
    written !== meant && written.length > 2 && spellingGap(written, meant) <= written.length / 3
  );
}

/** Whether an identifier names a variable, rather than a property or a label. */
export function isVariable({ node, ancestors }: NodePath): boolean {
  const parent = ancestors.at(-1)!;
  if (node.type !== 'Identifier' || ('label' in parent && parent.label === node)) return false;
  const isKey =
    ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node);
  return !isKey || ('computed' in parent && parent.computed === true);
}

/** The key of a member or a property, where the source spells it out: `a.b`, `a['b']`, `{ b: 1 }`. */
export function keyOf(node: Node): string | undefined {
  const key = 'property' in node ? node.property : 'key' in node ? node.key : undefined;
  if (key?.type === 'PrivateName') return `#${key.id.name}`;
  if (key?.type === 'TemplateLiteral' && key.quasis.length === 1) return key.quasis[0].value.raw;
  return key?.type === 'Identifier' && 'computed' in node && node.computed
    ? undefined
    : nameOf(key);
}

/** A function's own name, and then that of the variable or property that holds it. */
export function functionNames(node: Node, parent?: Node): string[] {
  const declaredAs = (it: Node): string | undefined =>
    'key' in it ? keyOf(it) : 'id' in it ? nameOf(it.id) : undefined;
  const target = parent?.type === 'AssignmentExpression' && parent.left;
  const holder = target ? (keyOf(target) ?? nameOf(target)) : parent && declaredAs(parent);
  return [declaredAs(node), holder].filter((name) => name !== undefined);
}

export function declares(pattern: Node, name: string): boolean {
  return targetsOf(pattern).some((target) => nameOf(target) === name);
}

/** The `let`, `const` or `var` that stands directly in the name's scope. */
export function declaratorOf(
  name: string,
  scope: Node,
): Extract<Node, { type: 'VariableDeclarator' }> | undefined {
  const block = isFunction(scope) ? scope.body : scope;
  const statements = 'body' in block && Array.isArray(block.body) ? block.body : [];
  return statements
    .map((it) => (it.type === 'ExportNamedDeclaration' ? it.declaration : it))
    .flatMap((it) => (it?.type === 'VariableDeclaration' ? it.declarations : []))
    .find(({ id }) => declares(id, name));
}

/** More than this, and the aliases go round in a circle. */
const MAX_ALIASES = 8;

/**
 * The built-in that an expression stands for, such as `Math.sqrt`. It follows aliases, as in
 * `const { sqrt: root } = Math`.
 */
export function builtInAt({ node: typed, ancestors }: NodePath, aliases = 0): string | undefined {
  const node = withoutTypes(typed);
  const memberOf = (owner?: string, key?: string): string | undefined =>
    owner && key && `${owner}.${key}`.replace(/^(globalThis|global)\./, '');

  if (node.type === 'BigIntLiteral') return 'BigInt';
  if (node.type === 'ArrayExpression') return 'Array.prototype';
  if (isMember(node)) {
    return memberOf(builtInAt({ node: node.object, ancestors }, aliases), keyOf(node));
  }
  if (node.type !== 'Identifier' || aliases > MAX_ALIASES) return undefined;
  const scope = scopeOf(node.name, ancestors);
  if (!scope) return node.name;

  const { id, init } = declaratorOf(node.name, scope) ?? {};
  // A variable that starts as `1n` or `[]` is a value, and no other name for a built-in.
  if (!id || !init || (id.type === 'Identifier' && /Literal|Array/.test(init.type)))
    return undefined;
  const outer = ancestors.slice(0, ancestors.indexOf(scope) + 1);
  const source = builtInAt({ node: init, ancestors: outer }, aliases + 1);
  if (id.type !== 'ObjectPattern') return id.type === 'Identifier' ? source : undefined;
  return memberOf(source, keyOf(id.properties.find((it) => declares(it, node.name))!));
}

/** Whether this call prints. What is only printed is no part of the solution. */
export function isLogging({ node, ancestors }: NodePath): boolean {
  if (node.type !== 'CallExpression' && node.type !== 'OptionalCallExpression') return false;
  return /^(console|process\.std(out|err))\./.test(
    builtInAt({ node: node.callee, ancestors }) ?? '',
  );
}
