// Which code the entry can reach. A test harness or an old version in the same file breaks no rule.
import type { File, Node } from '@babel/types';
import { isLogging, isVariable, keyOf, type NodePath, scopeOf } from '../../syntax/names';
import { isMember, nameOf, walk } from '../../syntax/parse';
import { isFunction, targetsOf, withoutTypes } from '../../syntax/scopes';

/** Nothing in these runs. */
const TYPES_ONLY = /^TS(?!\w+Expression$|TypeAssertion|ParameterProperty)/;

/** `scope` is where it is declared. Members and exports have none. */
type Name = { name: string; scope?: Node };

/** Code that may run once its name is used, or at once if it has none. */
type Part = NodePath & Partial<Name>;

/**
 * Every node that may run when one of the `entries` is called. A variable is followed to its
 * declaration. Methods and exports are matched by name alone, which also carries across files.
 */
export function reachedNodes(trees: File[], entries: string[]): Set<Node> {
  const reached = new Set<Node>();
  const waiting = new Set(trees.flatMap(topLevelParts));
  const scopesUsed = new Map(
    entries.map((it) => [it, new Set<Node | undefined>([undefined, trees[0]?.program])]),
  );
  const isDue = ({ name, scope }: Part): boolean => !name || !!scopesUsed.get(name)?.has(scope);

  const visit = (place: NodePath, part: Part): boolean => {
    const { node } = place;
    if (reached.has(node) || TYPES_ONLY.test(node.type) || isLogging(place)) return false;
    const awaited = node !== part.node && awaitedName(place);
    if (awaited) {
      waiting.add({ ...place, ...awaited });
      return false;
    }
    reached.add(node);
    const { name, scope } = nameUsedAt(place);
    if (name) scopesUsed.set(name, (scopesUsed.get(name) ?? new Set()).add(scope));
    return true;
  };
  while ([...waiting].some(isDue)) {
    for (const part of [...waiting].filter(isDue)) {
      waiting.delete(part);
      walk(part.node, (node, ancestors) => visit({ node, ancestors }, part), part.ancestors);
    }
  }
  return reached;
}

function topLevelParts({ program }: File): Part[] {
  const parts: Part[] = [];
  walk(program, (node, ancestors) => {
    const add = (name?: string, scope?: Node): void =>
      void parts.push({ node, ancestors, name, scope });
    const isExported = ancestors.some(({ type }) => type === 'ExportNamedDeclaration');
    for (const name of namesDeclaredAt(node)) {
      add(name, scopeOf(name, ancestors));
      if (isExported) add(name);
    }
    if (node.type === 'ExportSpecifier') add(nameOf(node.exported));
    if (node.type === 'ExportDefaultDeclaration') add();
    // An assignment matters once the thing that it writes to does.
    if (node.type === 'AssignmentExpression') {
      const [root, key] = [nameOf(rootOf(node.left)), keyOf(withoutTypes(node.left))];
      const scope = root && scopeOf(root, ancestors);
      if (scope) add(root, scope);
      else if (root) add(key === 'exports' ? undefined : key);
    }
    return !isFunction(node) && node.type !== 'ClassBody' && !TYPES_ONLY.test(node.type);
  });
  return parts;
}

function rootOf(target: Node): Node {
  const node = withoutTypes(target);
  return isMember(node) ? rootOf(node.object) : node;
}

function nameUsedAt({ node, ancestors }: NodePath): Partial<Name> {
  if (node.type === 'Identifier' && isVariable({ node, ancestors })) {
    return { name: node.name, scope: scopeOf(node.name, ancestors) };
  }
  if (node.type === 'ImportSpecifier') return { name: nameOf(node.imported) };
  return isMember(node) || ancestors.at(-1)?.type === 'ObjectPattern' ? { name: keyOf(node) } : {};
}

function namesDeclaredAt(node: Node): string[] {
  if (node.type === 'ImportSpecifier') return [node.local.name];
  const isDeclaration = /^(VariableDeclarator|FunctionDeclaration|ClassDeclaration)$/.test(
    node.type,
  );
  if (!isDeclaration || !('id' in node)) return [];
  return targetsOf(node.id ?? null).flatMap((target) => nameOf(target) ?? []);
}

/** For an inner function, a method or an export: the name that something must use before it runs. */
function awaitedName({ node, ancestors }: NodePath): Name | undefined {
  const [grandparent, parent] = [ancestors.at(-2), ancestors.at(-1)!];
  const isInnerFunction =
    (node.type === 'FunctionDeclaration' && parent.type !== 'ExportDefaultDeclaration') ||
    (node.type === 'VariableDeclarator' && node.init && isFunction(node.init));
  if (isInnerFunction) {
    const [name] = namesDeclaredAt(node);
    return { name, scope: scopeOf(name, ancestors) };
  }
  const isMethod =
    (node.type === 'ClassMethod' && node.kind !== 'constructor') ||
    node.type === 'ClassPrivateMethod';
  const isExport =
    parent.type === 'ObjectExpression' &&
    grandparent?.type === 'AssignmentExpression' &&
    keyOf(grandparent.left) === 'exports';
  const name = isMethod || isExport ? keyOf(node) : undefined;
  return name ? { name } : undefined;
}
